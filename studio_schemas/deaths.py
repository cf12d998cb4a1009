"""Sums up what the records say of one pawn's death."""

from collections.abc import Iterable

from studio_schemas.base import reference
from studio_schemas.catalogue.labels import phrase
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Demise
from studio_schemas.record import Record, Subject


def demise(deaths: Iterable[Record]) -> Demise | None:
    """`deaths` are the records in which the pawn dies. The dead can be raised, so only the last death counts."""
    records = sorted(deaths, key=lambda record: (record.tick, record.id))
    dated = [record for record in records if record.dated]
    if dated:
        dated = [record for record in dated if dated[-1].tick - record.tick < TICKS_PER_DAY]
        records = dated + [record for record in records if not record.dated]
    if not records:
        return None
    # The battle log names the very wound or illness, and a letter only the manner.
    explained = next((record for record in sorted(records, key=_is_worded_by_the_game) if _cause(record)), None)
    return Demise(
        day=dated[0].colony_day if dated else None,
        tick=dated[0].tick if dated else None,
        cause=_cause(explained) if explained else None,
        records=[reference(each) for each in dict.fromkeys((records[0].id, (explained or records[0]).id))],
    )


def _is_worded_by_the_game(record: Record) -> bool:
    return record.subject is None


def _cause(record: Record) -> str | None:
    if record.subject and record.subject.kind == "cause":
        return phrase(record.subject)
    if cause := record.details.get("cause"):
        return phrase(Subject(kind="cause", label=cause[0].lower() + cause[1:]))
    manner = record.details.get("manner")
    return manner and f"being {manner}"
