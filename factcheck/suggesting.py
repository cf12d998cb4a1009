"""Finds the uncited records that would prove a line. Each is tried before it is named."""

from collections.abc import Iterator
from itertools import islice

from factcheck.claim import Claim
from factcheck.evidence.receipt import Receipt
from factcheck.evidence.timing import is_within
from factcheck.language import kinds
from factcheck.language.times import DATES
from factcheck.lines import JudgedLine, judge_line

MAX_SUGGESTIONS = 3
MAX_CANDIDATES = 12
_PER_DEED = 4
# How far back through one pawn's records of one deed to look.
_LATEST = 500


def remedies(line: JudgedLine) -> dict[tuple[str, int], list[str]]:
    """For each fault, by its rule and where it starts, the uncited records that clear it and raise no other."""
    claim, places = line.claim, _places(line)
    found: dict[tuple[str, int], list[str]] = {}
    for extra in claim.story.receipts(_candidates(claim)) if places and claim.kind == "claim" else ():
        if not _is_of_that_time(claim, extra):
            continue
        left = _places(judge_line(line.text, claim.kind, [*claim.receipts, extra], claim.story))
        for place in places - left if left <= places and extra.record.standing == "current" else ():
            found[place] = [*found.get(place, ()), extra.record.id][:MAX_SUGGESTIONS]
    return found


def _is_of_that_time(claim: Claim, extra: Receipt) -> bool:
    """A figure of speech can match an event that has nothing to do with the line, and citing it would mislead."""
    told = [each for support in claim.supports if support.tells_an_event for each in support.events]
    if extra.is_standing_fact or any(each.time for each in claim.tokens):
        return True
    if told:
        return any(each.day == extra.day and each.cast >= extra.cast for each in told)
    return not all(each.is_standing_fact for each in claim.receipts)


def _places(line: JudgedLine) -> set[tuple[str, int]]:
    return {(rule, fault.start) for rule, fault in line.faults}


def _candidates(claim: Claim) -> list[str]:
    cited = {each.record.id for each in claim.receipts}
    found = dict.fromkeys(id for source in (_ties, _deeds, _particulars) for id in source(claim) if id not in cited)
    return list(found)[:MAX_CANDIDATES]


def _named(claim: Claim) -> list[frozenset[str]]:
    references = claim.references
    mentions = [references.bearers.get(each) or references.strays.get(each) for each in claim.tokens if each.is_mention]
    return list(dict.fromkeys(filter(None, mentions)))


def _ties(claim: Claim) -> Iterator[str]:
    if any(map(kinds.is_tie, claim.tokens)):
        people = frozenset[str]().union(*_named(claim)) or claim.cast
        said = {each.lemma for each in claim.tokens}
        ties = [tie for pawn in claim.pawns(people) for tie in pawn.relations]
        ties.sort(key=lambda tie: (tie.label not in said, tie.pawn.ref not in claim.cast | people))
        yield from (tie.record.ref for tie in ties[:_PER_DEED])


def _deeds(claim: Claim) -> Iterator[str]:
    named = _named(claim)
    dates = [each.time for each in claim.tokens if each.time and each.time.kind in DATES]
    said = {each.lemma for each in claim.tokens}
    deeds = [sense.deed for token in claim.tokens for sense in token.senses if not sense.vague]
    for deed in dict.fromkeys(deeds):
        pool = claim.story.pool(deed)
        entries = [each for one in named for side in (False, True) for each in pool.of(one, side).entries[-_LATEST:]]
        timely = [
            each
            for each in (entries if named else pool.entries[-_LATEST:])
            if not dates or any(is_within(each.record.day, time) for time in dates)
        ]
        timely.sort(
            key=lambda each: (
                -sum(not one.isdisjoint((each.doer, each.sufferer)) for one in named),
                said.isdisjoint((each.record.subject or "").lower().split()),
                -each.record.tick,
            )
        )
        yield from islice(dict.fromkeys(each.record.id for each in timely), _PER_DEED)


def _particulars(claim: Claim) -> Iterator[str]:
    said = {each.lemma for each in claim.tokens}
    for pawn in claim.pawns(frozenset[str]().union(*_named(claim)) or claim.cast)[:_PER_DEED]:
        yield from (each.ref for each in (pawn.profile, pawn.origin and pawn.origin.record) if each)
        yield from (
            each.record.ref for each in pawn.particulars or () if not said.isdisjoint(each.label.lower().split())
        )
