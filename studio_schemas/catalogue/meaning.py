"""Works out what records mean, once, and stores it on them: their row, topic, roles, details and occasion.

It needs only the records and their pawns, so that an archive can be derived afresh without the saves or the game.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from studio_schemas.catalogue import EVENTS, event_name, event_named, is_built_in, row_cache
from studio_schemas.catalogue.event import Event
from studio_schemas.catalogue.notices import DETAIL_KEYS, DETAIL_PATTERNS
from studio_schemas.catalogue.occasions import group_occasions
from studio_schemas.catalogue.unlisted import apply_row, undo_row
from studio_schemas.names import fold, spellings
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, SLOTS, Record, Role, TemplateMatch

# The news is at the top of a letter, and a mod's essay below it is not worth scanning.
_SCANNED_CHARACTERS = 900


def derive(records: Sequence[Record], pawns: Mapping[str, Pawn]) -> None:
    """Changes the records in place. Running it again changes nothing, unless the catalogue has changed."""
    for record in records:
        derive_one(record, pawns)
    group_occasions(records, pawns)


def derive_one(record: Record, pawns: Mapping[str, Pawn]) -> None:
    """All but the occasion, which takes the neighbouring records."""
    if record.kind in NOTICE_KINDS:
        name = _read_notice(record, pawns)
    else:
        name = _read_def(record, pawns)
        if record.subject and record.subject.kind == "threat":
            name = _read_threat(record, record.subject.label) or name
    event = event_named(name)
    record.event, record.topic = name, event.topic if event else None


def announces_death(def_name: str) -> bool:
    """Whether a notice's def alone says that it opens with the name of somebody who has died."""
    key = _keys_by_def().get(def_name)
    return key is not None and EVENTS["notice"][key].dead != 0


def _read_def(record: Record, pawns: Mapping[str, Pawn]) -> str | None:
    undo_row(record)
    name = event_name(record.kind, record.def_name, record.outcome)
    event = event_named(name)
    if name is None or event is None or record.kind not in ("tale", "talk"):
        return name
    # A def that had no row when its save was read has pawns and no roles.
    if not is_built_in(name) or (event.roles and len(record.pawns) in (1, 2) and not record.roles):
        return name if apply_row(record, event, pawns) else None
    return name


def _read_notice(record: Record, pawns: Mapping[str, Pawn]) -> str | None:
    key, fields = _identify(record.english_text, record.templates)
    if key is None and (record.label or announces_death(record.def_name)):
        key = _keys_by_def().get(record.def_name)
    event = EVENTS["notice"][key] if key else None
    # Only the save reader can tell the dead from a living namesake, so its finding stands.
    found_dead = record.first if announces_death(record.def_name) else None
    named = [pawns[pawn] for pawn in record.pawn_ids if pawn in pawns]
    roles = {
        slot: Role(slot=slot, role=role, pawn=_bearer(fields[slot], named), name=fields[slot])
        for slot, role in zip(SLOTS, event.roles if event else (), strict=False)
        if slot in fields
    }
    if found_dead and found_dead.pawn and found_dead.role == "deceased":
        if not (event and event.dead):
            key, roles = _keys_by_def()[record.def_name], {}
        roles["first"] = found_dead
    record.roles = [roles[slot] for slot in SLOTS if slot in roles]
    record.details = {name: value for name, value in fields.items() if name not in SLOTS}
    return key and f"notice:{key}"


def _read_threat(record: Record, label: str) -> str | None:
    """The tale of a major threat holds the label of its letter, and outlasts both the letter and the raid's tale."""
    key, fields = _identify(f"{label}\n", record.templates)
    record.details = {}
    if key is None or EVENTS["notice"][key].same_as != "threat":
        return None
    record.details = {name: value for name, value in fields.items() if name not in SLOTS}
    return f"notice:{key}"


def _identify(english: str, templates: Sequence[TemplateMatch]) -> tuple[str | None, dict[str, str]]:
    """The key of a notice's row, and the fields that the notice fills."""
    text, rows = english[:_SCANNED_CHARACTERS], EVENTS["notice"]
    key = next((_keys_by_template()[each.key] for each in templates if each.key in _keys_by_template()), None)
    own_match = None
    for candidate in [key] if key else rows:
        if own_match := _match(rows[candidate], text):
            key = candidate
            break
    if key is None:
        return None, {}
    fields: dict[str, str] = {}
    for match in filter(None, [*(pattern.search(text) for pattern in _detail_patterns()), own_match]):
        fields |= {name: words.strip() for name, words in match.groupdict("").items() if words.strip()}
    for template in reversed(templates):
        fills = rows[key].keys.get(template.key) or DETAIL_KEYS.get(template.key, {})
        fields |= {field: value for placeholder, field in fills.items() if (value := template.values.get(placeholder))}
    return key, fields


def _match(event: Event, text: str) -> re.Match[str] | None:
    return _compiled(event.pattern).match(text) if event.pattern else None


def _bearer(name: str, pawns: Sequence[Pawn]) -> str | None:
    """The one pawn, of those that the notice is linked to, who goes by this name."""
    bearers = [pawn.id for pawn in pawns if fold(name) in map(fold, spellings(pawn))]
    return bearers[0] if len(bearers) == 1 else None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


@cache
def _detail_patterns() -> list[re.Pattern[str]]:
    return [re.compile(pattern) for pattern in DETAIL_PATTERNS]


@row_cache
def _keys_by_template() -> dict[str, str]:
    return {template: key for key, event in reversed(EVENTS["notice"].items()) for template in event.keys}


@row_cache
def _keys_by_def() -> dict[str, str]:
    return {def_name: key for key, event in reversed(EVENTS["notice"].items()) for def_name in event.defs}
