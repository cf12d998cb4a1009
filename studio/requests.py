"""One request: what it sent, the colony that it is about, and the ways to answer it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import URL, FormData, QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from newsroom.archive import lookup, reloads
from newsroom.archive.database import Archive
from newsroom.archive.stories import stage_counts
from newsroom.config.home import colony_folder
from newsroom.config.settings import Settings, load_settings
from newsroom.workflow.tickets import Stale, ticket
from studio.app_state import AppState, Flash
from studio.rendering import templates, wants_json
from studio.status_log import Tone
from studio_schemas.colony import Colony
from studio_schemas.desk import Ticket
from studio_schemas.errors import Refusal
from studio_schemas.story import SECTIONS, Section

MAX_FORM_BYTES = 512 * 1024

Item = TypeVar("Item")


class NoColony(Refusal):
    """The studio is empty, or no colony has been chosen."""


class NotFound(Refusal):
    """The address names nothing."""


class BadField(Refusal):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class Paging(NamedTuple):
    number: int
    size: int
    total: int
    url: URL

    @property
    def pages(self) -> int:
        return ceil(self.total / self.size)

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size

    def link(self, number: int) -> str:
        return f"?{self.url.remove_query_params('flash').include_query_params(page=number).query}"


class StudioRequest:
    """What a page's handler gets: the fields that were sent, and the colony's archive, opened on first use."""

    def __init__(self, http: Request, fields: FormData | QueryParams) -> None:
        self.http = http
        self.fields = fields
        self.state: AppState = http.app.state.studio
        # Read once, so that a switch in another tab cannot change colonies under this request.
        self.key = self.state.key
        self._version = self.state.version()

    @cached_property
    def archive(self) -> Archive:
        if self.key is None:
            raise NoColony("There is no colony yet. Add a save first.")
        # Every colony has a story 1, so the studio's own forms say which colony they were drawn for.
        if self.text("colony") not in ("", self.key):
            raise Stale("The studio has switched to another colony since this page was opened. Switch back first.")
        return Archive(colony_folder(self.key))

    def close(self, error: Exception | None = None) -> None:
        """Raises a refusal in the error's place, if a full disk or a damaged archive was behind it."""
        if "archive" in vars(self):
            self.archive.close(error)

    @cached_property
    def colony(self) -> Colony:
        return lookup.colony(self.archive)

    @cached_property
    def settings(self) -> Settings:
        return load_settings()

    @cached_property
    def story(self) -> Ticket:
        archive, story_id = self.archive, self.http.path_params["story"]
        try:
            return ticket(archive, story_id)
        except Refusal as refusal:
            raise NotFound(f"{self.colony.name} has no story {story_id}.") from refusal

    def text(self, name: str) -> str:
        return str(self.fields.get(name, "")).strip()

    def texts(self, name: str) -> list[str]:
        """Ids, from a field that is repeated or that holds several."""
        return [each for value in self.fields.getlist(name) for each in str(value).replace(",", " ").split()]

    def number(self, name: str) -> int | None:
        text = self.text(name)
        if text and not (text.isdecimal() and len(text) < 16):
            raise BadField(name, f"“{text[:40]}” is not a whole number.")
        return int(text) if text else None

    def section(self, name: str) -> Section | None:
        section = next((section for section in SECTIONS if section == self.text(name)), None)
        if self.text(name) and not section:
            raise BadField(name, f"Choose a section: {', '.join(SECTIONS)}.")
        return section

    def paging(self, size: int, total: int = 0) -> Paging:
        return Paging(max(self.number("page") or 1, 1), size, total, self.http.url)

    def paged(self, items: Sequence[Item], size: int) -> tuple[Sequence[Item], Paging]:
        """Those on the page that was asked for."""
        paging = self.paging(size, len(items))
        return items[paging.offset : paging.offset + size], paging

    def render(self, template: str, **context: object) -> Response:
        frame = {
            "key": self.key,
            "version": self._version,
            "here": self.http.url.path,
            "flash": self.state.flash(self.text("flash")),
            "counts": stage_counts(self.archive) if self.key else {},
            "doubts": self.key and reloads.doubt(self.archive),
            "spent": self.state.drafter.budget.spent,
            "following": self.state.save_watcher.folders,
        }
        page = templates.get_template(template)
        return HTMLResponse(page.render(context, frame=frame, colony=self.key and self.colony, settings=self.settings))

    def done(self, path: str, message: str | None = None, tone: Tone = "good") -> Response:
        """Ends a write: the browser goes to `path`, and shows the message there."""
        return self.redirect(path, Flash(message, tone) if message else None)

    def redirect(self, path: str, flash: Flash | None) -> Response:
        self.state.drafter.wake()
        location = str(URL(path).include_query_params(flash=self.state.add_flash(flash))) if flash else path
        return JSONResponse({"location": location}) if wants_json(self.http) else RedirectResponse(location, 303)


Handler = Callable[[StudioRequest], Response]


def page(path: str, handler: Handler) -> Route:
    async def endpoint(http: Request) -> Response:
        return await answer(handler, http, http.query_params)

    return Route(path, endpoint)


def action(path: str, handler: Handler) -> Route:
    async def endpoint(http: Request) -> Response:
        return await answer(handler, http, await http.form(max_files=0))

    return Route(path, endpoint, methods=["POST"], max_body_size=MAX_FORM_BYTES)


async def answer(handler: Handler, http: Request, fields: FormData | QueryParams) -> Response:
    """Runs a page's handler in a thread with its own connection, because the newsroom blocks."""

    def run() -> Response:
        request = StudioRequest(http, fields)
        try:
            return handler(request)
        except Exception as error:
            request.close(error)
            raise
        finally:
            request.close()

    return await run_in_threadpool(run)
