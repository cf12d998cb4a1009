"""Stores which runner is drafting which story, and until when. `newsroom.workflow.leases` has the rules."""

from newsroom.archive.database import Archive


def is_open_to_reporters(archive: Archive, story_id: int) -> bool:
    query = "SELECT 1 FROM stories WHERE id = ? AND stage = 'reporting' AND reserved_for IS NULL"
    return archive.db.execute(query, (story_id,)).fetchone() is not None


def holder(archive: Archive, story_id: int, unexpired_at: float | None = None) -> str | None:
    query = "SELECT lease_runner FROM stories WHERE id = :story AND (:time IS NULL OR lease_until > :time)"
    row = archive.db.execute(query, {"story": story_id, "time": unexpired_at}).fetchone()
    return row[0] if row else None


def grant(archive: Archive, story_id: int, runner_id: str, until: float) -> None:
    query = "UPDATE stories SET lease_runner = ?, lease_until = ?, jam = NULL WHERE id = ?"
    archive.db.execute(query, (runner_id, until, story_id))


def renew(archive: Archive, runner_id: str, until: float) -> None:
    archive.db.execute("UPDATE stories SET lease_until = ? WHERE lease_runner = ?", (until, runner_id))


def release(archive: Archive, runner_id: str) -> None:
    query = "UPDATE stories SET lease_runner = NULL, lease_until = NULL, progress = NULL WHERE lease_runner = ?"
    archive.db.execute(query, (runner_id,))


def set_progress(archive: Archive, story_id: int, runner_id: str, progress: str) -> None:
    query = "UPDATE stories SET progress = ? WHERE id = ? AND lease_runner = ?"
    archive.db.execute(query, (progress, story_id, runner_id))
