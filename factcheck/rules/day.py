"""A day, span or hour is that of the very records that the clause reports."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.support import Gap, Support
from factcheck.evidence.timing import anchors_of
from factcheck.language import kinds, words
from factcheck.language.times import DAYS_IN
from factcheck.language.tokens import at
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.wording import counted

HOUSE_RULE = (
    "Dates are colony days, as in “on Day 9”, each beside its own event. “That day”, “the hour before” and “two days "
    "later” count from the event told just before."
)


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for gap in support.gaps_of("time"):
            yield _misdated(claim, support, gap)
        yield from _check_the_present(claim, support)
    yield from _check_the_stretch(claim)
    first = next((each for each in claim.tokens if each.time), None)
    if (
        first
        and claim.story.has_dropped_the_day
        and "that " in claim.written(first)
        and "same" not in claim.written(first)
    ):
        reason = f"{claim.quote([first])} leans on a day that the fallback used before it does not give."
        yield Fault([first], reason, "Give the day here, or keep it in that fallback.")


def _check_the_stretch(claim: Claim) -> Iterator[Fault]:
    """ "Bo's horrible fortnight" is about as long as the story."""
    events = in_order([each for each in claim.receipts if not each.is_standing_fact])
    for index, token in enumerate(claim.tokens) if claim.sums_up and events else ():
        days, span = DAYS_IN.get(token.lemma, 0), events[-1].day - events[0].day
        if days > 1 and token.tag == "plural" and at(claim.tokens, index + 1).word == "of" and span < 1.3 * days:
            yield Fault([token], f"No receipt gives {claim.quote([token])}. {_extent(events)}", "Give the days.")
        is_a_stretch = days > 1 and token.tag == "noun" and at(claim.tokens, index - 1).tag in ("adjective", "owner")
        if is_a_stretch and not (days / 3 * (days > 7) <= span <= days * 1.3):
            yield Fault([token], f"No receipt gives {claim.quote([token])}. {_extent(events)}", "Give the days.")


def _check_the_present(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Bo is her husband" needs more than a record that he once was."""
    verbs = support.clause.verbs
    if not verbs or verbs[0].tag != "present" or verbs[-1].lemma not in words.COPULAS or support.times or claim.sums_up:
        return
    people = frozenset[str]().union(*map(claim.references.of, support.clause.subject))
    is_of_the_living = any(each.kind == "age" or each.lemma in kinds.COLONISTS for each in support.clause.tokens)
    dead = [pawn for pawn in claim.pawns(people) if pawn.status == "dead"]
    if is_of_the_living and len(dead) == len(people) == 1 and not support.deeds:
        yield Fault(verbs[:1], f"{dead[0].short_name} is dead.", "Use the past tense.")
    about_them = [each for each in claim.receipts if people & each.cast]
    if about_them and all(claim.story.directory.is_outdated(each.record) for each in about_them):
        reason = f"A later save shows that this no longer holds. {claim.what_they_say(about_them)}"
        yield Fault(verbs[:1], reason, "Use the past tense, or cite the latest record.")


def _misdated(claim: Claim, support: Support, gap: Gap) -> Fault:
    time, quoted = gap.tokens[0].time, claim.quote(gap.tokens)
    assert time
    days = sorted({receipt.day for receipt in gap.near})
    listed = ", ".join(map(str, days)) if len(days) <= 6 else f"{days[0]} to {days[-1]}"
    if all(receipt.is_standing_fact for receipt in gap.near):
        if began := next((each.began_on for each in gap.near if each.began_on), None):
            return Fault(gap.tokens, f"{quoted} does not fit: the receipt gives Day {began}.", "Give that day.")
        reason = f"The receipt says how things stood by Day {listed}, and not when they came about."
        return Fault(gap.tokens, reason, f"Write “as of Day {days[-1]}”, or give no day.")
    if time.kind == "length":
        return Fault(gap.tokens, f"No receipt gives {quoted}. {_extent(gap.near)}", "Give the days, or leave it out.")
    is_hourly = time.kind == "hours" or time.unit == "hour"
    reason = f"{quoted} does not fit: the records that match this clause are from Day {listed}"
    reason += f", at hour {gap.near[0].record.hour}." if is_hourly and len(days) == 1 else "."
    if time.kind == "gap" and (anchors := anchors_of(claim, support)):
        anchor = anchors[0][-1]
        reason += f" It counts from the event told before, of Day {anchor.day}, hour {anchor.record.hour}."
    return Fault(gap.tokens, reason, "Give each event the day of its own record.")


def _extent(receipts: list[Receipt]) -> str:
    hours = round((receipts[-1].tick - receipts[0].tick) / TICKS_PER_HOUR)
    if not hours:
        return f"The records of this are from one moment of Day {receipts[0].day}."
    days = receipts[-1].day - receipts[0].day
    return f"The records of this span {counted(hours, 'hour') if hours < 24 else counted(days, 'day')}."
