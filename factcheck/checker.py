"""Runs the rules over a draft."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from factcheck.archive_counts import Census, Source
from factcheck.claim import Claim, Count, Fault, Story, Support, in_order
from factcheck.directory import Directory
from factcheck.drafts import oversize
from factcheck.language.predicates import read_statements
from factcheck.reading import read_receipt
from factcheck.receipt import Receipt
from factcheck.rules import (
    absolutes,
    ages,
    asides,
    days,
    events,
    form,
    gender,
    motive,
    names,
    negation,
    numbers,
    order,
    quotations,
    roles,
    sides,
    splices,
    tallies,
    things,
    titles,
)
from studio_schemas.base import reference
from studio_schemas.catalogue import event_for
from studio_schemas.clock import Clock
from studio_schemas.draft import Draft, Finding, Mention, Problem, Verdict
from studio_schemas.record import TALLY_PREFIX, Record, Tally

MAX_RECEIPTS_KEPT = 50_000

# In this order, each narrows the receipts that bear a clause out, so that a count is of those that fit all of it.
_CLAUSE_RULES = (
    events.check,
    splices.check,
    roles.check_pair,
    gender.check_turn,
    things.check,
    sides.check,
    negation.check,
    days.check,
    numbers.check,
)


class Checker:
    """Keeps what it has read of one state of an archive. Make a new one when the archive changes."""

    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self._census = Census()
        self._receipts: dict[str, Receipt] = {}

    def check(self, draft: Draft, source: Source) -> Verdict:
        return self._judge(draft, source)[0]

    def examine(self, draft: Draft, source: Source) -> Finding:
        verdict, claims = self._judge(draft, source)
        return Finding(
            verdict=verdict,
            tallies={where: list(map(self._frozen, claim.counts)) for where, claim in claims.items() if claim.counts},
            mentions={where: _mentions(claim) for where, claim in claims.items()},
            proofs={where: _proofs(claim) for where, claim in claims.items()},
        )

    def _judge(self, draft: Draft, source: Source) -> tuple[Verdict, dict[str, Claim]]:
        if reason := oversize(draft):
            return Verdict(passed=False, problems=[Problem(where="story", rule="length", text="", reason=reason)]), {}
        known = self._read(draft.cited, source)
        usable = {id: each for id, each in known.items() if each.record.standing == "current" and not each.record.tally}
        body = {
            where: [usable[id] for id in dict.fromkeys(sentence.records) if id in usable]
            for where, sentence in draft.sentences()
        }
        asides_at = {where for where, sentence in draft.sentences() if sentence.aside and not sentence.records}
        story = Story(self.directory, source, self._census)
        claims: dict[str, Claim] = {}
        problems: list[Problem] = []
        used: dict[str, str] = {}

        def attempt(where: str, text: str) -> tuple[Claim, list[Problem]]:
            told = replace(story, named=list(story.named), cited=list(story.cited))
            if where not in body:
                claim = Claim(
                    form.readable(text), list(usable.values()), told, list(body.values()), where == "headline"
                )
                return claim, _problems(where, claim, _check_claim(claim))
            claim = Claim(form.readable(text), body[where], told)
            if claim.receipts:
                return claim, _problems(where, claim, _check_claim(claim))
            claim.read()
            faults = chain(asides.check(claim), gender.check(claim)) if where in asides_at else iter(())
            return claim, _problems(where, claim, faults)

        for where, (first, *others) in draft.wordings().items():
            claim, found = attempt(where, first)
            for text in others if found or not form.fits(where, first) else ():
                other, faults = attempt(where, text)
                if not faults and form.fits(where, text):
                    claim, found, used[where] = other, [], text
                    break
            claims[where], story = claim, claim.story
            problems += found
            story.cited += body.get(where, [])
        problems = [*form.check(draft.reworded(used), known), *problems]
        sentences = [sentence for _, sentence in draft.sentences()]
        verdict = Verdict(
            passed=not problems,
            claims=sum(bool(sentence.records) for sentence in sentences),
            asides=sum(sentence.aside and not sentence.records for sentence in sentences),
            problems=problems,
            used=used or None,
        )
        return verdict, claims

    def _read(self, ids: list[str], source: Source) -> dict[str, Receipt]:
        if len(self._receipts) > MAX_RECEIPTS_KEPT:
            self._receipts = {}
        receipts = self._receipts
        if unread := [id for id in ids if id not in receipts]:
            receipts.update({id: read_receipt(record, self.directory) for id, record in source.records(unread).items()})
        return {id: receipts[id] for id in ids if id in receipts}

    def _frozen(self, count: Count) -> Record:
        colony = self.directory.colony
        members = [instance.of.id for instance in count.pool.instances]
        digest = hashlib.sha256(repr((count.question, count.answer, members, colony.current_day)).encode()).hexdigest()[
            :16
        ]
        return Record(
            id=TALLY_PREFIX + digest,
            kind="tally",
            source_id=digest,
            def_name="Tally",
            tick=(colony.start_tick or 0) + (colony.game_tick or 0),
            colony_day=colony.current_day,
            hour=Clock(0).hour(colony.game_tick or 0),
            date=colony.current_date,
            text=count.answer,
            tally=Tally(question=count.question, members=list(map(reference, members))),
        )


def _check_claim(claim: Claim) -> Iterator[Fault]:
    wrong_names = list(names.check(claim))
    yield from wrong_names
    yield from quotations.check(claim)
    yield from ages.check(claim)
    titles.prepare(claim)
    claim.read()
    wrong_names += (wrong_pronouns := list(gender.check(claim)))
    yield from wrong_pronouns
    yield from titles.check(claim)
    claim.supports = [Support(each, set(claim.receipts)) for each in read_statements(claim.clauses, claim.is_headline)]
    for support in claim.supports:
        if not wrong_names and tallies.is_limited(claim, support.statement):
            proof = tallies.prove(claim, support)
            yield from proof.faults
            support.failed = proof.is_settled
    yield from absolutes.check(claim)
    # With the wrong people in it, all that the later rules could add is noise.
    for support in claim.supports if not wrong_names else ():
        # The closing full stop is a clause with no words.
        for rule in _CLAUSE_RULES if support.clause.tokens else ():
            if not support.failed:
                yield from rule(claim, support)
    if not wrong_names and not any(support.failed for support in claim.supports):
        yield from order.check(claim)
        yield from motive.check(claim)
    _move_on(claim)


def _move_on(claim: Claim) -> None:
    """Notes what "that day" and "then" will mean in the next sentence."""
    told = [support.events for support in claim.supports if support.needs and not support.failed and support.events]
    last = told[-1] if told else in_order(each for each in claim.receipts if not each.is_standing_fact)
    stated = {int(day) for token in claim.tokens if token.time and token.time.kind == "on" for day in token.time.values}
    if claim.body is not None:
        claim.story.last_days = stated
    elif last:
        claim.story.last_events = last
        claim.story.last_days = stated | {receipt.day for receipt in last}


def _problems(where: str, claim: Claim, faults: Iterator[Fault]) -> list[Problem]:
    problems = []
    for fault in faults:
        start = min((token.start for token in fault.tokens), default=0)
        end = max((token.end for token in fault.tokens), default=len(claim.text))
        problem = Problem(
            where=where,
            rule=fault.rule,
            text=claim.text,
            reason=fault.reason.strip(),
            words=claim.text[start:end],
            start=start,
            end=end,
            fix=fault.fix,
            suggested_records=list(fault.suggested) or None,
        )
        problems += [problem] if problem not in problems else []
    return problems


def _proofs(claim: Claim) -> list[str]:
    """What bore out each deed, in the order told, and any event before a fact."""
    borne_out = [support for support in claim.supports if support.needs and not support.failed]
    receipts = [each for support in borne_out for each in sorted(support.witnesses, key=_prominence, reverse=True)]
    return list(dict.fromkeys(each.record.id for each in sorted(receipts, key=lambda each: each.is_standing_fact)))


def _prominence(receipt: Receipt) -> tuple[int, int, str]:
    """A visit to a grave proves a death too, but the killing is the better proof."""
    record = receipt.record
    event = event_for(record.kind, record.def_name, record.outcome)
    return event.value if event else 0, record.tick, record.id


def _mentions(claim: Claim) -> list[Mention]:
    names_in_text = claim.story.directory.names_in(claim.text, claim.cast)
    return [
        Mention(start=token.start, end=token.end, pawn=pawns[0].id)
        for token in names_in_text
        if len(pawns := claim.pawns(token.bearers & claim.cast)) == 1
    ]
