"""Finds current records by what they are or whom they name, for the checker and the reporters."""

import json
from collections.abc import Iterable

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST, OLDEST_FIRST
from studio_schemas.record import NOTICE_KINDS, Record, RecordSummary

SUMMARY_COLUMNS = "id, kind, event, topic, occasion, tick, day, first_pawn, second_pawn, subject"


def summaries(archive: Archive, events: Iterable[str], pawn_id: str | None = None) -> list[RecordSummary]:
    """The records of these catalogue rows, oldest first. `pawn_id` keeps those in which that pawn has a role."""
    rows = archive.db.execute(
        f"SELECT {SUMMARY_COLUMNS} FROM records WHERE event {IN_LIST} AND standing = 'current'"
        f" AND (?2 IS NULL OR ?2 IN (first_pawn, second_pawn)) ORDER BY {OLDEST_FIRST}",
        (json.dumps(list(events)), pawn_id),
    )
    return list(map(RecordSummary._make, rows))


def dated_summaries(archive: Archive, events: Iterable[str]) -> list[RecordSummary]:
    """As `summaries`, less the records whose day is only that of the save which showed them."""
    rows = archive.db.execute(
        f"SELECT {SUMMARY_COLUMNS} FROM records WHERE event {IN_LIST} AND standing = 'current'"
        f" AND json_extract(document, '$.dated') IS NULL ORDER BY {OLDEST_FIRST}",
        (json.dumps(list(events)),),
    )
    return list(map(RecordSummary._make, rows))


def notices_naming(archive: Archive, pawn_id: str) -> list[Record]:
    rows = archive.db.execute(
        "SELECT document FROM record_pawns JOIN records ON number = record"
        f" WHERE pawn = ? AND kind {IN_LIST} AND standing = 'current'",
        (pawn_id, json.dumps(NOTICE_KINDS)),
    )
    return [Record.model_validate_json(document) for (document,) in rows]


def reading_alike(archive: Archive, record_id: str, days: tuple[int, int] | None = None) -> list[str]:
    """The ids of the records with the same pawns and words as this one, oldest first. `days` are the first and last."""
    rows = archive.db.execute(
        """
        SELECT other.id FROM records AS one JOIN records AS other USING (kind, def)
        WHERE one.id = ?1 AND other.standing = 'current' AND (?2 IS NULL OR other.day BETWEEN ?2 AND ?3)
            AND other.first_pawn IS one.first_pawn AND other.second_pawn IS one.second_pawn
            AND json_extract(other.document, '$.text', '$.label') = json_extract(one.document, '$.text', '$.label')
        ORDER BY other.tick, length(other.id), other.id
        """,
        (record_id, *(days or (None, None))),
    )
    return [alike for (alike,) in rows]


def unlisted_defs(archive: Archive) -> list[tuple[str, str, int, str]]:
    """Each tale or talk that the catalogue has no row for: its kind, def, number of records and latest text."""
    rows = archive.db.execute(
        "SELECT kind, def, count(*), json_extract(document, '$.text'), max(tick) FROM records"
        " WHERE event IS NULL AND kind IN ('tale', 'talk') AND standing = 'current' GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2"
    )
    return [row[:4] for row in rows]
