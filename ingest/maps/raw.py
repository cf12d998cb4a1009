"""Keeps, from a map as it streams past, the grids and the few sorts of thing that a plan shows."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ingest.cursor import Cursor

_PARTS = {
    b"mapInfo", b"fogGrid", b"roofGrid", b"terrainGrid", b"zoneManager", b"compressedThingMap",
    b"compressedThingMapDeflate", b"compressedRocks", b"compressedRocksDeflate",
}  # fmt: skip
# The game writes a thing's own fields first, in this order, and leaves out those at their default.
_THING = re.compile(
    rb"<thing Class=.(Building\w*+|Mineable|Plant(?=.>\s*+<def>\w*?Tree)).>\s*+<def>([^<]++)</def>"
    rb"(?:\s*+<(?!pos>)\w++>[^<]*+</\w++>)*+\s*+<pos>\((\d{1,4}), 0, (\d{1,4})\)</pos>(?:\s*+<rot>([0-3])</rot>)?"
    rb"(?:\s*+<(?!faction>)\w++>[^<]*+</\w++>)*+(?:\s*+<faction>([^<]++))?"
)
_OCCUPANT = re.compile(rb"<li>Thing_([^<]+)</li>\s*</innerList>")
_LONGEST_THING = 1 << 15
# A 325 by 325 map that was all walls would have fewer.
_MOST_THINGS = 120_000


class Thing(NamedTuple):
    class_name: bytes
    def_name: bytes
    x: bytes
    z: bytes
    rotation: bytes
    faction: bytes


@dataclass
class RawMap:
    parts: dict[bytes, bytes] = field(default_factory=dict)
    things: list[Thing] = field(default_factory=list)
    # The thing id of whoever lies in each grave.
    occupants: dict[Thing, bytes] = field(default_factory=dict)


def read_map(cursor: Cursor) -> RawMap:
    """The cursor has just entered the map's element, and is left after it."""
    found = RawMap()
    for name in cursor.children():
        if name in _PARTS:
            found.parts[name] = cursor.take(name)
        elif name == b"things":
            unfinished = b""
            for chunk, start, end in cursor.spans(name):
                text = unfinished + chunk[start:end]
                # The last thing may run on into the next chunk.
                last = text.rfind(b"<thing ", -_LONGEST_THING)
                text, unfinished = (text, b"") if last < 0 else (text[:last], text[last:])
                _collect(text, found)
            _collect(unfinished, found)
        else:
            cursor.skip(name)
    return found


def _collect(text: bytes, found: RawMap) -> None:
    for match in _THING.finditer(text) if len(found.things) < _MOST_THINGS else ():
        thing = Thing._make(match.groups(b""))
        found.things.append(thing)
        if thing.class_name in (b"Building_Grave", b"Building_Sarcophagus"):
            end = text.find(b"</thing>", match.end())
            if occupant := _OCCUPANT.search(text, match.end(), len(text) if end < 0 else end):
                found.occupants[thing] = occupant[1]
