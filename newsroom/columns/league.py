"""League tables of the living colonists. Each counts occasions on record, however many records tell of one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from newsroom.columns.register import Register, is_animal, listings, row_of
from studio_schemas.columns import Column, Item
from studio_schemas.pawn import Pawn

_PLACES = 3
# Beyond this, those who are level would crowd the table, and to list only some of them would rank them.
_MOST_ROWS = 5
_RECEIPTS_A_ROW = 8


class _Doing(NamedTuple):
    record: str
    doer: str | None
    sufferer: str | None


def league_tables(
    register: Register, first_day: int = 0, last_day: int | None = None, among: Sequence[Pawn] | None = None
) -> Column:
    """Of the living colonists, unless `among` gives others."""
    players = register.colonists if among is None else among
    insults = list(_doings(register, "insult", {"insult", "fight"}, first_day, last_day))
    deaths = list(_doings(register, "kill", {"death"}, first_day, last_day))
    # Nobody is honoured for a hunt, or for the death of one of the colony's own.
    victims = register.pawns(each.sufferer for each in deaths if each.sufferer)
    foes = {pawn.id for pawn in victims if pawn.id not in register.residents and not is_animal(pawn)}
    kills = [each for each in deaths if each.sufferer in foes]
    tables = {
        "Kills, animals aside": _table(register, players, ((each.doer, each.record) for each in kills)),
        "Insults given": _table(register, players, ((each.doer, each.record) for each in insults)),
        "Insults taken": _table(register, players, ((each.sufferer, each.record) for each in insults)),
    }
    span = f"Days {max(first_day, 1)}–{last_day}" if last_day else f"living colonists, to Day {register.today}"
    small_print = f"Only what is on record, for {span}. The game forgets much"
    return Column(key="league", title="League Tables", listings=listings(**tables), small_print=small_print)


def _doings(register: Register, deed: str, topics: set[str], first_day: int, last_day: int | None) -> Iterator[_Doing]:
    for occasion in register.occasions(lambda event: event.topic in topics and event.proves(deed), first_day, last_day):
        act = next(act for act in row_of(occasion.main).deeds if act.deed == deed)
        yield _Doing(occasion.main.id, occasion.main.pawn(act.doer), occasion.main.pawn(act.sufferer))


def _table(register: Register, players: Sequence[Pawn], scores: Iterable[tuple[str | None, str]]) -> list[Item]:
    records = defaultdict(list)
    for pawn_id, record in scores:
        records[pawn_id].append(record)
    ranked = sorted((pawn for pawn in players if records[pawn.id]), key=lambda pawn: -len(records[pawn.id]))
    counts = [len(records[pawn.id]) for pawn in ranked]
    rows = []
    for pawn, count in zip(ranked, counts, strict=True):
        if counts.index(count) < _PLACES and sum(other >= count for other in counts) <= _MOST_ROWS:
            row = register.line(register.called(pawn), records[pawn.id][::-1][:_RECEIPTS_A_ROW], [pawn])
            rows.append(row.model_copy(update={"count": count, "records": row.records[: min(count, _RECEIPTS_A_ROW)]}))
    # One of anything is no league.
    return rows if rows and counts[0] > 1 else []
