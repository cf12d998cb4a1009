"""Applies a row to a tale or talk that the save reader had none for, in a way that can be undone."""

from collections.abc import Mapping

from studio_schemas.catalogue.event import Event
from studio_schemas.catalogue.labels import phrase, with_article
from studio_schemas.catalogue.templates import render
from studio_schemas.pawn import Pawn
from studio_schemas.record import SLOTS, Record, Role, Unlisted


def apply_row(record: Record, event: Event, pawns: Mapping[str, Pawn]) -> bool:
    """False if the record has lost one of its pawns, since the other's role would then be a guess."""
    if not len(event.roles) <= len(record.pawns) <= len(SLOTS) or not pawns.keys() >= set(record.pawn_ids):
        return False
    record.unlisted = Unlisted(text=record.text, pawns=record.pawns)
    record.pawns = record.pawns[: len(event.roles)]
    record.roles = [
        Role(slot=slot, role=role, pawn=pawn, name=_name_at_the_time(pawns[pawn], record.text))
        for slot, role, pawn in zip(SLOTS, event.roles, record.pawn_ids, strict=False)
    ]
    first, second = (role.name if role else None for role in (record.first, record.second))
    record.text = render(event, first, second, phrase(record.subject) if record.subject else None)
    return True


def undo_row(record: Record) -> None:
    if record.unlisted:
        record.text, record.pawns, record.roles = record.unlisted.text, record.unlisted.pawns, []
        record.unlisted = None


def _name_at_the_time(pawn: Pawn, text: str) -> str:
    if not pawn.named:
        return with_article(pawn.name)
    return next((name for name in (pawn.name, *pawn.former_names) if name in text), pawn.name)
