"""Draws the colony's plan as a surveyor's map, in an SVG that needs no other file and holds no text."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

from frontpage.art.outlines import Grid
from frontpage.art.paints import INK, PAPER, RED
from studio_schemas.plan import Fixture, Ground, Plan

# Lengths are in half cells.
_LAND, _UNSEEN, _ROCK, _WATER, _ROOM, _CROP = "#ebe4c3", "#d9cfb6", "#b9a584", "#a9c8c6", "#eab9a0", "#c9cf86"
_WALL = "#4b3a30"
_LEAF, _RUIN, _PAVING, _TIMBER = "#a3b277", "#8f8672", "#e6d3b4", "#b98a55"
_WASHES = {Ground.SAND: "#eedfb4", Ground.STONE: "#dcd3bb", Ground.ICE: "#eef2ec", Ground.MARSH: "#cdd5b0"}
_CELLS_TO_A_BAR = 10
# What the key calls each thing, and the colour of its swatch.
_KEY = (
    ("Walls", _WALL, {Ground.WALL}),
    ("Roofed", _ROOM, {Ground.ROOFED}),
    ("Fields", _CROP, {Ground.FIELD}),
    ("Trees", _LEAF, {Ground.TREE}),
    ("Water", _WATER, {Ground.SHALLOWS, Ground.DEEPS}),
    ("Rock", _ROCK, {Ground.ROCK}),
    ("Others’ walls", _RUIN, {Ground.RUIN}),
    ("Unexplored", _UNSEEN, {Ground.UNSEEN}),
)


class Frame(NamedTuple):
    """A part of the map, in cells from its top left corner."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, plans: list[Plan]) -> "Frame":
        left, top = min(plan.left for plan in plans), min(plan.top for plan in plans)
        right, bottom = max(plan.left + plan.width for plan in plans), max(plan.top + plan.height for plan in plans)
        return cls(left, top, right - left, bottom - top)


class SurveyMap(NamedTuple):
    plan: Plan
    # The game's ids of those whose graves are ringed.
    ringed: tuple[str, ...] = ()
    # Plans that share a frame share a scale. Without one, the plan fills the picture.
    shared_frame: Frame | None = None
    # Leaves out the trees and the smallest patches of ground, for a page that has no bytes to spare.
    plain: bool = False

    @property
    def key(self) -> str:
        return blake2b(f"{self.plan.to_json()} {self[1:]}".encode(), digest_size=8).hexdigest()

    @property
    def frame(self) -> Frame:
        return self.shared_frame or Frame.around([self.plan])

    @property
    def size(self) -> tuple[int, int]:
        """Its proportions, border and all."""
        border = 4 * _pen(self.frame)
        return round((self.frame.width * 2 + 2 * border) * 4), round((self.frame.height * 2 + 2 * border) * 4)

    @property
    def legend(self) -> list[tuple[str, str]]:
        shown = set(self.plan.cells) - ({Ground.TREE} if self.plain else set())
        return [(name, colour) for name, colour, grounds in _KEY if not shown.isdisjoint(grounds)]

    @property
    def alt(self) -> str:
        things = [name.lower() for name, _ in self.legend]
        things += [f"{kind}s" for kind in ("bed", "grave") if any(each.kind == kind for each in self.plan.fixtures)]
        shown = ", ".join(things) or "open ground"
        return f"A plan of the colony on Day {self.plan.colony_day}, with north at the top: {shown}."

    def svg(self) -> str:
        plan, frame, pen = self.plan, self.frame, _pen(self.frame)
        width, height, border = frame.width * 2, frame.height * 2, 4 * pen
        sheet = f"M0 0h{plan.width * 2}v{plan.height * 2}H0z"
        rings = (_ring(each, pen) for each in plan.fixtures if each.occupant in self.ringed)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" stroke-linejoin="round" fill-rule="evenodd" '
            f'viewBox="{-border:g} {-border:g} {width + 2 * border:g} {height + 2 * border:g}">'
            f'<path fill="{PAPER}" d="M-99-99h9999v9999H-99"/><clipPath id="sheet"><path d="{sheet}"/></clipPath>'
            f'<g transform="translate({2 * (plan.left - frame.left)} {2 * (plan.top - frame.top)})">'
            f'<g clip-path="url(#sheet)"><path fill="{_LAND}" d="{sheet}"/>'
            f"{_cells(plan.cells, plan.width, pen, self.plain)}{''.join(_fixtures(plan.fixtures))}{''.join(rings)}</g>"
            f'<path fill="none" stroke="{INK}" stroke-width="{pen / 4:g}" d="{sheet}"/></g>'
            f"{_border(width, height, pen)}{_compass(width, pen)}</svg>"
        )


