"""Keeps the catalogue in step with the player's events.toml."""

from pathlib import Path
from typing import TYPE_CHECKING

from newsroom.config.home import home_folder
from studio_schemas import catalogue

if TYPE_CHECKING:
    from pydantic import ValidationError


def events_path() -> Path:
    return home_folder() / "events.toml"


def load_mod_events() -> None:
    """Cheap unless the file has changed. A mistake in it is refused, and leaves the stored records as they were."""
    path = events_path()
    # Under a slightly wrong name, such as events.toml.txt, the file is refused below.
    if not any(path.parent.glob("events.t*")):
        catalogue.set_added_events({}, source="")
        return
    # Most players have no such file, and its reader takes a while to load.
    from newsroom.config.toml_files import parse, stored_text
    from studio_schemas.catalogue.mod_events import ModEvents

    if (text := stored_text(path)) != catalogue.added_source():
        catalogue.set_added_events(parse(ModEvents, text, path, _explain).tables(), source=text)


def _explain(error: "ValidationError") -> str:
    from studio_schemas.catalogue.mod_events import TABLES, setting_names
    from studio_schemas.wording import did_you_mean

    # A misspelt setting is also reported as a missing one, so it goes first.
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place = [str(part) for part in fault["loc"]]
    row, setting = f"[{'.'.join(place[:2])}]", place[2] if len(place) > 2 else ""
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    if not place:
        return f"{message}."
    if len(place) == 1 or fault["type"] == "model_type":
        guess = "" if place[0] in TABLES else did_you_mean(place[0], TABLES)
        return (
            f"{'.'.join(place)} is out of place.{guess} Start each event with [tale.DEF], [talk.DEF] or [letter.NAME]."
        )
    if fault["type"] == "extra_forbidden":
        return f"{row} has no setting called {setting}.{did_you_mean(setting, setting_names(place[0]))}"
    if fault["type"] == "missing":
        return f"{row} needs a line for {setting}."
    if fault["type"] == "list_type":
        return f'{row}: {setting} is a list, as in {setting} = ["one", "another"].'
    return f"{row}: {message}." if fault["type"] == "value_error" else f"{row}, {setting}: {message}."
