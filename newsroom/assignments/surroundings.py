"""Gathers what a lead needs besides its news: its episode, its causes and effects, and its people's history."""

from collections.abc import Iterable, Iterator

from newsroom.assignments.chains import Chains
from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.dealings import AVENGING
from newsroom.assignments.episodes import BLOWS, Episode
from newsroom.assignments.lead import Lead, Surroundings
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Matcher
from newsroom.assignments.threads import (
    between_them,
    coincidences,
    history_of,
    lost_loves,
    trials_of_a_couple,
    triangle,
    turns_in_life,
    turns_in_love,
)
from studio_schemas.clock import TICKS_PER_DAY

_A_CONTEXT_STEP = 40
_ABOUT_LOVE = ("romance", "heartbreak", "scandal")
_ABOUT_PEOPLE = (*_ABOUT_LOVE, "feud", "family", "loss", "uncanny")
_NEED_A_SETTING = ("lost_part", "rescue", "killed_kin", "abandoned", "kidnapping", AVENGING)
_NEED_A_CAUSE = ("rescue", "burial", "death")
# In a longer run no one event is the point, and its causes would only clutter the story.
_A_SHORT_RUN = 3
_A_FIGHTS_MEMORY_DAYS = 15


def is_a_sequel(lead: Lead, occasion: Occasion) -> bool:
    """One person came to another's aid, in some later trouble."""
    is_later = occasion.tick > max(each.tick for each in lead.core) + TICKS_PER_DAY
    return is_later and occasion.topic in ("rescue", AVENGING) and occasion not in lead.core


