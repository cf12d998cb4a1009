"""Works out what records mean, once, and stores it on them: their row, topic, roles, details and occasion.

It needs only the records and their pawns, so that an archive can be derived afresh without the saves or the game.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from studio_schemas.catalogue import EVENTS, event_name, event_named, is_built_in, row_cache
from studio_schemas.catalogue.causes import cause_phrase
from studio_schemas.catalogue.event import Event
from studio_schemas.catalogue.notice_rows import identify
from studio_schemas.catalogue.occasions import group_occasions
from studio_schemas.catalogue.unlisted import apply_row, undo_row
from studio_schemas.names import NameIndex, fold, short_names, spellings
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, SLOTS, Record, Role

# The role of one whom a letter points at without a name, and of one whom the cause of a mental break names.
STRANGER, MENTIONED = "stranger", "mentioned"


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


def points_at_a_stranger(record: Record) -> bool:
    key, _ = identify(record.english_text, record.templates)
    return key is not None and EVENTS["notice"][key].roles == (STRANGER,)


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
    rows, is_death = EVENTS["notice"], announces_death(record.def_name)
    key, fields = identify(record.english_text, record.templates)
    named = [pawns[pawn] for pawn in record.pawn_ids if pawn in pawns]
    # Only the save reader can tell the dead from a living namesake, so its finding stands.
    found_dead = record.first if is_death and record.first and record.first.role == "deceased" else None
    if key == "death" and not (is_death or named or record.label):
        # A mod's tree or robot "has died" too.
        key = None
    if key is None or (found_dead and found_dead.pawn and not rows[key].dead):
        key, fields = _keys_by_def().get(record.def_name), {}
        key = key if key and (record.label or is_death or rows[key].noise) else None
    roles = _roles(rows[key], fields, named) if key else {}
    if found_dead and found_dead.pawn:
        roles["first"] = found_dead
    if key and rows[key].dead and "cause" in fields:
        fields["cause"] = cause_phrase(fields["cause"])
    record.roles = [roles[slot] for slot in SLOTS if slot in roles]
    record.details = {name: value for name, value in fields.items() if name not in SLOTS}
    return key and f"notice:{key}"


def _roles(event: Event, fields: Mapping[str, str], named: Sequence[Pawn]) -> dict[str, Role]:
    """A role that no field names is filled where the linked pawns leave no doubt."""
    names = [fields.get(slot) or fields.get(role) for slot, role in zip(SLOTS, event.roles, strict=False)]
    if names and not any(names):
        if ", " not in fields.get("listed", ", "):
            names[0] = fields["listed"]
        elif event.roles == (STRANGER,) and len(named) == 1 and "relative" not in fields:
            names[0] = named[0].short_name
        elif event.deeds and event.deeds[0].mutual and len(named) == 2:
            names = [short_names(named)[pawn.id] for pawn in named]
    roles = {
        slot: _role(slot, role, name, named)
        for slot, role, name in zip(SLOTS, event.roles, names, strict=False)
        if name
    }
    if event.roles[1:] == (MENTIONED,) and "first" in roles:
        cause = " ".join(fields.get(detail, "") for detail in ("straw", "mourned"))
        others = [pawn for pawn in named if pawn.id != roles["first"].pawn]
        found = NameIndex((pawn.short_name, pawn.id) for pawn in others).find(cause) if others else []
        if len(found) == 1:
            roles["second"] = _role("second", MENTIONED, cause[found[0].start : found[0].end], others)
    return {str(slot): role for slot, role in roles.items()}


def _role(slot: Literal["first", "second"], role: str, name: str, named: Sequence[Pawn]) -> Role:
    """The pawn is the one, of those that the notice is linked to, who goes by this name."""
    # The game follows a colonist's name with their title.
    for spelling in (name, name.partition(", ")[0]):
        bearers = [pawn.id for pawn in named if fold(spelling) in map(fold, spellings(pawn))]
        # The game calls a pawn by the short name, which may be a relative's surname too.
        bearers = [pawn.id for pawn in named if fold(spelling) == fold(pawn.short_name)] or bearers
        if bearers:
            break
    return Role(slot=slot, role=role, pawn=bearers[0] if len(bearers) == 1 else None, name=spelling)


def _read_threat(record: Record, label: str) -> str | None:
    """The tale of a major threat holds the label of its letter, and outlasts both the letter and the raid's tale."""
    key, fields = identify(f"{label}\n", record.templates)
    record.details = {}
    if key is None or EVENTS["notice"][key].same_as != "threat":
        return None
    record.details = {name: value for name, value in fields.items() if name not in SLOTS}
    return f"notice:{key}"


@row_cache
def _keys_by_def() -> dict[str, str]:
    return {def_name: key for key, event in reversed(EVENTS["notice"].items()) for def_name in event.defs}
