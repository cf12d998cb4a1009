"""Finds what else has just befallen a story's stars: the things that a player would bring up in the same breath."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Matcher
from newsroom.assignments.shapes import Shape, step_of
from newsroom.assignments.threads import highlights
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.pawn import Pawn

_IN_A_LIFES_LAST_DAYS = "last_turns(A)[!by_us !thing=$digits]"
_BEFORE = "windfall|remarkable|joined(A)[!spouse !by_us !thing=$digits]"
_BEFORE_A_ROMANCE = "blow_of_fate|remarkable|joined(A)[!by_us !brawl !thing=$digits]"
_SINCE = "windfall|remarkable(A)[!by_us !thing=$digits]"
# Anything grim would read as having come of it.
_SINCE_A_LOSS = "paired|paired~|birth(A)"
_LAST_DAYS, _DAYS_BEFORE, _DAYS_SINCE = 10, 8, 30
# Anything nearer is part of the same scene, and the story's to tell or leave out.
_ANOTHER_SCENE = 6 * TICKS_PER_HOUR


class Lately(NamedTuple):
    star: Pawn
    # In order of time.
    occasions: list[Occasion]
    is_before: bool


def lately(
    chronicle: Chronicle, shape: Shape, star: Pawn, core: Sequence[Occasion], told: Collection[Occasion]
) -> list[Lately]:
    """The highlights of the days before the news, which `core` opens with, and of the weeks since the story."""
    news, ended = core[0].tick, max(each.tick for each in (*core, *told) if each in core or each.dated)
    before, days = _BEFORE_A_ROMANCE if shape.angle == "romance" else _BEFORE, _DAYS_BEFORE
    if shape.life:
        before, days = _IN_A_LIFES_LAST_DAYS, _LAST_DAYS
    stretches = (
        (before, news - days * TICKS_PER_DAY, news - _ANOTHER_SCENE),
        (_SINCE_A_LOSS if shape.grave else _SINCE, ended + _ANOTHER_SCENE, ended + _DAYS_SINCE * TICKS_PER_DAY),
    )
    parts = {part for each in told for part in (each, *each.restates)}
    found = []
    for step, start, end in stretches if core[0].dated else ():
        fitting = (each for each, _ in Matcher(chronicle, {}).fitting(step_of(step), {"A": star}))
        if fresh := [each for each in fitting if each.dated and start <= each.tick <= end and each not in parts]:
            found.append(Lately(star, highlights(chronicle, fresh), is_before=end < news))
    return found
