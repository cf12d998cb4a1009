"""What the archive remembers of each save that it has read."""

import json
import sys
import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from newsroom.archive.damage import damaged
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.base import ID_PATTERN, Model
from studio_schemas.catalogue import who_died
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.colony import Colony
from studio_schemas.pawn import Pawn
from studio_schemas.reading import Reading
from studio_schemas.record import MOVABLE_KINDS, Record

# Stands in a pawn state for the day of whichever save shows it, so that an unchanged pawn is stored once.
DAY_OF_SAVE = 0
# How far ahead of ours another machine's clock may run before its dates count as wrong.
CLOCK_DRIFT_SECONDS = 600


# Hundreds of saves show each record, and every save is in memory at once when the line of play is worked out.
_SharedIds = Annotated[list[str], AfterValidator(lambda ids: list(map(sys.intern, ids)))]
_LONG_LISTS = {"records", "ticks", "moments", "pawn_states", "alive", "dead"}


@dataclass(frozen=True, slots=True)
class Moment:
    tick: int
    colony_day: int
    hour: int
    date: str | None = None


class Death(Model):
    pawn: str
    tick: int


class Ruling(Model):
    """The player's word on a save's doubtful records. It holds while the save `under` is on the line of play."""

    keep: bool
    under: str


class Save(Model):
    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["save"] = Field(default="save", alias="_type")
    file: str = ""
    written_at: float
    seen_at: float
    # Absolute.
    tick: int
    play_time: float | None = None
    next_ids: dict[str, int] = {}
    colony: Colony
    # Parallel lists: each record that the save showed, and the tick at which it showed it.
    records: _SharedIds = []
    ticks: list[int] = []
    # The dates that go with the ticks of its movable records.
    moments: list[Moment] = []
    pawn_states: _SharedIds = []
    alive: _SharedIds = []
    dead: list[Death] = []
    # The player has said that they are not playing on from this one.
    passed_over: bool = False
    ruling: Ruling | None = None

    @property
    def order(self) -> tuple[int, float, float, float]:
        """Its place in game time. A paused game can be saved twice on one tick, and an upgrade reads a save anew."""
        return self.tick, self.play_time or 0, self.written_at, self.seen_at

    @property
    def is_dated(self) -> bool:
        """Whether the file's date can be believed: one in the future cannot."""
        return self.written_at <= self.seen_at + CLOCK_DRIFT_SECONDS


class PawnState(Model):
    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["pawnState"] = Field(default="pawnState", alias="_type")
    pawn: Pawn


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def save_id(reading: Reading) -> str:
    """The same for every copy of a save, however it is named, dated or packed."""
    colony = reading.colony
    content = (
        (colony.name, colony.game_tick, colony.current_day, reading.play_time, sorted(reading.next_ids.items())),
        sorted(f"{record.id} {record.tick} {record.def_name} {record.text}" for record in reading.records),
        sorted(f"{pawn.id} {pawn.name} {pawn.status}" for pawn in reading.pawns),
    )
    return f"save-{digest(json.dumps(content))}"


@dataclass
class ShownRecords:
    """What is remembered of the records in a save. They can be added a batch at a time."""

    ids: list[str] = field(default_factory=list)
    ticks: list[int] = field(default_factory=list)
    moments: dict[int, Moment] = field(default_factory=dict)
    deaths: dict[str, int] = field(default_factory=dict)
    newest_letter: int = 0

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            self.ids.append(record.id)
            self.ticks.append(record.tick)
            if record.kind in MOVABLE_KINDS or not record.dated:
                self.moments[record.tick] = Moment(record.tick, record.colony_day, record.hour, record.date)
            if record.kind == "letter":
                self.newest_letter = max(self.newest_letter, record.tick)
            if (deceased := who_died(record)) and deceased.pawn:
                self.deaths[deceased.pawn] = record.tick


