"""Voices with beats: the paper's own, and the player's from columnists.toml. A voice changes wording, never facts."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, RootModel, StringConstraints

from newsroom.config.home import home_folder
from newsroom.config.toml_files import parse, stored_text
from studio_schemas.desk import Pitch

_STAFF = Path(__file__).with_name("staff.toml")
_FALLBACK = "gossip"


class Columnist(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)

    name: str = Field(min_length=1, max_length=60)
    # Sections ("Graves") or angles ("feud").
    beats: list[str] = Field(min_length=1, max_length=20)
    voice: str = Field(min_length=1, max_length=600)


class _Roster(RootModel[dict[Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$")], Columnist]]):
    model_config = ConfigDict(defer_build=True)


def columnists_path() -> Path:
    return home_folder() / "columnists.toml"


def roster() -> dict[str, Columnist]:
    """By key, the player's first. One of theirs replaces one of ours with the same key."""
    players = _read(columnists_path())
    return players | {key: columnist for key, columnist in _read(_STAFF).items() if key not in players}


def columnist_for(pitch: Pitch) -> str:
    """The key of whoever the pitch names, or else covers its angle, or else its section."""
    return _assign(pitch, roster())


def columnist_of(pitch: Pitch) -> Columnist:
    everyone = roster()
    return everyone[_assign(pitch, everyone)]


def _assign(pitch: Pitch, everyone: dict[str, Columnist]) -> str:
    if pitch.columnist in everyone:
        return pitch.columnist
    for beat in filter(None, (pitch.angle, pitch.section)):
        for key, columnist in everyone.items():
            if beat.casefold() in map(str.casefold, columnist.beats):
                return key
    return _FALLBACK


def _read(path: Path) -> dict[str, Columnist]:
    return _parsed(stored_text(path), path)


@lru_cache(maxsize=4)
def _parsed(text: str, path: Path) -> dict[str, Columnist]:
    return parse(_Roster, text, path).root
