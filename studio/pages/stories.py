"""Every story, newest first."""

import json

from starlette.responses import RedirectResponse, Response

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from newsroom.workflow.tickets import ticket
from studio.requests import StudioRequest, page
from studio_schemas.names import fold
from studio_schemas.story import STAGES

STORIES_A_PAGE = 30

_TITLES = f"""
    SELECT id, coalesce(json_extract(draft, '$.headline'), '') || ' ' || json_extract(pitch, '$.topic')
    FROM stories LEFT JOIN revisions ON revisions.story = stories.id AND revisions.number = stories.revision
    WHERE stage {IN_LIST} ORDER BY id DESC
"""


def all_stories(request: StudioRequest) -> Response:
    stage, words = request.text("stage"), fold(request.text("words")).split()
    rows = request.archive.db.execute(_TITLES, (json.dumps([stage] if stage else STAGES),))
    found = [story_id for story_id, title in rows if all(word in fold(title) for word in words)]
    shown, paging = request.paged(found, STORIES_A_PAGE)
    stories = [ticket(request.archive, story_id) for story_id in shown]
    return request.render("stories.html", stories=stories, paging=paging, stage=stage, words=request.text("words"))


def next_waiting(archive: Archive, after: int = 0) -> int | None:
    """The next story on the editor's desk, going round to the first."""
    query = "SELECT id FROM stories WHERE stage = 'editor' AND id != :after ORDER BY id < :after, id LIMIT 1"
    row = archive.db.execute(query, {"after": after}).fetchone()
    return row[0] if row else None


def start_reading(request: StudioRequest) -> Response:
    first = next_waiting(request.archive)
    return RedirectResponse(f"/stories/{first}" if first else "/", 303)


ROUTES = [page("/stories", all_stories), page("/stories/next", start_reading)]
