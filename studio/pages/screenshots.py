"""A story's screenshot: dropped, pasted or picked from the game's folder, and then captioned."""

from pathlib import Path

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from newsroom.archive.screenshots import find_screenshot, screenshot_image
from newsroom.screenshots import attaching
from newsroom.screenshots.captions import LONGEST_CAPTION
from newsroom.screenshots.folders import recent_screenshots
from newsroom.screenshots.images import MAX_MEGABYTES, publishable
from studio.pages.gazette import rebuilt
from studio.requests import BadField, NotFound, StudioRequest, action, answer, page
from studio_schemas.errors import Refusal

SCREENSHOTS_A_PAGE = 8
_THUMBNAIL_SIDE = 420
_MAX_BYTES = MAX_MEGABYTES * 2**20


def screenshot_page(request: StudioRequest) -> Response:
    archive, story = request.archive, request.story
    screenshot = find_screenshot(archive, story.id)
    found, paging = request.paged(recent_screenshots(), SCREENSHOTS_A_PAGE)
    return request.render(
        "screenshot.html",
        story=story,
        screenshot=screenshot,
        fault=screenshot and attaching.fault_in(archive, story, screenshot.caption),
        found=found,
        paging=paging,
        max_megabytes=MAX_MEGABYTES,
        longest_caption=LONGEST_CAPTION,
    )


def attached_image(request: StudioRequest) -> Response:
    screenshot = find_screenshot(request.archive, request.story.id)
    if screenshot is None:
        raise NotFound("This story has no screenshot.")
    return Response(screenshot_image(request.archive, screenshot), media_type="image/jpeg")


def thumbnail(request: StudioRequest) -> Response:
    return Response(publishable(_found_file(request), _THUMBNAIL_SIDE).content, media_type="image/jpeg")


def pick(request: StudioRequest) -> Response:
    return _attach(request, _found_file(request))


async def upload(http: Request) -> Response:
    try:
        content = await http.body()
    except ClientDisconnect as error:
        raise Refusal("The upload was cut off. Drop the picture again.") from error
    return await answer(lambda request: _attach(request, content), http, http.query_params)


def caption(request: StudioRequest) -> Response:
    archive, story = request.archive, request.story
    try:
        attaching.set_caption(archive, story.id, request.text("caption"))
    except Refusal as refusal:
        raise BadField("caption", str(refusal)) from refusal
    return _done(request, "The caption checks out." if request.text("caption") else "It has no caption.")


def remove(request: StudioRequest) -> Response:
    attaching.detach(request.archive, request.story.id)
    return _done(request, "The screenshot is removed.")


def _found_file(request: StudioRequest) -> bytes:
    """Only a file that the page listed, so that no path can lead anywhere else."""
    path = Path(request.text("path"))
    if path not in recent_screenshots():
        raise NotFound("That screenshot is no longer in the game's folder. Choose another.")
    with path.open("rb") as file:
        return file.read(_MAX_BYTES + 1)


def _attach(request: StudioRequest, content: bytes) -> Response:
    attaching.attach(request.archive, request.story.id, content)
    return _done(request, "The screenshot is attached.")


def _done(request: StudioRequest, message: str) -> Response:
    path = f"/stories/{request.story.id}/screenshot"
    return rebuilt(request, path, message) if request.story.stage == "printed" else request.done(path, message)


ROUTES = [
    page("/stories/{story:int}/screenshot", screenshot_page),
    page("/stories/{story:int}/screenshot/image", attached_image),
    page("/screenshots/thumbnail", thumbnail),
    Route("/stories/{story:int}/screenshot/upload", upload, methods=["POST"], max_body_size=_MAX_BYTES),
    action("/stories/{story:int}/screenshot/pick", pick),
    action("/stories/{story:int}/screenshot/caption", caption),
    action("/stories/{story:int}/screenshot/remove", remove),
]
