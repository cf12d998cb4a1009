"""Reads the colony, its pawns and its records by id."""

import json
from collections.abc import Iterable

from newsroom.archive.damage import damaged
from newsroom.archive.database import Archive
from studio_schemas.colony import Colony
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record

# One JSON parameter stands for any number of ids, so no list can outgrow SQLite's limit on parameters.
IN_LIST = "IN (SELECT value FROM json_each(?))"
# A record's number tells only when it was read. Within a tick, tales come before notices, and id 9 before id 10.
OLDEST_FIRST = "tick, kind DESC, length(id), id"


def colony(archive: Archive) -> Colony:
    return Colony.model_validate_json(_colony_column(archive, "document"))


def version(archive: Archive) -> int:
    return int(_colony_column(archive, "version"))


def _colony_column(archive: Archive, column: str) -> str:
    row = archive.db.execute(f"SELECT {column} FROM colony").fetchone()
    if row is None:
        raise damaged(archive.folder, "is empty")
    return str(row[0])


def has_stories(archive: Archive) -> bool:
    return archive.db.execute("SELECT 1 FROM stories").fetchone() is not None


def pawns(archive: Archive, ids: Iterable[str] | None = None) -> dict[str, Pawn]:
    """All of them, unless `ids` picks some."""
    if ids is None:
        rows = archive.db.execute("SELECT id, document FROM pawns")
    else:
        rows = archive.db.execute(f"SELECT id, document FROM pawns WHERE id {IN_LIST}", (json.dumps(list(ids)),))
    return {pawn_id: Pawn.model_validate_json(document) for pawn_id, document in rows}


def records(archive: Archive, ids: Iterable[str]) -> dict[str, Record]:
    """Oldest first, whatever their standing. An unknown id is left out."""
    rows = archive.db.execute(
        f"SELECT id, document FROM records WHERE id {IN_LIST} ORDER BY {OLDEST_FIRST}", (json.dumps(list(ids)),)
    )
    return {record_id: Record.model_validate_json(document) for record_id, document in rows}
