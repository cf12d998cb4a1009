"""Sorts the titles of backstories into lines of work, so that a story can notice a priest in a fist fight."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from studio_schemas.lexicon import forms


def lines_of_work(title: str) -> list[str]:
    words = set(title.casefold().split())
    return [line for line, trades in _table()["lines"].items() if words.intersection(trades.split())]


def says_something(title: str) -> bool:
    """Nor does one that is no noun, such as "banished", after "a former"."""
    readings = forms(title.casefold().rpartition(" ")[2])
    is_a_noun = not readings or any(each.part == "noun" for each in readings)
    return bool(title) and is_a_noun and not title.casefold().endswith(tuple(_table()["blank"]))


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
