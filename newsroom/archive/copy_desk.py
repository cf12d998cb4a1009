"""Stores what the copy desk has said of each draft, as JSON. `newsroom.copydesk.flags` gives it its shape."""

from newsroom.archive.database import Archive


def readings(archive: Archive, story_id: int, revision: int) -> list[str]:
    query = "SELECT document FROM copy_desk_readings WHERE story = ? AND revision = ? ORDER BY id"
    return [document for (document,) in archive.db.execute(query, (story_id, revision))]


def add_reading(archive: Archive, story_id: int, revision: int, reading: str) -> None:
    query = "INSERT INTO copy_desk_readings (story, revision, document) VALUES (?, ?, ?)"
    archive.db.execute(query, (story_id, revision, reading))


def review(archive: Archive, story_id: int, revision: int) -> str | None:
    query = "SELECT flags FROM copy_desk_reviews WHERE story = ? AND revision = ?"
    row = archive.db.execute(query, (story_id, revision)).fetchone()
    return row[0] if row else None


def put_review(archive: Archive, story_id: int, revision: int, flags: str) -> None:
    archive.db.execute("INSERT OR REPLACE INTO copy_desk_reviews VALUES (?, ?, ?)", (story_id, revision, flags))