class Lookout:
    def __init__(self, chronicle: Chronicle, episode_of: dict[Occasion, Episode]) -> None:
        self._chronicle = chronicle
        self._episode_of = episode_of
        self.chains = Chains(chronicle)

    def around(self, lead: Lead, asked_for: Iterable[Occasion] = ()) -> Surroundings:
        points = [lead.main, *(each for step in lead.steps if len(step) <= _A_SHORT_RUN for each in step)]
        points += [part for each in points for part in each.restates]
        causes, effects = self.chains.causes(points), self.chains.effects(points)
        asked = list(asked_for)
        found = [*asked, *causes, *effects, *self._what_the_shape_asks_for(lead)]
        threads = list(self._threads(lead))
        # These get a clause at the end, and no story of their own.
        sequels = [each for each in threads if is_a_sequel(lead, each)]
        found += [each for each in threads if each not in sequels]
        if lead.episode:
            found += [*lead.episode.occasions, *lead.episode.aftermath]
        explanations = coincidences(self._chronicle, [*lead.core, *found])
        explanations += self._settings(lead.core, [])
        explanations += self.chains.endings([*lead.core, *found])
        unexplained = (each for each in (*lead.core, *found) if each.topic in _NEED_A_CAUSE)
        # A story of a fight has the causes of what happened in it, and tells only its stars'.
        in_the_fight = set(lead.episode.occasions if lead.episode else ())
        unexplained = (each for each in unexplained if each not in in_the_fight or each.object in lead.stars)
        found += [*explanations, *self.chains.causes(unexplained, links=1)]
        theirs = [each for each in found if each.subject in lead.stars or each.tick <= lead.main.tick + TICKS_PER_DAY]
        found += self._settings([*lead.core, *found], theirs)
        found += [*self._bereavements(lead, found), *sequels]
        others = [each for each in dict.fromkeys(found) if each not in lead.core and not each.is_fact]
        everything = {*lead.core, *others}
        others = [each for each in others if not self.chains.is_implied(each, everything)]
        others = [each for each in others if each.topic != "funeral" or each is self._funeral(lead) or each in asked]
        return Surroundings(others, causes, effects, [each for each in explanations if each.topic not in BLOWS])

    def _what_the_shape_asks_for(self, lead: Lead) -> Iterator[Occasion]:
        shape = lead.shape
        ticks = [each.tick for each in lead.core if each.dated] or [lead.main.tick]
        start, end = min(ticks) - shape.before * TICKS_PER_DAY, max(ticks) + shape.after * TICKS_PER_DAY
        matcher = Matcher(self._chronicle, shape.who)
        for step in shape.context if shape.steps else ():
            if all(letter in lead.cast for letter in (step.subject, step.object) if letter.isupper()):
                fitting = [each for each, _ in matcher.fitting(step, lead.cast) if each.may_go_with(lead.main)]
                near = [each for each in fitting if "~" in step.flags or (each.dated and start <= each.tick <= end)]
                wanted = [each for each in near if ">" not in step.flags or each.tick > lead.main.tick]
                yield from wanted[-_A_CONTEXT_STEP:]

    def _threads(self, lead: Lead) -> Iterator[Occasion]:
        chronicle, main, stars = self._chronicle, lead.main, lead.stars
        if lead.shape.angle in _ABOUT_LOVE:
            yield from turns_in_love(chronicle, lead.core, stars)
        if lead.shape.angle == "romance":
            yield from trials_of_a_couple(chronicle, lead.core, stars)
        if lead.shape.angle == "romance" or lead.shape.life:
            yield from lost_loves(chronicle, main, stars)
        if lead.shape.angle in ("feud", "sniping") and len(stars) == 2:
            yield from triangle(chronicle, lead.core, *stars)
        if lead.shape.angle in _ABOUT_PEOPLE or not lead.steps:
            yield from between_them(chronicle, lead.core, stars)
        began = min(each.tick for each in lead.core)
        deaths = filter(None, map(chronicle.death_of, lead.cast.values()))
        yield from (each for each in deaths if each.dated and began < each.tick < main.tick)
        if lead.shape.follows and stars:
            yield from turns_in_life(chronicle, lead.core, stars[0])
        if len(stars) > 1 and lead.shape.stars != "*":
            # What is long past has no bearing on a stray shot.
            days = _A_FIGHTS_MEMORY_DAYS if lead.shape.angle == "raid" else main.day
            yield from (each for each in history_of(chronicle, stars, main) if each.day >= main.day - days)
        elif main.topic == "death" and main.subject and main.object:
            yield from history_of(chronicle, [main.subject, main.object], main)

    def _funeral(self, lead: Lead) -> Occasion | None:
        """Its record does not say whose it was, so it is the first after the story's death, if that is the latest."""
        if not (deaths := [each.tick for each in lead.core if each.topic == "death"]):
            return None
        funeral = next((each for each in self._chronicle.on("funeral") if each.tick > max(deaths)), None)
        since = self._chronicle.between(max(deaths) + TICKS_PER_DAY, funeral.tick) if funeral else []
        has_a_rival = any(each.topic == "death" and each.subject and is_one_of_us(each.subject) for each in since)
        return None if has_a_rival else funeral

    def _bereavements(self, lead: Lead, context: list[Occasion]) -> list[Occasion]:
        """A fight that is only the setting still tells of anyone close to a star who died in it."""
        fights = dict.fromkeys(self._episode_of[each] for each in context if each in self._episode_of)
        kin = {tie.pawn.ref for star in lead.stars for tie in star.relations}
        deaths = (each for fight in fights for each in fight.occasions if each.topic == "death")
        return [each for each in deaths if each.subject and each.subject.id in kin]

    def _settings(self, everything: list[Occasion], context: list[Occasion]) -> list[Occasion]:
        """What a rampage came to, and what began the fight or the mishap behind any blow or loss."""
        episode_of = self._episode_of
        rampages = (episode_of[each] for each in context if each.topic == "mental_break" and each in episode_of)
        found = [each for episode in rampages for each in episode.occasions if each.topic != "wound"]
        for each in (each for each in (*everything, *found) if each in episode_of):
            is_explained = (each.object and not self._chronicle.has_ended) or episode_of[each].kind.name == "mishap"
            if each.topic in _NEED_A_SETTING or (each.topic in BLOWS and each.subject and is_explained):
                found.append(episode_of[each].opener_before(each))
        return found
