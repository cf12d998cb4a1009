"""Says when, in words that are true of the records' clocks. One date anchors a story, and the rest is relative."""

from newsroom.reporters.wire.english.grammar import number
from newsroom.reporters.wire.english.style import Voice
from newsroom.reporters.wire.plan.beats import Interval
from studio_schemas.clock import FIRST_HOUR, TICKS_PER_HOUR
from studio_schemas.record import Record

# Beyond these, a reader cannot do the sum.
_MOST_HOURS, _MOST_DAYS = 11, 20
NEXT_TO_NO_TIME = "less than an hour"


def on_day(record: Record) -> str:
    return f"on Day {record.colony_day}"


def anchors(record: Record, voice: Voice) -> list[str]:
    """For a story's first sentence."""
    ways = [f"on the {_part_of_day(record)} of Day {record.colony_day}"] if voice.sets_the_scene else []
    return [*ways, on_day(record)]


def at_the_hour(record: Record) -> str | None:
    """The small hours belong to the colony's day before, which a bare clock would hide."""
    return f"at {record.hour:02}:00" if record.hour >= FIRST_HOUR else None


def length(interval: Interval) -> str | None:
    """Such as "two hours" or "nine days". None if there is next to no time between the two."""
    hours = _hours(interval.start, interval.end)
    days = interval.end.colony_day - interval.start.colony_day
    if hours < 1:
        return None
    if hours <= _MOST_HOURS or days == 0:
        return "an hour" if hours == 1 else f"{number(hours)} hours"
    return "a day" if days == 1 else f"{number(days)} days"


def stretch(interval: Interval) -> str | None:
    """As in "twice in two days". "In a day" would mean on one day."""
    return "two days" if (words := length(interval)) == "a day" else words


def after(since: Record, now: Record, voice: Voice) -> list[str]:
    """The ways to say when `now` was, the best first. An empty string means that it needs no saying."""
    hours, days = _hours(since, now), now.colony_day - since.colony_day
    gap, by_the_clock = length(Interval(since, now)), voice.by_the_clock
    if gap is None or hours < (3 if by_the_clock else 5):
        return [""]
    if days == 0:
        is_new_part = _part_of_day(since) != _part_of_day(now)
        by_part = [f"that {_part_of_day(now)}"] if is_new_part else []
        ways = [f"{gap} later", *by_part] if by_the_clock else [*by_part, f"{gap} later"]
        return [*ways, "later that day" if now.hour >= FIRST_HOUR else "later"]
    if hours <= _MOST_HOURS:
        return [f"{gap} later", "later"]
    if days == 1 and since.hour < FIRST_HOUR and hours < 24 - since.hour:
        # The colony's day has turned, and the calendar's has not.
        return ["later", on_day(now)]
    if days == 1:
        return [voice.next_day, "a day later", on_day(now)]
    return [f"{gap} {voice.later}", on_day(now)] if days <= _MOST_DAYS else [on_day(now)]


def before(since: Record, now: Record) -> list[str]:
    gap, days = length(Interval(now, since)), since.colony_day - now.colony_day
    if gap is None:
        return ["shortly before", "earlier"]
    if gap == "a day":
        return ["the day before", on_day(now)]
    back = f"back {on_day(now)}"
    if days == 0:
        return [f"{gap} earlier", "earlier that day"]
    return [f"{gap} earlier", back] if days <= _MOST_DAYS else [back]


def resuming(main: Record, since: Record, now: Record) -> list[str]:
    """After a flashback "later" could count from either time, so this says it in words that suit both."""
    if not now.colony_day == main.colony_day == since.colony_day:
        return [on_day(now)]
    return [""] if _part_of_day(now) == _part_of_day(main) else [f"that {_part_of_day(now)}", ""]


def over(since: Record | None, span: Interval) -> list[str]:
    """For a run of events over several days."""
    dates = f"between Day {span.start.colony_day} and Day {span.end.colony_day}"
    if since is None or span.start.tick < since.tick:
        return [dates, ""]
    days = span.end.colony_day - since.colony_day
    if days < 2:
        return [""]
    return [f"over the next {number(days)} days", ""] if days <= _MOST_DAYS else [dates, ""]


def _hours(start: Record, end: Record) -> int:
    return round((end.tick - start.tick) / TICKS_PER_HOUR)


def _part_of_day(record: Record) -> str:
    hour = record.hour
    return (
        "night"
        if hour < FIRST_HOUR or hour >= 22
        else "morning"
        if hour < 12
        else "afternoon"
        if hour < 18
        else "evening"
    )
