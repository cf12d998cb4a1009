"""The lists and counts behind the gazette's pages. Most are read from indexes, without parsing a document."""

import json
from collections.abc import Iterable

from frontpage.source import Entry, EventKey, Happening, Holding
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.pawn import Pawn

_HAPPENINGS = """
    SELECT records.id, kind, def, outcome, tick, day, first_pawn, second_pawn FROM {} WHERE standing = 'current' AND {}
"""
# The records of the events in a JSON list. CROSS JOIN keeps SQLite from scanning every record.
_OF_EVENTS = """
    json_each(?) CROSS JOIN records INDEXED BY records_at_a_glance ON kind = json_extract(value, '$[0]')
    AND def = json_extract(value, '$[1]') AND outcome IS json_extract(value, '$[2]')
"""


def rewordings(archive: Archive) -> int:
    """Rises whenever a stored record's words change."""
    return int(archive.db.execute("SELECT rewordings FROM record_changes").fetchone()[0])


def entries(archive: Archive, ids: Iterable[str]) -> list[Entry]:
    rows = archive.db.execute(
        "SELECT id, kind, day, json_extract(document, '$.hour'), json_extract(document, '$.label'),"
        f" json_extract(document, '$.text') FROM records WHERE id {IN_LIST} ORDER BY tick, number",
        (json.dumps(list(ids)),),
    )
    return list(map(Entry._make, rows))


def residents(archive: Archive) -> list[Pawn]:
    rows = archive.db.execute(
        "SELECT document FROM pawns WHERE json_extract(document, '$.named')"
        " AND (json_extract(document, '$.everColonist') OR json_extract(document, '$.status') = 'colonist')"
    )
    pawns = [Pawn.model_validate_json(document) for (document,) in rows]
    return sorted(pawns, key=lambda pawn: (pawn.short_name.casefold(), pawn.id))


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


def happenings(archive: Archive, ids: Iterable[str]) -> list[Happening]:
    return _happenings(archive, "records", f"id {IN_LIST}", json.dumps(list(ids)))


def latest_of(archive: Archive, pawn_id: str, limit: int) -> list[Happening]:
    latest = "pawn = ? ORDER BY record DESC LIMIT ?"
    return _happenings(archive, "record_pawns CROSS JOIN records ON record = number", latest, pawn_id, limit)


def happenings_like(archive: Archive, events: Iterable[EventKey]) -> list[Happening]:
    return _happenings(archive, _OF_EVENTS, "true ORDER BY tick, number", json.dumps(list(events)))


def days_together(archive: Archive, events: Iterable[EventKey]) -> dict[tuple[str, str], int]:
    rows = archive.db.execute(
        "SELECT min(first_pawn, second_pawn), max(first_pawn, second_pawn), count(DISTINCT day)"
        f" FROM {_OF_EVENTS} WHERE standing = 'current' AND first_pawn != second_pawn GROUP BY 1, 2",
        (json.dumps(list(events)),),
    )
    return {(one, other): days for one, other, days in rows}


def events(archive: Archive) -> list[EventKey]:
    return [tuple(row) for row in archive.db.execute("SELECT DISTINCT kind, def, outcome FROM records")]


def holdings(archive: Archive) -> list[Holding]:
    rows = archive.db.execute(
        "SELECT kind, count(*), min(day), max(day) FROM records WHERE standing = 'current'"
        " GROUP BY kind ORDER BY 2 DESC, 1"
    )
    return list(map(Holding._make, rows))


def _happenings(archive: Archive, tables: str, condition: str, *parameters: object) -> list[Happening]:
    rows = archive.db.execute(_HAPPENINGS.format(tables, condition), parameters)
    return [Happening(row[0], row[1:4], *row[4:]) for row in rows]
