"""Remembers which files in the save folders a colony has no need to open again."""

from pathlib import Path
from typing import NamedTuple

from newsroom.archive.database import Archive


class FileStamp(NamedTuple):
    """The game writes each autosave over an older one, so the name alone tells nothing."""

    name: str
    size: int
    written_at: float

    @classmethod
    def of(cls, path: Path) -> "FileStamp":
        status = path.stat()
        return cls(path.name.encode(errors="replace").decode(), status.st_size, status.st_mtime)


def has_seen(archive: Archive, file: FileStamp) -> bool:
    query = "SELECT 1 FROM seen_files WHERE name = ? AND size = ? AND written_at = ?"
    return archive.db.execute(query, file).fetchone() is not None


def remember(archive: Archive, file: FileStamp) -> None:
    archive.db.execute("INSERT OR IGNORE INTO seen_files VALUES (?, ?, ?)", file)
