"""Takes the player out of the game's text: the paths on their computer, and their Multiplayer handle."""

import re
from collections.abc import Iterable

PATH_LEFT_OUT = "[a file]"
_THE_COLONY = "the colony"
# The Multiplayer mod renames the host's faction this way, in English whatever the game's language.
_HANDLE_ENDING = "'s faction"

_PATH = re.compile(
    r"""(?: (?<![A-Za-z0-9]) [A-Za-z]:(?:\\|/(?!\s))          # C:\Users
          | \\\\[\w.?$-]+\\                                   # \\server\share
          | (?i:file):/ | %\w+%[\\/] | (?<![\w/])~(?:[a-z][\w.-]*)?[\\/]
          | (?<![A-Za-z0-9/]) [\\/](?:home|Users|Volumes|mnt|media|run|var|tmp|opt|root|storage)[\\/]
          | (?<![^\s"'(\[=]) /[\w.-]+/[\w.-]
        ) [^\n"<>|]*""",
    re.VERBOSE,
)
# Names of folders have spaces in them, so only a file's ending shows where a path stops and the sentence goes on.
_FILE_ENDING = re.compile(r"\.(?:png|jpe?g|gif|bmp|xml|rws|txt|log|json|csv|zip|dll|cfg|html?|mp4)\b", re.IGNORECASE)


def without_paths(text: str) -> str:
    return _PATH.sub(_left_out, text) if "/" in text or "\\" in text else text


def _left_out(found: re.Match[str]) -> str:
    last_part = re.split(r"[\\/]", found[0])[-1]
    endings = list(_FILE_ENDING.finditer(last_part))
    return PATH_LEFT_OUT + (last_part[endings[-1].end() :] if endings else "")


def is_handle(faction_name: str) -> bool:
    return faction_name.endswith(_HANDLE_ENDING)


def without_handles(text: str, handles: Iterable[str]) -> str:
    """`handles` are the names of factions for which `is_handle` holds."""
    if _HANDLE_ENDING in text:
        for handle in handles:
            # The game gives a capital to whatever opens a sentence.
            text = text.replace(handle, _THE_COLONY).replace(handle[0].upper() + handle[1:], _THE_COLONY)
    return text
