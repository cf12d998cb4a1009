"""Runs the rules over a draft, line by line."""

from typing import NamedTuple

from factcheck.claim import Claim, Fault, LineKind, StorySoFar
from factcheck.counting.freezing import frozen_tallies
from factcheck.directory import Directory
from factcheck.drafts import oversize
from factcheck.evidence.archive import ArchiveIndex, RecordSource
from factcheck.evidence.gathering import gather
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.house_rules import ASIDE_RULES, CLAIM_RULES
from factcheck.rules import length, name, receipts
from factcheck.suggesting import candidates
from studio_schemas.catalogue import news_value
from studio_schemas.draft import Draft, Finding, Mention, Problem, Verdict

MAX_SUGGESTIONS = 3


class JudgedLine(NamedTuple):
    claim: Claim
    # Each with the name of its rule.
    faults: list[tuple[str, Fault]]


class Checker:
    """Keeps what it has read of one state of an archive. Make a new one when the archive changes."""

    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self.index = ArchiveIndex(directory)

    def check(self, draft: Draft, source: RecordSource) -> Verdict:
        return self._judge(draft, source)[0]

    def examine(self, draft: Draft, source: RecordSource) -> Finding:
        verdict, claims = self._judge(draft, source)
        tallies = {where: frozen_tallies(claim) for where, claim in claims.items()}
        return Finding(
            verdict=verdict,
            tallies={where: frozen for where, frozen in tallies.items() if frozen},
            mentions={where: _mentions(claim) for where, claim in claims.items()},
            proofs={where: _proofs(claim) for where, claim in claims.items()},
        )

    def _judge(self, draft: Draft, source: RecordSource) -> tuple[Verdict, dict[str, Claim]]:
        if reason := oversize(draft):
            return Verdict(passed=False, problems=[Problem(where="story", rule="length", text="", reason=reason)]), {}
        known = self.index.receipts(source, draft.cited)
        usable = {id: each for id, each in known.items() if each.record.standing == "current" and not each.record.tally}
        sentences = dict(draft.sentences())
        story = StorySoFar(self.index, source, list(usable.values()))
        claims: dict[str, Claim] = {}
        problems: list[Problem] = []
        used: dict[str, str] = {}
        for where, wordings in draft.wordings().items():
            sentence = sentences.get(where)
            kind: LineKind = "headline" if where == "headline" else "dek"
            cited = story.all_cited
            if sentence:
                kind = "aside" if sentence.aside and not sentence.records else "claim"
                cited = [usable[id] for id in dict.fromkeys(sentence.records) if id in usable]
            line = _first_that_passes(where, wordings, kind, cited, story)
            if line.claim.text not in (wordings[0], "") or (
                not line.claim.text and where == "dek" and "" in wordings[1:]
            ):
                used[where] = line.claim.text
            claims[where] = line.claim
            problems += _problems(where, line)
            _move_on(story, line.claim)
        settled = draft.reworded(used) if used else draft
        problems = [*length.check(settled), *receipts.check(settled, known), *problems]
        verdict = Verdict(
            passed=not problems,
            claims=sum(bool(each.records) for each in sentences.values()),
            asides=sum(each.aside and not each.records for each in sentences.values()),
            problems=problems,
            used=used or None,
        )
        return verdict, claims


def _first_that_passes(
    where: str, wordings: list[str], kind: LineKind, cited: list[Receipt], story: StorySoFar
) -> JudgedLine:
    """If none does, it is the first."""
    first = _judged(wordings[0], kind, cited, story)
    if not first.faults and length.fits(where, wordings[0]):
        return first
    others = (_judged(text, kind, cited, story) for text in wordings[1:] if length.fits(where, text))
    return next((line for line in others if not line.faults), first)


def _judged(text: str, kind: LineKind, cited: list[Receipt], story: StorySoFar) -> JudgedLine:
    claim = Claim(text if len(text) <= length.MAX_SENTENCE_CHARACTERS else "", kind, cited, story)
    gather(claim)
    faults: list[tuple[str, Fault]] = []
    for rule in ASIDE_RULES if kind == "aside" else CLAIM_RULES if cited else ():
        faults += [(rule.__name__.rpartition(".")[2], fault) for fault in rule.check(claim)]
        # With the wrong people in it, all that the other rules could add is noise.
        if faults and rule is name:
            break
    return JudgedLine(claim, faults)


def _move_on(story: StorySoFar, claim: Claim) -> None:
    """Notes whom "she" will mean in the next line, and when "that day" and "then" will."""
    references = claim.references
    if any(references.named):
        story.named.append((references.subjects, references.named))
    stated = claim.stated_days
    story.stated_days |= stated
    if claim.sums_up:
        story.last_days = stated or story.last_days
        return
    story.cited += claim.receipts
    told = [each for each in claim.supports if each.tells_an_event]
    events = in_order([each for each in claim.receipts if not each.is_standing_fact])
    anchors = [each.events for each in reversed(told) if not each.clause.linked_by("after", "because")] or [
        each.events for each in told[-1:]
    ]
    if anchors or events:
        # What is told in the past perfect is a look back, after which the story goes on from where it was.
        looks_back = bool(told) and all(each.clause.has("had") for each in told[:1]) and not stated
        story.anchors = (anchors or [events]) + (story.anchors if looks_back else [])
        days = frozenset(each.day for anchor in story.anchors for each in anchor)
        story.last_days = days | stated


def _problems(where: str, line: JudgedLine) -> list[Problem]:
    claim = line.claim
    remedies = _remedies(line) if claim.kind == "claim" else {}
    problems = []
    for rule, fault in line.faults:
        start, end = min(each.start for each in fault.tokens), max(each.end for each in fault.tokens)
        suggested = remedies.get((rule, start), [])
        problem = Problem(
            where=where,
            rule=rule,
            text=claim.text,
            reason=fault.reason.strip(),
            words=claim.text[start:end],
            start=start,
            end=end,
            fix=f"Cite {' or '.join(suggested)}, which bears this out." if suggested else fault.fix,
            suggested_records=suggested or None,
        )
        problems += [problem] if problem not in problems else []
    return problems


def _places(line: JudgedLine) -> set[tuple[str, int]]:
    return {(rule, min(each.start for each in fault.tokens)) for rule, fault in line.faults}


def _remedies(line: JudgedLine) -> dict[tuple[str, int], list[str]]:
    """For each fault, by its rule and place, the uncited records that clear it and raise no other."""
    claim, places = line.claim, _places(line)
    remedies: dict[tuple[str, int], list[str]] = {}
    for extra in claim.story.receipts(candidates(claim)) if places else ():
        left = _places(_judged(claim.text, claim.kind, [*claim.receipts, extra], claim.story))
        for place in places - left if left <= places and extra.record.standing == "current" else ():
            if len(found := remedies.setdefault(place, [])) < MAX_SUGGESTIONS:
                found.append(extra.record.id)
    return remedies


def _proofs(claim: Claim) -> list[str]:
    """What bore out each deed, in the order told, and any event before a fact."""
    borne_out = [support for support in claim.supports if support.needs and support.is_sound]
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
