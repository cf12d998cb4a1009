"""The only writer of the colony, its pawns and its records. Call it inside a transaction."""

import json
from collections.abc import Iterable, Sequence

from newsroom.archive import index
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.catalogue import news_value
from studio_schemas.colony import Colony
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record


def add_records(archive: Archive, records: Iterable[Record]) -> None:
    (last,) = archive.db.execute("SELECT coalesce(max(number), 0) FROM records").fetchone()
    _insert(archive, "INSERT", list(enumerate(sorted(records, key=lambda record: record.tick), last + 1)))


def replace_records(archive: Archive, records: Sequence[Record]) -> None:
    """Overwrites stored records. Each keeps its number, which other tables may refer to."""
    db = archive.db
    wanted = json.dumps([record.id for record in records])
    old = db.execute(
        f"SELECT id, number, search_key, json_extract(document, '$.pawns') AS pawns FROM records WHERE id {IN_LIST}",
        (wanted,),
    ).fetchall()
    db.executemany("DELETE FROM record_search WHERE rowid = ?", [(row["search_key"],) for row in old])
    db.executemany(
        "DELETE FROM record_pawns WHERE pawn = ? AND record = ?",
        [(pawn["_ref"], row["number"]) for row in old for pawn in json.loads(row["pawns"])],
    )
    numbers = {row["id"]: row["number"] for row in old}
    _insert(archive, "REPLACE", [(numbers[record.id], record) for record in records])


def _insert(archive: Archive, verb: str, numbered: Sequence[tuple[int, Record]]) -> None:
    keys = [index.search_key(record, number) for number, record in numbered]
    archive.db.executemany(
        f"{verb} INTO records (number, id, kind, def, outcome, tick, day, first_pawn, second_pawn, subject, standing,"
        f" event, topic, news_value, occasion, document, search_key) VALUES ({', '.join('?' * 17)})",
        [(number, *_columns(record), key) for (number, record), key in zip(numbered, keys, strict=True)],
    )
    archive.db.executemany(
        "INSERT OR IGNORE INTO record_pawns VALUES (?, ?, ?)",
        sorted((pawn.ref, number, record.tick) for number, record in numbered for pawn in record.pawns),
    )
    entries = ((key, index.words(record), index.tags(record)) for (_, record), key in zip(numbered, keys, strict=True))
    # FTS5 starts a new segment whenever a rowid is out of order.
    archive.db.executemany("INSERT INTO record_search (rowid, words, tags) VALUES (?, ?, ?)", sorted(entries))


def _columns(record: Record) -> tuple[object, ...]:
    slots = {role.slot: role.pawn for role in record.roles}
    return (
        record.id,
        record.kind,
        record.def_name,
        record.outcome,
        record.tick,
        record.colony_day,
        slots.get("first"),
        slots.get("second"),
        record.subject and record.subject.label,
        record.standing,
        record.event,
        record.topic,
        news_value(record),
        record.occasion,
        record.to_json(),
    )


def put_pawns(archive: Archive, pawns: Iterable[Pawn]) -> None:
    archive.db.executemany(
        "INSERT INTO pawns VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET document = excluded.document"
        " WHERE document != excluded.document",
        [(pawn.id, pawn.to_json()) for pawn in pawns],
    )


def put_colony(archive: Archive, colony: Colony) -> None:
    """The last step of any change: it counts the records, and tells caches that they are stale."""
    count, first_day = archive.db.execute(
        "SELECT (SELECT count(*) FROM records) - (SELECT count(*) FROM records WHERE standing != 'current'),"
        " (SELECT day FROM records WHERE standing = 'current' ORDER BY tick LIMIT 1)"
    ).fetchone()
    counted = colony.model_copy(
        update={"colony_key": archive.key, "record_count": count, "first_record_day": first_day}
    )
    archive.db.execute(
        "INSERT INTO colony VALUES (1, ?, 1)"
        " ON CONFLICT (id) DO UPDATE SET document = excluded.document, version = version + 1",
        (counted.to_json(),),
    )
