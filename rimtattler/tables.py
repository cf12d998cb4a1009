"""Readable terminal output, in which a player's text stays text."""

import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from studio_schemas.record import Record

_GAP = "  "
_NARROWEST_COLUMN = 24
_LONGEST_RECORD = 240
# Control characters, terminal escapes among them, and the marks that turn the direction of text.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: object) -> str:
    """Safe to print."""
    return _UNSAFE.sub("", str(text))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Numbers stand to the right. In a terminal the widest column wraps; in a pipe each row is one line."""
    values = [list(row) for row in rows]
    cells = [
        list(headers),
        *(["" if cell is None else " ".join(plain(cell).split()) for cell in row] for row in values),
    ]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    numeric = [all(isinstance(row[index], int | float | None) for row in values) for index in range(len(headers))]
    if sys.stdout.isatty():
        widest = widths.index(max(widths))
        excess = sum(widths) + len(_GAP) * len(widths) - shutil.get_terminal_size().columns
        widths[widest] = min(widths[widest], max(widths[widest] - excess, _NARROWEST_COLUMN))
    for number, row in enumerate(cells):
        for parts in zip_longest(*map(_wrapped, row, widths), fillvalue=""):
            line = _GAP.join(map(_padded, parts, widths, numeric)).rstrip()
            click.echo(line if number else click.style(line, bold=True))


def print_records(records: Iterable["Record"]) -> None:
    rows = []
    for record in records:
        text = record.english_text.replace("\n", ": ", 1) if record.label else record.english_text
        clipped = text if len(text) <= _LONGEST_RECORD else f"{text[:_LONGEST_RECORD].rstrip()}…"
        rows.append((record.colony_day, f"{record.hour:02}h" if record.has_moment else "as of", record.id, clipped))
    print_table(["Day", "Hour", "Record", "Text"], rows)


def print_json(value: object) -> None:
    """Takes our documents too, at any depth."""
    from pydantic_core import to_json

    click.echo(to_json(value, by_alias=True, exclude_none=True).decode())


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def _padded(text: str, width: int, to_the_right: bool) -> str:
    padding = " " * (width - _width(text))
    return padding + text if to_the_right else text + padding


def _wrapped(text: str, width: int) -> list[str]:
    # `textwrap` counts characters, and a CJK character fills two cells.
    lines = []
    while _width(text) > width:
        fits = next(length for length in range(width, 0, -1) if _width(text[:length]) <= width)
        cut = text.rfind(" ", 1, fits + 1)
        cut = cut if cut > 0 else fits
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return [*lines, text]
