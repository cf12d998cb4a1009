"""Asks the checker for a count, so that a figure given to a writer is the one that it will accept."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from factcheck.claim import StorySoFar
from factcheck.lines import JudgedLine, judge_line
from newsroom.archive.database import Archive
from newsroom.checks.checking import ArchiveSource, checker_for
from newsroom.checks.receipt_finder import ReceiptFinder
from studio_schemas.errors import Refusal

_BLANK = re.compile(r"\bN\b")
# Any plural will do to have the question put.
_TRIAL_FIGURE = 3


class Tallied(NamedTuple):
    # None where the checker cannot count this over the whole archive.
    figure: int | None
    # What it counted, in words.
    question: str
    # How many events of each topic went into it, which shows a verb that was read too widely.
    topics: dict[str, int]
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
        return Tallied(None, "", {}, sentence, [fault.reason for rule, fault in line.faults if rule != "count"])
    question, figure = totals[0]
    text = with_figure(sentence, figure)
    objections = [fault.reason for _, fault in _judged(archive, text, records).faults]
    topics = Counter(
        {each.record.occasion: each.record.topic or "" for each in question.own(line.claim).entries}.values()
    )
    return Tallied(figure, question.wording(line.claim), dict(topics), text, objections)


def instances_of(archive: Archive, sentence: str) -> list[str]:
    """Records of what the sentence counts. A floor lets them be found before the figure is known."""
    return ReceiptFinder(archive, _BLANK.sub("at least 1", sentence)).find().sentence.records


def with_figure(sentence: str, figure: int = _TRIAL_FIGURE) -> str:
    if word := {1: "once", 2: "twice"}.get(figure):
        sentence = re.sub(r"\bN times\b", word, sentence)
    return _BLANK.sub(str(figure), sentence)


def _judged(archive: Archive, text: str, records: Sequence[str]) -> JudgedLine:
    index, source = checker_for(archive).index, ArchiveSource(archive)
    cited = [each for each in index.receipts(source, records).values() if each.record.standing == "current"]
    return judge_line(text, "claim", cited, StorySoFar(index, source, cited))
