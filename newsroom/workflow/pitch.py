"""Opens a story from a pitch."""

import uuid

from newsroom.archive.database import Archive
from newsroom.archive.stories import add_story
from newsroom.workflow.tickets import move, now
from studio_schemas.desk import Pitch, Ticket


def open_story(archive: Archive, pitch: Pitch, actor: str = "editor", reserved_for: str | None = None) -> Ticket:
    with archive.transaction():
        story_id = add_story(archive, uuid.uuid4().hex, pitch, now(), reserved_for)
        return move(archive, story_id, "reporting", actor, "pitched")
