"""A temporary store on disk for the documents of a file that is being imported, which may not fit in memory."""

import sqlite3
from collections.abc import Iterator
from hashlib import blake2b
from typing import Literal, NamedTuple, Self

from studio_schemas.errors import Refusal

_SCHEMA = """
    CREATE TABLE documents (line INTEGER PRIMARY KEY, id TEXT UNIQUE, type TEXT, owner TEXT, tick INTEGER, json BLOB);
    CREATE INDEX documents_by_owner ON documents (type, owner);
    BEGIN;
"""


class Spooled(NamedTuple):
    line: int
    id: str
    type: str
    # The id of the document that it belongs to, if any.
    owner: str | None
    tick: int
    json: bytes


class Spool:
    def __init__(self) -> None:
        # With no name, SQLite makes a file of its own, which goes even if the process is killed.
        self._db = sqlite3.connect("", isolation_level=None)
        self._db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA temp_store = FILE; {_SCHEMA}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, *_: object) -> None:
        self._db.close()
        if isinstance(error, sqlite3.OperationalError):
            raise Refusal(f"The import needs room in the temporary folder: {error}. Free some space.") from error

    def __contains__(self, identifier: object) -> bool:
        return self._db.execute("SELECT 1 FROM documents WHERE id = ?", (identifier,)).fetchone() is not None

    def add(self, document: Spooled) -> Spooled | None:
        """If its id is taken, returns the document that has it."""
        if self._db.execute("INSERT OR IGNORE INTO documents VALUES (?, ?, ?, ?, ?, ?)", document).rowcount:
            return None
        return Spooled._make(self._db.execute("SELECT * FROM documents WHERE id = ?", (document.id,)).fetchone())

    def rewrite(self, identifier: str, tick: int, json: bytes) -> None:
        self._db.execute("UPDATE documents SET tick = ?, json = ? WHERE id = ?", (tick, json, identifier))

    def documents(self, type_name: str, order: Literal["line", "id", "tick, id"] = "line") -> Iterator[bytes]:
        rows = self._db.execute(f"SELECT json FROM documents WHERE type = ? ORDER BY {order}", (type_name,))
        return (json for (json,) in rows)

    def belonging_to(self, owner: str, type_name: str) -> list[bytes]:
        query = "SELECT json FROM documents WHERE type = ? AND owner = ? ORDER BY line"
        return [json for (json,) in self._db.execute(query, (type_name, owner))]

    def ids(self, type_name: str) -> Iterator[str]:
        rows = self._db.execute("SELECT id FROM documents WHERE type = ? ORDER BY line", (type_name,))
        return (identifier for (identifier,) in rows)

    def digest(self, *type_names: str) -> str:
        """The same for the same documents of these types, in any order."""
        hashed = blake2b(digest_size=8)
        for type_name in type_names:
            for json in self.documents(type_name, "id"):
                hashed.update(json)
        return hashed.hexdigest()
