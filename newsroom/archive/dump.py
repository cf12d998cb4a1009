"""Reads whole tables as stored JSON, one document at a time, for an export."""

from collections.abc import Iterator

from newsroom.archive.database import Archive


def pawn_documents(archive: Archive) -> Iterator[str]:
    return (document for (document,) in archive.db.execute("SELECT document FROM pawns ORDER BY id"))


def record_documents(archive: Archive) -> Iterator[str]:
    return (document for (document,) in archive.db.execute("SELECT document FROM records ORDER BY tick, id"))


def last_record_id(archive: Archive) -> str | None:
    """The one that `record_documents` ends with."""
    row = archive.db.execute("SELECT id FROM records ORDER BY tick DESC, id DESC LIMIT 1").fetchone()
    return row[0] if row else None


def record_ids(archive: Archive) -> set[str]:
    return {record_id for (record_id,) in archive.db.execute("SELECT id FROM records")}
