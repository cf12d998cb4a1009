"""A map for `SaveBuilder` to write, packed as the game packs one."""

import base64
import struct
import zlib
from dataclasses import dataclass, field
from typing import Any

from ingest.maps.legend import BUILT_ROOF, short_hash

# x and z, with z rising northward.
Spot = tuple[int, int]


@dataclass
class MapSpec:
    size: int = 100
    # Def names. Ground that is not listed is soil.
    terrain: dict[Spot, str] = field(default_factory=dict)
    rocks: dict[Spot, str] = field(default_factory=dict)
    roofed: set[Spot] = field(default_factory=set)
    fogged: set[Spot] = field(default_factory=set)
    fields: list[Spot] = field(default_factory=list)
    things: list[dict[str, Any]] = field(default_factory=list)

    def place(
        self, class_name: str, def_name: str, at: Spot, faction: str | None = None, rotation: int = 0, holds: str = ""
    ) -> None:
        """`holds` is the reference of a pawn who is buried in it."""
        thing = {"@Class": class_name, "def": def_name, "id": f"{def_name}{90_000 + len(self.things)}"}
        corpse = {"@Class": "Corpse", "def": "Corpse_Human", "innerContainer": {"innerList": [holds]}}
        contents = {"innerContainer": {"innerList": [corpse]}, "contentsKnown": True} if holds else {}
        self.things.append(thing | {"pos": _position(at), "rot": rotation, "faction": faction} | contents)

    def node(self) -> dict[str, Any]:
        """The map's fields, less its things."""
        spots = [(x, z) for z in range(self.size) for x in range(self.size)]
        hashes = {name: short_hash(name) for name in {"Soil", *self.terrain.values(), *self.rocks.values()}}
        fog = sum(1 << z * self.size + x for x, z in self.fogged).to_bytes((len(spots) + 7) // 8, "little")
        zone = {"@Class": "Zone_Growing", "cells": [_position(spot) for spot in self.fields]}
        return {
            "mapInfo": {"size": f"({self.size}, 1, {self.size})"},
            "fogGrid": {"fogGridDeflate": _deflated(fog)},
            "roofGrid": {"roofsDeflate": _grid([BUILT_ROOF * (spot in self.roofed) for spot in spots])},
            "terrainGrid": {"topGridDeflate": _grid([hashes[self.terrain.get(spot, "Soil")] for spot in spots])},
            "zoneManager": {"allZones": [zone] if self.fields else []},
            "compressedThingMapDeflate": _grid([hashes.get(self.rocks.get(spot, ""), 0) for spot in spots]),
        }


def _position(spot: Spot) -> str:
    return f"({spot[0]}, 0, {spot[1]})"


def _grid(hashes: list[int]) -> str:
    return _deflated(struct.pack(f"<{len(hashes)}H", *hashes))


def _deflated(data: bytes) -> str:
    return base64.encodebytes(zlib.compress(data, wbits=-15)).decode()
