"""A story as a newspaper cutting, in PNG, to paste in a chat. Pillow draws it, so no browser is needed."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from frontpage.article import Article, Line, set_article
from frontpage.fonts import HEADLINE, ITALIC, LABEL, MASTHEAD, TEXT, fits_masthead
from frontpage.lettering import TextStyle
from frontpage.receipts import Note, kind_name, when
from frontpage.source import Paper, Printed, Source
from studio_schemas.errors import Refusal
from studio_schemas.wording import counted

PAPER, INK, FADED, RED, HAIRLINE = "#f7f1e1", "#1d1914", "#5c5345", "#96231b", "#b5aa92"
WIDTH, MARGIN, GUTTER = 1200, 64, 48
MEASURE = WIDTH - 2 * MARGIN
MOST_NOTES = 12
LONGEST_NOTE = 150
# A story shorter than this reads better in one wide column.
TWO_COLUMNS_FROM = 520


class SetWord(NamedTuple):
    # With the space that follows it, if one does.
    text: str
    pen: TextStyle
    underlined: bool = False
    note: int | None = None

    @property
    def note_pen(self) -> TextStyle:
        return TextStyle(LABEL, self.pen.size * 3 // 5, RED)

    @property
    def width(self) -> float:
        return self.pen.width(self.text) + (self.note_pen.width(str(self.note)) + 3 if self.note else 0)


class _Cutting:
    """A sheet that is filled from the top, and grows as it must."""

    def __init__(self) -> None:
        self.y = 0.0
        self._image = Image.new("RGB", (WIDTH, 0))
        self.feed(40)

    def feed(self, distance: float) -> None:
        self.y += distance
        if self.y + MARGIN > self._image.height:
            taller = Image.new("RGB", (WIDTH, int(self.y) + 1500), PAPER)
            taller.paste(self._image)
            self._image, self._canvas = taller, ImageDraw.Draw(taller)

    def rule(self, thickness: int, before: int, after: int, colour: str = INK) -> None:
        self.feed(before)
        self._canvas.rectangle((MARGIN, self.y, WIDTH - MARGIN, self.y + thickness - 1), colour)
        self.feed(thickness + after)

    def centred(self, text: str, pen: TextStyle, leading: float = 1.3) -> None:
        lines = _wrap(_words(text, pen), MEASURE)
        # The narrowest measure that needs no more lines leaves no word alone on the last.
        for measure in range(MEASURE, MEASURE // 3, -40) if len(lines) > 1 else ():
            if len(narrower := _wrap(_words(text, pen), measure)) == len(lines):
                lines = narrower
        for line in lines:
            self.feed(pen.size * leading)
            self._write(line, (WIDTH - sum(word.width for word in line) + pen.width(" ")) / 2, self.y - pen.size * 0.25)

    def columns(self, paragraphs: Iterable[list[SetWord]], count: int, leading: int) -> None:
        width = (MEASURE - GUTTER * (count - 1)) / count
        lines = [line for words in paragraphs for line in _wrap(words, width)]
        depth, top = -(-len(lines) // count), self.y
        self.feed(depth * leading)
        for index, line in enumerate(lines):
            self._write(line, MARGIN + index // depth * (width + GUTTER), top + (index % depth + 0.75) * leading)
        if count > 1:
            self._canvas.line((WIDTH / 2, top + 6, WIDTH / 2, self.y), HAIRLINE)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.crop((0, 0, WIDTH, int(self.y) + 40)).save(file, "PNG")
        return file.getvalue()

    def _write(self, line: list[SetWord], x: float, baseline: float) -> None:
        for word in line:
            word.pen.write(self._canvas, x, baseline, word.text)
            end = x + word.pen.width(word.text.rstrip() if word.note or word is line[-1] else word.text)
            if word.underlined:
                for dot in range(int(x) // 5 * 5, int(end), 5):
                    self._canvas.rectangle((dot, baseline + 7, dot + 1, baseline + 8), "#c08a7d")
            if word.note:
                word.note_pen.write(self._canvas, end + 2, baseline - word.pen.size * 0.35, str(word.note))
            x += word.width


def story_picture(source: Source, printed: Printed) -> bytes:
    story, edition, _ = printed
    if story.retracted:
        raise Refusal("That story has been retracted, so it cannot be shared as a picture.")
    article = set_article(story, source.receipts(story), source, members_shown=0)
    sheet = _Cutting()
    _masthead(sheet, source.paper, 76)
    dateline = filter(
        None, (f"No. {edition.number}", source.paper.colony_name, f"Day {edition.colony_day}", edition.date)
    )
    sheet.centred(" · ".join(dateline).upper(), TextStyle(LABEL, 21, INK))
    sheet.rule(1, 10, 26)
    sheet.centred(f"— {story.section.upper()} —", TextStyle(LABEL, 24, RED))
    sheet.feed(8)
    sheet.centred(story.headline, TextStyle(HEADLINE, 84 if len(story.headline) <= 46 else 66, INK), 1.08)
    sheet.feed(14)
    sheet.centred(story.dek, TextStyle(ITALIC, 32, INK))
    sheet.rule(1, 22, 6, HAIRLINE)
    byline = filter(None, (story.byline and f"By {story.byline}", story.unread_remark))
    sheet.centred(" · ".join(byline).upper(), TextStyle(LABEL, 19, FADED))
    sheet.rule(1, 8, 20, HAIRLINE)
    count, size = (2, 28) if sum(article.lengths) >= TWO_COLUMNS_FROM else (1, 36)
    sheet.columns(_paragraphs(article, size), count, size * 3 // 2)
    for notice in story.notices:
        sheet.feed(10)
        sheet.centred(f"This story was corrected on Day {notice.colony_day}.", TextStyle(ITALIC, 24, RED))
    sheet.rule(3, 26, 10)
    sheet.centred("THE RECEIPTS", TextStyle(LABEL, 21, RED))
    sheet.feed(10)
    sheet.columns(_notes(article.notes), 2 if len(article.notes) > 2 else 1, 28)
    sheet.rule(1, 20, 12)
    sheet.centred(
        "Underlined sentences were checked against the colony’s records. Italics are asides.",
        TextStyle(ITALIC, 20, FADED),
    )
    sheet.centred(source.paper.disclaimer, TextStyle(ITALIC, 20, RED))
    return sheet.png()


def masthead_picture(paper: Paper) -> bytes:
    """What a chat shows beside a link to the gazette."""
    sheet = _Cutting()
    sheet.rule(2, 100, 50)
    _masthead(sheet, paper, 130)
    sheet.rule(1, 0, 40)
    sheet.centred(paper.disclaimer or "Every sentence proves itself.", TextStyle(ITALIC, 40, RED))
    sheet.feed(120)
    return sheet.png()


def _masthead(sheet: _Cutting, paper: Paper, largest: int) -> None:
    pen = TextStyle(MASTHEAD if fits_masthead(paper.name) else HEADLINE, largest, INK)
    fitting = int(largest * (MEASURE - 60) / max(1, pen.width(paper.name)))
    sheet.centred(paper.name, pen._replace(size=max(48, min(largest, fitting))), 1.1)
    sheet.rule(5, 18, 8)


def _paragraphs(article: Article, size: int) -> Iterator[list[SetWord]]:
    def sentence(line: Line) -> list[SetWord]:
        pen = TextStyle(ITALIC, size, FADED) if line.aside else TextStyle(TEXT, size, INK)
        *words, last = _words("".join(run.text for run in line.runs), pen, underlined=bool(line.note))
        return [*words, last._replace(note=line.note)]

    for index, lines in enumerate(article.paragraphs):
        indent = [SetWord("    ", TextStyle(TEXT, size, INK))] if index else []
        yield [*indent, *(word for line in lines for word in sentence(line))]


def _notes(notes: list[Note]) -> Iterator[list[SetWord]]:
    for number, note in enumerate(notes[:MOST_NOTES], 1):
        if note.counts:
            count = note.counts[0]
            label, text, shown = f"Tally {when(count.tally)}, {count.total:,} counted", count.question, 0
        else:
            records = note.records[0].records
            dated = f"{note.records[0].days}, {len(records)} times" if len(records) > 1 else when(records[0])
            label, text, shown = f"{kind_name(records[0].kind)}, {dated}", records[0].text, len(records)
        others = sum(len(group.records) for group in note.records) - shown
        yield [
            *_words(f"{number}. {label}:", TextStyle(LABEL, 18, RED)),
            *_words(text if len(text) <= LONGEST_NOTE else f"{text[:LONGEST_NOTE]}…", TextStyle(TEXT, 20, INK)),
            *_words(f"(and {counted(others, 'other record')})" if others else "", TextStyle(ITALIC, 20, FADED)),
        ]
    if len(notes) > MOST_NOTES:
        yield _words("The rest are in the gazette.", TextStyle(ITALIC, 20, FADED))


def _words(text: str, pen: TextStyle, underlined: bool = False) -> list[SetWord]:
    # Chinese and Japanese may break before any letter.
    pieces = (piece for word in text.split() for piece in re.split(r"(?=[\u3041-\u9fff])", f"{word} "))
    return [SetWord(piece, pen, underlined) for piece in pieces if piece]


def _wrap(words: list[SetWord], measure: float) -> list[list[SetWord]]:
    lines: list[list[SetWord]] = []
    room = 0.0
    for word in (piece for whole in words for piece in _broken(whole, measure)):
        if not lines or word.width > room + word.pen.width(" "):
            lines.append([])
            room = measure
        lines[-1].append(word)
        room -= word.width
    return lines


def _broken(word: SetWord, measure: float) -> list[SetWord]:
    """A word that is wider than the column, in pieces that are not."""
    if word.width <= measure:
        return [word]
    cuts = [*range(0, len(word.text), max(1, int(measure / word.pen.size / 1.1))), len(word.text)]
    note_at = {len(word.text): word.note}
    return [word._replace(text=word.text[start:end], note=note_at.get(end)) for start, end in pairwise(cuts)]
