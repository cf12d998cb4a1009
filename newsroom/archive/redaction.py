"""Takes handles and local paths out of what an earlier version stored, printed stories included."""

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.writing import put_colony, replace_records
from studio_schemas.privacy import Redactor
from studio_schemas.record import Record

# Each column of JSON that can hold the game's words. The colony's come first, since they name the handles.
_COLUMNS = (
    ("colony", "document"),
    ("saves", "document"),
    ("pawns", "document"),
    ("pawn_states", "document"),
    ("stories", "pitch"),
    ("revisions", "draft"),
    ("revisions", "verdict"),
    ("decisions", "verdict"),
    ("prints", "document"),
    ("receipts", "document"),
)


def redact_stored(archive: Archive) -> None:
    db, redactor = archive.db, Redactor()
    changed = 0
    for table, column in _COLUMNS:
        rows = db.execute(f"SELECT rowid, {column} FROM {table} WHERE {column} IS NOT NULL")
        mended = [(after, row) for row, before in rows if (after := redactor.in_json(before)) != before]
        changed += db.executemany(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", mended).rowcount
    rows = db.execute("SELECT document FROM records")
    records = [Record.model_validate_json(after) for (before,) in rows if (after := redactor.in_json(before)) != before]
    if changed or records:
        replace_records(archive, records)
        put_colony(archive, lookup.colony(archive))
