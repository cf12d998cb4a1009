"""How good a story each lead would make today, given what the paper has already had."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from newsroom.assignments.episodes import BLOWS
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion

# A story with this many different things to tell is a full one.
_FULL = 9
# What is left of a story whose star has since died.
_OVERTAKEN = 0.75
_A_BACKGROUNDS_SHARE = 0.7
# The least share of a story, by news value, that must be new to the reader.
_LEAST_NEW, _LEAST_NEW_IN_BIG_NEWS = 0.65, 0.4
# News of this value is not used up by a mention in another story.
BIG_NEWS = 75
# A shape of this value is part of the colony's history, and keeps this much of its interest for good.
_HISTORIC, _HISTORY = 118, 0.6
# From this value, fresh news is a story however thin.
_BREAKING, _BREAKING_DAYS = 82, 40
_A_STORY_BY_ITSELF, _LEADS_A_PAPER = 70, 88
# Below this news value, a mention in passing is all that a thing needs.
_SMALL = 40
# For this long, what another story has only mentioned may still have its own.
_STILL_NEWS_DAYS = 15
OLD_NEWS_DAYS = 45
_SHORTEST_HALF_LIFE_DAYS = 90


@dataclass
class Ranker:
    finder: LeadFinder
    # As in `news_queries.Reported`.
    taken: set[str] = field(default_factory=set)
    spent: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)

    def take(self, lead: Lead) -> None:
        self.taken |= {part.id for each in lead.occasions for part in (each, *each.restates)}
        self.taken |= {each.id for one in self.finder.background(lead) for each in one.found if each.value < _SMALL}
        self.taken |= {each.id for one in lead.lately for each in one.occasions if each.value < BIG_NEWS}
        self.spent |= {part.id for each in lead.news for part in (each, *each.restates)}

    def score(self, lead: Lead) -> float:
        """0 if it would only be an old story again. Big news is not used up by a mention in another story."""
        is_big = lead.shape.value >= BIG_NEWS and not lead.shape.varied
        new = self.novelty(lead, self.spent if is_big else self.taken)
        is_about_a_run = bool(lead.steps) and len(lead.steps[lead.shape.main]) > 2
        if lead.main.id in (self.spent if is_big or is_about_a_run else self.taken):
            return 0
        if new < (_LEAST_NEW_IN_BIG_NEWS if is_big else _LEAST_NEW) and not lead.shape.life:
            return 0
        # The story of the colony's end is everyone's obituary.
        if self.finder.chronicle.has_ended and lead.main.id in self.taken:
            return 0
        unread = self.novelty(lead, self.taken)
        # One of several deaths may have had a mention, and the rest are still owed theirs.
        hearts = lead.steps[lead.shape.main] if lead.shape.stars == "*" and lead.shape.grave else [lead.heart]
        if all(each.id in self.taken for each in hearts):
            if unread < _LEAST_NEW_IN_BIG_NEWS and not lead.shape.life:
                return 0
            is_still_news = self.finder.chronicle.today - lead.main.day <= _STILL_NEWS_DAYS
            if not is_still_news and not lead.shape.grave:
                return 0
            return self.merit(lead) * (0.6 + 0.4 * unread if is_still_news else 0.2 + 0.55 * unread)
        return self.merit(lead) * (0.5 + 0.5 * unread if is_big else 0.3 + 0.7 * unread)

    def merit(self, lead: Lead) -> float:
        """Whether or not it has been told. The rarer its shape in this colony, the better."""
        sentences = substance(lead.occasions, is_one_fight=lead.episode is not None) + sum(
            len(step) > 2 for step in lead.steps
        )
        sentences += _A_BACKGROUNDS_SHARE * sum(each.rule.adds_a_fact for each in self.finder.background(lead))
        sentences += _A_BACKGROUNDS_SHARE * min(len(lead.lately), 2)
        least_fullness = self._worth_when_thin(lead)
        fullness = least_fullness + (1 - least_fullness) * min(sentences / _FULL, 1)
        rarity: float = lead.rivals ** (-0.2 if lead.shape.episodes and not lead.shape.grave else -0.06)
        is_overtaken = not lead.shape.grave and any(map(self.finder.chronicle.is_dead, lead.stars))
        worth = self.ceiling(lead.shape.value, lead.main) * (_OVERTAKEN if is_overtaken else 1)
        return worth * fullness * rarity

    def _worth_when_thin(self, lead: Lead) -> float:
        """The share of its value that it keeps however little is known. Fresh big news, and a twist, need little."""
        has_a_point = not lead.shape.varied if lead.steps else lead.main.value >= _A_STORY_BY_ITSELF
        is_fresh = self.finder.chronicle.today - lead.main.day <= _BREAKING_DAYS
        if has_a_point and is_fresh and lead.shape.value >= _BREAKING:
            return 0.7 if lead.shape.value >= _LEADS_A_PAPER else 0.3 if lead.shape.brief else 0.5
        has_a_twist = sum(map(bool, lead.steps)) > 1 and not (lead.shape.brief or lead.episode)
        return 0.55 if has_a_twist and lead.shape.value >= BIG_NEWS else 0.2

    def ceiling(self, value: int, main: Occasion) -> float:
        """The most that a story of this value can score, however much else is known."""
        return value * max(self.freshness(main), _HISTORY if value >= _HISTORIC else 0)

    def freshness(self, occasion: Occasion) -> float:
        today = self.finder.chronicle.today
        fading: float = 0.5 ** (max(today - occasion.day, 0) / max(_SHORTEST_HALF_LIFE_DAYS, today / 4))
        return fading

    def novelty(self, lead: Lead, told: set[str]) -> float:
        """Its point counts for half, however much else it tells."""

        def share(occasions: list[Occasion]) -> float:
            return sum(_weight(each) for each in occasions if each.id not in told) / sum(map(_weight, occasions))

        return (share(lead.core) + share(lead.occasions)) / 2


def substance(occasions: Iterable[Occasion], is_one_fight: bool) -> float:
    """About how many sentences they would make. Repeats share one, and a fight's hits and kills make few."""
    told: dict[object, float] = {}
    for each in occasions:
        if each.topic in BLOWS:
            is_summed_up = each.topic == "wound" or (is_one_fight and "by_us" in each.marks)
            told[each.topic, id(each.subject)] = 0.3 if is_summed_up else 1
        elif each.value >= 40:
            told[each.topic, each.day] = 1
        else:
            told[each.topic, id(each.subject)] = 0.4 if (each.topic, None) in told else 0.8
            told.setdefault((each.topic, None), 0)
    return sum(told.values())


def _weight(occasion: Occasion) -> float:
    return 4 if occasion.topic == "wound" else max(occasion.value, 1)
