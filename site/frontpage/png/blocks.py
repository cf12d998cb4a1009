"""The pieces that a picture is made up from. Each knows its size before anything is drawn."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from frontpage.art.paints import HAIRLINE, INK, PAPER
from frontpage.art.raster import rasterise
from frontpage.png.lettering import TextStyle

_UNDERLINE = "#c08a7d"


class Slug(NamedTuple):
    """A rectangle of the page. `paint` draws it on an image, given its top left corner."""

    width: float
    height: float
    paint: Callable[[Image.Image, float, float], object] = lambda image, x, y: None


class SetWord(NamedTuple):
    # With the space that follows it, if one does.
    text: str
    style: TextStyle
    underlined: bool = False

    @property
    def width(self) -> float:
        return self.style.width(self.text)


def to_png(page: Slug, margin: int) -> bytes:
    image = Image.new("RGB", (round(page.width) + 2 * margin, round(page.height) + 2 * margin), PAPER)
    page.paint(image, margin, margin)
    file = io.BytesIO()
    # Harder packing takes three times as long, and saves a tenth.
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def stack(*slugs: Slug | float | None, align: float = 0.5) -> Slug:
    """One under another. A number is a gap. `align` is 0 for the left, and 0.5 for the centre."""
    parts = [each if isinstance(each, Slug) else Slug(0, each) for each in slugs if each is not None]
    width = max((part.width for part in parts), default=0)

    def paint(image: Image.Image, x: float, y: float) -> None:
        for part in parts:
            part.paint(image, x + (width - part.width) * align, y)
            y += part.height

    return Slug(width, sum(part.height for part in parts), paint)


def beside(*slugs: Slug | float | None, align: float = 0.5) -> Slug:
    """Left to right. A number is a gap. `align` is 0 for the top, and 0.5 for the middle."""
    parts = [each if isinstance(each, Slug) else Slug(each, 0) for each in slugs if each is not None]
    height = max((part.height for part in parts), default=0)

    def paint(image: Image.Image, x: float, y: float) -> None:
        for part in parts:
            part.paint(image, x, y + (height - part.height) * align)
            x += part.width

    return Slug(sum(part.width for part in parts), height, paint)


def rule(width: float, height: float, colour: str = INK) -> Slug:
    def paint(image: Image.Image, x: float, y: float) -> None:
        image.paste(colour, (round(x), round(y), round(x) + round(width), round(y) + round(height)))

    return Slug(width, height, paint)


def art(svg: Callable[[], str], width: float, height: float) -> Slug:
    def paint(image: Image.Image, x: float, y: float) -> None:
        pixels = rasterise(svg(), round(width))
        image.paste(pixels, (round(x), round(y)), pixels)

    return Slug(width, height, paint)


def text(string: str, style: TextStyle, measure: float, leading: float = 1.3, align: float = 0.5) -> Slug:
    """In lines of about equal length, or a sentence to each of two. It is as wide as `measure` whatever it holds."""
    set_words = words(string, style)
    lines = wrap(set_words, measure)
    sentences = [line for each in re.split(r"(?<=[.?!]) ", string) for line in wrap(words(each, style), measure)]
    if len(lines) == len(sentences) == 2 and sentences[0][-1].text.rstrip().endswith((".", "?", "!")):
        return stack(Slug(measure, 0), *(line_of(line, style.size * leading) for line in sentences), align=align)
    # The narrowest measure that needs no more lines leaves no word alone on the last.
    for narrower in range(int(measure), int(max([measure / 2, *(word.width for word in set_words)])), -style.size):
        if len(lines) == 1 or len(tighter := wrap(set_words, narrower)) > len(lines):
            break
        lines = tighter
    return stack(Slug(measure, 0), *(line_of(line, style.size * leading) for line in lines), align=align)


def label(string: str, style: TextStyle) -> Slug:
    """On one line, and no wider than it is."""
    return line_of(words(string, style), style.size * 1.3)


def fitted(string: str, style: TextStyle, measure: float, lines: int, smallest: int) -> TextStyle:
    """The style, made as much smaller as it must be to set the string in that many lines."""
    size = min(style.size, max(smallest, int(style.size * measure * lines / max(1, style.width(string)))))
    longest_word = max((word.width for word in words(string, style)), default=1)
    size = min(size, max(smallest, int(style.size * measure / longest_word)))
    while size > smallest and len(wrap(words(string, style._replace(size=size)), measure)) > lines:
        size = max(smallest, size - max(2, size // 20))
    return style._replace(size=size)


def columns(paragraphs: Iterable[list[SetWord]], count: int, measure: float, leading: float) -> Slug:
    gutter = leading
    width = (measure - gutter * (count - 1)) / count
    lines = [line_of(line, leading) for paragraph in paragraphs for line in wrap(paragraph, width)]
    depth = max(1, -(-len(lines) // count))
    filled = [stack(Slug(width, 0), *lines[index * depth : (index + 1) * depth], align=0) for index in range(count)]
    divider = beside(gutter / 2 - 1, rule(2, filled[0].height, HAIRLINE), gutter / 2 - 1)
    return beside(filled[0], *(part for column in filled[1:] for part in (divider, column)), align=0)


def line_of(line: Sequence[SetWord], leading: float) -> Slug:
    def paint(image: Image.Image, x: float, y: float) -> None:
        canvas = ImageDraw.Draw(image)
        for word in line:
            baseline = y + leading / 2 + word.style.size * 0.34
            word.style.write(canvas, x, baseline, word.text)
            end = x + word.style.width(word.text.rstrip() if word is line[-1] else word.text)
            for dot in range(int(x) // 6 * 6, int(end), 6) if word.underlined else ():
                top = int(baseline + word.style.size * 0.24)
                canvas.rectangle((dot, top, dot + 1, top + 1), _UNDERLINE)
            x += word.width

    trailing = line[-1].style.width(" ") if line and line[-1].text.endswith(" ") else 0
    return Slug(sum(word.width for word in line) - trailing, leading, paint)


def words(string: str, style: TextStyle, underlined: bool = False) -> list[SetWord]:
    """A day stays with its number. Chinese comes here mostly as names, so it too is broken only where it must be."""
    return [SetWord(f"{word} ", style, underlined) for word in re.findall(r"(?:Days? (?=\d))?\S+", string)]


def wrap(paragraph: list[SetWord], measure: float) -> list[list[SetWord]]:
    lines: list[list[SetWord]] = []
    room = 0.0
    for word in (piece for whole in paragraph for piece in _broken(whole, measure)):
        if not lines or word.width > room + word.style.width(" ") * word.text.endswith(" "):
            lines.append([])
            room = measure
        lines[-1].append(word)
        room -= word.width
    return lines


def _broken(word: SetWord, measure: float) -> list[SetWord]:
    """A word that is wider than the column, in pieces that are not."""
    if word.width <= measure + word.style.width(" "):
        return [word]
    cuts = [*range(0, len(word.text), max(1, int(measure / word.style.size / 1.1))), len(word.text)]
    return [word._replace(text=word.text[start:end]) for start, end in pairwise(cuts)]
