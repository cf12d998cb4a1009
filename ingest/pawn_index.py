"""Picks the pawns out of a save as it streams past, wherever they are kept, and parses none until it is asked for."""

import re
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from ingest import limits
from ingest.cursor import MAX_ENTRY_BYTES, Cursor, Element, parse_without
from ingest.unpack import Unreadable

# Every pawn has a kind, and little else does. Its components come before that, and nearly all else after.
_ANCHOR = b"<kindDef>"
_BEHIND_BYTES = 1 << 18
_USUAL_BYTES = 1 << 16
# The game writes this field of every pawn. Of what follows it, a person's `_LATE_FIELDS` are all that we read.
_LAST_FIELD = b"<workSettings"
_LATE_FIELDS = (b"workSettings", b"style", b"genes", b"creepjoiner", b"duplicate", b"wasLeftBehindStartingPawn")
_LATE_BYTES = 48 << 10
_BULKY = (b"mindState", b"jobs", b"stances", b"natives", b"meleeVerbs", b"inventory", b"ownership")
# Read only of the colony's own.
_PRIVATE = (b"thoughts", b"vals", b"guilt", b"royalty", b"abilities")
# A real save has each byte looked at about once. Entries that overlap would have it looked at again for each.
_SPARE_EFFORT = 1 << 20
_EFFORT_PER_BYTE = 4
_TANGLED = "its pawns run into one another, as they do in no save that the game has written"
# Pawns wait in memory up to this much, and past it in a temporary file.
_MEMORY_BYTES = 16 << 20

_NAMELESS = re.compile(rb"(?:<\w++>[^<]*+</\w++>\s*+)++<name IsNull")
_NAME = re.compile(rb"""<name Class=["']Name\w+["']>((?:\s*+(?:<\w++>[^<]*+</\w++>|<\w++\s*/>))*+)""")
_ID = re.compile(rb"<id>([^<]+)")
_FACTION = re.compile(rb"<faction>([^<]+)")
_HOST = re.compile(rb"<hostFaction>([^<]+)")
_RELATIVE = re.compile(rb"<(?:otherPawn>Thing_|record>)([^<]+)")


class IndexedPawn(NamedTuple):
    """Enough to tell whether a pawn may matter. Only the parsed element says what is true of it."""

    offset: int
    name_xml: bytes
    factions: tuple[bytes, ...]
    ties: tuple[bytes, ...]
    # The pawn's XML, or where it lies in the temporary file.
    kept: bytes | range
    # How many bytes at the end of `kept` come after the pawn's main fields, and may run past the pawn.
    late_bytes: int = 0
    # An item of a list, as in a casket or among the world's pawns, and not a thing that stands on a map.
    listed: bool = False


