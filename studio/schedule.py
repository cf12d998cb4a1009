"""Drafts an edition: when asked, or every so many game days."""

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.prints import editions, last_drafting_day, set_last_drafting_day
from newsroom.assignments.editor import assign_edition
from studio_schemas.desk import Ticket
from studio_schemas.edition_size import STORIES_IN_AN_EDITION


def draft_edition(archive: Archive) -> list[Ticket]:
    with archive.transaction():
        set_last_drafting_day(archive, lookup.colony(archive).current_day)
        return assign_edition(archive, STORIES_IN_AN_EDITION)


def next_edition_day(archive: Archive, every_days: int) -> int:
    """Counts from the last edition that was drafted here or printed anywhere. With none, one is due today."""
    today = lookup.colony(archive).current_day
    days = [last_drafting_day(archive), *(edition.colony_day for edition in editions(archive))]
    # A reload can put an edition in the colony's future.
    return max((day + every_days for day in days if day is not None and day <= today), default=today)


def draft_edition_if_due(archive: Archive, every_days: int) -> list[Ticket]:
    def is_due() -> bool:
        return next_edition_day(archive, every_days) <= lookup.colony(archive).current_day

    if not is_due():
        return []
    with archive.transaction():
        # Another studio may have drafted it while this one waited for the lock.
        return draft_edition(archive) if is_due() else []
