"""Finds what people made of an event, in the first-person thoughts that the game gives with their memories."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.occasion import Occasion
from studio_schemas.catalogue import news_value
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record

_MOURNING = ("grief", "rival_dead", "missed")
# The news values that part a memory of a death that everyone has, and one of kin, from the rest.
_MERELY_KNOWN, _OF_KIN = 6, 50
# Everybody thinks the same of these, and says it flatly.
_ALL_ALIKE = ("wedding", "party", "title")
# A mood has no date, and is known only by the save that showed it.
_A_MOODS_TICKS = 4 * TICKS_PER_DAY


class Thought(NamedTuple):
    holder: Pawn
    memory: Record
    # An "event", a "loss", or the "straw" that caused a break.
    about: str


def thoughts_on(chronicle: Chronicle, occasion: Occasion) -> list[Thought]:
    """Those of the living, the most telling first."""
    found = (Thought(holder, memory, about) for memory, about in _memories(chronicle, occasion)
             if "thought" in memory.details and (holder := holder_of(chronicle, memory)))  # fmt: skip
    return [each for each in found if not chronicle.is_dead(each.holder)]


def mourning_for(chronicle: Chronicle, pawn: Pawn) -> list[Record]:
    """The memories of those who loved, liked or disliked someone who is dead or lost. Kin come first."""
    records = (record for each in chronicle.about(pawn) for record in each.records if record.topic in _MOURNING)
    theirs = [each for each in records if each.second and each.second.pawn == pawn.id]
    return sorted((each for each in theirs if news_value(each) > _MERELY_KNOWN), key=is_of_a_friend_or_rival)


def is_of_a_friend_or_rival(memory: Record) -> bool:
    return news_value(memory) < _OF_KIN


def holder_of(chronicle: Chronicle, memory: Record) -> Pawn | None:
    return chronicle.pawns.get(memory.pawn_ids[0]) if memory.pawn_ids else None


def _memories(chronicle: Chronicle, occasion: Occasion) -> Iterator[tuple[Record, str]]:
    lost = occasion.lost
    if lost and "here" in chronicle.kinds(lost):
        # They are back, and nobody is missing them.
        return
    if lost:
        yield from ((each, "loss") for each in mourning_for(chronicle, lost) if not is_of_a_friend_or_rival(each))
    elif occasion.topic == "mental_break" and occasion.subject:
        yield from _after_a_break(chronicle, occasion, occasion.subject)
    elif occasion.topic not in _ALL_ALIKE:
        yield from ((each, "event") for each in occasion.records if each.kind == "memory")


def _after_a_break(chronicle: Chronicle, occasion: Occasion, pawn: Pawn) -> Iterator[tuple[Record, str]]:
    if occasion.object:
        mourning = mourning_for(chronicle, occasion.object)
        yield from ((each, "loss") for each in mourning if holder_of(chronicle, each) is pawn)
    if any(each.tick > occasion.tick and each.subject is pawn for each in chronicle.on("mental_break", pawn)):
        return
    dated = (record for each in chronicle.about(pawn) for record in each.records if record.kind == "memory")
    straw = occasion.details.get("straw", "")
    soon_after = [
        each
        for each in (*chronicle.moods, *dated)
        if holder_of(chronicle, each) is pawn and abs(each.tick - occasion.tick) <= _A_MOODS_TICKS
    ]
    # The straw is the label of a memory, which its record gives after a colon or in quotes.
    has_that_label = re.compile(rf"(?:: |“){re.escape(straw)}[.”]", re.IGNORECASE).search
    yield from ((each, "straw") for each in soon_after if straw and has_that_label(each.text))
