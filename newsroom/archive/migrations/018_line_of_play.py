"""Format 7 trusted any file's date, took all names from the newest save, and left undone stories unmarked."""

from newsroom.archive.current_line import follow_line
from newsroom.archive.database import Archive
from newsroom.archive.saves import head_saves


def migrate(archive: Archive) -> None:
    if head_saves(archive):
        follow_line(archive)
