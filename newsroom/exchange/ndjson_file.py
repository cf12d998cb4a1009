"""What an NDJSON file holds, once it has been read. All but the colony and its pawns wait on disk until asked for."""

import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from newsroom.archive.identity import game_id
from newsroom.archive.saves import PawnState, Save
from newsroom.archive.spool import Spool
from newsroom.exchange import estian
from newsroom.exchange.documents import Heading
from studio_schemas.base import Model
from studio_schemas.colony import Colony
from studio_schemas.pawn import Pawn
from studio_schemas.reading import Reading
from studio_schemas.record import Record

RECORDS_IN_A_BATCH = 2000

Document = TypeVar("Document", bound=Model)


@dataclass
class NdjsonFile:
    """Whatever it hands out has lost its references to documents that the file does not hold."""

    spool: Spool
    heading: Heading
    pawns: dict[str, Pawn]
    # For the player.
    notes: list[str] = field(default_factory=list)

    @cached_property
    def reading(self) -> Reading:
        """Without the records."""
        return Reading(Colony(**dict(self.heading)), [self._mended_pawn(pawn) for pawn in self.pawns.values()], [])

    @cached_property
    def record_ids(self) -> dict[str, None]:
        return dict.fromkeys(map(sys.intern, self.spool.ids("record")))

    def records_by_id(self) -> Iterator[list[Record]]:
        """In batches, with all the holders of one game id together."""
        return _batches(map(self._record, self.spool.documents("record", "id")), lambda record: game_id(record.id))

    def records_by_tick(self) -> Iterator[list[Record]]:
        """In batches, oldest first."""
        return _batches(map(self._record, self.spool.documents("record", "tick, id")), lambda record: record.tick)

    def saves(self) -> Iterator[Save]:
        for save in self.every(Save):
            shown = {each: tick for each, tick in zip(save.records, save.ticks, strict=True) if each in self.record_ids}
            save.records, save.ticks = list(shown), list(shown.values())
            yield save

    def pawn_states(self) -> Iterator[PawnState]:
        for state in self.every(PawnState):
            if state.pawn.id in self.pawns:
                self._mended_pawn(state.pawn)
                yield state

    def forget_history(self) -> None:
        """Frees the memory of the pawns and of the records' ids, once they are in the archive."""
        self.pawns.clear()
        self.reading.pawns.clear()
        self.record_ids.clear()

    def every(self, model: type[Document]) -> Iterator[Document]:
        return map(model.model_validate_json, self.spool.documents(type_name(model)))

    def belonging_to(self, owner: str, model: type[Document]) -> list[Document]:
        return list(map(model.model_validate_json, self.spool.belonging_to(owner, type_name(model))))

    def _record(self, json: bytes) -> Record:
        record = Record.model_validate_json(json)
        if "roles" not in record.model_fields_set:
            estian.cast(record, self.pawns)
        record.id = sys.intern(record.id)
        record.pawns = [pawn for pawn in record.pawns if pawn.ref in self.pawns]
        for role in record.roles:
            role.pawn = role.pawn if role.pawn in self.pawns else None
        return record

    def _mended_pawn(self, pawn: Pawn) -> Pawn:
        records = self.record_ids
        pawn.relations = [tie for tie in pawn.relations if tie.pawn.ref in self.pawns and tie.record.ref in records]
        pawn.profile = pawn.profile if pawn.profile and pawn.profile.ref in records else None
        return pawn


def type_name(model: type[Model]) -> str:
    return str(model.model_fields["type"].default)


def _batches(records: Iterable[Record], group: Callable[[Record], Hashable]) -> Iterator[list[Record]]:
    """A batch ends between two groups, unless one group is as large as a batch."""
    batch: list[Record] = []
    for record in records:
        is_full = len(batch) >= RECORDS_IN_A_BATCH and group(record) != group(batch[-1])
        if is_full or len(batch) >= 2 * RECORDS_IN_A_BATCH:
            yield batch
            batch = []
        batch.append(record)
    if batch:
        yield batch
