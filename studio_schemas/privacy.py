"""Takes the player out of the game's text: the paths on their computer, and their Multiplayer handle."""

import json
import re
from collections.abc import Iterable
from typing import Any

from studio_schemas.colony import UNNAMED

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
        ) [^\n"“”<>|]*""",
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


class Redactor:
    """Does the same to documents that an earlier version wrote. Give it the colony first, which names the handles."""

    _PROSE = frozenset(
        {"text", "label", "headline", "dek", "topic", "pitch", "question", "reason", "words", "withdrawn", "added"}
    )
    # In JSON: a handle, a slash, or a backslash of the text's own.
    _SIGNS = (_HANDLE_ENDING, "/", "\\\\")

    def __init__(self) -> None:
        self._handles: set[str] = set()

    def in_json(self, document: str) -> str:
        if not any(sign in document for sign in self._SIGNS):
            return document
        before = json.loads(document)
        after = self._redacted(before, "")
        return document if after == before else json.dumps(after, ensure_ascii=False, separators=(",", ":"))

    def in_fields(self, fields: dict[str, Any], document: str) -> dict[str, Any]:
        """For a document that has been parsed already."""
        return self._object(fields) if any(sign in document for sign in self._SIGNS) else fields

    def _redacted(self, value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return self._object(value)
        if isinstance(value, list):
            return [self._redacted(each, key) for each in value if not (key == "factions" and self._learn(each))]
        if isinstance(value, str) and key == "draft":
            return self.in_json(value)
        if isinstance(value, str) and key in self._PROSE:
            return without_paths(without_handles(value, self._handles))
        return value

    def _object(self, before: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in before.items() if not (key == "faction" and self._learn(value))}
        if kept.get("_type") == "colony" and self._learn(kept.get("name")):
            kept["name"] = UNNAMED
        after = {key: self._redacted(value, key) for key, value in kept.items()}
        if after.get("_type") == "block" and after.get("children") != before.get("children"):
            # Names are linked by their place in a sentence, which has now moved.
            for mark in after.get("markDefs") or ():
                if isinstance(mark, dict) and "names" in mark:
                    mark["names"] = []
        return after

    def _learn(self, faction: object) -> bool:
        if isinstance(faction, str) and is_handle(faction):
            self._handles.add(faction)
            return True
        return False
