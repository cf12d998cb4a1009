"""Every draft of a story, and who decided what."""

from starlette.responses import Response

from newsroom.archive.stories import decisions, revisions
from newsroom.copydesk.flags import readings
from newsroom.workflow.edit import restore
from studio.diffs import diff
from studio.pages.story import in_print
from studio.requests import StudioRequest, action, page


def history(request: StudioRequest) -> Response:
    archive, story = request.archive, request.story
    filed = revisions(archive, story.id)
    # The first draft is compared with itself, so nothing in it is marked.
    drafts = [(new, diff(old.draft, new.draft)) for old, new in zip([*filed[:1], *filed], filed, strict=False)]
    return request.render(
        "history.html",
        story=story,
        printed=in_print(archive, story),
        drafts=drafts[::-1],
        readings={revision.number: readings(archive, story.id, revision.number) for revision in filed},
        decisions=decisions(archive, story.id)[::-1],
    )


def restore_draft(request: StudioRequest) -> Response:
    number = request.number("number") or 0
    story = restore(request.archive, request.story.id, number, request.number("revision"))
    return request.done(f"/stories/{story.id}", f"Draft {number} is restored, as draft {story.revision}.")


ROUTES = [page("/stories/{story:int}/history", history), action("/stories/{story:int}/restore", restore_draft)]