def _pen(frame: Frame) -> float:
    """About three pixels of the printed map, so that lines look alike at every scale."""
    return round(frame.width / 110, 2)


@lru_cache(maxsize=4)
def _cells(cells: bytes, width: int, pen: float, plain: bool) -> str:
    grid = Grid(cells, width)
    bar, height = 2 * _CELLS_TO_A_BAR, len(cells) // width
    rules = [f"M{x} 0v{2 * height}" for x in range(bar, 2 * width, bar)]
    rules += [f"M0 {y}h{2 * width}" for y in range(bar, 2 * height, bar)]
    graticule = _path("".join(rules), more=f'stroke="#54432e" stroke-opacity=".3" stroke-width="{0.15 * pen:g}"')
    return "".join(
        [*_patterns(pen), *_land(grid, pen, plain), graticule, *_works(grid, pen), "" if plain else _trees(grid, pen)]
    )


def _patterns(pen: float) -> Iterator[str]:
    for name, wash, line, weight, size, marks in (
        ("crop", _CROP, "#5f7034", 0.4, 2, "M0 1h2"),
        ("unseen", _UNSEEN, "#a3967a", 0.22 * pen, 1.7 * pen, f"M0 0l{1.7 * pen:g} {1.7 * pen:g}"),
        ("reed", _WASHES[Ground.MARSH], "#5d7a66", 0.2 * pen, 8, "M.5 2h3M2 2V.6M1.3 2l-.5-1M2.7 2l.5-1M4.5 6h3"),
        (
            "sand",
            _WASHES[Ground.SAND],
            "#a88a4a",
            0.3 * pen,
            5,
            "M.5 1h.3M3 .5h.3M2 2.4h.3M4.2 3h.3M.8 4h.3M2.9 4.4h.3",
        ),
        ("panel", "#66809a", "#dfe6e8", 0.14, 2, "M0 1h2M1 0v2"),
        ("plank", _TIMBER, "#6b4a26", 0.2, 1, "M.5 0v1"),
    ):
        yield (
            f'<pattern id="{name}" width="{size:g}" height="{size:g}" patternUnits="userSpaceOnUse">'
            f'<path fill="{wash}" d="M0 0h99v99H0"/>'
            f'<path stroke="{line}" stroke-width="{weight:g}" d="{marks}"/></pattern>'
        )


def _land(grid: Grid, pen: float, plain: bool) -> Iterator[str]:
    smallest = round((40 if plain else 12) * pen)
    for ground, wash in (
        _WASHES
        | {Ground.MARSH: "url(#reed)", Ground.SAND: "url(#sand)", Ground.LAVA: "#d9693a", Ground.SPACE: "#3a4152"}
    ).items():
        # Rock stands on stone, and tracing the two as one spares the edge between them.
        grounds = {ground, Ground.ROCK, Ground.UNSEEN} if ground == Ground.STONE else {ground}
        yield _path(grid.shores(grounds, smallest), fill=wash)
    # Lines that follow a shore are wide strokes of it, one inside another.
    ripples = [(6.4, "#7fa5a8"), (6, _WATER), (3.6, "#6b9498"), (3.15, _WATER), (1.6, "#56828a"), (1.1, _WATER)]
    yield _edged(
        "water",
        grid.shores({Ground.SHALLOWS, Ground.DEEPS, Ground.BRIDGE}),
        _WATER,
        [f'stroke="{colour}" stroke-width="{weight * pen:g}"' for weight, colour in ripples],
        f'stroke="#2f5660" stroke-width="{0.36 * pen:g}"',
    )
    yield _path(grid.shores({Ground.DEEPS}, smallest), fill="#4f8794", more='opacity=".3"')
    # Hachures are a broken stroke of the edge, wider than it is long.
    hachures = [(5.2, 0.2, 1.2), (2.8, 0.26, 0.5)]
    yield _edged(
        "rock",
        grid.shores({Ground.ROCK, Ground.UNSEEN}),
        _ROCK,
        [
            f'stroke="#54432e" stroke-width="{a * pen:g}" stroke-dasharray="{b * pen:g} {c * pen:g}"'
            for a, b, c in hachures
        ],
        f'stroke="#3a2e20" stroke-width="{0.42 * pen:g}"',
        under=_path(grid.shores({Ground.UNSEEN}), fill="url(#unseen)"),
    )


