"""Finds which world a save is set in, for a small part of the cost of reading it."""

from contextlib import closing
from pathlib import Path

from ingest.cursor import Cursor, Damaged, fields, parse, plain_chunks
from ingest.unpack import NOT_A_SAVE, Unreadable, documents


def world_seed(path: Path) -> str | None:
    """Raises `Unreadable` or `OSError` for a file that cannot be read that far."""
    with closing(documents(path)) as streams:
        cursor = Cursor(plain_chunks(next(streams)))
        if not cursor.starts_with(b"savegame"):
            raise Unreadable(NOT_A_SAVE)
        if not all(_find(cursor, name) for name in (b"game", b"world", b"info")):
            return None
        try:
            return fields(parse(cursor.take(b"info"))).get("seedString")
        except Damaged:
            return None


def _find(cursor: Cursor, wanted: bytes) -> bool:
    for name in cursor.children():
        if name == wanted:
            return True
        cursor.skip(name)
    return False