class PawnIndex:
    def __init__(self, overflow: IO[bytes]) -> None:
        self.entries: dict[str, IndexedPawn] = {}
        # Once the history has been read, a nameless creature that it does not mention need not be kept.
        self.mentioned: set[bytes] | None = None
        self.bytes_seen = 0
        self._overflow = overflow
        self._kept_bytes = 0
        self._window = b""
        self._effort = 0
        self._room = limits.Allowance(limits.MAX_NOTED, "pawns")

    def watching(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Passes the chunks on unchanged."""
        self._window, position = b"", 0
        for chunk in chunks:
            self.bytes_seen += len(chunk)
            if position == len(self._window) and len(chunk) > _BEHIND_BYTES // 2 and _ANCHOR not in chunk:
                self._window, position = chunk, len(chunk)  # All scenery, so there is nothing to join.
            else:
                spent = max(position - _BEHIND_BYTES, 0)
                self._window = b"".join((memoryview(self._window)[spent:], chunk))
                position = self._collect(position - spent, more_to_come=True)
            yield chunk
        self._collect(position, more_to_come=False)

    def element(self, thing_id: str, *, in_full: bool = True) -> Element:
        entry = self.entries[thing_id]
        kept = entry.kept
        if isinstance(kept, range):
            self._overflow.seek(kept.start)
            kept = self._overflow.read(len(kept))
        main_bytes = len(kept) - entry.late_bytes
        return parse_without(
            b"<pawn>%b%b</pawn>" % (kept[:main_bytes], _late_fields(kept[main_bytes:])),
            _BULKY if in_full else _BULKY + _PRIVATE,
        )

    def _collect(self, position: int, more_to_come: bool) -> int:
        """Indexes the pawns in the window from `position`, and returns where to resume."""
        window = self._window
        limit = len(window) - _USUAL_BYTES if more_to_come else len(window)
        following, enclosing_end = window.find(_ANCHOR, position), 0
        while 0 <= following < limit:
            anchor, following = following, window.find(_ANCHOR, following + 1)
            nameless = _NAMELESS.match(window, anchor) is not None
            if nameless and self._is_unmentioned(anchor):
                continue
            # Inside another pawn, the next end marker may be that pawn's.
            next_pawn = following if following >= 0 else len(window)
            marker_before = anchor if anchor < enclosing_end else next_pawn
            end = self._end(anchor, marker_before)
            self._spend((end or len(window)) - anchor)
            unfinished = end is None or (following < 0 and end + _LATE_BYTES > len(window))
            if unfinished and more_to_come and len(window) - anchor < MAX_ENTRY_BYTES:
                return anchor
            end = end or anchor + _USUAL_BYTES  # One with no end is counted as damaged if it is ever asked for.
            enclosing_end = max(enclosing_end, end)
            if window.find(b"<healthTracker", anchor, end) >= 0 and (start := self._start(anchor)) >= 0:
                self._keep(start, anchor, end, nameless)
        return following if following >= 0 else len(window)

    def _spend(self, size: int) -> None:
        self._effort += size
        if self._effort > _SPARE_EFFORT + _EFFORT_PER_BYTE * self.bytes_seen:
            raise Unreadable(_TANGLED)

    def _is_unmentioned(self, anchor: int) -> bool:
        if self.mentioned is None:
            return False
        id_start = self._window.rfind(b"<id>", 0, anchor)
        self._spend(anchor - id_start)
        found = _ID.match(self._window, id_start)
        return found is None or found[1] not in self.mentioned

    def _start(self, anchor: int) -> int:
        """Where the `def` beside this kind begins. Components lie between, and can hold things and other pawns."""
        window, end, depth = self._window, anchor, 0
        while (start := window.rfind(b"<def>", 0, end)) >= 0:
            self._spend(end - start)
            depth += _opened(window[start:end])
            if depth >= 0:
                return start if depth == 0 else -1
            end = start
        self._spend(end)
        return -1

    def _end(self, anchor: int, marker_before: int) -> int | None:
        if (end := self._window.find(_LAST_FIELD, anchor, marker_before)) >= 0:
            return end
        # It carries another pawn, or is no pawn: step over its fields one by one.
        cursor = Cursor([self._window], anchor)
        try:
            for field in cursor.children():
                cursor.skip(field)
        except Unreadable:
            return None
        return cursor.tag_offset

    def _keep(self, start: int, anchor: int, end: int, nameless: bool) -> None:
        window = self._window
        found = _ID.search(window, start, end)
        if found is None:
            return
        name = None if nameless else _NAME.search(window, anchor, end) or _NAME.search(window, start, anchor)
        factions = [_FACTION.search(window, start, end if name else anchor)]
        ties: list[bytes] = []
        if name:
            factions.append(_HOST.match(window, window.rfind(b"<hostFaction>", anchor, end), end))
            if (relations := window.rfind(b"<directRelations", anchor, end)) >= 0:
                ties = _RELATIVE.findall(window, relations, window.find(b"</social>", relations, end))
        late_bytes = 0
        if name and window.startswith(_LAST_FIELD, end):
            following = window.find(_ANCHOR, end, end + _LATE_BYTES)
            late_bytes = (following if following >= 0 else min(end + _LATE_BYTES, len(window))) - end
            end += late_bytes
        kept: bytes | range = window[start:end]
        self._kept_bytes += end - start
        if self._kept_bytes > _MEMORY_BYTES:
            at = self._overflow.tell()
            kept = range(at, at + self._overflow.write(window[start:end]))
        offset = self.bytes_seen - len(window) + start
        listed = window.startswith(b"<li", window.rfind(b"<", 0, start))
        owners = tuple(one[1] for one in factions if one)
        entry = IndexedPawn(offset, name[1] if name else b"", owners, tuple(ties), kept, late_bytes, listed)
        self._room.spend()
        # Should a mod keep a copy of a pawn, the later one is the real one: the maps come last.
        self.entries[found[1].decode(errors="replace")] = entry


def _opened(xml: bytes) -> int:
    """How many more elements it opens than it closes."""
    return xml.count(b"<") - 2 * xml.count(b"</") - xml.count(b"/>")


def _late_fields(rest: bytes) -> bytes:
    """Picks the wanted fields out of `rest`, which starts inside a pawn and runs on past its end."""
    starts = sorted((start, field) for field in _LATE_FIELDS if (start := rest.find(b"<%b>" % field)) >= 0)
    found, depth, counted = [], 0, 0
    for start, field in starts:
        depth, counted = depth + _opened(rest[counted:start]), start
        if depth == 0 and (end := rest.find(b"</%b>" % field, start)) >= 0:
            whole = rest[start : end + len(field) + 3]
            found += [whole] if _opened(whole) == 0 else []
    return b"".join(found)
