"""What holds for a save as a whole: its clock, its factions and its places. Every reader of entries leans on it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from ingest import limits
from ingest.cursor import Damaged, Element, fields, parse, parse_without
from ingest.install.index import Install
from ingest.install.labels import Labels
from ingest.markup import plain_text
from ingest.scan import Scan
from ingest.unpack import CUT_OFF, Unreadable
from studio_schemas.clock import Clock
from studio_schemas.privacy import is_handle, without_handles
from studio_schemas.record import Record

Result = TypeVar("Result")

_PLAYER_DEFS = ("PlayerColony", "PlayerTribe", "ResearchExpedition", "GravshipCrew")
_MAX_NUMBER = 1 << 62


def whole(text: str | int) -> int:
    """Parses an integer, and refuses one that is too large for SQLite."""
    try:
        number = int(text)
    except ValueError:
        number = _MAX_NUMBER
    if abs(number) >= _MAX_NUMBER:
        raise Damaged(f"{str(text)[:20]!r} stands where a number should")
    return number


def required(values: dict[str, str], field: str) -> str:
    if not values.get(field, "").strip():
        raise Damaged(f"it has no {field}")
    return values[field].strip()


class Game:
    def __init__(
        self,
        scan: Scan,
        game_folder: Path | None,
        cache_folder: Path | None,
        on_indexing: Callable[[float], None] | None = None,
    ) -> None:
        self.scan = scan
        self._records = limits.Allowance(limits.MAX_RECORDS, "records")
        self._text = limits.Allowance(limits.MAX_TEXT_CHARACTERS, "characters of news")
        self.skipped: list[str] = []
        try:
            ticks = fields(parse(next(iter(scan.parts["ticks"]), b"<tickManager/>")))
            self.clock = Clock(whole(ticks.get("gameStartAbsTick", 0)))
            self.now = self.absolute(ticks.get("ticksGame", 0))
        except Damaged as error:  # Without the clock, every date would be wrong.
            raise Unreadable(CUT_OFF) from error

        meta = self.section("meta")
        self.meta = fields(meta)
        self.mod_ids = [li.text or "" for li in meta.iterfind("modIds/li")] if meta is not None else []
        self.release = tuple(map(int, re.findall(r"\d{1,4}", self.meta.get("gameVersion", ""))[:2]))
        self.install = Install(game_folder, cache_folder, self.meta.get("gameVersion", ""), self.mod_ids, on_indexing)
        self.labels = Labels(self.install)

        player_def = fields(self.section("player")).get("factionDef")
        self._player_defs = (player_def,) if player_def else _PLAYER_DEFS
        # All by the game's reference, such as "Faction_3". Multiplayer can have several player factions.
        self.player_factions: list[str] = []
        self.faction_names: dict[str, str] = {}
        self.hidden_factions: set[str] = set()
        # The names that Multiplayer made from players' handles. Those factions count as unnamed.
        self.handles: list[str] = []
        # By thing id, the faction that holds each kidnapped pawn.
        self.captors: dict[str, str] = {}
        self._enemies_of: dict[str, set[str]] = {}
        list(self.each("faction", self._read_faction))

    def absolute(self, game_tick: str | int) -> int:
        return self.clock.start_tick + whole(game_tick)

    def tick_of(self, values: dict[str, str], field: str) -> int:
        """An absolute tick. It can be 0, and so left out, only in a game that began at 0."""
        return whole(required(values, field) if self.clock.start_tick else values.get(field, 0))

    def has_expansion(self, name: str) -> bool:
        return f"ludeon.rimworld.{name}" in (mod_id.lower().removesuffix("_steam") for mod_id in self.mod_ids)

    def is_hostile(self, faction: str | None) -> bool:
        return any(faction in enemies for enemies in self._enemies_of.values())

    def section(self, part: str) -> Element | None:
        return next(self.each(part, lambda element: element), None)

    def each(
        self,
        part: str,
        read: Callable[[Element], Result | None],
        only: Callable[[bytes], bool] | None = None,
        without: tuple[bytes, ...] = (),
    ) -> Iterator[Result]:
        """Reads the entries of a list one by one, so that a damaged one costs only itself."""
        for number, raw in enumerate(self.scan.parts[part], 1):
            if only and not only(raw):
                continue
            try:
                result = read(parse_without(raw, without))
            except Damaged as error:
                self.skipped.append(f"{part} entry {number}: {error}")
            else:
                if result is not None:
                    yield result

    def record(self, kind: str, source_id: str, def_name: str, tick: int, text: str, **more: Any) -> Record:
        self._records.spend()
        self._text.spend(len(text) + len(more.get("label") or ""))
        clock = self.clock
        if self.handles:
            text = without_handles(text, self.handles)
            more |= {"label": without_handles(more["label"], self.handles)} if more.get("label") else {}
        return Record(
            id=f"record-{kind}-{source_id}",
            kind=kind,
            source_id=source_id,
            def_name=def_name,
            tick=tick,
            colony_day=clock.day(tick),
            hour=clock.hour(tick),
            date=clock.date(tick),
            text=text,
            **more,
        )

    def _read_faction(self, element: Element) -> None:
        values = fields(element)
        faction = f"Faction_{whole(values.get('loadID', 0))}"
        if is_handle(name := plain_text(values.get("name", ""))):
            self.handles.append(name)
        elif name:
            self.faction_names[faction] = name
        for captive in element.iterfind("kidnapped/kidnappedPawns/li"):
            self.captors[(captive.text or "").removeprefix("Thing_")] = faction
        if values.get("hidden") == "True":
            self.hidden_factions.add(faction)
        if values.get("def") in self._player_defs:
            self.player_factions.append(faction)
            relations = [fields(relation) for relation in element.iterfind("relations/li")]
            self._enemies_of[faction] = {tie.get("other", "") for tie in relations if tie.get("kind") == "Hostile"}