def _works(grid: Grid, pen: float) -> Iterator[str]:
    yield _path(grid.blocks({Ground.PAVING}), fill=_PAVING, more=f'stroke="#a8906a" stroke-width="{0.16 * pen:g}"')
    yield _path(grid.blocks({Ground.BRIDGE}), fill="url(#plank)", more=f'stroke="{INK}" stroke-width=".25"')
    yield _path(grid.blocks({Ground.FIELD}), fill="url(#crop)", more=f'stroke="#4a5a28" stroke-width="{0.25 * pen:g}"')
    yield _path(grid.blocks({Ground.ROOFED, Ground.DOOR}), fill=_ROOM)
    yield _path(grid.blocks({Ground.BARRICADE}), fill="#c2a468", more='stroke="#54432e" stroke-width=".3"')
    yield _path(_rails(grid.points(Ground.FENCE)), more='stroke="#6b4a26" stroke-width=".5" stroke-linecap="round"')
    yield _path(grid.blocks({Ground.RUIN}), fill=_RUIN)
    if walls := grid.blocks({Ground.WALL}):
        yield f'<g fill="#54432e" opacity=".3" transform="translate(.7 .7)"><path id="walls" d="{walls}"/></g>'
        yield f'<use href="#walls" fill="{_WALL}" stroke="{INK}" stroke-width="{0.4 * pen:g}"/>'
    doors = _dots([(2 * x + 1, 2 * y + 1) for x, y in grid.points(Ground.DOOR)])
    yield _path(doors, more=f'stroke="{RED}" stroke-width="1.1" stroke-linecap="square"')


def _rails(posts: list[tuple[int, int]]) -> str:
    standing, path = set(posts), []
    for across, down in ((1, 0), (0, 1)):
        for x, y in posts:
            if (x - across, y - down) not in standing:
                length = next(
                    n for n in range(len(posts)) if (x + across * (n + 1), y + down * (n + 1)) not in standing
                )
                path.append(f"M{2 * x + 1} {2 * y + 1}{'h' if across else 'v'}{2 * length}" * bool(length))
    return "".join(path)


def _trees(grid: Grid, pen: float) -> str:
    """Each tree is one dot, stroked over and over: for its shadow, and for the edge and leaves of three boughs."""
    if not (trunks := _dots([(2 * x + 1, 2 * y + 1) for x, y in grid.points(Ground.TREE)])):
        return ""
    boughs = ((-0.55, 0.35), (0.55, 0.3), (0, -0.55))
    coats = [
        ("#bdb68e", 2.6, 0.7, 0.7),
        *(("#3f4a28", 1.6 + 0.4 * pen, x, y) for x, y in boughs),
        *((leaf, 1.6, x, y) for leaf, (x, y) in zip((_LEAF, "#8b9c62", "#b3c088"), boughs, strict=True)),
    ]
    uses = (
        f'<use href="#trees" stroke="{colour}" stroke-width="{size:g}" x="{x}" y="{y}"/>'
        for colour, size, x, y in coats
    )
    return f'<defs><path id="trees" fill="none" stroke-linecap="round" d="{trunks}"/></defs>{"".join(uses)}'


