"""Stores each story's place in the workflow, its drafts and its log. `newsroom.workflow` decides what may happen."""

import json
from collections.abc import Iterable, Mapping, Sequence
from sqlite3 import Row

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.desk import Decision, Pitch, Revision, Ticket
from studio_schemas.draft import Verdict
from studio_schemas.story import STAGES, Stage

_WITH_LATEST_DRAFT = "stories LEFT JOIN revisions ON revisions.story = stories.id AND number = stories.revision"
_TICKETS = f"""
    SELECT stories.*, number, draft, author, byline, verdict, filed_at,
        EXISTS (SELECT 1 FROM prints WHERE prints.story = stories.id AND retracted) AS retracted,
        (SELECT json_extract(document, '$.reload') FROM prints
            WHERE prints.story = stories.id AND reload_extent NOT NULL) AS reload
    FROM {_WITH_LATEST_DRAFT}
"""
_LARGEST_ID = 2**63 - 1


def find_ticket(archive: Archive, story_id: int) -> Ticket | None:
    if not 0 < story_id <= _LARGEST_ID:
        return None
    row = archive.db.execute(f"{_TICKETS} WHERE id = ?", (story_id,)).fetchone()
    return _ticket(row) if row else None


def tickets(archive: Archive, stages: Iterable[Stage] = STAGES, newest: int = -1) -> list[Ticket]:
    """Oldest first. `newest` keeps only that many of the latest."""
    rows = archive.db.execute(
        f"{_TICKETS} WHERE stage {IN_LIST} ORDER BY id DESC LIMIT ?", (json.dumps(list(stages)), newest)
    )
    return [_ticket(row) for row in rows][::-1]


def stage_counts(archive: Archive) -> dict[Stage, int]:
    return dict.fromkeys(STAGES, 0) | dict(archive.db.execute("SELECT stage, count(*) FROM stories GROUP BY stage"))


def titles(archive: Archive, stages: Iterable[str] = STAGES) -> dict[int, str]:
    """Each story's headline and topic as one text to search, newest first."""
    rows = archive.db.execute(
        "SELECT id, coalesce(json_extract(draft, '$.headline'), '') || ' ' || json_extract(pitch, '$.topic')"
        f" FROM {_WITH_LATEST_DRAFT} WHERE stage {IN_LIST} ORDER BY id DESC",
        (json.dumps(list(stages)),),
    )
    return dict(rows.fetchall())


def next_waiting(archive: Archive, after: int = 0) -> int | None:
    """The next story on the editor's desk, going round to the first."""
    query = "SELECT id FROM stories WHERE stage = 'editor' AND id != :after ORDER BY id < :after, id LIMIT 1"
    row = archive.db.execute(query, {"after": after}).fetchone()
    return row[0] if row else None


def stories_holding(archive: Archive, record_id: str) -> list[tuple[int, str]]:
    """Each story with a lead or a receipt of the same occasion as this record, with that record's id. Oldest first."""
    rows = archive.db.execute(
        "SELECT story, record FROM story_records CROSS JOIN records ON id = record"
        " WHERE occasion = (SELECT occasion FROM records WHERE id = ?) ORDER BY story",
        (record_id,),
    )
    return [(story, record) for story, record in rows]


def ids_by_uid(archive: Archive) -> dict[str, int]:
    return dict(archive.db.execute("SELECT uid, id FROM stories").fetchall())


def revisions(archive: Archive, story_id: int) -> list[Revision]:
    rows = archive.db.execute("SELECT * FROM revisions WHERE story = ? ORDER BY number", (story_id,))
    return [Revision.model_validate(_decoded(row, "draft", "verdict")) for row in rows]


def decisions(archive: Archive, story_id: int) -> list[Decision]:
    rows = archive.db.execute("SELECT * FROM decisions WHERE story = ? ORDER BY id", (story_id,))
    return [Decision.model_validate(_decoded(row, "verdict")) for row in rows]


def add_story(
    archive: Archive, uid: str, pitch: Pitch, at: str, reserved_for: str | None = None, story_id: int | None = None
) -> int:
    """A new story at the reporting stage, under the next free id unless one is given."""
    with archive.transaction() as db:
        (added,) = db.execute(
            "INSERT INTO stories (id, uid, stage, pitch, reserved_for, updated_at)"
            " VALUES (?, ?, 'reporting', ?, ?, ?) RETURNING id",
            (story_id, uid, pitch.to_json(), reserved_for, at),
        ).fetchone()
        db.executemany("INSERT OR IGNORE INTO story_records VALUES (?, ?, 1)", [(added, lead) for lead in pitch.leads])
        return int(added)


def update_story(archive: Archive, story_id: int, columns: Mapping[str, object]) -> None:
    assignments = ", ".join(f"{column} = ?" for column in columns)
    archive.db.execute(f"UPDATE stories SET {assignments} WHERE id = ?", (*columns.values(), story_id))


def set_running_order(archive: Archive, story_ids: Sequence[int]) -> None:
    with archive.transaction() as db:
        db.execute("UPDATE stories SET position = NULL WHERE stage = 'printing'")
        db.executemany("UPDATE stories SET position = ? WHERE id = ?", enumerate(story_ids))


def append_revision(archive: Archive, story_id: int, revision: Revision) -> None:
    """It becomes the latest, and what it cites becomes the story's own."""
    with archive.transaction() as db:
        db.execute(
            "INSERT INTO revisions (story, number, draft, author, byline, verdict, filed_at)"
            " VALUES (:story, :number, :draft, :author, :byline, :verdict, :filed_at)",
            dict(revision) | {"story": story_id, "draft": revision.draft.to_json(), "verdict": _json(revision.verdict)},
        )
        db.execute("UPDATE stories SET revision = ? WHERE id = ?", (revision.number, story_id))
        db.execute("DELETE FROM story_records WHERE story = ? AND NOT is_lead", (story_id,))
        cited = [(story_id, record_id) for record_id in revision.draft.cited]
        db.executemany("INSERT OR IGNORE INTO story_records VALUES (?, ?, 0)", cited)


def latest_revision_number(archive: Archive, story_id: int) -> int:
    return int(archive.db.execute("SELECT revision FROM stories WHERE id = ?", (story_id,)).fetchone()[0])


def set_verdict(archive: Archive, story_id: int, revision: int, verdict: Verdict) -> None:
    query = "UPDATE revisions SET verdict = ? WHERE story = ? AND number = ?"
    archive.db.execute(query, (verdict.to_json(), story_id, revision))


def log_decision(archive: Archive, story_id: int, decision: Decision) -> None:
    archive.db.execute(
        "INSERT INTO decisions (story, revision, actor, action, note, verdict, at)"
        " VALUES (:story, :revision, :actor, :action, :note, :verdict, :at)",
        dict(decision) | {"story": story_id, "verdict": _json(decision.verdict)},
    )


def _json(verdict: Verdict | None) -> str | None:
    return verdict.to_json() if verdict else None


def _ticket(row: Row) -> Ticket:
    fields = _decoded(row, "pitch", "draft", "verdict", "reload")
    return Ticket.model_validate({**fields, "latest": fields if row["draft"] else None})


def _decoded(row: Row, *json_columns: str) -> dict[str, object]:
    return dict(row) | {column: json.loads(row[column]) for column in json_columns if row[column]}
