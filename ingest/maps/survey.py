"""Draws up the plan of the home map. The fog is applied here, so nothing that it hides is ever stored."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple
from zlib import crc32

from ingest.cursor import Damaged
from ingest.game import Game
from ingest.maps import legend
from ingest.maps.grids import Grids
from ingest.maps.raw import RawMap, Thing
from studio_schemas.plan import LONGEST_SIDE, MOST_FIXTURES, Fixture, Ground, Plan, pack_cells

_PARENT = re.compile(rb"<parent>WorldObject_(\d+)<")
_PLACE_ID = re.compile(rb"<ID>(\d+)<")
_CELL = re.compile(rb"\((\d{1,4}), 0, (\d{1,4})\)")
_NARROWEST = 60
_MARGIN = 7
_PROPORTION = 3 / 2
# The share of what is built, on each side, that may be left out as an outpost.
_OUTLYING = 0.03
_DRY_LAND = (Ground.OPEN, Ground.SAND, Ground.MARSH, Ground.STONE)


class _Window(NamedTuple):
    """A part of the map, in the game's coordinates."""

    xs: range
    zs: range

    def place(self, x: int, z: int) -> int:
        return (self.zs[-1] - z) * len(self.xs) + x - self.xs[0]

    def holds(self, x: int, z: int) -> bool:
        return x in self.xs and z in self.zs


def read_plan(game: Game) -> Plan | None:
    """Of the settlement where the player has built most. None if the save has no such map, or it is damaged."""
    ours = {faction.encode() for faction in game.player_factions}
    owners = [b"<faction>%b<" % faction for faction in ours]
    places = (raw for raw in game.scan.parts["place"] if b"Settlement" in raw[:80] and any(map(raw.count, owners)))
    sites = {found[1] if (found := _PLACE_ID.search(raw)) else b"0" for raw in places}
    homes = [(parent[1], raw) for raw in game.scan.maps if (parent := _PARENT.search(raw.parts.get(b"mapInfo", b"")))]
    # With no fog on file, there is no telling what the player has seen.
    homes = [(site, raw) for site, raw in homes if site in sites and b"fogGrid" in raw.parts]
    if not homes:
        return None
    site, raw = max(homes, key=lambda home: sum(thing.faction in ours for thing in home[1].things))
    try:
        return _Survey(raw, ours).plan(site.decode(), game)
    except Damaged as error:
        game.skipped.append(f"the map: {error}")
        return None


