"""Loads the phrase books. docs/story-shapes.md explains their pools and slots."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_FOLDER = Path(__file__).with_name("phrases")

SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
OPTIONAL = re.compile(r"\[([^][]*)\]")


class Phrase(NamedTuple):
    text: str
    # The key of the one columnist who would put it this way.
    voice: str | None = None
    # It has an edge, which the gentle tone does without.
    is_barbed: bool = False

    @property
    def needs(self) -> set[str]:
        return slots_in(OPTIONAL.sub("", self.text))

    @property
    def signature(self) -> str:
        """Its longest run of fixed words, by which it can be known in a printed story."""
        return max(re.split(r"\{[^}]*\}|[][]", self.text), key=len).strip(" ,.").lower()


def slots_in(text: str) -> set[str]:
    return {name for name, _ in SLOT.findall(text)} - {"when"}


@cache
def phrases(table: str, pool: str) -> tuple[Phrase, ...]:
    lines = tables().get(table, {}).get(pool, "").strip().splitlines()
    written = (_phrase(line.strip()) for line in lines if line.strip())
    return tuple(each for phrase in written for each in (*_in_each_voice(phrase), phrase))


def _in_each_voice(phrase: Phrase) -> Iterator[Phrase]:
    """A common phrase, as each columnist would put it who has their own words for some part of it."""
    for voice, habits in tables()["habits"].items() if phrase.voice is None else ():
        if common := next((words for words in habits if words in phrase.text), None):
            yield phrase._replace(text=phrase.text.replace(common, habits[common]), voice=voice)


def _phrase(line: str) -> Phrase:
    voice = None
    if line.startswith("@"):
        voice, _, line = line[1:].partition(" ")
    return Phrase(line.removeprefix("!"), voice, line.startswith("!"))


@cache
def tables() -> dict[str, dict[str, Any]]:
    """A table's name may be several, with spaces between."""
    found: dict[str, dict[str, Any]] = {}
    for path in sorted(_FOLDER.glob("*.toml")):
        for names, pools in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for name in names.split():
                found[name] = found.get(name, {}) | pools
    return found
