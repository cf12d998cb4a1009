"""Sets a story for the page: each sentence with its linked names and the number of its note."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from frontpage.art.plate import Detail
from frontpage.art.tableau import Tableau, tableau
from frontpage.receipts import MEMBERS_SHOWN, Note, note_for
from frontpage.source import Source
from studio_schemas.draft import Mention
from studio_schemas.record import EVENT_KINDS, Record
from studio_schemas.screenshot import Screenshot
from studio_schemas.story import AsideMark, ClaimMark, Story

LONGEST_CLIPPING = 150
# Compiled on first use, since a wide range of characters takes milliseconds.
_OTHER_SCRIPTS = "[\u0370-\u1dff\u2e80-\ud7ff]"


class TextRun(NamedTuple):
    text: str
    pawn: str | None = None
    # Every name is a link, but only a pawn's first stands out.
    introduces: bool = False


class SetSentence(NamedTuple):
    """A sentence. A draft in preview may have one that is neither claim nor aside."""

    runs: list[TextRun]
    records: str = ""
    note: int | None = None
    aside: bool = False
    # Which of the runs are the editor's colour, and not proved.
    colour: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Article:
    story: Story
    paragraphs: list[list[SetSentence]]
    notes: list[Note]
    # The note for the tallies that only the headline or dek rests on.
    head_note: int | None
    # The main record, if it is short enough to pin beside the story.
    clipping: Record | None
    receipt_count: int
    screenshot: Screenshot | None = None
    read_image: Callable[[Screenshot], bytes] | None = None

    def inline_screenshot(self) -> str:
        assert self.screenshot and self.read_image
        return f"data:image/jpeg;base64,{b64encode(self.read_image(self.screenshot)).decode()}"

    # How finely its portraits are engraved. None leaves them out.
    detail: Detail | None = "fine"

    @cached_property
    def tableau(self) -> Tableau | None:
        illustration = self.story.illustration
        return tableau(illustration, self.detail) if illustration and self.detail and not self.story.retracted else None

    @cached_property
    def lengths(self) -> list[int]:
        """The characters in each paragraph."""
        return [sum(len(run.text) for line in lines for run in line.runs) + len(lines) for lines in self.paragraphs]

    @cached_property
    def is_latin(self) -> bool:
        return all(text.isascii() or not re.search(_OTHER_SCRIPTS, text) for text in plain_text(self.story))


def set_article(
    story: Story, receipts: Mapping[str, Record], source: Source, members_shown: int = MEMBERS_SHOWN
) -> Article:
    numbers: dict[tuple[str, frozenset[str]], int] = {}
    notes: list[Note] = []
    introduced: set[str] = set()

    def number(ids: list[str]) -> int:
        # Two sentences may cite the same records, and be proved by different ones.
        if (key := (ids[0], frozenset(ids))) not in numbers:
            notes.append(note_for([receipts[id] for id in ids if id in receipts], source, members_shown))
            numbers[key] = len(notes)
        return numbers[key]

    def line(text: str, mark: ClaimMark | AsideMark | None) -> SetSentence:
        if not isinstance(mark, ClaimMark):
            return SetSentence([TextRun(text)], aside=mark is not None)
        ids = mark.proofs_first
        runs, colour = _cut_at_colour(runs_of(text, mark.names, introduced), story, text)
        return SetSentence(runs, " ".join(ids), number(ids), colour=colour)

    head_note = number([record.ref for record in story.head_records]) if story.head_records else None
    paragraphs = [[line(text, mark) for text, mark in block.sentences()] for block in story.body]
    cited = story.cited
    leads = [receipts[id] for id in (story.main_record_id, *cited) if id in receipts and id in cited]
    short = (lead for lead in leads[:1] if lead.kind in EVENT_KINDS and len(lead.english_text) <= LONGEST_CLIPPING)
    # A translation with a gap in it makes a poor clipping.
    clipping = next((lead for lead in short if "[…]" not in lead.english_text), None)
    return Article(
        story,
        [lines for lines in paragraphs if lines],
        notes,
        head_note,
        clipping,
        len(cited),
        source.screenshot(story),
        source.screenshot_image,
    )


def _cut_at_colour(runs: list[TextRun], story: Story, text: str) -> tuple[list[TextRun], frozenset[int]]:
    spans = [(each.start or 0, each.end or len(text)) for each in story.colour if each.text == text]
    if not spans:
        return runs, frozenset()
    marks = (any(start <= place < end for start, end in spans) for place in range(len(text)))
    pieces = [
        (run._replace(text="".join(characters)), is_colour)
        for run in runs
        for is_colour, characters in groupby(run.text, key=lambda _: next(marks))
    ]
    return [run for run, _ in pieces], frozenset(index for index, (_, is_colour) in enumerate(pieces) if is_colour)


def plain_text(story: Story) -> list[str]:
    """One string for each paragraph."""
    return [" ".join(span.text.strip() for span in block.children) for block in story.body]


def runs_of(text: str, names: Iterable[Mention], introduced: set[str]) -> list[TextRun]:
    runs, position = [], 0
    for name in sorted(names, key=lambda name: name.start):
        if position <= name.start < name.end <= len(text):
            runs.append(TextRun(text[position : name.start]))
            runs.append(TextRun(text[name.start : name.end], name.pawn, name.pawn not in introduced))
            introduced.add(name.pawn)
            position = name.end
    return [run for run in (*runs, TextRun(text[position:])) if run.text]
