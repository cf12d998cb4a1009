"""The notation in which a shape asks for occasions, and the search for those that fit. docs/story-shapes.md has it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, Self

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.occasion import Occasion
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn

Casting = Mapping[str, Pawn]

_STEP = re.compile(r"([*?!~><]*)(?:(\d+)\+ )?([\w|~]+)(?:\((\w)(?:([,=])(\w))?\))?(?:\[(.*)\])?")
# The most occasions that are tried for one step, which keeps the search from growing with the archive.
_TRIES = 40
_KINDS_BY_LETTER = {
    "c": "colonist",
    "a": "pet|livestock",
    "p": "pet",
    "w": "wild",
    "b": "boomalope|boomrat",
    "x": "colonist",
}


class Step(NamedTuple):
    # Each topic, and whether its subject and object are read the other way round.
    topics: tuple[tuple[str, bool], ...]
    subject: str
    object: str
    either_way: bool
    # "*" the main step, "?" optional, "!" must not have happened, "~" at any time, ">" only after the news,
    # "<" on an earlier day than the news.
    flags: str
    # With a count, the step takes every occasion that fits, and needs this many.
    at_least: int
    filters: tuple[str, ...]

    @classmethod
    def parse(cls, text: str, groups: Mapping[str, Sequence[str]]) -> Self:
        if not (parts := _STEP.fullmatch(text)):
            raise ValueError(f"Cannot read the step {text!r}.")
        flags, count, names, subject, separator, object, filters = parts.groups("")
        members = [member for name in names.split("|") for member in groups.get(name, [name])]
        topics = tuple((member.removesuffix("~"), member.endswith("~")) for member in members)
        return cls(topics, subject, object, separator == "=", flags, int(count or 0), tuple(filters.split()))


class PatternMatch(NamedTuple):
    cast: Casting
    # For each step, its occasions in order of time. An optional or forbidden step may have none.
    steps: tuple[list[Occasion], ...]


class Matcher:
    """Searches the whole chronicle, or only the occasions `among`."""

    def __init__(self, chronicle: Chronicle, who: Mapping[str, str], among: set[Occasion] | None = None) -> None:
        self._chronicle = chronicle
        self._who = who
        self._among = among
        self._fitted: dict[tuple[object, ...], list[tuple[Occasion, Casting]]] = {}

    def matches(self, steps: Sequence[Step], main: int, days: float) -> Iterator[PatternMatch]:
        """The newest first. Each grows from its main step: back through the earlier ones, and then forward."""
        needed = (step for step in steps if not set(step.flags) & set("?!"))
        if not all(any(self._chronicle.on(topic) for topic, _ in step.topics) for step in needed):
            return
        order = [main, *range(main - 1, -1, -1), *range(main + 1, len(steps))]
        order.sort(key=lambda index: "!" in steps[index].flags)
        for occasion, cast in islice(self._newest_fitting(steps[main]), _TRIES * 3):
            found = [occasion]
            if steps[main].at_least:
                since = occasion.tick - days * TICKS_PER_DAY
                recent = (each for each, _ in self.fitting(steps[main], cast) if since <= each.tick <= occasion.tick)
                found = list(dict.fromkeys(each for each in recent if _agree(each, occasion, steps[main])))
            elif not (occasion.dated or "~" in steps[main].flags):
                continue
            if len(found) >= steps[main].at_least and (
                match := self._extended(steps, order[1:], {main: found}, cast, occasion.tick, days)
            ):
                yield match

    def fitting(self, step: Step, cast: Casting) -> list[tuple[Occasion, Casting]]:
        """Oldest first, each with the cast that it adds to."""
        key = (step, *cast, *_ids(cast))
        if key not in self._fitted:
            self._fitted[key] = self._find_fitting(step, cast)
        return self._fitted[key]

    def casts(self, step: Step, occasion: Occasion, cast: Casting) -> Iterator[Casting]:
        """The cast as it would be for each way in which the occasion fits the step."""
        if not step.filters or all(_passes(occasion, filter) for filter in step.filters):
            for is_reversed in (is_reversed for topic, is_reversed in step.topics if topic == occasion.topic):
                for pair in _readings(occasion, step, is_reversed):
                    if (wider := self._cast_with(step, pair, cast)) is not None:
                        yield wider

    def _newest_fitting(self, step: Step) -> Iterator[tuple[Occasion, Casting]]:
        pool = sorted((each for topic in dict(step.topics) for each in self._pool(topic, None)), key=attrgetter("tick"))
        return ((each, cast) for each in reversed(pool) for cast in reversed(list(self.casts(step, each, {}))))

    def _find_fitting(self, step: Step, cast: Casting) -> list[tuple[Occasion, Casting]]:
        known = cast.get(step.subject) or cast.get(step.object)
        pool = (each for topic in dict(step.topics) for each in self._pool(topic, known))
        found = [(each, wider) for each in pool for wider in self.casts(step, each, cast)]
        return sorted(found, key=lambda pair: pair[0].tick)

    def _pool(self, topic: str, known: Pawn | None) -> list[Occasion]:
        if self._among is None:
            return self._chronicle.on(topic, known)
        inside = sorted((each for each in self._among if each.topic == topic), key=lambda each: (each.tick, each.id))
        return inside or [each for each in self._chronicle.on(topic, known) if known and each.is_fact]

    def _cast_with(self, step: Step, pair: tuple[Pawn | None, Pawn | None], cast: Casting) -> Casting | None:
        if cast.get(step.subject, pair[0]) is not pair[0] or cast.get(step.object, pair[1]) is not pair[1]:
            return None
        wider = dict(cast)
        for letter, pawn in zip((step.subject, step.object), pair, strict=True):
            if letter in ("", "_") or (letter == "0" and pawn is None):
                continue
            wanted = self._who.get(letter) or _KINDS_BY_LETTER.get(letter)
            if pawn is None or letter == "0" or (wanted and not _is_a(self._chronicle.kinds(pawn), wanted)):
                return None
            # A small letter asks for a kind of pawn, and may be someone else each time.
            if letter.islower():
                continue
            if wider.setdefault(letter, pawn) is not pawn or sum(each is pawn for each in wider.values()) > 1:
                return None
        return wider

    def _extended(
        self,
        steps: Sequence[Step],
        left: list[int],
        found: dict[int, list[Occasion]],
        cast: Casting,
        tick: int,
        days: float,
    ) -> PatternMatch | None:
        if not left:
            return PatternMatch(cast, tuple(found.get(index, []) for index in range(len(steps))))
        index, step = left[0], steps[left[0]]
        start, end = _window(steps, index, found, tick, days)
        used = {each for occasions in found.values() for each in occasions}
        is_a_limit = "!" in step.flags and step.at_least > 0
        fitting = [
            (each, wider)
            for each, wider in self.fitting(step, cast)
            if all(map(each.may_go_with, used))
            if (each not in used or is_a_limit) and (start <= each.tick <= end if each.dated else "~" in step.flags)
        ]
        if "!" in step.flags:
            most = max(Counter(_ids(wider) for _, wider in fitting).values(), default=0)
            has_happened = most >= max(step.at_least, 1)
            return None if has_happened else self._extended(steps, left[1:], found, cast, tick, days)
        by_cast = defaultdict(list)
        for each, wider in fitting:
            by_cast[_ids(wider)].append(each)
        # The cast with the most to its name if the step counts, and otherwise the nearest in time.
        fitting.sort(key=lambda pair: (-len(by_cast[_ids(pair[1])]) * bool(step.at_least), abs(pair[0].tick - tick)))
        for each, wider in fitting[:_TRIES]:
            alike = by_cast[_ids(wider)] if step.at_least else [each]
            if len(alike) >= step.at_least and (
                match := self._extended(steps, left[1:], found | {index: alike}, wider, tick, days)
            ):
                return match
        return self._extended(steps, left[1:], found, cast, tick, days) if "?" in step.flags else None


@lru_cache(maxsize=4096)
def _is_a(kinds: frozenset[str], wanted: str) -> bool:
    return all(kinds.isdisjoint(word.lstrip("!").split("|")) == word.startswith("!") for word in wanted.split())


def _agree(one: Occasion, other: Occasion, step: Step) -> bool:
    same = [filter[1:] for filter in step.filters if filter.startswith("=")]
    return one.dated and all(one.details[name].lower() == other.details[name].lower() for name in same)


def _ids(cast: Casting) -> tuple[str, ...]:
    return tuple(pawn.id for pawn in cast.values())


def _window(
    steps: Sequence[Step], index: int, found: dict[int, list[Occasion]], tick: int, days: float
) -> tuple[float, float]:
    """The ticks between which a step may fall: near the main one, and in its place among those already found."""
    start, end = tick - days * TICKS_PER_DAY, tick + days * TICKS_PER_DAY
    if "~" not in steps[index].flags:
        for other, occasions in found.items():
            if "~" in steps[other].flags or not occasions[0].dated:
                continue
            if other < index:
                start = max(start, occasions[0].tick)
            else:
                end = min(end, occasions[0 if steps[other].at_least < 2 else -1].tick)
    return start, end


def _readings(occasion: Occasion, step: Step, is_reversed: bool) -> list[tuple[Pawn | None, Pawn | None]]:
    pair = (occasion.object, occasion.subject) if is_reversed else (occasion.subject, occasion.object)
    return [pair, (pair[1], pair[0])] if step.either_way else [pair]


def _passes(occasion: Occasion, filter: str) -> bool:
    """A filter is a mark or a detail that must be there, "detail=word|word" for its wording, or either after "!"."""
    name, _, words = filter.lstrip("!=").partition("=")
    if words:
        holds = any(word in occasion.details.get(name, "").lower() for word in words.split("|"))
    else:
        holds = name in occasion.marks or name in occasion.details
    return holds != filter.startswith("!")
