"""What the assignment editor and the wire ask of the archive: the news on record, and what the paper has had."""

from collections.abc import Mapping
from typing import NamedTuple

from newsroom.archive.database import Archive
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft
from studio_schemas.record import Record
from studio_schemas.story import Stage


class PastStory(NamedTuple):
    id: int
    pitch: Pitch
    stage: Stage
    is_retracted: bool
    # It is on the editor's desk, and no reload has overtaken it.
    is_waiting: bool


class Reported(NamedTuple):
    """Ids of occasions."""

    # A story has them, if only as background.
    taken: set[str]
    # A story was about them.
    spent: set[str]
    # A reporter failed on these. They are free again, but fresh news goes first.
    failed: set[str]


def newest_by_topic(archive: Archive, limit: int, other_limits: Mapping[str, int]) -> list[Record]:
    """The latest current records of each topic, so that an archive of any size loads in about the same time.

    A mod's letter has no topic, and comes with them if it announced one of them.
    """
    topics = [topic for (topic,) in archive.db.execute("SELECT DISTINCT topic FROM records")]
    query = (
        "SELECT document FROM records WHERE topic IS ? AND standing = 'current'"
        " AND (topic IS NOT NULL OR kind = 'letter') ORDER BY tick DESC LIMIT ?"
    )
    records = [
        Record.model_validate_json(document)
        for topic in topics
        for (document,) in archive.db.execute(query, (topic, other_limits.get(topic, limit)))
    ]
    understood = {record.occasion for record in records if record.topic}
    return [record for record in records if record.occasion in understood]


def newest_moods(archive: Archive, limit: int) -> list[Record]:
    """Memories of no known event, such as of a bad night's sleep, that have a thought to quote."""
    rows = archive.db.execute(
        "SELECT document FROM records WHERE topic IS NULL AND standing = 'current' AND kind = 'memory'"
        " ORDER BY tick DESC LIMIT ?",
        (limit,),
    )
    moods = (Record.model_validate_json(document) for (document,) in rows)
    return [record for record in moods if "thought" in record.details]


def reported(archive: Archive) -> Reported:
    """A spiked story keeps its leads, so that they are not pitched again, and frees what it merely cited."""
    rows = archive.db.execute(
        """
        WITH held AS (
            SELECT coalesce(occasion, record) AS occasion, is_lead OR stage != 'spiked' AS is_taken,
                coalesce(json_array_length(pitch, '$.news'), 0) = 0
                OR record IN (SELECT value FROM json_each(pitch, '$.news')) AS is_news
            FROM story_records JOIN stories ON stories.id = story JOIN records ON records.id = record
        )
        SELECT occasion, max(is_taken), max(is_taken AND is_news) FROM held GROUP BY 1
        """
    ).fetchall()
    return Reported(
        taken={id for id, is_taken, _ in rows if is_taken},
        spent={id for id, _, is_spent in rows if is_spent},
        failed={id for id, is_taken, _ in rows if not is_taken},
    )


def past_stories(archive: Archive, newest: int) -> list[PastStory]:
    """Newest first. A story that a reload undid counts as retracted."""
    rows = archive.db.execute(
        """
        SELECT id, pitch, stage, coalesce(retracted OR undone, 0),
            stage = 'editor' AND json_extract(verdict, '$.passed')
        FROM stories LEFT JOIN prints ON prints.story = id
        LEFT JOIN revisions ON revisions.story = id AND revisions.number = stories.revision
        ORDER BY id DESC LIMIT ?
        """,
        (newest,),
    )
    return [
        PastStory(id, Pitch.model_validate_json(pitch), stage, bool(gone), bool(waits))
        for id, pitch, stage, gone, waits in rows
    ]


def recent_drafts(archive: Archive, newest: int, besides: int) -> list[Draft]:
    """The latest draft of each of the newest stories that have not been spiked, but for one story."""
    rows = archive.db.execute(
        "SELECT draft FROM stories JOIN revisions ON story = id AND number = revision"
        " WHERE stage != 'spiked' AND id != ? ORDER BY id DESC LIMIT ?",
        (besides, newest),
    )
    return [Draft.model_validate_json(draft) for (draft,) in rows]


def last_edition_day(archive: Archive) -> int | None:
    query = "SELECT json_extract(document, '$.colonyDay') FROM editions ORDER BY number DESC LIMIT 1"
    return next((int(day) for (day,) in archive.db.execute(query)), None)


def set_pitch(archive: Archive, story_id: int, pitch: Pitch) -> None:
    with archive.transaction() as db:
        db.execute("UPDATE stories SET pitch = ? WHERE id = ?", (pitch.to_json(), story_id))
        db.execute("DELETE FROM story_records WHERE story = ? AND is_lead", (story_id,))
        db.executemany("REPLACE INTO story_records VALUES (?, ?, 1)", [(story_id, id) for id in pitch.leads])
