"""Finds the background to a story's events: what led to each, what came of it, and what makes it apt or odd.

The rules are data, in background_rules/, and hold no English. docs/story-shapes.md explains them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Casting, Matcher, Step
from newsroom.assignments.shapes import step_of, tables_in
from studio_schemas.catalogue import row_cache
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn

_FOLDER = Path(__file__).with_name("background_rules")


class BackgroundRule(NamedTuple):
    key: str
    on: Step
    finds: Step | None = None
    unless: Step | None = None
    who: dict[str, str] = {}
    days: tuple[float, float] = (0, 0)
    place: Literal["beside", "before", "in_time", "instead", "turn", "moment", "end", "character"] = "beside"
    value: int = 50
    grave: bool = False
    most: int = 1
    explains: bool = False
    same: str = ""

    @property
    def adds_a_fact(self) -> bool:
        """If not, it only words or points up what the story tells already."""
        return self.place not in ("instead", "turn")


class Background(NamedTuple):
    rule: BackgroundRule
    # The event of the story that it goes with.
    anchor: Occasion
    cast: Casting
    # Empty if it is about what somebody is like.
    found: list[Occasion]


class Told(NamedTuple):
    """As much of a story as its background depends on."""

    # What it is about, the news first, and then all that it tells.
    core: Sequence[Occasion]
    occasions: Sequence[Occasion]
    stars: Sequence[Pawn]
    is_grave: bool


def background_to(chronicle: Chronicle, story: Told) -> list[Background]:
    """The best first. No event is found twice."""
    anchors = defaultdict(list)
    for each in story.occasions:
        for rule in _rules_by_topic().get(each.topic, ()):
            if _is_an_anchor(rule, each, story) and (rule.grave or not story.is_grave):
                anchors[rule.key].append(each)
    chosen = []
    used = set(story.occasions)
    for rule in sorted((rules()[key] for key in anchors), key=lambda rule: -rule.value):
        # Only the plan can tell which turn a reader would feel.
        most = None if rule.place == "turn" else rule.most
        for background in islice(_matches(chronicle, rule, anchors[rule.key], story.stars, used), most):
            chosen.append(background)
            used.update(background.found if rule.adds_a_fact else ())
    return chosen


def _is_an_anchor(rule: BackgroundRule, occasion: Occasion, story: Told) -> bool:
    news = story.core[0]
    if "*" in rule.on.flags:
        return occasion is news
    if "!" in rule.on.flags:
        return occasion is not news
    if "<" in rule.on.flags:
        return occasion.day < news.day
    if ">" in rule.on.flags:
        return occasion.tick > news.tick - TICKS_PER_DAY
    return rule.place != "character" or occasion in story.core


def _matches(
    chronicle: Chronicle, rule: BackgroundRule, anchors: list[Occasion], stars: Sequence[Pawn], used: set[Occasion]
) -> Iterator[Background]:
    matcher = Matcher(chronicle, rule.who)
    for anchor in anchors:
        for cast in matcher.casts(rule.on, anchor, {}):
            if not _is_about_the_story(chronicle, rule, cast, stars):
                continue
            if rule.unless and _near(matcher, rule, rule.unless, anchor, cast):
                continue
            if rule.finds is None:
                yield Background(rule, anchor, cast, [])
                continue
            # New words for an event may lean on another that the story tells.
            near = _near(matcher, rule, rule.finds, anchor, cast)
            near = [pair for pair in near if _is_about_the_story(chronicle, rule, pair[1], stars)]
            is_told = "*" in rule.finds.flags
            fresh = [pair for pair in near if (pair[0] in used) == is_told or not (is_told or rule.adds_a_fact)]
            if not rule.finds.at_least and fresh:
                found, wider = min(fresh, key=lambda pair: abs(pair[0].tick - anchor.tick))
                yield Background(rule, anchor, wider, [found])
            elif fresh and len(fresh) == len(near) >= rule.finds.at_least:
                yield Background(rule, anchor, cast, list(dict.fromkeys(each for each, _ in fresh)))


def _is_about_the_story(chronicle: Chronicle, rule: BackgroundRule, cast: Casting, stars: Sequence[Pawn]) -> bool:
    """A is one of its stars. What people are like is said in the present tense, so only of the living."""
    if rule.place == "character" and not rule.grave and any(chronicle.is_dead(cast[letter]) for letter in rule.who):
        return False
    return "A" not in cast or any(cast["A"] is star for star in stars)


def _near(
    matcher: Matcher, rule: BackgroundRule, step: Step, anchor: Occasion, cast: Casting
) -> list[tuple[Occasion, Casting]]:
    start, end = (anchor.tick + days * TICKS_PER_DAY for days in rule.days)
    is_someone_else = "x" in (step.subject, step.object)
    return [
        (each, wider)
        for each, wider in matcher.fitting(step, cast)
        if each is not anchor
        and each.details.get(rule.same) == anchor.details.get(rule.same)
        and ("~" in step.flags or (anchor.dated and each.dated and start <= each.tick <= end))
        and not (is_someone_else and each.subject in cast.values() and each.object in cast.values())
    ]


@row_cache
def rules() -> dict[str, BackgroundRule]:
    found = {}
    for key, fields in tables_in(_FOLDER).items():
        fields |= {name: step_of(fields[name]) for name in ("on", "finds", "unless") if name in fields}
        found[key] = BackgroundRule(key, **fields)
    return found


@row_cache
def _rules_by_topic() -> dict[str, list[BackgroundRule]]:
    found = defaultdict(list)
    for rule in rules().values():
        for topic in dict(rule.on.topics):
            found[topic].append(rule)
    return found
