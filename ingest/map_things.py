"""Picks corpses and titled art out of a save's maps as they stream past. They lie at any depth, and are few."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import NamedTuple

from ingest import limits

_CORPSE_MARK, _ART_MARK = b"<timeOfDeath>", b"<authorName>"
# A weapon's attacks lie between its def and its title.
_BEHIND_BYTES = 16 << 10
_AHEAD_BYTES = 4 << 10

_CORPSE = re.compile(rb"<timeOfDeath>(-?\d{1,15})<.*?<innerList>\s*<li>Thing_([^<]+)", re.DOTALL)
_OPENING = re.compile(rb"""<thing Class=["']([^"']*)""")
_GRAVES = {b"Building_Grave": "grave", b"Building_Sarcophagus": "sarcophagus"}
# A thing's id is its def and a number, which no part of a thing has.
_THING = re.compile(rb"<def>([^<]+)</def>\s*(?:<tickDelta>\d+</tickDelta>\s*)?<id>(\1\d+)</id>")
_ART = re.compile(
    rb"<authorName>([^<]+)</authorName>\s*<title>([^<]+)</title>(?:\s*<taleRef>(.*?)</taleRef>)?", re.DOTALL
)
_TALE = re.compile(rb"<tale>Tale_(\d+)")
_QUALITY = re.compile(rb"<quality>(\w+)")
_END_OF_THING = re.compile(rb"</thing>|<def>")


class Corpse(NamedTuple):
    game_tick: int
    # "grave" or "sarcophagus", if it lies in one.
    buried_in: str | None


class Artwork(NamedTuple):
    thing_id: str
    def_name: str
    title: str
    author: str
    quality: str | None
    tale: str | None


class MapThings:
    def __init__(self) -> None:
        # By the thing id of the dead pawn.
        self.corpses: dict[str, Corpse] = {}
        self.artworks: list[Artwork] = []
        # Off until the maps begin, since what comes before them is most of a save.
        self.searching = False
        self._room = limits.Allowance(limits.MAX_NOTED, "corpses and works of art")

    def watching(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Passes the chunks on unchanged. Each is searched once the start of the next is known."""
        before = current = b""
        for chunk in chunks:
            if len(current) < _BEHIND_BYTES or len(chunk) < _AHEAD_BYTES:
                current += chunk
            else:
                self._search(before, current, chunk)
                before, current = current, chunk
            yield chunk
        self._search(before, current, b"")

    def _search(self, before: bytes, chunk: bytes, after: bytes) -> None:
        for mark, read in ((_CORPSE_MARK, self._read_corpse), (_ART_MARK, self._read_art)):
            if not self.searching or (at := chunk.find(mark)) < 0:
                continue
            behind = before[-_BEHIND_BYTES:]
            text, at, limit = behind + chunk + after[:_AHEAD_BYTES], at + len(behind), len(behind) + len(chunk)
            start = 0
            while 0 <= at < limit:
                # Neither span runs into the next of its kind, so no byte is read more than twice.
                following = text.find(mark, at + 1)
                end = min(at + _AHEAD_BYTES, following if following >= 0 else len(text))
                self._room.spend()
                read(text[max(start, at - _BEHIND_BYTES) : at], text[at:end])
                start, at = at, following

    def _read_corpse(self, behind: bytes, ahead: bytes) -> None:
        if found := _CORPSE.match(ahead):
            opened = behind.rfind(b"<thing ")
            holder = _OPENING.match(behind, opened) if opened > behind.rfind(b"</thing>") else None
            # A casket that has never been opened hides who is in it.
            known = holder and b"<contentsKnown>True" in ahead.partition(b"</thing>")[0]
            grave = _GRAVES.get(holder[1]) if holder and known else None
            self.corpses[_text(found[2])] = Corpse(int(found[1]), grave)

    def _read_art(self, behind: bytes, ahead: bytes) -> None:
        found, thing, at = _ART.match(ahead), None, len(behind)
        while found and thing is None and (at := behind.rfind(b"<def>", 0, at)) >= 0:
            thing = _THING.match(behind, at)
        if found and thing:
            tale = _TALE.search(found[3] or b"")
            quality = _QUALITY.search(behind, at) or _QUALITY.search(_END_OF_THING.split(ahead, 1)[0])
            thing_id, def_name, title, author = map(_text, (thing[2], thing[1], found[2], found[1]))
            grade, tale_id = (_text(each[1]) if each else None for each in (quality, tale))
            self.artworks.append(Artwork(thing_id, def_name, title, author, grade, tale_id))


def _text(raw: bytes) -> str:
    return unescape(raw.decode(errors="replace"))
