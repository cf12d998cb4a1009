"""Completes the pawns' documents from what the records, once understood, say of each."""

from collections import defaultdict
from collections.abc import Sequence

from ingest.cast import Member
from ingest.people.epithets import epithet_of
from ingest.people.lives import Lives
from ingest.profiles import noun_for
from studio_schemas.catalogue import who_died
from studio_schemas.clock import TICKS_PER_YEAR
from studio_schemas.deaths import demise
from studio_schemas.minors import by_whole_years, unfit_records, without_records
from studio_schemas.pawn import ADULT_AGE, Pawn
from studio_schemas.record import Record


def complete(lives: Lives, pawns: dict[Member, Pawn], records: Sequence[Record]) -> tuple[list[Pawn], list[Record]]:
    """Also leaves out each record that the player must not, or should not, be shown."""
    unfit = _about_minors(lives, pawns, records) | _unseen(pawns, records)
    kept = [record for record in records if record.id not in unfit]
    deaths = defaultdict(list)
    for record in kept:
        if record.same_as in unfit:
            record.same_as = None
        if (role := who_died(record)) and role.pawn:
            deaths[role.pawn].append(record)
    people = set(lives.people)
    for member, pawn in pawns.items():
        life = lives.of[member]
        pawn.origin = life.origin
        if life.particulars or (member in people and member.place != "kidnapped"):
            pawn.particulars = life.particulars
        if pawn.status in ("dead", "unknown"):
            pawn.death = demise(deaths[pawn.id])
        pawn.epithet = epithet_of(pawn, life.phrases, noun_for(member))
    if not unfit:
        return list(pawns.values()), kept
    named = {pawn.ref for record in kept if record.kind != "profile" for pawn in record.pawns}
    strangers = {pawn.id for member, pawn in pawns.items() if not member.met and not member.of_colony} - named
    shown = [without_records(pawn, unfit) for pawn in pawns.values() if pawn.id not in strangers]
    return shown, [record for record in kept if strangers.isdisjoint(record.pawn_ids)]


def _about_minors(lives: Lives, pawns: dict[Member, Pawn], records: Sequence[Record]) -> set[str]:
    now = lives.game.now
    by_document = by_whole_years({pawn.id: pawn for pawn in pawns.values()})
    # The tick at which each turned 18, where the save gives an age to the tick.
    came_of_age = {
        pawn.id: now - member.age_ticks + ADULT_AGE * TICKS_PER_YEAR
        for member, pawn in pawns.items()
        if member.age_ticks
        and member.humanlike
        and member.being != "machine"
        and not member.is_dead
        # An age of exactly so many years has been set by hand, and dates no birthday.
        and member.age_ticks % TICKS_PER_YEAR
    }
    oldest = min((record.tick for record in records), default=now)
    if all(tick <= oldest for tick in came_of_age.values()) and not any(_is_young(pawn) for pawn in pawns.values()):
        return set()
    return unfit_records(
        records,
        lambda pawn, record: record.tick < came_of_age[pawn] if pawn in came_of_age else by_document(pawn, record),
    )


def _is_young(pawn: Pawn) -> bool:
    years_of_play = (pawn.as_of_day or 0) // 60
    return pawn.humanlike and pawn.being != "machine" and (pawn.age or 0) - years_of_play < ADULT_AGE


def _unseen(pawns: dict[Member, Pawn], records: Sequence[Record]) -> set[str]:
    """What passed among people whom the player has never met, as behind the wall of an ancient danger."""
    unmet = {pawn.id for member, pawn in pawns.items() if member.humanlike and not member.met and not member.of_colony}
    logged = (record for record in records if record.kind in ("talk", "battle")) if unmet else ()
    return {record.id for record in logged if unmet.issuperset(record.pawn_ids)}
