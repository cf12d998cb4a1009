"""One pass over a save, which keeps the raw XML of the few parts that hold news."""

import marshal
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, TypeAlias

from ingest import limits
from ingest.cursor import Cursor, plain_chunks
from ingest.map_things import MapThings
from ingest.maps.raw import RawMap, read_map
from ingest.pawn_index import PawnIndex
from ingest.unpack import CUT_OFF, NOT_A_SAVE, Unreadable, documents

# A string names the list in `Scan.parts` that the element goes to.
_Plan: TypeAlias = "dict[bytes, _Plan | str]"
_BATTLES, _FAITHS = "battle", "faith"
_FAITH_FIELDS = (
    b"id",
    b"name",
    b"hidden",
    b"hiddenIdeoMode",
    b"classicMode",
    b"leaderTitleMale",
    b"leaderTitleFemale",
    b"precepts",
)
_GAME: _Plan = {
    b"info": "info",
    b"scenario": {b"playerFaction": "player"},
    b"tickManager": "ticks",
    b"storyWatcher": {b"statsRecord": "totals"},
    b"history": {b"archive": {b"archivables": {b"li": "notice"}}, b"autoRecorderGroups": "graphs"},
    b"taleManager": {b"tales": {b"li": "tale"}},
    b"playLog": {b"entries": {b"li": "talk"}},
    b"battleLog": _BATTLES,
    b"uniqueIDsManager": "ids",
    b"questManager": {b"quests": {b"li": "quest"}},
    b"world": {
        b"info": "world",
        b"factionManager": {b"allFactions": {b"li": "faction"}},
        b"ideoManager": {b"ideos": {b"li": _FAITHS}, b"classicMode": "classic"},
        b"worldObjects": {b"worldObjects": {b"li": "place"}},
    },
}
_HISTORY = {b"history", b"taleManager", b"playLog", b"battleLog"}
_BATTLE_ENTRY = b"BattleLogEntry_"
_TRANSITION = _BATTLE_ENTRY + b"StateTransition"
# A blow that did no harm has this element empty, or lacks it.
_DAMAGE = b"<damagedParts>"
_BATTLE_ENTRY_BYTES = 1 << 16
_LOOSE_BYTES = 2 << 20
_THING = re.compile(rb">Thing_([^<]+)")


