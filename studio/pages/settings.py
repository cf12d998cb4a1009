"""The settings file, as forms. A secret goes in, and is never shown back."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from pydantic import ValidationError
from starlette.responses import Response

from newsroom.archive.database import Archive
from newsroom.config import credentials
from newsroom.config.settings import ADVICE, ColonySettings, Settings, change_settings, settings_path, stray_tables
from newsroom.copydesk.desk import MIN_SEATS
from newsroom.gazette.masthead import paper_name
from newsroom.workflow.decide import retry
from newsroom.workflow.report import is_capped
from studio.background_drafting import jammed
from studio.pages.gazette import is_built, rebuilt
from studio.requests import BadField, StudioRequest, action, page
from studio_schemas.errors import Refusal


def settings_page(request: StudioRequest) -> Response:
    stored = _stored(request)
    values = {name: "" if _is_secret(name, stored[name]) else _as_text(stored[name]) for name in ADVICE}
    return request.render(
        "settings.html",
        values=values,
        shown=urlencode(values),
        secrets={name for name, value in stored.items() if _is_secret(name, value)},
        default_name=request.key and paper_name(request.colony, ColonySettings()),
        has_key=credentials.has_key(),
        path=settings_path(),
        stray_tables=stray_tables(request.settings),
    )


def save(request: StudioRequest) -> Response:
    """Changes only what the player changed in the form, so that an older tab puts nothing back.

    An empty field means the default.
    """
    stored, changes = _stored(request), {}
    shown, forgotten = dict(parse_qsl(request.text("shown"), keep_blank_values=True)), request.texts("forget")
    for name in (name for name in ADVICE if name in request.fields):
        is_untouched = request.text(name) == shown.get(name) or (
            _is_secret(name, stored[name]) and not request.text(name)
        )
        if name in forgotten or not is_untouched:
            changes[name] = _parsed(name, request.text(name))
    changes = {name: value for name, value in changes.items() if value != stored[name]}
    colony_key = request.archive.key if changes.keys() & ColonySettings.model_fields.keys() else ""
    if key := request.text("api_key"):
        try:
            credentials.store_key(key)
        except Refusal as refusal:
            raise BadField("api_key", str(refusal)) from refusal
    elif "api_key" in request.texts("forget"):
        credentials.forget_key()
    if change_settings(changes, colony_key).spending_cap > request.settings.spending_cap and request.key:
        _retry_capped(request.archive)
    if "saves_folder" in changes:
        request.state.save_watcher.start()
    if changes.keys() & {"paper_name", "site_url"} and is_built(request):
        return rebuilt(request, "/settings", "Saved.")
    return request.done("/settings", "Saved.")


def _retry_capped(archive: Archive) -> None:
    with archive.transaction():
        for story in jammed(archive):
            if is_capped(archive, story):
                retry(archive, story.id)


def _stored(request: StudioRequest) -> dict[str, object]:
    return request.settings.model_dump() | request.settings.colony(request.key or "").model_dump()


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    return "" if value is None else str(value).strip()


def _is_secret(name: str, value: object) -> bool:
    """Whether the value must be hidden. A webhook's address is a password, and a git remote can hold one."""
    return bool(value) and (name == "discord_webhook" or bool(re.match(r"https?://[^/]*@", str(value))))


def _parsed(name: str, text: str) -> object:
    if not text:
        return None
    value: str | list[str] = text
    if name == "copy_desk":
        value = text.replace(",", " ").split()
        if len(value) < MIN_SEATS:
            raise BadField(name, ADVICE[name])
    elif name.endswith("_folder"):
        # Windows copies a path with quotes around it.
        value = text.strip('"')
        if not Path(value).expanduser().is_dir():
            raise BadField(name, ADVICE[name])
    table = ColonySettings if name in ColonySettings.model_fields else Settings
    try:
        return getattr(table.model_validate({name: value}), name)
    except ValidationError as error:
        raise BadField(name, ADVICE[name]) from error


ROUTES = [page("/settings", settings_page), action("/settings", save)]
