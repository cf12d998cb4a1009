"""The columnists, and what the models have cost."""

from starlette.responses import Response

from newsroom.archive.model_calls import costs
from newsroom.columnists import columnists_path, roster
from newsroom.workflow.tickets import ticket
from studio.requests import StudioRequest, action, page

STORIES_A_PAGE = 25


def staff(request: StudioRequest) -> Response:
    spent = costs(request.archive)
    shown, paging = request.paged(sorted(spent.by_story, reverse=True), STORIES_A_PAGE)
    return request.render(
        "staff.html",
        columnists=roster().values(),
        columnists_path=columnists_path(),
        total=spent.total,
        stories=[(ticket(request.archive, story_id), spent.by_story[story_id]) for story_id in shown],
        paging=paging,
    )


def renew_cap(request: StudioRequest) -> Response:
    request.state.drafter.renew_budget()
    return request.done("/staff", "The cap counts from nothing again.")


ROUTES = [page("/staff", staff), action("/staff/renew-cap", renew_cap)]
