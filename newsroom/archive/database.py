"""Opens a colony's database, and brings it up to the current format."""

import importlib
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from studio_schemas.errors import Refusal

MIGRATIONS = Path(__file__).with_name("migrations")
# Long enough to outwait another process's largest write, an import of a whole archive.
BUSY_SECONDS = 60
_PRAGMAS = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY"
)


class Archive:
    """A connection to one colony's database. Each thread opens its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.key = folder.name
        folder.mkdir(parents=True, exist_ok=True)
        self.db = sqlite3.connect(
            folder / "archive.sqlite", timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self.db.row_factory = sqlite3.Row
        try:
            self.db.executescript(_PRAGMAS)
            self._migrate()
            self._follow_catalogue()
        except sqlite3.DatabaseError as error:
            self.db.close()
            raise Refusal(f"The archive in {folder} cannot be opened: {error}.") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, with the write lock held from the start. An inner one joins the outer."""
        if self.db.in_transaction:
            yield self.db
            return
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield self.db

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads see the archive as it stands now, whatever other connections write meanwhile."""
        self.db.execute("SAVEPOINT snapshot")
        try:
            yield
        finally:
            self.db.execute("RELEASE snapshot")

    def outside_writes(self) -> int:
        """A number that changes whenever another connection has written."""
        return int(self.db.execute("PRAGMA data_version").fetchone()[0])

    def _migrate(self) -> None:
        self.db.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)")
        known = {path.stem: path for path in migration_files()}
        applied = {row["name"] for row in self.db.execute("SELECT name FROM migrations")}
        if applied - known.keys():
            raise Refusal(f"The archive in {self.folder} was written by a newer Tattler. Upgrade to open it.")
        if applied == known.keys():
            return
        with self.transaction() as db:
            for name in known:
                # Another process may have applied it while this one waited for the lock.
                if db.execute("INSERT OR IGNORE INTO migrations VALUES (?)", (name,)).rowcount:
                    self._apply(known[name])

    def _follow_catalogue(self) -> None:
        # Imported here because it writes records, and so imports this module.
        from newsroom.archive.meaning import follow_catalogue

        follow_catalogue(self)

    def _apply(self, migration: Path) -> None:
        if migration.suffix == ".py":
            importlib.import_module(f"{__package__}.migrations.{migration.stem}").migrate(self)
        else:
            for statement in _statements(migration.read_text(encoding="utf-8")):
                self.db.execute(statement)


def migration_files() -> list[Path]:
    """A `.sql` file changes the schema, and a `.py` file's `migrate(archive)` mends the data.

    Mends come last, so that they can call today's code, which knows only today's schema.
    """
    return [*sorted(MIGRATIONS.glob("[0-9]*.sql")), *sorted(MIGRATIONS.glob("[0-9]*.py"))]


def _statements(script: str) -> Iterator[str]:
    # `executescript` would commit the open transaction first.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
