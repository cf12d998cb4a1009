"""Runs the rules over a draft, line by line."""

from collections.abc import Iterator
from itertools import chain

from factcheck.claim import Claim, LineKind, StorySoFar
from factcheck.counting.freezing import frozen_tallies
from factcheck.directory import Directory
from factcheck.drafts import oversize
from factcheck.evidence.archive import ArchiveIndex, RecordSource
from factcheck.evidence.receipt import Receipt
from factcheck.lines import JudgedLine, judge_line, move_on
from factcheck.rules import length, receipts
from factcheck.suggesting import remedies
from studio_schemas.catalogue import news_value
from studio_schemas.draft import Draft, Finding, Mention, Problem, Sentence, Verdict


class Checker:
    """Keeps what it has read of one state of an archive. Make a new one when the archive changes."""

    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self.index = ArchiveIndex(directory)

    def check(self, draft: Draft, source: RecordSource, suggest: bool = True) -> Verdict:
        """To `suggest` uncited records that would mend a line takes several more checks of it."""
        return self._judge(draft, source, suggest)[0]

    def examine(self, draft: Draft, source: RecordSource) -> Finding:
        verdict, claims = self._judge(draft, source)
        return Finding(
            verdict=verdict,
            tallies={where: frozen for where, claim in claims.items() if (frozen := frozen_tallies(claim))},
            mentions={where: _mentions(claim) for where, claim in claims.items()},
            proofs={where: _proofs(claim) for where, claim in claims.items()},
        )

    def _judge(self, draft: Draft, source: RecordSource, suggest: bool = True) -> tuple[Verdict, dict[str, Claim]]:
        if reason := oversize(draft):
            return Verdict(passed=False, problems=[Problem(where="story", rule="length", text="", reason=reason)]), {}
        known = self.index.receipts(source, draft.cited)
        usable = {id: each for id, each in known.items() if each.record.standing == "current" and not each.record.tally}
        sentences = dict(draft.sentences())
        story = StorySoFar(self.index, source, list(usable.values()))
        claims: dict[str, Claim] = {}
        problems: list[Problem] = []
        used: dict[str, str] = {}
        set_aside: list[Problem] = []
        for where, wordings in draft.wordings().items():
            sentence = sentences.get(where)
            cited = [usable[id] for id in dict.fromkeys(sentence.records if sentence else usable) if id in usable]
            first = judge_line(wordings[0], _kind_of(where, sentence), cited, story)
            line, failed = _first_that_passes(where, first, wordings[1:])
            if line is not first:
                used[where] = line.text
            set_aside += [
                next(_problems(where, each, False), None) or length.too_long(where, each.text) for each in failed
            ]
            claims[where] = line.claim
            problems += {(each.start, each.reason): each for each in _problems(where, line, suggest)}.values()
            move_on(story, line.claim, first.claim)
        settled = draft.reworded(used) if used else draft
        problems = [*length.check(settled), *receipts.check(settled, known), *problems]
        verdict = Verdict(
            passed=not problems,
            claims=sum(bool(each.records) for each in sentences.values()),
            asides=sum(each.aside and not each.records for each in sentences.values()),
            problems=problems,
            used=used or None,
            set_aside=set_aside or None,
        )
        return verdict, claims


def _kind_of(where: str, sentence: Sentence | None) -> LineKind:
    if sentence is None:
        return "headline" if where == "headline" else "dek"
    return "aside" if sentence.aside and not sentence.records else "claim"


def _first_that_passes(where: str, first: JudgedLine, fallbacks: list[str]) -> tuple[JudgedLine, list[JudgedLine]]:
    """With the wordings that were passed over. If none passes, the first is kept and its fallbacks are those."""
    kind, cited, story = first.claim.kind, first.claim.receipts, first.claim.story
    tried: list[JudgedLine] = []
    for line in chain([first], (judge_line(text, kind, cited, story) for text in fallbacks)):
        if not line.faults and length.fits(where, line.text):
            return line, tried
        tried.append(line)
    return first, tried[1:]


def _problems(where: str, line: JudgedLine, suggest: bool) -> Iterator[Problem]:
    suggestions = remedies(line) if suggest else {}
    for rule, fault in line.faults:
        suggested = suggestions.get((rule, fault.start))
        yield Problem(
            where=where,
            rule=rule,
            text=line.text,
            reason=fault.reason.strip(),
            words=line.text[fault.start : fault.end],
            start=fault.start,
            end=fault.end,
            fix=f"Cite {' or '.join(suggested)}, which bears this out." if suggested else fault.fix,
            suggested_records=suggested,
        )


def _proofs(claim: Claim) -> list[str]:
    """What bore out each deed, the main clauses' first, and any event before a fact."""
    borne_out = [support for support in claim.supports if support.needs and support.is_sound]
    borne_out.sort(key=lambda support: not support.clause.is_main)
    found = [each for support in borne_out for each in sorted(support.witnesses, key=_prominence, reverse=True)]
    return list(dict.fromkeys(each.record.id for each in sorted(found, key=lambda each: each.is_standing_fact)))


def _prominence(receipt: Receipt) -> tuple[int, bool, int, str]:
    """A visit to a grave proves a death too, but the killing is the better proof."""
    return news_value(receipt.record), not receipt.is_notice, receipt.tick, receipt.record.id


def _mentions(claim: Claim) -> list[Mention]:
    return [
        Mention(start=token.start, end=token.end, pawn=pawns[0].id)
        for token in claim.names
        if len(pawns := claim.pawns(token.bearers & claim.cast)) == 1
    ]
