"""Reads where stories stand, and holds the one way to move one: with a line in its log."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from sqlite3 import Row

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from newsroom.archive.story_leads import settle_leads
from studio_schemas.desk import Decision, Revision, Ticket
from studio_schemas.draft import Verdict
from studio_schemas.errors import Refusal
from studio_schemas.story import STAGES, Stage

IN_FLIGHT: tuple[Stage, ...] = ("reporting", "fact-check", "editor", "printing")

_TICKETS = """
    SELECT stories.*, number, draft, author, byline, verdict, filed_at
    FROM stories LEFT JOIN revisions ON revisions.story = stories.id AND revisions.number = stories.revision
"""
_NEXT_STEPS: dict[Stage, str] = {
    "reporting": "`tattler report {0}` has it drafted.",
    "fact-check": "`tattler report` has it checked.",
    "editor": "`tattler approve {0}` approves it, and `tattler edit {0}` rewords it.",
    "printing": "It is approved: `tattler print` prints it.",
    "printed": "`tattler correct {0}` changes it, and `tattler retract {0}` withdraws it.",
    "spiked": "`tattler edit {0}` or `tattler send-back {0} NOTE` revives it.",
}


class Stale(Refusal):
    """The story has changed since the caller read it."""


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def ticket(archive: Archive, story_id: int) -> Ticket:
    row = archive.db.execute(f"{_TICKETS} WHERE id = ?", (story_id,)).fetchone() if 0 < story_id < 2**63 else None
    if row is None:
        raise Refusal(f"There is no story {story_id}.", hint="`tattler stories` lists them.")
    return _ticket(row)


def tickets(archive: Archive, stages: Iterable[Stage] = STAGES, newest: int = -1) -> list[Ticket]:
    """Oldest first. `newest` keeps only that many of the latest."""
    rows = archive.db.execute(
        f"{_TICKETS} WHERE stage {IN_LIST} ORDER BY id DESC LIMIT ?", (json.dumps(list(stages)), newest)
    )
    return [_ticket(row) for row in rows][::-1]


def stage_counts(archive: Archive) -> dict[Stage, int]:
    return dict.fromkeys(STAGES, 0) | dict(archive.db.execute("SELECT stage, count(*) FROM stories GROUP BY stage"))


def revisions(archive: Archive, story_id: int) -> list[Revision]:
    rows = archive.db.execute("SELECT * FROM revisions WHERE story = ? ORDER BY number", (story_id,))
    return [Revision.model_validate(_decoded(row, "draft", "verdict")) for row in rows]


def decisions(archive: Archive, story_id: int) -> list[Decision]:
    rows = archive.db.execute("SELECT * FROM decisions WHERE story = ? ORDER BY id", (story_id,))
    return [Decision.model_validate(_decoded(row, "verdict")) for row in rows]


def expect(archive: Archive, story_id: int, verb: str, stages: Iterable[Stage], revision: int | None = None) -> Ticket:
    """The story, if it is in one of these stages and at the revision that the caller saw."""
    story = ticket(archive, story_id)
    if revision is not None and revision != story.revision:
        raise Stale(f"Story {story_id} has changed since you opened it: it is now at draft {story.revision}.")
    if story.stage not in stages:
        hint = _NEXT_STEPS[story.stage].format(story_id)
        raise Stale(f"Story {story_id} is at the {story.stage} stage, where it cannot be {verb}.", hint)
    return story


def move(
    archive: Archive,
    story_id: int,
    stage: Stage,
    actor: str,
    action: str,
    remark: str | None = None,
    verdict: Verdict | None = None,
    **columns: object,
) -> Ticket:
    """Any move ends the story's lease and jam, and any move away from the press ends its approval."""
    cleared = ["lease_runner", "lease_until", "jam", "progress"]
    if stage != "printed":
        cleared += ["approved_revision", "approved_by"]
    values = dict.fromkeys(cleared) | columns | {"stage": stage, "updated_at": now()}
    assignments = ", ".join(f"{column} = ?" for column in values)
    with archive.transaction() as db:
        db.execute(f"UPDATE stories SET {assignments} WHERE id = ?", (*values.values(), story_id))
        db.execute(
            "INSERT INTO decisions (story, revision, actor, action, note, verdict, at)"
            " SELECT id, revision, ?, ?, ?, ?, updated_at FROM stories WHERE id = ?",
            (actor, action, remark, verdict and verdict.to_json(), story_id),
        )
        settle_leads(archive, story_id)
        if verdict:
            db.execute(
                "UPDATE revisions SET verdict = ?"
                " WHERE (story, number) = (SELECT id, revision FROM stories WHERE id = ?)",
                (verdict.to_json(), story_id),
            )
        return ticket(archive, story_id)


def _ticket(row: Row) -> Ticket:
    fields = _decoded(row, "pitch", "draft", "verdict")
    return Ticket.model_validate({**fields, "latest": fields if row["draft"] else None})


def _decoded(row: Row, *json_columns: str) -> dict[str, object]:
    return dict(row) | {column: json.loads(row[column]) for column in json_columns if row[column]}