class _Survey:
    def __init__(self, raw: RawMap, ours: Collection[bytes]) -> None:
        self._raw, self._ours, self._grids = raw, ours, Grids(raw)
        self._fog = self._grids.fog()
        placed = ((int(thing.x), int(thing.z), thing) for thing in raw.things)
        self._things = [(x, z, thing) for x, z, thing in placed if self._is_seen(x, z)]
        every_zone = raw.parts.get(b"zoneManager", b"").split(b"<li Class=")
        zones = (zone.partition(b"</cells>")[0] for zone in every_zone if zone.startswith(b"Zone_Growing", 1))
        sown = ((int(x), int(z)) for zone in zones for x, z in _CELL.findall(zone))
        self._fields = [cell for cell in sown if self._is_seen(*cell)]

    def plan(self, site: str, game: Game) -> Plan:
        window = self._window()
        cells = pack_cells(self._cells(window))
        fixtures = list(self._fixtures(window))[:MOST_FIXTURES]
        return Plan(
            id=f"plan-{game.now}-{crc32(f'{site} {window} {cells} {fixtures}'.encode()):08x}",
            colony_day=game.clock.day(game.now),
            tick=game.now,
            site=site,
            left=window.xs[0],
            top=self._grids.height - 1 - window.zs[-1],
            width=len(window.xs),
            height=len(window.zs),
            packed_cells=cells,
            fixtures=fixtures,
        )

    def _is_seen(self, x: int, z: int) -> bool:
        width = self._grids.width
        return 0 <= x < width and 0 <= z < self._grids.height and not self._fog[z * width + x]

    def _window(self) -> _Window:
        """About what the colony has built. Before it has built anything, the middle of the map, where colonies land."""
        grids = self._grids
        shown = legend.BUILDINGS.keys() | legend.FURNITURE.keys()
        built = [(x, z) for x, z, thing in self._things if thing.faction in self._ours and thing.def_name in shown]
        if not (cells := built + self._fields[::4]):
            cells = [(grids.width * third // 3, grids.height // 2) for third in (1, 2)]
        (west, east), (south, north) = (_extent(sorted(axis)) for axis in zip(*cells, strict=True))
        width = max(_NARROWEST, east - west + 2 * _MARGIN, round((north - south + 2 * _MARGIN) * _PROPORTION))
        height = round(width / _PROPORTION)
        return _Window(_centred(west, east, width, grids.width), _centred(south, north, height, grids.height))

    def _cells(self, window: _Window) -> bytearray:
        grids = self._grids
        rows = [slice(z * grids.width + window.xs.start, z * grids.width + window.xs.stop) for z in reversed(window.zs)]
        layers = (self._fog, grids.rocks(), grids.roofs(), grids.terrain())
        cropped = [chain.from_iterable([layer[row] for row in rows]) for layer in layers]
        cells = bytearray(map(_natural_ground, *cropped))
        for x, z in self._fields:
            if window.holds(x, z):
                cells[window.place(x, z)] = Ground.FIELD
        for x, z, thing in self._things:
            if window.holds(x, z) and (ground := self._ground(thing, cells[window.place(x, z)])):
                cells[window.place(x, z)] = ground
        return cells

    def _ground(self, thing: Thing, beneath: int) -> Ground | None:
        if thing.class_name == b"Plant":
            return Ground.TREE if beneath in _DRY_LAND else None
        if thing.class_name == b"Mineable":
            return Ground.WALL if thing.faction in self._ours else Ground.ROCK
        ground = Ground.DOOR if thing.class_name == b"Building_Door" else None
        ground = legend.BUILDINGS.get(thing.def_name, ground)
        return ground if thing.faction in self._ours else Ground.RUIN if ground in (Ground.WALL, Ground.DOOR) else None

    def _fixtures(self, window: _Window) -> Iterator[Fixture]:
        for x, z, thing in self._things:
            if thing.faction not in self._ours or not (furniture := legend.FURNITURE.get(thing.def_name)):
                continue
            facing = int(thing.rotation or 0)
            width, length = (furniture.length, furniture.width) if facing % 2 else (furniture.width, furniture.length)
            # A side of even length has no middle cell, and which way it overhangs turns with the building.
            west = x - (width // 2 if facing in (2, 3) else (width - 1) // 2)
            south = z - (length // 2 if facing in (1, 2) else (length - 1) // 2)
            covered = [(west + across, south + up) for across in range(width) for up in range(length)]
            if all(window.holds(*cell) and self._is_seen(*cell) for cell in covered):
                top, left = divmod(window.place(west, south + length - 1), len(window.xs))
                occupant = self._raw.occupants.get(thing, b"").decode(errors="replace") or None
                yield Fixture(
                    kind=furniture.kind, x=left, y=top, width=width, height=length, facing=facing, occupant=occupant
                )


@lru_cache(maxsize=1024)
def _natural_ground(is_unseen: int, rock: int, roof: int, terrain: int) -> Ground:
    """From a cell's hash in each grid. A map has few combinations, so nearly every answer is a cached one."""
    ground = legend.terrain_by_hash().get(terrain, Ground.OPEN)
    if is_unseen:
        return Ground.UNSEEN
    if rock in legend.rock_hashes():
        return Ground.ROCK
    return Ground.ROOFED if roof == legend.BUILT_ROOF or (roof and ground == Ground.PAVING) else ground


def _extent(places: Sequence[int]) -> tuple[int, int]:
    """The first and last, less any few that lie well away from the rest."""
    outlying = int(len(places) * _OUTLYING)
    first, last = places[outlying], places[-1 - outlying]
    near = [place for place in places if first - 2 * _MARGIN <= place <= last + 2 * _MARGIN]
    return near[0], near[-1]


def _centred(first: int, last: int, length: int, limit: int) -> range:
    length = min(length, limit, LONGEST_SIDE)
    start = max(0, min(limit - length, (first + last + 1 - length) // 2))
    return range(start, start + length)
