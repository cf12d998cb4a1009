"""A draft laid out line by line, each with its receipts and what the checker and the copy desk said of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.checks.suggestions import suggest_receipts
from newsroom.copydesk.flags import Flag
from studio_schemas.draft import Draft, Finding, Problem, Sentence, Verdict
from studio_schemas.record import Record


class Line(NamedTuple):
    where: str
    text: str
    aside: bool
    receipts: list[Record]
    tallies: list[Record]
    problems: list[Problem]
    suggested: list[Record]
    flags: list[Flag]


class Proof(NamedTuple):
    headline: Line
    dek: Line
    # Has no text: it carries the faults of the story as a whole.
    whole: Line
    paragraphs: list[list[Line]]
    verdict: Verdict
    words: int

    @property
    def lines(self) -> list[Line]:
        return [self.headline, self.dek, self.whole, *(line for paragraph in self.paragraphs for line in paragraph)]


def lay_out(
    archive: Archive,
    draft: Draft,
    finding: Finding,
    flags: Sequence[Flag] = (),
    as_printed: Mapping[str, Record] | None = None,
) -> Proof:
    suggested = [record for problem in finding.verdict.problems for record in problem.suggested_records or []]
    records = {**lookup.records(archive, [*draft.cited, *suggested]), **(as_printed or {})}

    def line(where: str, sentence: Sentence) -> Line:
        problems = [problem for problem in finding.verdict.problems if problem.where == where]
        offered = dict.fromkeys(record for problem in problems for record in problem.suggested_records or [])
        suggestions = [records[id] for id in offered if id in records and id not in sentence.records]
        is_unbacked = problems and where[0].isdecimal() and not (sentence.records or sentence.aside or suggestions)
        return Line(
            where,
            sentence.text,
            sentence.aside,
            receipts=[records[id] for id in sentence.records if id in records],
            tallies=[tally for tally in finding.tallies.get(where, []) if tally.id not in sentence.records],
            problems=problems,
            suggested=suggest_receipts(archive, sentence.text, 2) if is_unbacked else suggestions,
            flags=[flag for flag in flags if flag.where == where],
        )

    return Proof(
        line("headline", Sentence(text=draft.headline)),
        line("dek", Sentence(text=draft.dek)),
        line("story", Sentence(text="")),
        [[line(f"{p}.{s}", each) for s, each in enumerate(paragraph)] for p, paragraph in enumerate(draft.paragraphs)],
        finding.verdict,
        draft.word_count,
    )
