"""Runs each reader of this package over the colony's people."""

from collections.abc import Sequence

from ingest.cast import Cast, Member
from ingest.cursor import Damaged
from ingest.game import Game
from ingest.naming import safe_id
from ingest.people import biography, deaths
from ingest.people.ageing import ageing_since
from ingest.people.faiths import read_faiths
from ingest.people.health import Health, conditions_of
from ingest.people.lives import Lives
from ingest.people.memories import Memories
from ingest.people.origins import Origins
from ingest.people.totals import read_totals, totals_of
from ingest.people.works import read_art, read_weapon
from studio_schemas.record import Record


def read_lives(game: Game, cast: Cast, events: Sequence[Record]) -> Lives:
    """`events` are the save's other records, oldest first."""
    lives = Lives(game, cast, events)
    for member in cast.featured.values():
        if member.place in ("stranger", "visitor", "enemy") and _once_joined(lives, member):
            member.place = "former colonist"
    totals = {member: totals_of(member) for member in lives.people}
    origins, memories = Origins(lives, totals), Memories(lives)
    for member in lives.people:
        origins.read(member)
    for member in list(cast.featured.values()):
        try:
            if member in totals:
                _read_person(lives, member, origins, memories)
                read_totals(lives, member, totals[member])
            elif member.present and member.name and not member.name.numbered:
                _read_other(lives, member)
        except Damaged as error:
            game.skipped.append(f"pawn {safe_id(member.thing_id)}: {error}")
    memories.write()
    read_faiths(lives)
    read_art(lives)
    return lives


def _once_joined(lives: Lives, member: Member) -> bool:
    """`ever_colonist` is not enough: some versions of the game count a past lodger."""
    landings = (tale for tale in lives.told("landing", member) if tale.colony_day == 1)
    tales = (*lives.told("recruit", member), *landings)
    return member.humanlike and member.ever_colonist and any(tale.pawns[-1] == member.reference for tale in tales)


def _read_person(lives: Lives, member: Member, origins: Origins, memories: Memories) -> None:
    assert member.element is not None
    conditions, served = conditions_of(member.element), origins.served.get(member)
    biography.read_being(lives, member)
    biography.read_place(lives, member)
    biography.read_backstory(lives, member)
    biography.read_xenotype(lives, member)
    biography.read_jailbreak(lives, member)
    since = ageing_since(lives, member, served)
    biography.read_titles(lives, member, since)
    if member.is_dead:
        died = deaths.time_of_death(lives, member, conditions)
        deaths.read_death(lives, member, conditions, died)
        Health(lives, member, conditions, died, lives.game.clock.start_tick).read()
    # What befalls the kidnapped is hidden from the player.
    elif member.place != "kidnapped":
        deaths.read_revival(lives, member, conditions)
        Health(lives, member, conditions, lives.game.now, ageing_since(lives, member, served, wounds=True)).read()
        memories.read(member, since)
        read_weapon(lives, member)


def _read_other(lives: Lives, member: Member) -> None:
    """A stranger or an animal with a name."""
    assert member.element is not None
    biography.read_being(lives, member)
    biography.read_place(lives, member)
    if member.of_colony and member.is_dead:
        conditions = conditions_of(member.element)
        deaths.read_death(lives, member, conditions, deaths.time_of_death(lives, member, conditions))
    elif not member.is_dead and member.met:
        deaths.read_revival(lives, member, [])
