"""A draft laid out line by line, each with its receipts and what the checker and the copy desk flash of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.checks.receipt_finder import suggest_receipts
from newsroom.copydesk.flags import Flag
from studio_schemas.draft import Draft, Finding, Problem, Sentence, Verdict
from studio_schemas.record import Record


class AnnotatedLine(NamedTuple):
    where: str
    text: str
    aside: bool
    receipts: list[Record]
    tallies: list[Record]
    problems: list[Problem]
    suggested: list[Record]
    flags: list[Flag]
    # The wording that the editor has let stand.
    colour: list[Problem]


class AnnotatedDraft(NamedTuple):
    headline: AnnotatedLine
    dek: AnnotatedLine
    # Has no text: it carries the faults of the story as a whole.
    whole: AnnotatedLine
    paragraphs: list[list[AnnotatedLine]]
    verdict: Verdict
    words: int

    @property
    def sentences(self) -> list[AnnotatedLine]:
        return [line for paragraph in self.paragraphs for line in paragraph]

    def sentence_for(self, record: Record) -> int | None:
        """Which claim could carry a receipt that the headline needs: the first about the same people."""
        for index, line in enumerate(self.sentences):
            if any(not set(receipt.pawn_ids).isdisjoint(record.pawn_ids) for receipt in line.receipts):
                return index
        return None


def annotate(
    archive: Archive,
    draft: Draft,
    finding: Finding,
    flags: Sequence[Flag] = (),
    as_printed: Mapping[str, Record] | None = None,
    offers: Mapping[str, Sequence[str]] | None = None,
) -> AnnotatedDraft:
    """`offers` are the records to offer at each place, if the caller has already searched for them."""
    suggested = [record for problem in finding.verdict.problems for record in problem.suggested_records or []]
    suggested += [record for offered in (offers or {}).values() for record in offered]
    records = {**lookup.records(archive, [*draft.cited, *suggested]), **(as_printed or {})}

    def line(where: str, sentence: Sentence) -> AnnotatedLine:
        problems = [problem for problem in finding.verdict.problems if problem.where == where]
        offered = dict.fromkeys(record for problem in problems for record in problem.suggested_records or [])
        offered |= dict.fromkeys((offers or {}).get(where, []))
        suggestions = [records[id] for id in offered if id in records and id not in sentence.records]
        is_unbacked = problems and where[0].isdecimal() and not (sentence.records or sentence.aside or suggestions)
        return AnnotatedLine(
            where,
            sentence.text,
            sentence.aside,
            receipts=[records[id] for id in finding.proofs_first(where, sentence.records) if id in records],
            tallies=[tally for tally in finding.tallies.get(where, []) if tally.id not in sentence.records],
            problems=problems,
            suggested=suggest_receipts(archive, sentence.text) if is_unbacked and offers is None else suggestions,
            flags=[flag for flag in flags if flag.where == where],
            colour=[problem for problem in finding.verdict.let_stand or [] if problem.where == where],
        )

    return AnnotatedDraft(
        line("headline", Sentence(text=draft.headline)),
        line("dek", Sentence(text=draft.dek)),
        line("story", Sentence(text="")),
        [[line(f"{p}.{s}", each) for s, each in enumerate(paragraph)] for p, paragraph in enumerate(draft.paragraphs)],
        finding.verdict,
        draft.word_count,
    )
