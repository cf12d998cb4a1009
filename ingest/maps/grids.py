"""Unpacks a map's grids. A cell's index is z * width + x, with z rising northward."""

import base64
import binascii
import re
import zlib
from collections.abc import Sequence

from ingest.cursor import Damaged
from ingest.maps.raw import RawMap

_SIZE = re.compile(rb"<size>\((\d{1,4}), 1, (\d{1,4})\)")
_MOST_CELLS = 1000 * 1000
_BITS = [bytes(byte >> bit & 1 for bit in range(8)) for byte in range(256)]


class Grids:
    def __init__(self, raw: RawMap) -> None:
        self._parts = raw.parts
        size = _SIZE.search(raw.parts.get(b"mapInfo", b""))
        self.width, self.height = map(int, size.groups()) if size else (0, 0)
        self._count = self.width * self.height
        if not 0 < self._count <= _MOST_CELLS:
            raise Damaged("its size is missing or too large")

    def fog(self) -> bytes:
        """1 for each cell that the player has not seen."""
        bits = self._unpacked(b"fogGrid", b"fogGrid")
        if len(bits) != (self._count + 7) // 8:
            raise Damaged("its fog does not fit it")
        return b"".join(map(_BITS.__getitem__, bits))

    def terrain(self) -> Sequence[int]:
        top, under, foundation, temporary = (
            self._hashes(b"terrainGrid", layer) for layer in (b"topGrid", b"underGrid", b"foundationGrid", b"tempGrid")
        )
        if bytes(foundation) == bytes(temporary) == bytes(2 * self._count):
            return top
        layers = zip(top, under, foundation, temporary, strict=True)
        return [flood or (not covered and base) or surface for surface, covered, base, flood in layers]

    def roofs(self) -> Sequence[int]:
        return self._hashes(b"roofGrid", b"roofs")

    def rocks(self) -> Sequence[int]:
        stream = self._unpacked(b"compressedRocksDeflate", b"compressedRocks")
        if not (stream := stream or self._unpacked(b"compressedRocks", b"compressedRocks")):
            part = b"compressedThingMap" if b"compressedThingMap" in self._parts else b"compressedThingMapDeflate"
            return self._hashes(part, b"compressedThingMap")
        # Multiplayer follows each hash but 0 with the thing's id.
        hashes, at = [], 0
        while at + 1 < len(stream):
            hashes.append(stream[at] | stream[at + 1] << 8)
            at += 6 if hashes[-1] else 2
        if len(hashes) != self._count:
            raise Damaged("its rocks do not fit it")
        return hashes

    def _hashes(self, part: bytes, name: bytes) -> Sequence[int]:
        packed = self._unpacked(part, name) or bytes(2 * self._count)
        if len(packed) != 2 * self._count:
            raise Damaged(f"its {name.decode()} does not fit it")
        # In the byte order of every machine that runs the game.
        return memoryview(packed).cast("H")

    def _unpacked(self, part: bytes, name: bytes) -> bytes:
        found = re.search(rb"<%b(Deflate)?>([\s\w+/=]++)</" % name, self._parts.get(part, b""))
        try:
            packed = base64.b64decode(found[2]) if found else b""
            return (
                zlib.decompressobj(wbits=-15).decompress(packed, 6 * self._count + 1) if found and found[1] else packed
            )
        except (binascii.Error, zlib.error) as error:
            raise Damaged(f"its {name.decode()} cannot be unpacked") from error
