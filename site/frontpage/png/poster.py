"""A special edition's timeline as a poster: the days down the middle, with the events on either side."""

from collections.abc import Sequence

from PIL import Image

from frontpage.art.paints import FADED, INK, PAPER, RED
from frontpage.art.portrait import HEIGHT, WIDTH, Portrait
from frontpage.fonts import HEADLINE, ITALIC, LABEL, TEXT
from frontpage.png import parts
from frontpage.png.blocks import Slug, art, beside, fitted, label, rule, stack, text, to_png
from frontpage.png.lettering import TextStyle
from frontpage.png.parts import MARGIN, MEASURE
from frontpage.source import Source
from frontpage.specials import Figure, faces_for, figures, undone_in, warnings
from studio_schemas.columns import Item, Special

_MEDALLION = 112
_FACE = 132
_GAP = 20
_SIDE = (MEASURE - _MEDALLION) / 2 - _GAP


def poster(source: Source, special: Special) -> bytes:
    undone = undone_in(source, special)
    timeline = [item for item in special.timeline if undone.isdisjoint(item.records)]
    title = fitted(special.title, TextStyle(HEADLINE, 150, INK), MEASURE - 3 * _GAP, 2 if special.subject else 1, 80)
    page = stack(
        parts.masthead(source.paper, None, 104, with_vignette=True),
        10,
        text(special.title, title, MEASURE, 1.12),
        10,
        text(special.dek, TextStyle(ITALIC, 44, INK), MEASURE),
        *(text(warning, TextStyle(ITALIC, 34, RED), MEASURE) for warning in warnings(source, special)),
        28,
        _figures(figures(source, special)),
        rule(MEASURE, 4),
        _spine([(item, faces_for(special, item, is_large=True)) for item in timeline]),
        rule(MEASURE, 4),
        14,
        text(
            "The chief events on record, each taken from the colony’s own history.",
            TextStyle(ITALIC, 30, FADED),
            MEASURE,
        ),
        text("PRINTED FROM A RIMWORLD SAVE BY TATTLER", TextStyle(LABEL, 24, RED), MEASURE, 1.6),
    )
    return to_png(page, MARGIN)


def _figures(found: Sequence[Figure]) -> Slug | None:
    if not found:
        return None
    width = MEASURE / len(found)
    cells = (
        stack(
            text(each.title.upper(), TextStyle(LABEL, 27, RED), width),
            text(each.value, fitted(each.value, TextStyle(HEADLINE, 60, INK), width - _GAP, 1, 36), width, 1.15),
            text(each.remark, TextStyle(ITALIC, 30, FADED), width),
        )
        for each in found
    )
    return stack(rule(MEASURE, 2), 18, beside(*cells), 20)


def _spine(events: Sequence[tuple[Item, list[Portrait]]]) -> Slug:
    """Each event goes as high as it can, below the last on its own side and below the last medallion."""
    placed: list[tuple[Slug, float, float]] = []
    floors, middle = [36.0, 36.0], -_MEDALLION / 2
    for index, (item, portraits) in enumerate(events):
        side = index % 2
        entry = _entry(item, portraits, on_the_right=bool(side))
        middle = max(floors[side] + entry.height / 2, middle + _MEDALLION + _GAP)
        floors[side] = middle + entry.height / 2 + 2 * _GAP
        placed.append((entry, (MEASURE - _SIDE) * side, middle - entry.height / 2))
        placed.append((_medallion(item), (MEASURE - _MEDALLION) / 2, middle - _MEDALLION / 2))
    height = max(floors)
    placed.insert(0, (beside(rule(2, height), 5, rule(2, height)), MEASURE / 2 - 4, 0))

    def paint(image: Image.Image, x: float, y: float) -> None:
        for slug, left, top in placed:
            slug.paint(image, x + left, y + top)

    return Slug(MEASURE, height, paint)


def _entry(item: Item, portraits: Sequence[Portrait], on_the_right: bool) -> Slug:
    """The faces stand next to the spine."""
    width = _FACE if len(portraits) == 1 else _FACE * 0.86
    faces = beside(*(art(portrait.svg, width, width * HEIGHT / WIDTH) for portrait in portraits))
    gap = _GAP if portraits else 0
    style = TextStyle(HEADLINE if item.is_death else TEXT, 38, INK)
    words = text(item.text, style, _SIDE - faces.width - gap, 1.2, align=0 if on_the_right else 1)
    row = beside(faces, gap, words) if on_the_right else beside(words, gap, faces)
    return beside(row, Slug(0, _MEDALLION))


def _medallion(item: Item) -> Slug:
    fill, ink = (INK, PAPER) if item.is_death else (RED, PAPER) if item.section == "Hearts" else (PAPER, INK)
    circle = (
        f'<circle cx="50" cy="50" r="48" fill="{fill}" stroke="{INK if fill == PAPER else fill}" stroke-width="3"/>'
    )
    disc = art(
        lambda: f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{circle}</svg>', _MEDALLION, _MEDALLION
    )
    day = str(item.day)
    number = label(day, TextStyle(LABEL, 46 if len(day) < 4 else 36, ink))
    words = stack(label("DAY", TextStyle(LABEL, 20, ink)), -10, number)

    def paint(image: Image.Image, x: float, y: float) -> None:
        disc.paint(image, x, y)
        words.paint(image, x + (_MEDALLION - words.width) / 2, y + (_MEDALLION - words.height) / 2)

    return Slug(_MEDALLION, _MEDALLION, paint)
