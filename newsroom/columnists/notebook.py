"""A columnist's running threads, read from what they have in print. It holds no record id, so it cannot be cited."""

from typing import NamedTuple

from newsroom.archive.database import Archive
from newsroom.archive.prints import standing_prints
from newsroom.columnists import columnist_for
from studio_schemas.desk import Pitch

MAX_THREADS = 4
# How far back a columnist remembers, in the paper's printed stories.
_MEMORY = 200


class Thread(NamedTuple):
    # Both newest first.
    stories: list[int]
    headlines: list[str]
    last_edition: int


def notebooks(archive: Archive) -> dict[str, list[Thread]]:
    """By columnist, the freshest first. A follow-up joins its thread, and a retracted story drops out."""
    books: dict[str, list[Thread]] = {}
    continued: dict[int | None, Thread] = {}
    for story_id, edition, pitch, headline in standing_prints(archive, newest=_MEMORY):
        thread = continued.get(story_id)
        if thread is None:
            thread = Thread([], [], edition)
            books.setdefault(pitch.columnist or columnist_for(pitch), []).append(thread)
        thread.stories.append(story_id)
        thread.headlines.append(headline)
        continued.setdefault(pitch.follows_story, thread)
    return books


def notebook_for(archive: Archive, pitch: Pitch) -> list[Thread]:
    """The thread that the pitch follows up, whoever wrote it, and then the freshest of its own columnist's."""
    books = notebooks(archive)
    followed = [thread for book in books.values() for thread in book if pitch.follows_story in thread.stories]
    others = [thread for thread in books.get(columnist_for(pitch), []) if thread not in followed]
    return [*followed, *others][:MAX_THREADS]
