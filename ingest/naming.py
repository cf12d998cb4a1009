"""How a pawn's name is put together and spelled."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from ingest.cursor import Element, fields
from ingest.markup import plain_text

_UNSAFE_IN_ID = re.compile(r"[^A-Za-z0-9_-]")


class Name(NamedTuple):
    full: str
    short: str
    aliases: tuple[str, ...]
    # What the game's own notices may call the pawn. A surname alone is not among them unless it is the nickname.
    called: tuple[str, ...]
    # A name such as "Goat 2", which the game hands on when its bearer dies.
    numbered: bool = False


def read_name(element: Element | None) -> Name | None:
    values = fields(element)
    if single := _clean(values.get("name", "")):
        return Name(single, single, (single,), (single,), values.get("numerical") == "True")
    return _triple(values.get("first", ""), values.get("nick", ""), values.get("last", ""))


@lru_cache(maxsize=256)  # Every tale repeats the names of its pawns.
def _triple(first: str, nick: str, last: str) -> Name | None:
    first, nick, last = _clean(first), _clean(nick), _clean(last)
    # Robots are given "..." for a surname.
    if (first or nick) and not any(map(str.isalnum, last)):
        last = ""
    if not (first or nick or last):
        return None
    plain = f"{first} {last}".strip() or nick
    full = plain if nick in ("", first, last, plain) else f"{first} '{nick}' {last}".strip()
    # With no nickname the game shows the first name or the last, by a hash that we cannot repeat.
    shown = (nick,) if nick else (first, last)
    short = nick or first or last
    aliases = (part for part in (short, first, last) if any(map(str.isalpha, part)))
    return Name(full, short, tuple(dict.fromkeys(aliases)), tuple(filter(None, dict.fromkeys((full, plain, *shown)))))


def _clean(part: str) -> str:
    return " ".join(plain_text(part).split()) if part else ""


def race_of(thing_id: str) -> str:
    """The race's def name: a thing's id is its def and then a number."""
    return thing_id.rstrip("0123456789")


def safe_id(thing_id: str) -> str:
    """The thing's id in characters that a Sanity id allows. A modded race's may hold any."""
    safe = _UNSAFE_IN_ID.sub("_", thing_id)[:60]
    return safe if safe == thing_id else f"{safe}_{crc32(thing_id.encode()):08x}"
