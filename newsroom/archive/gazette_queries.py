"""The lists and counts behind the gazette's pages. Most are read from indexes, without parsing a document."""

import json
from collections.abc import Iterable

from frontpage.source import CitedEvents, Holding
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from newsroom.archive.record_queries import SUMMARY_COLUMNS
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, RecordSummary


def rewordings(archive: Archive) -> int:
    """Rises whenever a stored record's words change."""
    return int(archive.db.execute("SELECT rewordings FROM record_changes").fetchone()[0])


def residents(archive: Archive) -> list[Pawn]:
    rows = archive.db.execute(
        "SELECT document FROM pawns WHERE json_extract(document, '$.named')"
        " AND (json_extract(document, '$.everColonist') OR json_extract(document, '$.status') = 'colonist')"
    )
    pawns = [Pawn.model_validate_json(document) for (document,) in rows]
    return sorted(pawns, key=lambda pawn: (pawn.short_name.casefold(), pawn.id))


def cited_events(archive: Archive) -> dict[int, CitedEvents]:
    """By story number. Only a notice can name somebody who is not on file, so no other document is parsed."""
    rows = archive.db.execute(
        "SELECT story, id, topic, first_pawn, second_pawn,"
        f" CASE WHEN kind {IN_LIST} THEN json_extract(records.document, '$.roles') END"
        " FROM receipts CROSS JOIN records ON id = record ORDER BY story, record",
        (json.dumps(NOTICE_KINDS),),
    )
    found: dict[int, CitedEvents] = {}
    for story, record_id, topic, first, second, roles in rows:
        events = found.setdefault(story, CitedEvents(set(), set(), {}))
        events.topics.update(filter(None, [topic]))
        events.pawns.update(filter(None, [first, second]))
        for role in json.loads(roles or "[]"):
            if not role.get("pawn"):
                events.unlinked.setdefault(role["name"], []).append(record_id)
    return found


def dossiers(archive: Archive, pawn_ids: Iterable[str]) -> dict[str, tuple[int, ...]]:
    """For each pawn, numbers that change whenever its records do."""
    rows = archive.db.execute(
        "SELECT pawn, count(*), max(record), (SELECT changes FROM record_changes) FROM record_pawns"
        f" WHERE pawn {IN_LIST} GROUP BY pawn",
        (json.dumps(list(pawn_ids)),),
    )
    return {pawn: tuple(state) for pawn, *state in rows}


def record_count(archive: Archive, pawn_id: str) -> int:
    query = (
        "SELECT count(*) FROM record_pawns WHERE pawn = ?"
        " AND record NOT IN (SELECT number FROM records WHERE standing != 'current')"
    )
    return int(archive.db.execute(query, (pawn_id,)).fetchone()[0])


def summaries(archive: Archive, ids: Iterable[str]) -> list[RecordSummary]:
    rows = archive.db.execute(
        f"SELECT {SUMMARY_COLUMNS} FROM records WHERE standing = 'current' AND id {IN_LIST}", (json.dumps(list(ids)),)
    )
    return list(map(RecordSummary._make, rows))


def latest_of(archive: Archive, pawn_id: str, limit: int) -> list[RecordSummary]:
    rows = archive.db.execute(
        f"SELECT {SUMMARY_COLUMNS} FROM record_pawns CROSS JOIN records ON record = number"
        " WHERE standing = 'current' AND pawn = ? ORDER BY record_tick DESC, kind, length(id) DESC, id DESC LIMIT ?",
        (pawn_id, limit),
    )
    return list(map(RecordSummary._make, rows))


def days_together(archive: Archive, events: Iterable[str]) -> dict[tuple[str, str], int]:
    rows = archive.db.execute(
        "SELECT min(first_pawn, second_pawn), max(first_pawn, second_pawn), count(DISTINCT day) FROM records"
        f" WHERE event {IN_LIST} AND standing = 'current' AND first_pawn != second_pawn GROUP BY 1, 2",
        (json.dumps(list(events)),),
    )
    return {(one, other): days for one, other, days in rows}


def holdings(archive: Archive) -> list[Holding]:
    rows = archive.db.execute(
        "SELECT kind, count(*), min(day), max(day) FROM records WHERE standing = 'current'"
        " GROUP BY kind ORDER BY 2 DESC, 1"
    )
    return list(map(Holding._make, rows))
