"""The screenshots that the game and Steam have saved on this computer."""

from pathlib import Path

from ingest import locate
from newsroom.config.settings import load_settings

_ENDINGS = (".png", ".jpg", ".jpeg")


def recent_screenshots() -> list[Path]:
    """Newest first. The game keeps its own beside its saves."""
    named = load_settings().saves_folder
    save_folders = [Path(named).expanduser()] if named else locate.save_folders()
    folders = [*(folder.parent / "Screenshots" for folder in save_folders), *locate.steam_screenshot_folders()]
    return locate.newest_files(folders, _ENDINGS)
