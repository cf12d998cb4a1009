"""The settings file, as forms. A secret goes in, and is never shown back."""

import re
from pathlib import Path

from pydantic import ValidationError
from starlette.responses import Response

from newsroom.config import credentials
from newsroom.config.settings import ADVICE, ColonySettings, Settings, change_settings, settings_path, stray_tables
from newsroom.copydesk.desk import MIN_SEATS
from newsroom.gazette.source import paper_name
from studio.pages.gazette import is_built, rebuilt
from studio.requests import BadField, StudioRequest, action, page
from studio_schemas.errors import Refusal


def settings_page(request: StudioRequest) -> Response:
    values = _stored(request)
    return request.render(
        "settings.html",
        values={name: value for name, value in values.items() if not _is_secret(name, value)},
        secrets={name for name, value in values.items() if _is_secret(name, value)},
        default_name=request.key and paper_name(request.colony, ColonySettings()),
        has_key=credentials.has_key(),
        path=settings_path(),
        stray_tables=stray_tables(request.settings),
    )


def save(request: StudioRequest) -> Response:
    """Changes the settings that the form sends. An empty field means the default."""
    stored, changes = _stored(request), {}
    for name in [name for name in ADVICE if name in request.fields and request.text(name) != stored[name]]:
        keeps_secret = _is_secret(name, stored[name]) and name not in request.texts("forget")
        if request.text(name) or not keeps_secret:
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
    change_settings(changes, colony_key)
    if "saves_folder" in changes:
        request.state.save_watcher.start()
    if changes.keys() & {"paper_name", "site_url"} and is_built(request):
        return rebuilt(request, "/settings", "Saved.")
    return request.done("/settings", "Saved.")


def _stored(request: StudioRequest) -> dict[str, object]:
    return request.settings.model_dump() | request.settings.colony(request.key or "").model_dump()


def _is_secret(name: str, value: object) -> bool:
    """A webhook's address is its password, and a git remote can have one in it."""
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
