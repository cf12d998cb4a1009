"""Finds every story that the chronicle holds, whether or not the paper has had it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from newsroom.assignments.background import Background, Told, background_to
from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.dealings import AVENGING, avengings, link_the_artworks, name_the_accidents, name_the_victims
from newsroom.assignments.episodes import Episode, find_episodes
from newsroom.assignments.lately import Lately, lately
from newsroom.assignments.lead import Lead
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Matcher, PatternMatch
from newsroom.assignments.shapes import PLAIN, Shape, shapes, topic_groups
from newsroom.assignments.surroundings import Lookout
from newsroom.assignments.threads import highlights, surprise, without_the_humdrum
from newsroom.assignments.vetoes import can_be_told, is_lost
from studio_schemas.catalogue import event_of

# An occasion that fits no shape needs this news value to be a story.
WORTH_A_PLAIN_STORY = 40
_A_SHAPES_LEADS = 12
_MOST_EXTRAS = 3
_A_HIGHLIGHTS_SHARE = 0.4
# What a plain story gains if its news is remarkable, and for each of its first few causes and effects.
_IF_REMARKABLE, _FOR_A_LINK, _MOST_LINKS = 18, 6, 3
# What an obituary gains if the same fight cost the colony someone else.
_FOR_A_KIDNAPPING = 14


class LeadFinder:
    def __init__(self, chronicle: Chronicle) -> None:
        self.chronicle = chronicle
        self.episodes = find_episodes(chronicle)
        self.episode_of = {each: episode for episode in self.episodes for each in episode.occasions}
        name_the_victims(chronicle)
        link_the_artworks(chronicle)
        for episode in self.episodes:
            name_the_accidents(episode)
            for each in avengings(episode):
                chronicle.index(each)
        for each in (*chronicle.on(AVENGING), *chronicle.on("killed_kin")):
            if each.restates and each.restates[0] in self.episode_of:
                self.episode_of[each] = self.episode_of[each.restates[0]]
        self._lookout = Lookout(chronicle, self.episode_of)

    @cached_property
    def leads(self) -> list[Lead]:
        found = []
        for shape in shapes().values():
            of_shape = list(
                self._in_episodes(shape) if shape.episodes else islice(self._in_timelines(shape), _A_SHAPES_LEADS)
            )
            of_shape = [lead for lead in of_shape if can_be_told(self.chronicle, lead, self.episode_of.get(lead.main))]
            for lead in of_shape:
                lead.rivals = sum(each.shape.value >= lead.shape.value for each in of_shape)
            found += of_shape
        return found

    def background(self, lead: Lead) -> list[Background]:
        if lead.background is None:
            story = Told(lead.core, lead.occasions, lead.stars, lead.shape.grave)
            lead.background = background_to(self.chronicle, story)
            lead.lately = self._lately(lead, lead.background)
        return lead.background

    def _lately(self, lead: Lead, background: list[Background]) -> list[Lately]:
        shape = lead.shape
        if shape.varied or shape.stars == "*" or shape.angle == "profile":
            return []
        told = {*lead.occasions, *(each for one in background for each in one.found if one.rule.adds_a_fact)}
        stars = filter(is_one_of_us, lead.stars[: 2 if shape.angle == "romance" else 1])
        return [each for star in stars for each in lately(self.chronicle, shape, star, lead.core, told)]

    def plain(self, main: Occasion, others: Sequence[Occasion] = ()) -> Lead:
        """An occasion that fits no shape, told with what led to it and what came of it."""
        row, chains = event_of(main.records[0]), self._lookout.chains
        links = len(chains.causes([main])) + len(chains.effects([main]))
        value = main.value + _IF_REMARKABLE * (main.topic in topic_groups()["remarkable"])
        value += _FOR_A_LINK * min(links, _MOST_LINKS)
        shape = shapes()[PLAIN]._replace(value=value, section=row.section if row else "Hearts", angle=main.topic)
        return Lead(shape, main, partial(self._lookout.around, asked_for=others), episode=self.episode_of.get(main))

    def _in_episodes(self, shape: Shape) -> Iterator[Lead]:
        topics = {topic for topic, _ in shape.steps[shape.main].topics}
        for episode in reversed(self.episodes):
            inside = {*episode.occasions, *episode.aftermath}
            if episode.kind.name in shape.episodes and any(each.topic in topics for each in inside):
                matches = Matcher(self.chronicle, shape.who, inside).matches(shape.steps, shape.main, shape.days)
                if match := max(matches, key=lambda match: sum(map(len, match.steps)), default=None):
                    yield self._lead(shape, match, episode)

    def _in_timelines(self, shape: Shape) -> Iterator[Lead]:
        if not shape.steps:
            return
        used: defaultdict[str | None, set[Occasion]] = defaultdict(set)
        casts: set[frozenset[str]] = set()
        for match in Matcher(self.chronicle, shape.who).matches(shape.steps, shape.main, shape.days):
            # An earlier instalment of a match already found, or one about the same people, is the same story.
            run = match.steps[shape.main]
            whose = match.cast["A"].id if shape.varied else None
            cast = frozenset(pawn.id for pawn in match.cast.values())
            if len(cast) > 1 and cast in casts:
                continue
            is_varied = len({each.topic for each in run}) >= shape.varied
            if used[whose].isdisjoint(run) and is_varied and (run[0].day < run[-1].day or not shape.apart):
                used[whose].update(run)
                casts.add(cast)
                yield self._eventful(shape, match) if shape.varied else self._lead(shape, match, None)

    def _eventful(self, shape: Shape, match: PatternMatch) -> Lead:
        """A story of whatever happened to someone is only as good as its highlights."""
        chronicle, (run,) = self.chronicle, match.steps
        worth = sum(surprise(chronicle, each) for each in highlights(chronicle, run)) * _A_HIGHLIGHTS_SHARE
        shape = shape._replace(value=min(shape.value, round(worth)))
        return self._lead(shape, match._replace(steps=(without_the_humdrum(chronicle, run),)), None)

    def _lead(self, shape: Shape, match: PatternMatch, episode: Episode | None) -> Lead:
        main = match.steps[shape.main][-1]
        around = self.episode_of.get(main)
        is_its_fight = (
            around is not None
            and not shape.varied
            and (around.opener is main or (shape.follows and main.topic == "death"))
        )
        if episode is None and is_its_fight and shape.steps[shape.main].at_least < 3:
            episode = around
        extra = len(match.steps[shape.main]) - max(shape.steps[shape.main].at_least, 1)
        shape = shape._replace(value=shape.value + shape.each * min(extra, _MOST_EXTRAS)) if shape.each else shape
        if episode and shape.life:
            shape = shape._replace(
                value=shape.value + _FOR_A_KIDNAPPING * any(each.topic == "kidnapping" for each in episode.occasions)
            )
        return Lead(shape, main, self._lookout.around, match.cast, match.steps, episode)

    @cached_property
    def one_liners(self) -> dict[Occasion, Lead]:
        """By its news, the best lead that its first sentence alone would tell fairly."""
        fair = (
            lead
            for lead in self.leads
            if lead.shape.brief
            if lead.shape.grave or not any(is_lost(self.chronicle, pawn) for pawn in lead.stars if pawn.ever_colonist)
        )
        return {lead.main: lead for lead in sorted(fair, key=lambda lead: lead.shape.value)}

    def unshaped(self) -> list[Occasion]:
        """The occasions that could be a story, and are the news of no lead."""
        shaped = {each for lead in self.leads if not lead.shape.varied for each in lead.core}
        return [each for each in self.standing_alone if each not in shaped]

    @cached_property
    def standing_alone(self) -> list[Occasion]:
        """Those that mislead nobody when told by themselves: our own news, with nobody in it who has since died."""
        never_alone = {topic for step in shapes()[PLAIN].context for topic, _ in step.topics}
        if self.chronicle.has_ended:
            return []
        return [
            each
            for each in self.chronicle.occasions
            if each.value
            and (each.dated or each.records[0].since_day is not None)
            and each.topic not in never_alone
            and not each.is_hearsay
            and (each.subject is not None or each.topic not in topic_groups()["ailment"])
            and (each not in self.episode_of or len(self.episode_of[each].occasions) == 1)
            and (not each.pawns or any(pawn.ever_colonist or pawn.status == "prisoner" for pawn in each.pawns))
            and not any(pawn and pawn.named and self.chronicle.is_dead(pawn) for pawn in (each.subject, each.object))
        ]
