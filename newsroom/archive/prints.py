"""Stores the editions, the printed stories, and each story's receipts as they were at the press."""

from collections.abc import Iterable
from typing import NamedTuple

from newsroom.archive.database import Archive
from studio_schemas.desk import Pitch
from studio_schemas.record import Record
from studio_schemas.story import Edition, Story


class StandingPrint(NamedTuple):
    """A printed story that has been neither retracted nor undone by a reload."""

    story_id: int
    edition: int
    pitch: Pitch
    headline: str


def store_print(
    archive: Archive, story_id: int, document: Story, edition: Edition | None, receipts: Iterable[Record]
) -> None:
    """A receipt that the story already has stays as it was."""
    reload_extent = document.reload.extent if document.reload else None
    with archive.transaction() as db:
        if edition:
            db.execute("INSERT OR IGNORE INTO editions VALUES (?, ?)", (edition.number, edition.to_json()))
        db.execute(
            "INSERT OR REPLACE INTO prints (story, edition, document, retracted, reload_extent) VALUES (?, ?, ?, ?, ?)",
            (story_id, document.edition, document.to_json(), document.retracted, reload_extent),
        )
        db.executemany(
            "INSERT OR IGNORE INTO receipts VALUES (?, ?, ?)",
            [(story_id, record.id, record.to_json()) for record in receipts],
        )


def editions(archive: Archive) -> list[Edition]:
    rows = archive.db.execute("SELECT document FROM editions ORDER BY number")
    return [Edition.model_validate_json(document) for (document,) in rows]


def latest_edition_number(archive: Archive) -> int:
    """0 if nothing has been printed."""
    return int(archive.db.execute("SELECT coalesce(max(number), 0) FROM editions").fetchone()[0])


def printed_story(archive: Archive, story_id: int) -> Story:
    row = archive.db.execute("SELECT document FROM prints WHERE story = ?", (story_id,)).fetchone()
    return Story.model_validate_json(row[0])


def printed_stories(archive: Archive, edition: int | None = None) -> dict[int, Story]:
    """By story id, in the order in which they were printed. All of them, unless `edition` picks one."""
    rows = archive.db.execute(
        "SELECT story, document FROM prints WHERE :edition IS NULL OR edition = :edition", {"edition": edition}
    )
    stories = [(story_id, Story.model_validate_json(document)) for story_id, document in rows]
    return dict(sorted(stories, key=lambda each: (each[1].edition, each[1].position)))


def printed_receipts(archive: Archive, story_id: int) -> dict[str, Record]:
    rows = archive.db.execute("SELECT record, document FROM receipts WHERE story = ?", (story_id,))
    return {record_id: Record.model_validate_json(document) for record_id, document in rows}


def standing_prints(archive: Archive, newest: int = -1) -> list[StandingPrint]:
    """Newest first. `newest` keeps only that many."""
    rows = archive.db.execute(
        "SELECT story, edition, pitch, json_extract(document, '$.headline') FROM prints JOIN stories ON id = story"
        " WHERE NOT retracted AND NOT undone ORDER BY edition DESC, story DESC LIMIT ?",
        (newest,),
    )
    return [
        StandingPrint(story_id, edition, Pitch.model_validate_json(pitch), headline)
        for story_id, edition, pitch, headline in rows
    ]


def first_to_cite(archive: Archive, record_id: str) -> tuple[int, int] | None:
    """The id and the edition of the earliest story that cites the record and has not been retracted."""
    row = archive.db.execute(
        "SELECT story, edition FROM receipts JOIN prints USING (story) WHERE record = ? AND NOT retracted"
        " ORDER BY story LIMIT 1",
        (record_id,),
    ).fetchone()
    return (row["story"], row["edition"]) if row else None


def last_drafting_day(archive: Archive) -> int | None:
    """The game day on which the studio last drafted an edition."""
    row = archive.db.execute("SELECT drafted_on_day FROM schedule").fetchone()
    return row[0] if row else None


def set_last_drafting_day(archive: Archive, day: int) -> None:
    archive.db.execute("INSERT OR REPLACE INTO schedule VALUES (1, ?)", (day,))
