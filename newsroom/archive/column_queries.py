"""Finds current records for the standing columns and the special editions."""

import json
from collections.abc import Iterable

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST, OLDEST_FIRST
from newsroom.archive.record_queries import SUMMARY_COLUMNS
from studio_schemas.record import RecordSummary


def summaries_between(archive: Archive, events: Iterable[str], first_day: int, last_day: int) -> list[RecordSummary]:
    """The records of these catalogue rows, oldest first."""
    rows = archive.db.execute(
        f"SELECT {SUMMARY_COLUMNS} FROM records WHERE event {IN_LIST} AND standing = 'current'"
        f" AND day BETWEEN ? AND ? ORDER BY {OLDEST_FIRST}",
        (json.dumps(list(events)), first_day, last_day),
    )
    return list(map(RecordSummary._make, rows))


def no_longer_standing(archive: Archive, ids: Iterable[str]) -> set[str]:
    """Those that a reload has undone."""
    query = f"SELECT id FROM records WHERE id {IN_LIST} AND standing = 'abandoned'"
    return {record_id for (record_id,) in archive.db.execute(query, (json.dumps(list(ids)),))}
