"""The Anthropic key: from the environment, or else from a file of its own that only its owner can read."""

import os
import re
from pathlib import Path

from newsroom.config.files import OWNER_ONLY, write_atomically
from newsroom.config.home import home_folder
from studio_schemas.errors import Refusal

KEY_VARIABLE = "ANTHROPIC_API_KEY"
# Anything else cannot go into an HTTP header, and the library that refuses it quotes it in its error.
_KEY = re.compile(r"[!-~]{1,500}")


def api_key() -> str | None:
    if key := os.environ.get(KEY_VARIABLE, "").strip():
        return key
    try:
        return _key_path().read_text(encoding="utf-8-sig", errors="replace").strip() or None
    except FileNotFoundError:
        return None


def has_key() -> bool:
    return api_key() is not None


def is_well_formed(key: str) -> bool:
    return _KEY.fullmatch(key) is not None


def store_key(key: str) -> None:
    if not is_well_formed(key.strip()):
        raise Refusal("That does not look like an API key. Copy the whole key, with no spaces in it.")
    write_atomically(_key_path(), key.strip().encode(), OWNER_ONLY)


def forget_key() -> None:
    """Removes the stored key. One in the environment stays."""
    _key_path().unlink(missing_ok=True)


def _key_path() -> Path:
    return home_folder() / "anthropic-key"
