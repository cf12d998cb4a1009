"""Stores each story's screenshot."""

from newsroom.archive.database import Archive
from studio_schemas.screenshot import Screenshot


def put_screenshot(archive: Archive, story_id: int, screenshot: Screenshot, image: bytes) -> None:
    row = (story_id, screenshot.digest, screenshot.to_json(), image)
    archive.db.execute("INSERT OR REPLACE INTO screenshots VALUES (?, ?, ?, ?)", row)


def delete_screenshot(archive: Archive, story_id: int) -> None:
    archive.db.execute("DELETE FROM screenshots WHERE story = ?", (story_id,))


def find_screenshot(archive: Archive, story_id: int) -> Screenshot | None:
    row = archive.db.execute("SELECT document FROM screenshots WHERE story = ?", (story_id,)).fetchone()
    return Screenshot.model_validate_json(row[0]) if row else None


def screenshot_image(archive: Archive, screenshot: Screenshot) -> bytes:
    row = archive.db.execute("SELECT image FROM screenshots WHERE digest = ?", (screenshot.digest,)).fetchone()
    return bytes(row[0])


def all_screenshots(archive: Archive) -> dict[int, Screenshot]:
    """By story id."""
    rows = archive.db.execute("SELECT story, document FROM screenshots ORDER BY story")
    return {story_id: Screenshot.model_validate_json(document) for story_id, document in rows}


def update_screenshot(archive: Archive, story_id: int, screenshot: Screenshot) -> None:
    archive.db.execute("UPDATE screenshots SET document = ? WHERE story = ?", (screenshot.to_json(), story_id))
