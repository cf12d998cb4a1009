"""A pawn's lifetime totals, which the save lists by position and without names."""

import math
from typing import NamedTuple

from ingest.cast import Member
from ingest.game import Game
from ingest.people.lives import Lives
from studio_schemas.catalogue.lives import LIFETIME_PLACES

_CORE_TOTALS = 67
_ADDED_BY = {"biotech": 1, "anomaly": 2}
_FIRST_TIME = 43
_NOTABLE_TOTALS = 3


class TimeServed(NamedTuple):
    """In ticks. It stops at death, and in cryptosleep."""

    colonist: int
    lodger: int
    prisoner: int


def totals_of(member: Member) -> list[float]:
    """Empty if the pawn has none, or they are not all numbers."""
    items = member.element.find("records/records/vals") if member.element is not None else None
    try:
        totals = [float(item.text or "") for item in items] if items is not None else []
    except ValueError:
        return []
    return totals if len(totals) >= _CORE_TOTALS and math.isfinite(sum(totals)) else []


def in_known_order(game: Game, totals: list[float]) -> bool:
    """A mod that adds a total may have moved the others."""
    return len(totals) == _CORE_TOTALS + sum(added for name, added in _ADDED_BY.items() if game.has_expansion(name))


def time_served(totals: list[float]) -> TimeServed:
    return TimeServed(*map(int, totals[_FIRST_TIME : _FIRST_TIME + 3]))


def read_totals(lives: Lives, member: Member, totals: list[float]) -> None:
    """The few that stand out most."""
    if not in_known_order(lives.game, totals):
        return
    weights = {name: totals[place] / least for name, (place, least) in LIFETIME_PLACES.items()}
    for name in sorted(weights, key=lambda name: -weights[name])[:_NOTABLE_TOTALS]:
        if weights[name] >= 1:
            count = _rounded_down(int(totals[LIFETIME_PLACES[name][0]]))
            details = {"count": f"{count:,}", "people": name == "KillsHumanlikes" and ("person", "people")[count > 1]}
            record = lives.write("lifetime", f"{name}-{count}", name, [member], details=details)
            lives.note(member, "lifetime", name, record.text.rpartition(" has ")[2].rstrip("."), record)


def _rounded_down(count: int) -> int:
    """So that a total which creeps up every day adds a record only now and then, and each stays true."""
    step: int = 10 ** (len(str(count)) - 1)
    return count if count < 20 else count // step * step
