"""Where a studio starts: the saves on this machine, a file drop, the sample, and the colonies on file."""

import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import anyio
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from newsroom.archive.colonies import list_colonies
from newsroom.config.home import choose_colony, colony_keys
from newsroom.intake.sources import Ingested, ingest_paths, ingest_sample, known_saves
from studio.rendering import macro
from studio.requests import StudioRequest, action, answer, page
from studio_schemas.errors import Refusal

MAX_UPLOAD_BYTES = 500 * 2**20
SAVES_A_PAGE = 8


class SaveFile(NamedTuple):
    path: Path
    written_at: float
    size: int


def saves_page(request: StudioRequest) -> Response:
    shown, paging = request.paged(list(_save_files()), SAVES_A_PAGE)
    unusable: list[Refusal] = []
    colonies = list_colonies(unusable.append)
    return request.render(
        "saves.html", saves=shown, colonies=colonies, unusable=unusable, paging=paging, upload_limit=MAX_UPLOAD_BYTES
    )


def _save_files() -> Iterator[SaveFile]:
    for path in known_saves():
        # The game swaps its files as it saves.
        with suppress(FileNotFoundError):
            status = path.stat()
            yield SaveFile(path, status.st_mtime, status.st_size)


def read_found(request: StudioRequest) -> Response:
    path = next((path for path in known_saves() if str(path) == request.text("path")), None)
    if path is None:
        raise Refusal("That save is no longer in the game's folder. Choose another.")
    return _opened(request, ingest_paths([path])[-1])


def read_sample(request: StudioRequest) -> Response:
    return _opened(request, ingest_sample())


async def upload(http: Request) -> Response:
    """The body is the file itself, so that it streams to disk and is never held in memory."""
    name = re.sub(r"[^\w .()-]", "_", http.query_params.get("name", ""))[-60:].strip(" .") or "save"
    with tempfile.TemporaryDirectory(prefix="tattler-", ignore_cleanup_errors=True) as folder:
        # Windows has no file called "con.rws".
        path = Path(folder, f"_{name}" if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)\b", name) else name)
        try:
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in http.stream():
                    await file.write(chunk)
        except ClientDisconnect as error:
            raise Refusal("The upload was cut off. Drop the file again.") from error
        return await answer(lambda request: _read_upload(request, path), http, http.query_params)


def _read_upload(request: StudioRequest, path: Path) -> Response:
    # Dated today, an old save would pass for a reload.
    if milliseconds := request.number("modified"):
        written_at = min(milliseconds / 1000, time.time())
        os.utime(path, (written_at, written_at))
    try:
        return _opened(request, ingest_paths([path])[-1])
    except Refusal as refusal:
        raise Refusal(str(refusal).replace(str(path), path.name)) from refusal


def _opened(request: StudioRequest, ingested: Ingested) -> Response:
    request.state.switch(ingested.colony_key)
    request.state.status_log.post_notes(ingested)
    return request.done("/", ingested.summary)


def colony_menu(request: StudioRequest) -> Response:
    """Fetched when the menu opens, since it opens every archive."""
    return HTMLResponse(macro("parts/colonies.html", "menu")(list_colonies(), request.key))


def switch(request: StudioRequest) -> Response:
    key = request.text("key")
    if key not in colony_keys():
        raise Refusal("There is no such colony on file.")
    choose_colony(key)
    request.state.switch(key)
    return request.done("/")


ROUTES = [
    page("/saves", saves_page),
    action("/saves/read", read_found),
    action("/saves/sample", read_sample),
    Route("/saves/upload", upload, methods=["POST"], max_body_size=MAX_UPLOAD_BYTES),
    page("/colonies/menu", colony_menu),
    action("/colonies/switch", switch),
]
