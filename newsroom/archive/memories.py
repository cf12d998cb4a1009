"""Knows a memory again in a later save. The game gives it no id, and its age dates it only to within a few minutes."""

from collections.abc import Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from studio_schemas.catalogue.memories import AGE_STEP_TICKS
from studio_schemas.clock import TICKS_PER_YEAR
from studio_schemas.record import Record

# The id of a dated memory ends with this and its tick.
_DATE_MARK = "-at"
_LONGEST_MEMORY_TICKS = 3 * TICKS_PER_YEAR
_OUT_OF_PLAY = ("outsider", "unknown")


def first_ids(archive: Archive, records: Sequence[Record]) -> dict[str, str]:
    """For each memory that the archive holds under another id, that id."""
    memories = sorted((record for record in records if record.kind == "memory"), key=lambda record: record.tick)
    if not memories:
        return {}
    known: dict[str, dict[str, tuple[int, bool]]] = {}
    rows = archive.db.execute(
        "SELECT id, tick, standing = 'current' FROM records WHERE id BETWEEN 'record-memory-' AND 'record-memory.'"
        " AND tick > ? ORDER BY tick",
        (memories[-1].tick - _LONGEST_MEMORY_TICKS - AGE_STEP_TICKS,),
    )
    present = {record.id for record in memories}
    held = set()
    for record_id, tick, is_current in rows:
        if record_id in present:
            held.add(record_id)
        elif (stem := _stem(record_id)) != record_id:
            known.setdefault(stem, {})[record_id] = tick, is_current
    unplaced = [memory for memory in memories if memory.id not in held and _stem(memory.id) in known]
    found: dict[str, str] = {}

    def adopt(memory: Record, candidates: list[str]) -> None:
        if candidates and memory.id not in found:
            found[memory.id] = candidates[-1]
            del known[_stem(memory.id)][candidates[-1]]

    for memory in filter(lambda each: each.dated, unplaced):
        others = known[_stem(memory.id)].items()
        adopt(memory, [other for other, (tick, _) in others if abs(tick - memory.tick) <= AGE_STEP_TICKS])
    # While a pawn is away its memories do not age, so they come back looking newer than they are.
    holders = lookup.pawns(archive, {memory.pawns[0].ref for memory in unplaced if memory.id not in found})
    is_later = bool(holders) and max(record.colony_day for record in records) >= lookup.colony(archive).current_day
    away = {pawn.id for pawn in holders.values() if is_later and pawn.status in _OUT_OF_PLAY}
    for memory in unplaced:
        if not memory.dated or memory.pawns[0].ref in away:
            others = known[_stem(memory.id)].items()
            adopt(memory, [other for other, (tick, is_current) in others if is_current and tick < memory.tick])
    return found


def under_first_ids(archive: Archive, records: list[Record]) -> list[Record]:
    new_ids = first_ids(archive, records)
    return [_renamed(record, new_ids) for record in records] if new_ids else records


def _renamed(record: Record, new_ids: dict[str, str]) -> Record:
    """Far quicker than `identity.renamed`, since little else refers to a memory."""
    if record.id not in new_ids and record.same_as not in new_ids:
        return record
    same_as = new_ids.get(record.same_as or "", record.same_as)
    return record.model_copy(update={"id": new_ids.get(record.id, record.id), "same_as": same_as})


def _stem(record_id: str) -> str:
    """Its holder, def and other pawn."""
    stem, _, tick = record_id.rpartition(_DATE_MARK)
    return stem if tick.lstrip("-").partition("-")[0].isdecimal() else record_id
