"""Every story, newest first."""

from starlette.responses import RedirectResponse, Response

from newsroom.archive.stories import next_waiting, titles
from newsroom.workflow.tickets import ticket
from studio.requests import StudioRequest, page
from studio_schemas.names import fold
from studio_schemas.story import STAGES

STORIES_A_PAGE = 30


def all_stories(request: StudioRequest) -> Response:
    stage, words = request.text("stage"), fold(request.text("words")).split()
    rows = titles(request.archive, [stage] if stage else STAGES).items()
    found = [story_id for story_id, title in rows if all(word in fold(title) for word in words)]
    shown, paging = request.paged(found, STORIES_A_PAGE)
    stories = [ticket(request.archive, story_id) for story_id in shown]
    return request.render("stories.html", stories=stories, paging=paging, stage=stage, words=request.text("words"))


def start_reading(request: StudioRequest) -> Response:
    first = next_waiting(request.archive)
    return RedirectResponse(f"/stories/{first}" if first else "/", 303)


ROUTES = [page("/stories", all_stories), page("/stories/next", start_reading)]