def describe_save(
    identifier: str, reading: Reading, shown: ShownRecords, states: Iterable[PawnState], file: str, written_at: float
) -> Save:
    """What the archive keeps of a save. `reading` must already have the archive's ids."""
    colony = reading.colony
    if colony.game_tick is None:
        tick = max([(colony.current_day - 1) * TICKS_PER_DAY, *shown.ticks])
    else:
        tick = colony.game_tick + (colony.start_tick or 0)
    alive = [pawn.id for pawn in reading.pawns if pawn.status not in ("dead", "unknown")]
    return Save(
        id=identifier,
        file=file,
        written_at=written_at,
        seen_at=time.time(),
        tick=tick,
        play_time=reading.play_time,
        next_ids=reading.next_ids,
        colony=colony,
        records=shown.ids,
        ticks=shown.ticks,
        moments=list(shown.moments.values()),
        pawn_states=[state.id for state in states],
        alive=alive,
        dead=_deaths(reading, shown, set(alive)),
    )


def pawn_state(pawn: Pawn, day: int) -> PawnState:
    undated = pawn.model_copy(update={"as_of_day": DAY_OF_SAVE}) if pawn.as_of_day == day else pawn
    return PawnState(id=f"state-{digest(undated.to_json())}", pawn=undated)


def _deaths(reading: Reading, shown: ShownRecords, alive: set[str]) -> list[Death]:
    # A death of which the save holds no record came before its newest letter.
    ticks = {pawn.id: shown.newest_letter for pawn in reading.pawns if pawn.status == "dead"} | shown.deaths
    return [Death(pawn=pawn, tick=tick) for pawn, tick in ticks.items() if pawn not in alive]


def all_saves(archive: Archive) -> list[Save]:
    return _in_game_order(archive, "SELECT document, lists FROM saves")


def head_saves(archive: Archive) -> list[Save]:
    return _in_game_order(archive, "SELECT document, lists FROM saves WHERE is_head")


def _in_game_order(archive: Archive, query: str) -> list[Save]:
    rows = archive.db.execute(query)
    return sorted((_unpacked(archive, *row) for row in rows), key=lambda save: save.order)


def find_save(archive: Archive, identifier: str) -> Save | None:
    row = archive.db.execute("SELECT document, lists FROM saves WHERE id = ?", (identifier,)).fetchone()
    return _unpacked(archive, *row) if row else None


def last_written(archive: Archive) -> float | None:
    latest: float | None = archive.db.execute("SELECT max(written_at) FROM saves WHERE is_dated").fetchone()[0]
    return latest


def put_saves(archive: Archive, saves: Iterable[Save], states: Iterable[PawnState] = ()) -> None:
    archive.db.executemany(
        "INSERT INTO saves (id, written_at, is_dated, document, lists) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (id) DO UPDATE SET written_at = ?2, is_dated = ?3, document = ?4, lists = ?5",
        [(save.id, save.written_at, save.is_dated, *_packed(save)) for save in saves],
    )
    archive.db.executemany(
        "INSERT OR IGNORE INTO pawn_states VALUES (?, ?)", [(state.id, state.to_json()) for state in states]
    )


def _packed(save: Save) -> tuple[str, bytes]:
    lists = save.model_dump_json(include=_LONG_LISTS, exclude_none=True)
    return save.model_dump_json(exclude=_LONG_LISTS, exclude_none=True), zlib.compress(lists.encode(), level=3)


def _unpacked(archive: Archive, document: str, lists: bytes | None) -> Save:
    if lists is not None:
        try:
            # Two JSON objects become one.
            document = f"{document.removesuffix('}')},{zlib.decompress(lists).decode().removeprefix('{')}"
        except zlib.error as error:
            raise damaged(archive.folder, "is damaged") from error
    return Save.model_validate_json(document)


def mark_heads(archive: Archive, heads: Iterable[Save]) -> None:
    archive.db.execute("UPDATE saves SET is_head = 0 WHERE is_head")
    archive.db.executemany("UPDATE saves SET is_head = 1 WHERE id = ?", [(head.id,) for head in heads])


def pawn_states_by_id(archive: Archive, ids: Iterable[str]) -> dict[str, Pawn]:
    rows = archive.db.execute(f"SELECT id, document FROM pawn_states WHERE id {IN_LIST}", (json.dumps(list(ids)),))
    return {state: PawnState.model_validate_json(document).pawn for state, document in rows}


def all_pawn_states(archive: Archive) -> list[PawnState]:
    rows = archive.db.execute("SELECT document FROM pawn_states ORDER BY id")
    return [PawnState.model_validate_json(document) for (document,) in rows]
