"""Format 7 trusted any file's date, took all names from the newest save, and left undone stories unmarked."""

from newsroom.archive.current_line import follow_line
from newsroom.archive.database import Archive
from newsroom.archive.meaning import follow_catalogue
from newsroom.archive.reloads import held_back
from newsroom.archive.saves import head_saves


def migrate(archive: Archive) -> None:
    if head_saves(archive):
        follow_line(archive)
    if any(held_back(archive).values()):
        from newsroom.workflow.aftermath import recheck_desk

        # The checker reads what the catalogue makes of each record.
        follow_catalogue(archive)
        recheck_desk(archive)
