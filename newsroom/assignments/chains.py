"""Follows a story's events back to what led to them, and on to what came of them. The links are in chains.toml."""

import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Matcher, Step
from newsroom.assignments.shapes import step_of
from studio_schemas.catalogue import row_cache
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR

_LINKS_BACK, _LINKS_ON = 3, 2
_MOST_IN_A_LINK = 4
# The game may write an effect a moment before its cause.
AT_ONCE = TICKS_PER_HOUR // 10

_Way = Literal["back", "on", "to the end", "to what implies it"]
_LISTS = {
    "back": ("both_ways", "explains"),
    "on": ("both_ways",),
    "to the end": ("ends",),
    "to what implies it": ("implied",),
}


class _Reach(NamedTuple):
    here: Step
    there: Step
    # The ticks from `here` between which `there` must fall.
    start: float
    end: float


class Chains:
    def __init__(self, chronicle: Chronicle) -> None:
        self._matcher = Matcher(chronicle, {})
        self._linked: dict[tuple[Occasion, _Way], list[Occasion]] = {}

    def causes(self, occasions: Iterable[Occasion], links: int = _LINKS_BACK) -> list[Occasion]:
        """The nearest first."""
        return self._follow(list(occasions), links, "back")

    def effects(self, occasions: Iterable[Occasion]) -> list[Occasion]:
        return self._follow(list(occasions), _LINKS_ON, "on")

    def endings(self, occasions: Iterable[Occasion]) -> list[Occasion]:
        """Without these, a reader would be left thinking that the matter was still open."""
        return self._follow(list(occasions), 1, "to the end")

    def is_implied(self, occasion: Occasion, by: Collection[Occasion]) -> bool:
        return any(each in by for each in self._follow([occasion], 1, "to what implies it"))

    def _follow(self, start: list[Occasion], links: int, way: _Way) -> list[Occasion]:
        found: list[Occasion] = []
        latest = start
        for _ in range(links):
            for each in latest:
                if (each, way) not in self._linked:
                    self._linked[each, way] = list(self._next(each, way)) if each.dated else []
            linked = dict.fromkeys(other for each in latest for other in self._linked[each, way])
            latest = [each for each in linked if each not in start and each not in found]
            found += latest
        return found

    def _next(self, occasion: Occasion, way: _Way) -> Iterator[Occasion]:
        for link in _links(way).get(occasion.topic, ()):
            for cast in self._matcher.casts(link.here, occasion, {}):
                fitting = (each for each, _ in self._matcher.fitting(link.there, cast) if each is not occasion)
                near = [each for each in fitting if each.dated and link.start <= each.tick - occasion.tick <= link.end]
                near = list(filter(occasion.may_go_with, near))
                near.sort(key=lambda each: abs(each.tick - occasion.tick))
                yield from near[: _MOST_IN_A_LINK if link.there.at_least else 1]


@row_cache
def _links(way: _Way) -> dict[str, list[_Reach]]:
    """By the topic that each is followed from."""
    found = defaultdict(list)
    for cause, effect, days in (row for name in _LISTS[way] for row in _lists()[name]):
        first, second, ticks = step_of(cause), step_of(effect), days * TICKS_PER_DAY
        earliest = -ticks if way == "to what implies it" else -AT_ONCE
        link = _Reach(second, first, -ticks, AT_ONCE) if way == "back" else _Reach(first, second, earliest, ticks)
        for topic in dict(link.here.topics):
            found[topic].append(link)
    return found


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
