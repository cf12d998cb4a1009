"""One catalogue of events, read by ingest, search, the reporters, the checker and the gazette."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from studio_schemas.catalogue.event import Act, Event
from studio_schemas.catalogue.facts import BATTLES, QUESTS, RELATIONS
from studio_schemas.catalogue.labels import phrase
from studio_schemas.catalogue.lives import BIOGRAPHY, CHANGES, HEALTH, LIFE, LIFETIME, WORKS
from studio_schemas.catalogue.memories import MEMORIES
from studio_schemas.catalogue.notices import NOTICES
from studio_schemas.catalogue.tales import TALES
from studio_schemas.catalogue.talks import TALKS
from studio_schemas.catalogue.templates import fill
from studio_schemas.catalogue.templates import render as render
from studio_schemas.record import KINDS, Record, RecordSummary, Role

# A table of rows for each kind of record. Letters, messages and dialogs share one.
BUILT_IN: dict[str, dict[str, Event]] = {
    "tale": TALES,
    "talk": TALKS,
    "battle": BATTLES,
    "quest": QUESTS,
    "relation": RELATIONS,
    "notice": NOTICES,
    "memory": {def_name: memory.event for def_name, memory in MEMORIES.items()},
    "health": HEALTH,
    "life": LIFE,
    "change": CHANGES,
    "biography": BIOGRAPHY,
    "lifetime": LIFETIME,
    "work": WORKS,
}
# The same with the player's rows, which go first.
EVENTS = dict(BUILT_IN)

_Result = TypeVar("_Result")
_row_caches: list[Callable[[], None]] = []
_added_source = ""


def row_cache(function: Callable[..., _Result]) -> Callable[..., _Result]:
    """Like `functools.cache`, for what is worked out from the rows. It is emptied when the player changes theirs."""
    cached = cache(function)
    _row_caches.append(cached.cache_clear)
    return cached


def set_added_events(tables: Mapping[str, Mapping[str, Event]], source: str) -> None:
    """Replaces the player's rows. `source` is the text that they were read from."""
    global _added_source
    if source != _added_source:
        EVENTS.update({table: {**tables.get(table, {}), **rows} for table, rows in BUILT_IN.items()})
        _added_source = source
        for clear in _row_caches:
            clear()


def added_source() -> str:
    return _added_source


def is_built_in(name: str) -> bool:
    table, _, key = name.partition(":")
    return key in BUILT_IN[table]


def event_of(record: Record) -> Event | None:
    """The record's row. None for a modded def or a notice that is not understood: only its own words are known."""
    return event_named(record.event) if record.event else event_for(record.kind, record.def_name, record.outcome)


def event_named(name: str | None) -> Event | None:
    """A row by the name that a record stores, such as "tale:Breakup" or "notice:raid"."""
    return all_events().get(name or "")


@row_cache
def all_events() -> dict[str, Event]:
    """Every row, by the name that a record stores."""
    return {f"{table}:{key}": event for table, rows in EVENTS.items() for key, event in rows.items()}


@row_cache
def events_proving(deed: str) -> dict[str, Act]:
    """The names of the rows that list the deed as done, each with who does it to whom."""
    rows = all_events().items()
    return {name: act for name, event in rows for act in event.deeds if act.deed == deed and not act.attempted}


def event_for(kind: str, def_name: str, outcome: str | None = None) -> Event | None:
    """The built-in row for a def, as the save reader needs it. The player's rows are applied later, by `derive`."""
    name = event_name(kind, def_name, outcome)
    return event_named(name) if name and is_built_in(name) else None


@row_cache
def event_name(kind: str, def_name: str, outcome: str | None = None) -> str | None:
    """The name of the row for a def. The keys that fit, best first: "def/outcome", "*/outcome", "def" and "Prefix*"."""
    rows = EVENTS.get(kind, {})
    family = next((key for key in rows if key.endswith("*") and def_name.startswith(key[:-1])), None)
    # A mod's conversation stays unlisted whatever its outcome, since only the mod knows who did what.
    any_def = f"*/{outcome}" if def_name in rows or kind != "talk" else None
    candidates = (f"{def_name}/{outcome}", any_def, def_name, family)
    return next((f"{kind}:{key}" for key in candidates if key in rows), None)


@row_cache
def fingerprint() -> str:
    """Changes with any row, and with the code that applies the rows."""
    folder = Path(__file__).parent
    sources = (path.read_bytes() for path in sorted(folder.rglob("*.py")) if path.parent.name != "words")
    return f"{crc32(b''.join(sources) + f'{KINDS}{_added_source}'.encode()):08x}"


def news_value(record: Record | RecordSummary) -> int:
    """From 0 to 100, before any regard to whom it happened."""
    if event := event_named(record.event):
        return event.value
    return KINDS[record.kind].unlisted_value if record.kind in KINDS else 0


def who_died(record: Record) -> Role | None:
    """Whoever dies in the record. Their pawn, if the role has one, says whether that was a person."""
    slot = _deaths().get(record.event or event_name(record.kind, record.def_name, record.outcome) or "")
    return record.role(slot) if slot else None


@row_cache
def _deaths() -> dict[str, int]:
    return {name: slot for name, event in all_events().items() if (slot := event.dead)}


def headline(record: Record, names: Mapping[str, str] = {}) -> str | None:
    """None if the record has no row, or lacks a field that the headline needs.

    `names` overrides fields, as in `{"first": "Ada"}` for the full name that the record has.
    """
    event = event_of(record)
    return fill(event.headline, {**fields_of(record), **names}) if event else None


def sentence(record: Record, names: Mapping[str, str] = {}) -> str | None:
    """The record retold in one plain sentence, on the same terms as `headline`."""
    event = event_of(record)
    return fill(event.text, {**fields_of(record), **names}) if event else None


def fields_of(record: Record) -> dict[str, str]:
    fields = record.details | {str(role.slot): role.name for role in record.roles}
    return fields | {"subject": phrase(record.subject)} if record.subject else fields
