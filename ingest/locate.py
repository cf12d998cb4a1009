"""Where the game keeps its saves, and where it is installed."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_DATA = Path("Ludeon Studios", "RimWorld by Ludeon Studios")
_FLATPAK = Path(".var", "app", "com.valvesoftware.Steam")
_PROTON_USER = Path("steamapps", "compatdata", "294100", "pfx", "drive_c", "users", "steamuser")
_LIBRARY_PATH = re.compile(r'"path"\s+"((?:[^"\\]|\\.)*)"')
SAVE_ENDINGS = (".rws", ".rws.old", ".rws.gz", ".rws.zst", ".zip")


def save_folders() -> list[Path]:
    """The game's usual folders that exist on this machine, the Multiplayer mod's included."""
    home = Path.home()
    data_folders = [
        home / "AppData" / "LocalLow" / _DATA,
        home / "Library" / "Application Support" / "RimWorld",
        *(config / "unity3d" / _DATA for config in (home / ".config", home / _FLATPAK / ".config")),
        home / _FLATPAK / "config" / "unity3d" / _DATA,
        *(library / _PROTON_USER / "AppData" / "LocalLow" / _DATA for library in _steam_libraries()),
    ]
    return _existing(data / name for data in data_folders for name in ("Saves", "MpReplays"))


def find_saves(folders: Iterable[Path]) -> list[Path]:
    """The saves that lie directly in these folders, newest first."""
    return newest_files(folders, SAVE_ENDINGS)


def steam_screenshot_folders() -> list[Path]:
    shots = (library.glob("userdata/*/760/remote/294100/screenshots") for library in _steam_libraries())
    return _existing(folder for found in shots for folder in found)


def newest_files(folders: Iterable[Path], endings: tuple[str, ...]) -> list[Path]:
    written: dict[Path, float] = {}
    for path in (path for folder in folders for path in folder.glob("*")):
        if path.name.lower().endswith(endings) and not path.name.startswith("._"):
            with suppress(OSError):  # The game swaps files as it saves.
                if path.is_file():
                    written[path] = path.stat().st_mtime
    return sorted(written, key=lambda path: (-written[path], path.name))


def find_game() -> Path | None:
    installs = [library / "steamapps" / "common" / "RimWorld" for library in _steam_libraries()]
    installs += [Path.home() / "GOG Games" / "RimWorld" / "game", Path("/Applications/RimWorld.app")]
    if sys.platform == "win32":
        installs += [Path("C:/GOG Games/RimWorld"), _program_files() / "GOG Galaxy" / "Games" / "RimWorld"]
    return next(iter(_existing(installs)), None)


def _program_files() -> Path:
    return Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))


def _steam_libraries() -> list[Path]:
    home = Path.home()
    roots = _existing(
        [
            _program_files() / "Steam",
            home / "Library" / "Application Support" / "Steam",
            home / ".steam" / "steam",
            home / ".local" / "share" / "Steam",
            home / _FLATPAK / ".local" / "share" / "Steam",
        ]
    )
    libraries = list(roots)
    for root in roots:
        with suppress(OSError):
            listing = (root / "steamapps" / "libraryfolders.vdf").read_text(encoding="utf-8", errors="replace")
            libraries += [Path(path.replace("\\\\", "\\")) for path in _LIBRARY_PATH.findall(listing)]
    return _existing(libraries)


def _existing(folders: Iterable[Path]) -> list[Path]:
    # Unlike Path.is_dir, this does not raise for a folder that we may not enter.
    return list(dict.fromkeys(folder.resolve() for folder in folders if os.path.isdir(folder)))  # noqa: PTH112
