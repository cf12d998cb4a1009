"""Reads the time that a topic speaks of: "day 40", "last week", "in Jugust", "the first"."""

import re
from collections.abc import Callable, Iterator

from newsroom.topics.terms import Term
from studio_schemas.clock import QUADRUMS, TICKS_PER_DAY, Clock
from studio_schemas.colony import Colony
from studio_schemas.names import fold

RECENT_DAYS = 15
ORDINALS = {"first": 0, "earliest": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4}
ORDINALS |= dict.fromkeys(("last", "latest", "newest", "recent", "final"), -1)

_NUMBERS = {
    word: value
    for value, word in enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1)
} | {"a": 1, "couple of": 2, "couple": 2, "several": 4, "few": 4, "fifteen": 15, "twenty": 20, "thirty": 30}
_LENGTHS = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 15, "quadrum": 15, "season": 15, "year": 60}
_NUMBER = rf"(\d{{1,7}}|{'|'.join(_NUMBERS)})"
_UNIT = rf"({'|'.join(_LENGTHS)})s?"

Days = tuple[int, int]


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() else _NUMBERS.get(text or "a", 1)


def _patterns(colony: Colony) -> dict[str, Callable[..., Days]]:
    """Each pattern with the days that its groups stand for. An earlier one keeps its words from the later."""
    today = colony.current_day
    return {
        rf"days? {_NUMBER} ?(?:-|to|and|through|until) ?(?:day )?{_NUMBER}": lambda a, b: (_number(a), _number(b)),
        rf"(?:since|after|from) day {_NUMBER}": lambda day: (_number(day), today),
        rf"(?:before|until|up to|by) day {_NUMBER}": lambda day: (1, _number(day)),
        rf"(?:around|about|near) day {_NUMBER}": lambda day: (_number(day) - 2, _number(day) + 2),
        rf"day ?{_NUMBER}": lambda day: (_number(day), _number(day)),
        r"(\d{1,7})(?:st|nd|rd|th) day": lambda day: (int(day), int(day)),
        rf"(?:a )?{_NUMBER} {_UNIT} ago": lambda count, unit: _about(today - _number(count) * _LENGTHS[unit], unit),
        r"the other (?:day|night|week)": lambda: (today - RECENT_DAYS, today),
        r"yesterday|last night": lambda: (today - 1, today),
        r"today|tonight|this (?:morning|evening)|right now": lambda: (today, today),
        rf"(?:last|past|this|recent) (?:{_NUMBER} )?{_UNIT}": lambda count, unit: (
            today - _number(count) * _LENGTHS[unit],
            today,
        ),
        rf"(?:first|opening) (?:{_NUMBER} )?{_UNIT}": lambda count, unit: (1, _number(count) * _LENGTHS[unit]),
        rf"(week|year) {_NUMBER}(?<!\d{{4}})": lambda unit, count: (
            (_number(count) - 1) * _LENGTHS[unit] + 1,
            _number(count) * _LENGTHS[unit],
        ),
        r"early (?:days|on|game)|old days|(?:the|very) (?:beginning|start)": lambda: (1, RECENT_DAYS),
        rf"(?:(\d\d?)(?:st|nd|rd|th)? (?:of )?)?({'|'.join(QUADRUMS).lower()})(?:,? (5\d{{3}}))?": lambda *date: (
            _calendar_days(colony, *date)
        ),
        r"(?:in|of|year) (5[5-9]\d\d)": lambda year: _calendar_days(colony, None, None, year),
    }


def times_in(text: str, colony: Colony) -> Iterator[Term]:
    text = fold(text)
    for pattern, days_of in _patterns(colony).items():
        while match := re.search(rf"\b(?:{pattern})\b", text):
            first, last = sorted(days_of(*match.groups()))
            yield days_term(*match.span(), max(first, 1), last)
            text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    for match in re.finditer(r"\b(?:lately|recently|these days|of late|nowadays)\b", text):
        term = days_term(*match.span(), max(colony.current_day - RECENT_DAYS, 1), colony.current_day)
        yield term._replace(is_optional=True)


def days_term(start: int, end: int, first: int, last: int) -> Term:
    label = f"Day {first}" if first == last else f"Days {first} to {last}" if last else "a date that has not come"
    return Term("when", start, end, label, days=(first, last))


def _about(day: int, unit: str) -> Days:
    """Nobody who says "two weeks ago" has counted."""
    slack = max(_LENGTHS[unit], 2)
    return day - slack, day + slack


def _calendar_days(colony: Colony, day: str | None, quadrum: str | None, year: str | None) -> Days:
    """The latest stretch of days whose dates fit."""
    clock, fitting = Clock(colony.start_tick or 0), list[int]()
    for number in range(colony.current_day, 0, -1):
        date = clock.date(clock.start_tick + (number - 1) * TICKS_PER_DAY).lower().split()
        if all(wanted in (None, part) for wanted, part in zip((day, quadrum, year), date, strict=True)):
            fitting.append(number)
        elif fitting:
            break
    return (fitting[-1], fitting[0]) if fitting else (0, 0)
