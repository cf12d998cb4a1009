"""Asks the checker for a count, so that a figure given to a writer is the one that it will accept."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from factcheck.claim import StorySoFar
from factcheck.lines import JudgedLine, judge_line
from newsroom.archive.database import Archive
from newsroom.checks.checking import ArchiveSource, checker_for
from studio_schemas.errors import Refusal

_BLANK = re.compile(r"\bN\b")
# Any plural will do to have the question put.
_TRIAL_FIGURE = 3


class Tallied(NamedTuple):
    # None where the checker cannot count this over the whole archive.
    figure: int | None
    # What it counted, in words.
    question: str
    # The sentence with its figure, and whatever else the checker has against it.
    text: str
    objections: list[str]


def count_in(archive: Archive, sentence: str, records: Sequence[str]) -> Tallied:
    """Fills in the N of "Ada has insulted Bo N times". `records` holds at least one of the events."""
    blanks = list(_BLANK.finditer(sentence))
    if len(blanks) != 1:
        raise Refusal("Write the sentence with one N where the number goes: “Ada has insulted Bo N times.”")
    line = _judged(archive, with_figure(sentence), records)
    counts = (count for support in line.claim.supports for count in support.counts.items())
    totals = next((count.totals for number, count in counts if number.start == blanks[0].start()), [])
    if not totals:
        return Tallied(None, "", sentence, [fault.reason for rule, fault in line.faults if rule != "count"])
    question, figure = totals[0]
    text = with_figure(sentence, figure)
    objections = [fault.reason for _, fault in _judged(archive, text, records).faults]
    return Tallied(figure, question.wording(line.claim), text, objections)


def with_figure(sentence: str, figure: int = _TRIAL_FIGURE) -> str:
    if word := {1: "once", 2: "twice"}.get(figure):
        sentence = re.sub(r"\bN times\b", word, sentence)
    return _BLANK.sub(str(figure), sentence)


def _judged(archive: Archive, text: str, records: Sequence[str]) -> JudgedLine:
    index, source = checker_for(archive).index, ArchiveSource(archive)
    cited = [each for each in index.receipts(source, records).values() if each.record.standing == "current"]
    return judge_line(text, "claim", cited, StorySoFar(index, source, cited))
