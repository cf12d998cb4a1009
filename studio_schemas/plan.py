"""The colony's plan: the part of the map around its home, with nothing in it that the fog hid."""

import base64
import binascii
import zlib
from enum import IntEnum
from typing import Literal, Self

from pydantic import Field, model_validator

from studio_schemas.base import ID_PATTERN, Model

LONGEST_SIDE = 400
MOST_FIXTURES = 4000


class Ground(IntEnum):
    """What one cell shows. Plans are stored with these numbers, so a new one goes at the end."""

    UNSEEN = 0
    # Soil, and any ground that we do not know.
    OPEN = 1
    SAND = 2
    MARSH = 3
    SHALLOWS = 4
    DEEPS = 5
    STONE = 6
    ICE = 7
    LAVA = 8
    SPACE = 9
    PAVING = 10
    BRIDGE = 11
    ROOFED = 12
    FIELD = 13
    ROCK = 14
    WALL = 15
    # A wall that is not the colony's.
    RUIN = 16
    DOOR = 17
    BARRICADE = 18
    FENCE = 19
    TREE = 20


class Fixture(Model):
    """Something built, by the cells that it covers, counted from the plan's top left corner."""

    kind: Literal["bed", "grave", "table", "bench", "turret", "solar"]
    x: int = Field(ge=0, le=LONGEST_SIDE)
    y: int = Field(ge=0, le=LONGEST_SIDE)
    width: int = Field(ge=1, le=9)
    height: int = Field(ge=1, le=9)
    # The game's rotation: 0 is north, and then clockwise. A bed's head is at the other end.
    facing: int = Field(default=0, ge=0, le=3)
    # The game's id of whoever lies in a grave.
    occupant: str | None = None


class Plan(Model):
    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["plan"] = Field(default="plan", alias="_type")
    # The id of the save that showed it, once it is in an archive.
    save: str | None = None
    colony_day: int = Field(ge=0, lt=2**31)
    tick: int
    # Tells one settlement's map from another's.
    site: str
    # Where its top left corner is on that map, counted from the map's own.
    left: int = Field(ge=0, le=10_000)
    top: int = Field(ge=0, le=10_000)
    width: int = Field(ge=1, le=LONGEST_SIDE)
    height: int = Field(ge=1, le=LONGEST_SIDE)
    # A `Ground` for each cell, row by row from the north: one byte each, in zlib and then base64.
    packed_cells: str
    fixtures: list[Fixture] = Field(default_factory=list, max_length=MOST_FIXTURES)

    @property
    def cells(self) -> bytes:
        return zlib.decompressobj().decompress(base64.b64decode(self.packed_cells), self.width * self.height + 1)

    @model_validator(mode="after")
    def _has_a_ground_for_each_cell(self) -> Self:
        try:
            cells = self.cells
        except (binascii.Error, zlib.error) as error:
            raise ValueError("its cells cannot be unpacked") from error
        if len(cells) != self.width * self.height:
            raise ValueError("its cells do not fill its width and height")
        return self


def pack_cells(cells: bytes | bytearray) -> str:
    return base64.b64encode(zlib.compress(cells)).decode()
