"""Tells whether a pawn or record is one that the archive knows, and gives a reused id its suffix."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from newsroom.archive.database import Archive
from studio_schemas.base import Model
from studio_schemas.catalogue import event_for
from studio_schemas.pawn import Pawn
from studio_schemas.record import FACT_KINDS, NOTICE_KINDS, PERSONAL_KINDS, Record

Document = TypeVar("Document", Pawn, Record)
AnyModel = TypeVar("AnyModel", bound=Model)

_SUFFIX = re.compile(r"-r\d+$")
# A whole JSON string that is an id, also within JSON that is itself held in a string.
_QUOTED_ID = re.compile(r'(?<=")(?:record|pawn)-[\w-]+(?=\\?")')


def game_id(archive_id: str) -> str:
    """The id without the suffix that a later holder gets."""
    return _SUFFIX.sub("", archive_id)


def renamed(document: AnyModel, new_ids: Mapping[str, str]) -> AnyModel:
    """The document with every mention of these ids rewritten, its own id included."""
    if not new_ids:
        return document
    before = document.to_json()
    after = _QUOTED_ID.sub(lambda found: new_ids.get(found[0], found[0]), before)
    return document if after == before else type(document).model_validate_json(after)


def share_a_name(one: Pawn, other: Pawn) -> bool:
    names = [{pawn.name, pawn.short_name, *pawn.former_names} for pawn in (one, other)]
    return one.named and other.named and not names[0].isdisjoint(names[1])


def same_pawn(known: Pawn, new: Pawn, on_this_line: Callable[[str], bool]) -> bool:
    """Whether two pawns with one game id are the same. Names change, so the birth decides if known."""
    if known.birth_tick is not None and new.birth_tick is not None:
        # Mods let the player edit a birthday.
        return known.birth_tick == new.birth_tick or (known.named and known.name == new.name)
    # Along one line of play the game never reuses an id.
    return share_a_name(known, new) or on_this_line(known.id)


def same_event(known: Record, new: Record) -> bool:
    """Whether two records with one game id are the same. Wording and linked pawns may differ."""
    if known.kind in FACT_KINDS:
        return known.pawn_ids == new.pawn_ids
    if known.kind == "memory":
        return known.pawn_ids == new.pawn_ids
    if known.kind in (*PERSONAL_KINDS, "change"):
        # The id says what it is. One save may date it, or know who struck the blow, where another cannot.
        return known.pawn_ids[:1] == new.pawn_ids[:1] and (known.kind != "change" or known.tick == new.tick)
    if known.kind != "message" and known.tick != new.tick:
        return False
    if known.kind in NOTICE_KINDS:
        # The storyteller acts on round ticks, so two lines of play can deliver two letters on the same one.
        return known.def_name == new.def_name and known.full_text.split() == new.full_text.split()
    subjects = [record.subject for record in (known, new) if record.subject]
    # A label comes from the installed game and may vary, except for a quest's, which is its name.
    things = {subject.label if known.kind == "quest" else subject.def_name for subject in subjects} - {None}
    actors = {role.slot: role.pawn for role in known.roles if role.pawn}
    return (
        _deed(known) == _deed(new)
        and len(things) < 2
        and all(actors.get(role.slot, role.pawn) == role.pawn for role in new.roles if role.pawn)
    )


def _deed(record: Record) -> tuple[str | None, str | None]:
    if record.kind == "battle" and (event := event_for(record.kind, record.def_name)):
        # Unlike the topic, the def says whether the attacker is known, and a later save may have lost them.
        return event.topic, None
    return record.def_name, record.outcome if record.kind == "talk" else None


@dataclass
class Matching(Generic[Document]):
    # Only the ids that have to change.
    new_ids: dict[str, str]
    # The archive's own copy of each one that it knew, by its archive id.
    known: dict[str, Document]
    # Other holders of the same game ids.
    rivals: list[Document]


def match_pawns(archive: Archive, pawns: Sequence[Pawn], on_this_line: Callable[[str], bool]) -> Matching[Pawn]:
    return _match(archive, "pawns", pawns, lambda known, new: same_pawn(known, new, on_this_line))


def match_records(archive: Archive, records: Sequence[Record]) -> Matching[Record]:
    """Matches records to the archive's. They must already name pawns by their archive ids."""
    return _match(archive, "records", records, same_event)


def holders(archive: Archive, table: str, documents: Sequence[Document]) -> dict[str, list[Document]]:
    """Everything in the archive that has held the game id of one of these, by that id."""
    found: dict[str, list[Document]] = {}
    rows = archive.db.execute(
        f"SELECT document FROM json_each(?1) AS wanted CROSS JOIN {table} ON {table}.id = value UNION ALL"
        f" SELECT document FROM json_each(?1) AS wanted CROSS JOIN {table}"
        f" ON {table}.id > value || '-r0' AND {table}.id < value || '-r:'",
        (json.dumps(list({game_id(document.id) for document in documents})),),
    )
    for (text,) in rows:
        holder = type(documents[0]).model_validate_json(text)
        found.setdefault(game_id(holder.id), []).append(holder)
    return found


def _match(
    archive: Archive, table: str, documents: Sequence[Document], same: Callable[[Document, Document], bool]
) -> Matching[Document]:
    matching: Matching[Document] = Matching({}, {}, [])
    earlier = holders(archive, table, documents)
    if not earlier:
        return matching
    taken = {document.id for document in documents} | {each.id for group in earlier.values() for each in group}
    for document in documents:
        plain = game_id(document.id)
        group = earlier.get(plain, [])
        # An export brings suffixes of its own, and each of its documents keeps its id where it can.
        group.sort(key=lambda holder: holder.id != document.id)
        known = next((each for each in group if each.id not in matching.known and same(each, document)), None)
        matching.rivals += [holder for holder in group if holder is not known]
        archive_id = document.id
        if known:
            archive_id = known.id
            matching.known[known.id] = known
        elif any(holder.id == document.id for holder in group):
            archive_id = next(free for n in range(2, len(taken) + 3) if (free := f"{plain}-r{n}") not in taken)
            taken.add(archive_id)
        if archive_id != document.id:
            matching.new_ids[document.id] = archive_id
    return matching
