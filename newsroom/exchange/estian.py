"""Fits documents in the Estian Tattler's shape to ours, and mends what its parser is known to get wrong."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from studio_schemas.catalogue import event_for, render
from studio_schemas.clock import FIRST_HOUR, TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, SLOTS, Record, Role
from studio_schemas.story import SECTIONS

# Its parser writes these, and ours does not.
TELLTALE_FIELDS = frozenset({"letterClass", "relationNote", "subjectDef"})


def in_our_shape(document: dict[str, Any]) -> dict[str, Any]:
    fields = {name: value for name, value in document.items() if value is not None}
    if fields["_type"] == "pawn":
        # Its parser finds no name for an animal, and leaves it blank.
        if fields.get("name") == "":
            creature = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", re.sub(r"\d+$", "", str(fields.get("thingId")))).lower()
            fields |= {"name": creature, "named": False, "humanlike": creature == "human"}
        return {"shortName": fields.get("name")} | fields
    if fields["_type"] == "record":
        event = event_for(str(fields.get("kind")), str(fields.get("def")))
        if event and event.subject and "subjectLabel" in fields:
            subject = {"kind": event.subject, "label": fields["subjectLabel"], "defName": fields.get("subjectDef")}
            return {"subject": subject} | fields
    if fields["_type"] == "story":
        # Sanity names an unpublished story "drafts.ID".
        fields["_id"] = str(fields.get("_id")).replace(".", "-")
        if fields.get("section") not in SECTIONS:
            fields.pop("section", None)
        # Its verdicts are in another shape, and count for nothing here.
        if "readByEditor" not in fields:
            fields.pop("factCheck", None)
    return fields


def redate(record: Record, start: int) -> bool:
    """`start` is from `start_tick`. True if the record's day was wrong."""
    # It takes a letter's game ticks for absolute ones, and counts hours from the 06:00 at which a game starts.
    record.tick += start if record.kind in NOTICE_KINDS else 0
    day, into_day = divmod(record.tick - start, TICKS_PER_DAY)
    was_wrong = record.colony_day != day + 1
    record.colony_day, record.hour = day + 1, (into_day // TICKS_PER_HOUR + FIRST_HOUR) % 24
    return was_wrong


def cast(record: Record, pawns: dict[str, Pawn]) -> None:
    """A tale or talk lists its first pawn first, so the catalogue can say who did what."""
    event = event_for(record.kind, record.def_name, record.outcome)
    if event is None or record.kind not in ("tale", "talk"):
        return
    unworded = record.text.startswith(f"{record.def_name}: ")
    if not event.roles:
        # The pawn on such a tale is a colonist drawn at random, who did nothing.
        unworded, record.pawns = unworded or bool(record.pawns), []
    if len(record.pawns) > 2:
        return
    record.roles = [
        Role(slot=slot, role=role, pawn=pawn, name=_spelling(pawns[pawn], record.text))
        for slot, role, pawn in zip(SLOTS, event.roles, record.pawn_ids, strict=False)
        if pawn in pawns
    ]
    if unworded or any(not pawns[pawn].named for pawn in record.pawn_ids if pawn in pawns):
        first, second = (role.name if role else None for role in (record.first, record.second))
        record.text = render(event, first, second, record.subject.label if record.subject else None)


def _spelling(pawn: Pawn, text: str) -> str:
    if not pawn.named:
        return f"the {pawn.name}"
    return next((name for name in (pawn.name, *pawn.former_names, pawn.short_name) if name in text), pawn.name)


def start_tick(records: Iterable[Record]) -> int | None:
    """The game's start in absolute ticks, if every record's day and hour were worked out from the same one."""
    starts = Counter(record.tick // TICKS_PER_HOUR - (record.colony_day - 1) * 24 - record.hour for record in records)
    return min(starts) * TICKS_PER_HOUR if starts.total() > 1 and len(starts) == 1 and min(starts) >= 0 else None
