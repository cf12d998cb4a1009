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
from newsroom.config.home import colony_folder
from newsroom.config.settings import Settings, load_settings
from newsroom.workflow.tickets import Stale, stage_counts, ticket
from studio.app_state import Sitting
from studio.bulletins import Tone
from studio.rendering import templates, wants_json
from studio_schemas.colony import Colony
from studio_schemas.desk import Ticket
from studio_schemas.errors import Refusal

MAX_FORM_BYTES = 512 * 1024

Item = TypeVar("Item")


class NoColony(Refusal):
    """The studio is empty, or no colony has been chosen."""


class Missing(Refusal):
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
        return f"?{self.url.remove_query_params('said').include_query_params(page=number).query}"


class Visit:
    def __init__(self, request: Request, fields: FormData | QueryParams) -> None:
        self.request = request
        self.fields = fields
        self.sitting: Sitting = request.app.state.sitting
        # Read once, so that a switch in another tab cannot change colonies under this request.
        self.key = self.sitting.key
        self._pulse = self.sitting.pulse()

    @cached_property
    def archive(self) -> Archive:
        if self.key is None:
            raise NoColony("There is no colony yet. Add a save first.")
        # Every colony has a story 1, so the studio's own forms say which colony they were drawn for.
        if self.text("colony") not in ("", self.key):
            raise Stale("The studio has switched to another colony since this page was opened. Switch back first.")
        return Archive(colony_folder(self.key))

    def close(self) -> None:
        if "archive" in vars(self):
            self.archive.close()

    @cached_property
    def colony(self) -> Colony:
        return lookup.colony(self.archive)

    @cached_property
    def settings(self) -> Settings:
        return load_settings()

    @cached_property
    def story(self) -> Ticket:
        archive, story_id = self.archive, self.request.path_params["story"]
        try:
            return ticket(archive, story_id)
        except Refusal as refusal:
            raise Missing(f"{self.colony.name} has no story {story_id}.") from refusal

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

    def paging(self, size: int, total: int = 0) -> Paging:
        return Paging(max(self.number("page") or 1, 1), size, total, self.request.url)

    def paged(self, items: Sequence[Item], size: int) -> tuple[Sequence[Item], Paging]:
        """Those on the page that was asked for."""
        paging = self.paging(size, len(items))
        return items[paging.offset : paging.offset + size], paging

    def render(self, template: str, **context: object) -> Response:
        frame = {
            "key": self.key,
            "pulse": self._pulse,
            "here": self.request.url.path,
            "said": self.sitting.said(self.text("said")),
            "counts": stage_counts(self.archive) if self.key else {},
            "doubts": self.key and reloads.doubt(self.archive),
            "spent": self.sitting.night_shift.budget.spent,
            "following": self.sitting.follower.folders,
        }
        page = templates.get_template(template)
        return HTMLResponse(page.render(context, frame=frame, colony=self.key and self.colony, settings=self.settings))

    def done(self, path: str, message: str | None = None, tone: Tone = "good") -> Response:
        """Ends a write: the browser goes to `path`, and shows the message there."""
        self.sitting.night_shift.wake()
        location = str(URL(path).include_query_params(said=self.sitting.say(message, tone))) if message else path
        return JSONResponse({"location": location}) if wants_json(self.request) else RedirectResponse(location, 303)


Handler = Callable[[Visit], Response]


def page(path: str, handler: Handler) -> Route:
    async def endpoint(request: Request) -> Response:
        return await answer(handler, request, request.query_params)

    return Route(path, endpoint)


def action(path: str, handler: Handler) -> Route:
    async def endpoint(request: Request) -> Response:
        return await answer(handler, request, await request.form(max_files=0))

    return Route(path, endpoint, methods=["POST"], max_body_size=MAX_FORM_BYTES)


async def answer(handler: Handler, request: Request, fields: FormData | QueryParams) -> Response:
    """The newsroom blocks, so each request gets a thread, and a connection of its own."""

    def run() -> Response:
        visit = Visit(request, fields)
        try:
            return handler(visit)
        finally:
            visit.close()

    return await run_in_threadpool(run)
