"""The one TOML file that the CLI and the studio share. It never holds the Anthropic key."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from newsroom.config.files import OWNER_ONLY, write_atomically
from newsroom.config.home import colony_keys, home_folder
from newsroom.config.toml_files import parse, stored_text
from studio_schemas.errors import Refusal
from studio_schemas.wording import did_you_mean

ReporterName = Literal["wire", "claude", "local"]

# Each setting that the studio's forms may change, with what to say when its value will not do.
ADVICE = {
    "paper_name": "The paper's name can be 80 characters at most.",
    "edition_every_days": "Give a whole number of days, 1 or more, or leave it empty.",
    "reporter": "Choose one of the reporters: auto, wire, claude or local.",
    "tone": "Choose a tone: sharp or gentle.",
    "model": "Give a model's id.",
    "spending_cap": "Give the cap in dollars, such as 1.50.",
    "local_url": "The local server's address starts with http:// or https://.",
    "local_model": "Give the name that the local server knows the model by.",
    "copy_desk": "The copy desk needs 2 to 5 models, or none to turn it off.",
    "site_url": "The site's address starts with https://.",
    "pages_remote": "Give the address of a git repository.",
    "pages_branch": "Give the name of a branch.",
    "dispatch_repository": "Give the repository as owner/name.",
    "discord_webhook": "Paste the whole webhook address, starting with https://.",
    "saves_folder": "There is no such folder on this computer.",
    "game_folder": "There is no such folder on this computer.",
}


def _as_a_path(path: str) -> str:
    # In double quotes, TOML takes the \t of D:\temp for a tab.
    if any(character < " " for character in path):
        raise ValueError("A backslash was read as an escape. Put a Windows path in single quotes")
    try:
        Path(path).expanduser()
    except RuntimeError:
        raise ValueError("This computer has no such user. For your own folder, start the path with ~/") from None
    return path


_Place = Annotated[str, AfterValidator(_as_a_path)]


class _SettingsTable(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class ColonySettings(_SettingsTable):
    paper_name: str | None = Field(default=None, max_length=80)
    out: _Place | None = None
    site_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    pages_remote: _Place | None = None
    pages_branch: str = "gh-pages"
    dispatch_repository: str | None = Field(default=None, pattern=r"^[\w.-]+/[\w.-]+$")
    discord_webhook: str | None = Field(default=None, pattern=r"^https?://\S+$", repr=False)
    # The studio drafts an edition whenever this many game days have passed since the last one.
    edition_every_days: int | None = Field(default=None, ge=1)


class Settings(_SettingsTable):
    reporter: Annotated[ReporterName | Literal["auto"], BeforeValidator(lambda name: str(name).lower())] = "auto"
    tone: Annotated[Literal["sharp", "gentle"], BeforeValidator(lambda name: str(name).lower())] = "sharp"
    model: str = "claude-sonnet-5-6"
    spending_cap: float = Field(default=1.0, ge=0, allow_inf_nan=False)
    local_url: str = Field(default="http://127.0.0.1:8080/v1", pattern=r"^https?://\S+$")
    local_model: str = "local"
    # One model for each seat. With none, the copy desk is off.
    copy_desk: list[str] = Field(default=[], max_length=5)
    saves_folder: _Place | None = None
    game_folder: _Place | None = None
    colonies: dict[str, ColonySettings] = {}

    def colony(self, key: str) -> ColonySettings:
        return self.colonies.get(key) or ColonySettings()


def settings_path() -> Path:
    return home_folder() / "tattler.toml"


def load_settings() -> Settings:
    return _parse(stored_text(settings_path()))


def folder_setting(key: Literal["saves_folder", "game_folder"]) -> Path | None:
    """The folder that the player has set, which must be there. It is checked on use, so the studio can mend it."""
    if not (named := getattr(load_settings(), key)):
        return None
    folder = Path(named).expanduser()
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises for a folder that we may not enter.
        raise Refusal(f"`{key}` is {named}, and there is no such folder. Correct or remove it in {settings_path()}.")
    return folder


def change_settings(changes: Mapping[str, object], colony_key: str) -> Settings:
    """Sets each key in the table where it belongs, or unsets it for None. The player's comments stay."""
    import tomlkit

    text = stored_text(settings_path())
    _parse(text)
    document = tomlkit.parse(text)
    for key, value in changes.items():
        table = document
        if key in ColonySettings.model_fields:
            colonies = document.setdefault("colonies", tomlkit.table(is_super_table=True))
            table = colonies.setdefault(colony_key, tomlkit.table())
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
    settings = _parse(document.as_string())
    # A webhook's address is a secret.
    write_atomically(settings_path(), document.as_string().encode(), OWNER_ONLY)
    return settings


def stray_tables(settings: Settings) -> str:
    """A warning about settings for unknown colonies, or "". They may be deleted, or yet to come."""
    keys = colony_keys()
    strays = " or ".join(repr(key) for key in settings.colonies if key not in keys) if keys else ""
    return strays and f"No colony has the key {strays}, so those settings do nothing. The keys are: {', '.join(keys)}."


def _parse(text: str) -> Settings:
    return parse(Settings, text, settings_path(), _explain)


def _explain(error: ValidationError) -> str:
    """The faults in the settings, without their values, one of which may be a secret."""
    faults = []
    for fault in error.errors()[:3]:
        place = [part for part in fault["loc"] if isinstance(part, str)]
        name = place[2] if place[0] == "colonies" and len(place) > 2 else place[0]
        if fault["type"] == "value_error":
            advice = f"{fault['ctx']['error']}."
        elif fault["type"] != "extra_forbidden":
            advice = ADVICE.get(name, f"{fault['msg']}.")
        elif name in ColonySettings.model_fields:
            advice = "It belongs to one colony, so it goes under [colonies.KEY]."
        elif name in Settings.model_fields:
            advice = "It is for every colony, so it goes at the top of the file."
        else:
            advice = f"No such setting.{did_you_mean(name, [*Settings.model_fields, *ColonySettings.model_fields])}"
        faults.append(f"{name}: {advice}")
    return " ".join(dict.fromkeys(faults))