class Pile:
    """Raw entries in order. A long list is held compressed, which keeps the largest saves within their memory."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._loose: list[bytes] = []
        self._loose_bytes = 0

    def append(self, raw: bytes) -> None:
        self._loose.append(raw)
        self._loose_bytes += len(raw)
        if self._loose_bytes > _LOOSE_BYTES:
            self._packed.append(zlib.compress(marshal.dumps(self._loose), level=1))
            self._loose, self._loose_bytes = [], 0

    def __iter__(self) -> Iterator[bytes]:
        for packed in self._packed:
            yield from marshal.loads(zlib.decompress(packed))
        yield from self._loose


class Scan:
    def __init__(self, path: Path, overflow: IO[bytes], on_progress: Callable[[float], None] | None = None) -> None:
        self.parts: defaultdict[str, Pile] = defaultdict(Pile)
        self.pawn_index = PawnIndex(overflow)
        self.things = MapThings()
        self._entries = limits.Allowance(limits.MAX_RECORDS, "tales, letters, quests and the like")
        self._history_bytes = limits.Allowance(limits.MAX_HISTORY_BYTES, "bytes of history")
        self.maps: list[RawMap] = []
        self._map_spans: list[range] = []
        with closing(documents(path, on_progress)) as streams:
            for number, stream in enumerate(streams):
                start, self.things.searching = self.pawn_index.bytes_seen, number > 0
                cursor = Cursor(self.things.watching(self.pawn_index.watching(plain_chunks(stream))))
                root = b"li" if number else b"savegame"
                if not cursor.starts_with(root):
                    raise Unreadable(NOT_A_SAVE)
                maps_start = start if number else self._read_save(cursor)
                if number:
                    self.maps.append(read_map(cursor))
                if not cursor.ends_with(root):
                    raise Unreadable(CUT_OFF)
                if maps_start is not None:
                    self._map_spans.append(range(maps_start, self.pawn_index.bytes_seen))

    def is_on_map(self, thing_id: str) -> bool:
        return any(self.pawn_index.entries[thing_id].offset in span for span in self._map_spans)

    def _read_save(self, cursor: Cursor) -> int | None:
        """Stops after the maps if nothing that it wants can follow them, and returns where they began."""
        for name in cursor.children(b"savegame"):
            if name == b"game":
                if (maps_start := self._read_game(cursor)) is not None:
                    return maps_start
            else:
                self._follow(cursor, name, {b"meta": "meta"})
        if self.parts.keys().isdisjoint(("ticks", "world", "tale", "notice")):
            raise Unreadable(NOT_A_SAVE)
        return None

    def _read_game(self, cursor: Cursor) -> int | None:
        seen: set[bytes] = set()
        for name in cursor.children(b"game"):
            start = cursor.tag_offset
            if name != b"maps":
                self._follow(cursor, name, _GAME)
            else:
                self.things.searching = True
                self.maps += [read_map(cursor) for _ in cursor.children(name)]
                if seen >= _GAME.keys():
                    return start
                self._map_spans.append(range(start, cursor.offset))
            seen.add(name)
            if self.pawn_index.mentioned is None and seen >= _HISTORY:
                history = (raw for part in ("notice", "tale", "talk", _BATTLES) for raw in self.parts.get(part, ()))
                self.pawn_index.mentioned = {thing for raw in history for thing in _THING.findall(raw)}
        return None

    def _follow(self, cursor: Cursor, name: bytes, plan: _Plan) -> None:
        step = plan.get(name)
        if step is None:
            cursor.skip(name)
        elif step == _BATTLES:
            self._read_battles(cursor, name)
        elif isinstance(step, str):
            self.parts[step].append(raw := _faith(cursor) if step == _FAITHS else cursor.take(name))
            self._entries.spend()
            self._history_bytes.spend(len(raw))
        else:
            for child in cursor.children(name):
                self._follow(cursor, child, step)

    def _read_battles(self, cursor: Cursor, name: bytes) -> None:
        """Keeps the deaths, the downings and the blows that wounded, and none of the many shots that missed."""
        unfinished = b""
        for chunk, start, end in cursor.spans(name):
            text = unfinished + chunk[start:end]
            last = max(text.rfind(b"<", 0, max(text.rfind(_BATTLE_ENTRY), 0)), 0)
            self._keep_battle_entries(text[:last])
            unfinished = text[last : last + _BATTLE_ENTRY_BYTES]
        self._keep_battle_entries(unfinished)

    def _keep_battle_entries(self, text: bytes) -> None:
        position = 0
        while (found := text.find(_TRANSITION, position)) >= 0 and (position := text.find(b"</li>", found)) >= 0:
            if text.startswith(b"<li ", opening := text.rfind(b"<", 0, found)):
                self.parts[_BATTLES].append(text[opening : position + len(b"</li>")])
        position = 0
        while (found := text.find(_DAMAGE, position)) >= 0:
            opening, following = text.rfind(_BATTLE_ENTRY, position, found), text.find(_BATTLE_ENTRY, found)
            position = following if following >= 0 else len(text)
            if opening >= 0:
                self.parts["blow"].append(text[opening:position].partition(b"</entries>")[0])


def _faith(cursor: Cursor) -> bytes:
    """Field by field, which spares looking at each of the thousands of items in its lists."""
    kept = []
    for field in cursor.children(b"li"):
        if field in _FAITH_FIELDS:
            kept.append(cursor.take(field))
        else:
            cursor.skip(field)
    return b"<li>%b</li>" % b"".join(kept)