def _fixtures(fixtures: list[Fixture]) -> Iterator[str]:
    fills = {"table": _TIMBER, "bench": "#9c9484", "solar": "url(#panel)", "bed": "#5f83a0", "grave": "#fcf8ec"}
    for kind, fill in fills.items():
        boxes = (_box(each.x, each.y, each.width, each.height) for each in fixtures if each.kind == kind)
        yield _path("".join(boxes), fill=fill, more=f'stroke="{INK}" stroke-width=".25"')
    yield _path("".join(_pillow(each) for each in fixtures if each.kind == "bed"), fill="#fcf8ec")
    centres = {
        kind: [(2 * f.x + f.width, 2 * f.y + f.height) for f in fixtures if f.kind == kind]
        for kind in ("grave", "turret")
    }
    crosses = "".join(f"M{x} {y}m0-.8v1.7m-.5-1.15h1" for x, y in centres["grave"])
    yield _path(crosses, more=f'stroke="{INK}" stroke-width=".3"')
    for colour, size in ((INK, 2.4), (PAPER, 1.7), (RED, 1)):
        yield _path(_dots(centres["turret"]), more=f'stroke="{colour}" stroke-width="{size}" stroke-linecap="round"')


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{2 * x + 0.25:g} {2 * y + 0.25:g}h{2 * width - 0.5:g}v{2 * height - 0.5:g}h-{2 * width - 0.5:g}z"


def _pillow(bed: Fixture) -> str:
    if bed.facing % 2:
        return _box(bed.x + (0.1 if bed.facing == 1 else bed.width - 0.8), bed.y + 0.1, 0.7, bed.height - 0.2)
    return _box(bed.x + 0.1, bed.y + (0.1 if bed.facing == 2 else bed.height - 0.8), bed.width - 0.2, 0.7)


def _ring(grave: Fixture, pen: float) -> str:
    circle = f'<circle cx="{2 * grave.x + grave.width}" cy="{2 * grave.y + grave.height}" r="{2.4 + 1.5 * pen:g}"'
    return f'{circle} fill="none" stroke="{RED}" stroke-width="{0.9 * pen:g}"/>'


def _border(width: int, height: int, pen: float) -> str:
    """Black and white by turns, which makes it the scale."""
    edges = f"M0 {-pen:g}h{width}M0 {height + pen:g}h{width}M{-pen:g} 0v{height}M{width + pen:g} 0v{height}"
    rules = (
        f'<rect x="{-out:g}" y="{-out:g}" width="{width + 2 * out:g}" height="{height + 2 * out:g}" '
        f'stroke-width="{weight * pen:g}"/>'
        for out, weight in ((0.4 * pen, 0.25), (1.6 * pen, 0.25), (3.5 * pen, 0.9))
    )
    return (
        f'<g fill="none" stroke="{INK}" stroke-linejoin="miter">{"".join(rules)}'
        f'<path stroke-width="{1.2 * pen:g}" stroke-dasharray="{2 * _CELLS_TO_A_BAR}" d="{edges}"/></g>'
    )


def _compass(width: int, pen: float) -> str:
    points = "".join(
        f'<g transform="rotate({turn})"><path fill="{PAPER}" d="M0-8L1.6-1.6 0 0-1.6-1.6z"/>'
        f'<path fill="{INK if turn else RED}" d="M0-8L1.6-1.6 0 0z"/></g>'
        for turn in (90, 180, 270, 0)
    )
    return (
        f'<g transform="translate({width - 13 * pen:g} {17 * pen:g})scale({pen})" stroke="{INK}" stroke-width=".25">'
        f'<circle r="5.6" fill="{PAPER}" fill-opacity=".8"/><circle r="4.8" fill="none"/>{points}'
        '<path fill="none" stroke-width=".55" d="M-1.2-9.4v-3.4l2.4 3.4v-3.4"/></g>'
    )


def _edged(name: str, outline: str, fill: str, inside: list[str], edge: str, under: str = "") -> str:
    """A patch with strokes that show only on the inner side of its edge."""
    if not outline:
        return ""
    strokes = "".join(f'<use href="#{name}" {stroke}/>' for stroke in inside)
    return (
        f'<g fill="{fill}"><path id="{name}" clip-rule="evenodd" d="{outline}"/></g>{under}'
        f'<clipPath id="in-{name}"><use href="#{name}"/></clipPath>'
        f'<g fill="none"><g clip-path="url(#in-{name})">{strokes}</g><use href="#{name}" {edge}/></g>'
    )


def _dots(points: list[tuple[int, int]]) -> str:
    moves = (f"m{x - a} {y - b}h0" for (a, b), (x, y) in pairwise([(0, 0), *points]))
    return "".join(moves).replace(" -", "-")


def _path(data: str, fill: str = "none", more: str = "") -> str:
    return f'<path fill="{fill}" {more} d="{data}"/>' if data else ""
