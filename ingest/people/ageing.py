"""How far back memories and wounds can be dated by their age, which stops while the game sets their pawn aside."""

from ingest.cast import Member
from ingest.people.lives import Lives
from ingest.people.origins import number_of, original_of
from ingest.people.totals import TimeServed
from studio_schemas.clock import TICKS_PER_DAY

_AGEING_TICKS = 150
_ID_SALT = 169_495_093 + 0x9E3779B9


def ageing_since(lives: Lives, member: Member, served: TimeServed | None, *, wounds: bool = False) -> int | None:
    """The tick since which the pawn has been in play without a break, as far as we can tell. None if it is not now."""
    game, since = lives.game, lives.game.clock.start_tick
    on_map = game.scan.is_on_map(member.thing_id)
    if member.is_dead or not (on_map or _is_travelling(lives, member)):
        return None
    if served and sum(served) > 0:
        # A captive's clocks were running for a while before the capture.
        since = max(since, game.now - sum(served) - (0 if original_of(member) else TICKS_PER_DAY))
    elif original_of(member):
        return None
    breaks = [
        tale for tale in lives.told("kidnapping", member) if tale.second and tale.second.pawn == member.reference.ref
    ]
    if wounds:
        # Cryptosleep stops a wound from ageing, and not a memory.
        if on_map and game.scan.pawn_index.entries[member.thing_id].listed:
            return None
        breaks += [tale for tale in lives.told("cryptosleep", member) if tale.pawns[-1].ref == member.reference.ref]
    if not breaks:
        return since
    left = max(tale.tick for tale in breaks)
    back = (each.tick for each in lives.events if each.kind == "talk" and member.reference.ref in each.pawn_ids)
    return max(since, next((tick for tick in back if tick > left), game.now))


def ticks_since_ageing(member: Member, game_tick: int) -> int:
    """The game ages each pawn's memories once in 150 ticks, at a moment that it draws from the pawn's id."""
    number = number_of(member)
    offset = (number ^ (_ID_SALT + (number << 6) + (number >> 2))) & 0xFFFFFFFF
    signed = offset - (1 << 32) if offset >> 31 else offset
    return (game_tick + signed) % _AGEING_TICKS


def _is_travelling(lives: Lives, member: Member) -> bool:
    """A caravan lists its members, and a ship in flight holds them."""
    marks = (f">Thing_{member.thing_id}<".encode(), f"<id>{member.thing_id}<".encode())
    places = (raw for raw in lives.game.scan.parts["place"] if b"Caravan" in raw[:80] or b"Gravship" in raw[:80])
    return any(mark in raw for raw in places for mark in marks)
