"""The stretch of time that a count speaks of."""

from factcheck.claim import Claim
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.support import Support
from factcheck.evidence.timing import anchors_of
from factcheck.language import words
from factcheck.language.times import DATES, DAYS_IN, TimeSpan
from studio_schemas.clock import FIRST_HOUR, TICKS_PER_HOUR

ALL_TIME: list[TimeSpan] = []
_SETTING_LINKS = ("when", "while", "after", "before", "until", "then")


def stretches(claim: Claim, support: Support, witnesses: set[Receipt]) -> list[list[TimeSpan]]:
    """Each is a list of bounds. There are two where a reader could take it either way."""
    clause = support.clause
    days = [each.day for each in witnesses]
    those_days = [TimeSpan("span", (min(days), max(days)))]
    times = [token.time for token in support.times if token.time]
    if clause.has("oneday") and not times:
        return [those_days]
    if any(time.kind == "hours" or time.unit not in DAYS_IN for time in times):
        return [[_those_hours(times, in_order(witnesses))], those_days]
    for time in (each for each in times if each.manner == "within" and each.kind == "gap"):
        starts = [told[-1] for told in anchors_of(claim, support)]
        length = (time.values[0] * DAYS_IN[time.unit] + 1) * 24 * TICKS_PER_HOUR
        ends = [(each.tick + 1, each.tick + length - _hours_into_its_day(each) * TICKS_PER_HOUR) for each in starts]
        return [[TimeSpan("span", each, "tick")] for each in ends] or [those_days]
    for later in claim.supports[claim.supports.index(support) + 1 :][:1]:
        if later.clause.linked_by("since") and later.events and later.needs:
            return [[TimeSpan("span", (later.events[-1].tick, float("inf")), "tick")]]
        if later.clause.linked_by("before") and later.events and later.needs and not times:
            return [those_days, [TimeSpan("span", (0, later.events[-1].tick), "tick")]]
    is_perfect = any(verb.word in ("has", "have") and verb.tag != "past" for verb in clause.verbs[:1])
    is_perfect = is_perfect and not (times and any("since" in claim.written(each) for each in clause.tokens))
    if dates := [time for time in times if time.kind in DATES]:
        # In "has done it twice, on Days 4 and 9", the days only say which times those were.
        only_lists = all(each.kind == "on" and (is_perfect or each.values[1:]) for each in dates)
        return [ALL_TIME if only_lists and (is_perfect or clause.has("only", "just", "onrecord")) else dates]
    if not times and (is_perfect or clause.has("onrecord", "ever") or clause.kind == "description"):
        return [ALL_TIME]
    is_in_the_days_story = not claim.sums_up and set(days) == claim.story.last_days and len(days) > len(set(days)) == 1
    if times or is_in_the_days_story or _is_set_beside_another_event(claim, support):
        return [those_days]
    return [those_days, ALL_TIME] if _is_placed_by_the_story(claim, min(days), max(days)) else [ALL_TIME]


def _hours_into_its_day(event: Receipt) -> int:
    return (event.record.hour - FIRST_HOUR) % 24


def _those_hours(times: list[TimeSpan], events: list[Receipt]) -> TimeSpan:
    """ "That morning" is the whole of it, and not only the part that is cited."""
    first, last = events[0], events[-1]
    before = after = 0.5
    for time in (each for each in times if each.kind == "hours" and not each.vague):
        before += (first.record.hour - time.values[0]) % 24
        after += (time.values[-1] - last.record.hour) % 24
    return TimeSpan("span", (first.tick - before * TICKS_PER_HOUR, last.tick + after * TICKS_PER_HOUR), "tick")


def _is_set_beside_another_event(claim: Claim, support: Support) -> bool:
    """ "Shot him twice in the raid", "hit him twice before he fell"."""
    clause = support.clause
    has_a_setting = any(
        each.governor in words.SETTINGS and each.head.senses and not each.number for each in clause.phrases
    )
    is_linked = any(each.linked_by(*_SETTING_LINKS) for each in claim.clauses)
    return has_a_setting or (is_linked and not clause.is_relative)


def _is_placed_by_the_story(claim: Claim, first: int, last: int) -> bool:
    """Whether a reader already has those days in mind."""
    story = claim.story
    if claim.sums_up or {first, last} & (story.stated_days | claim.stated_days):
        return True
    elsewhere = {each.day for each in story.all_cited if each not in claim.receipts and not each.is_standing_fact}
    return first == last and first in elsewhere | story.last_days
