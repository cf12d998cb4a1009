"""What players call each kind of news. The words are in themes.toml, which explains the fields."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from studio_schemas.catalogue import all_events, row_cache


class Theme(NamedTuple):
    name: str
    phrases: tuple[str, ...]
    topics: frozenset[str]
    not_as: frozenset[str] = frozenset()
    # Where nothing fits its topics, it stands for these.
    fallback: frozenset[str] = frozenset()
    # A record of another topic counts too, if it has one of these words.
    in_text: tuple[str, ...] = ()
    # Those of its phrases that as often mean something else.
    loose: frozenset[str] = frozenset()


class Vocabulary(NamedTuple):
    themes: list[Theme]
    anything: list[str]
    filler: frozenset[str]


@row_cache
def vocabulary() -> Vocabulary:
    """The themes of the file, and then one for each topic of the catalogue, the player's own included."""
    file = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    tables = file["themes"]

    def topics(name: str) -> frozenset[str]:
        included = map(topics, tables[name].get("includes", "").split())
        return frozenset(tables[name].get("topics", "").split()).union(*included)

    themes = [
        Theme(
            _spaced(name),
            _phrases(f"{table['words']},{table.get('loose', '')}"),
            topics(name),
            frozenset(table.get("not_as", "").split()),
            topics(table["otherwise"]) if "otherwise" in table else frozenset(),
            _phrases(table.get("in_text", "")),
            frozenset(_phrases(table.get("loose", ""))),
        )
        for name, table in tables.items()
    ]
    newsworthy = {event.topic for event in all_events().values() if event.topic and event.value}
    themes += [Theme(_spaced(topic), (_spaced(topic),), frozenset([topic])) for topic in sorted(newsworthy)]
    return Vocabulary(themes, list(_phrases(file["anything"])), frozenset(file["filler"].split()))


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _phrases(listed: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in listed.split(",") if phrase.strip())
