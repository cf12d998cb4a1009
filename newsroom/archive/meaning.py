"""Derives the stored records afresh when the catalogue, the game's install or a death's records have changed.

Printed stories keep their own copies of their receipts, which this never touches.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from newsroom.activity import busy_with
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.writing import put_colony, replace_records
from newsroom.config.events_file import load_mod_events
from studio_schemas.catalogue import fingerprint, news_value
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.pawn import Pawn
from studio_schemas.reading import Reading
from studio_schemas.record import Record

_BATCH_SIZE = 5000
_STORED_BETWEEN = "SELECT id, document, news_value, occasion FROM records WHERE tick >= ? AND tick < ? ORDER BY tick"
_IN_DEATHS_NEAR = """
    WITH near AS (
        SELECT DISTINCT tick, occasion FROM json_each(?1) CROSS JOIN records
        ON topic = 'death' AND tick BETWEEN value - ?2 AND value + ?2
    )
    SELECT DISTINCT id, records.occasion, document FROM near CROSS JOIN records
    ON records.tick BETWEEN near.tick - 2 * ?2 AND near.tick + 2 * ?2 AND records.occasion = near.occasion
"""


def follow_catalogue(archive: Archive) -> None:
    load_mod_events()
    if _derived_from(archive, "catalogue") != fingerprint():
        _derive_afresh(archive, "catalogue", fingerprint())


def follow_install(archive: Archive, install: str, identify: Callable[[Record], None]) -> None:
    """`install` is a fingerprint. If it is new, `identify` sets the English and templates of each record."""
    if _derived_from(archive, "install") != install:
        _derive_afresh(archive, "install", install, identify)


def derive_if_stale(reading: Reading) -> None:
    """For a save that was read before the player's rows were loaded."""
    if reading.catalogue != fingerprint():
        from studio_schemas.catalogue.meaning import derive

        derive(reading.records, {pawn.id: pawn for pawn in reading.pawns})
        reading.catalogue = fingerprint()


def rejoin_deaths(archive: Archive, fresh: Sequence[Record], pawns: Iterable[Pawn]) -> None:
    """Once a save has forgotten a death's letter, the corpse tells of it anew. Call it when `fresh` has been stored."""
    ticks = [record.tick for record in fresh if record.topic == "death" and record.dated]
    rows = archive.db.execute(_IN_DEATHS_NEAR, (json.dumps(ticks), TICKS_PER_HOUR)).fetchall()
    if {row["id"] for row in rows} <= {record.id for record in fresh}:
        return
    from studio_schemas.catalogue.occasions import group_occasions

    records = [Record.model_validate_json(row["document"]) for row in rows]
    group_occasions(records, {pawn.id: pawn for pawn in pawns})
    replace_records(
        archive, [each for each, row in zip(records, rows, strict=True) if each.occasion != row["occasion"]]
    )


def derived_in_batches(batches: Iterable[list[Record]], pawns: Mapping[str, Pawn]) -> Iterator[list[Record]]:
    """For more records than fit in memory. The batches come oldest first, and an occasion may span two."""
    from studio_schemas.catalogue.meaning import derive

    still_open: list[Record] = []
    for batch in batches:
        derive([*still_open, *batch], pawns)
        recent = {record.id: record for record in batch if batch[-1].tick - record.tick <= TICKS_PER_DAY}
        still_open = [record.model_copy(deep=True) for record in recent.values() if record.occasion in recent]
        yield batch


def _derived_from(archive: Archive, source: str) -> str:
    return str(archive.db.execute(f"SELECT {source} FROM derived_from").fetchone()[0])


def _derive_afresh(
    archive: Archive, source: str, latest: str, identify: Callable[[Record], None] | None = None
) -> None:
    with archive.transaction() as db:
        # Another process may have done it while this one waited for the lock.
        if not db.execute(f"UPDATE derived_from SET {source} = ?1 WHERE {source} != ?1", (latest,)).rowcount:
            return
        if not (ticks := [tick for (tick,) in db.execute("SELECT tick FROM records ORDER BY tick")]):
            return
        as_stored: dict[str, tuple[object, ...]] = {}

        def batches() -> Iterator[list[Record]]:
            starts = sorted(set(ticks[::_BATCH_SIZE]))
            for start, end in pairwise([*starts, ticks[-1] + 1]):
                rows = db.execute(_STORED_BETWEEN, (start, end)).fetchall()
                as_stored.update({row[0]: row[1:] for row in rows})
                records = [Record.model_validate_json(row["document"]) for row in rows]
                if identify:
                    for record in records:
                        identify(record)
                yield records

        has_changed = False
        with busy_with("Bringing the records up to date") as activity:
            for batch in derived_in_batches(batches(), lookup.pawns(archive)):
                changed = [each for each in batch if as_stored.pop(each.id) != _as_stored(each)]
                replace_records(archive, changed)
                has_changed |= bool(changed)
                activity.done += len(batch) / len(ticks)
        if has_changed:
            put_colony(archive, lookup.colony(archive))


def _as_stored(record: Record) -> tuple[object, ...]:
    return record.to_json(), news_value(record), record.occasion
