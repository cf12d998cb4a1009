"""Pawn documents, and the dated records that let a story cite what they say."""

from zlib import crc32

from ingest.cast import Member
from ingest.game import Game
from ingest.looks import read_looks
from ingest.naming import race_of
from studio_schemas.base import reference
from studio_schemas.catalogue.labels import with_article
from studio_schemas.pawn import ADULT_AGE, Pawn, Relation
from studio_schemas.record import Record, Role

_STANDING = {
    "colonist": " and a colonist of {colony}",
    "prisoner": " and a prisoner of {colony}",
    "slave": " and a slave of {colony}",
    "visitor": " and a visitor to {colony}",
    "colony animal": " belonging to {colony}",
    "colony ghoul": " belonging to {colony}",
}


def fingerprint(text: str) -> str:
    """A checksum for a fact's id, so that an unchanged fact keeps its id and a changed one gets a new one."""
    return f"{crc32(text.encode()):08x}"


def pawn_document(game: Game, member: Member, relations: list[Relation], profile: Record | None) -> Pawn:
    name = member.name
    former = (spelling for before in member.former_names for spelling in (before.full, before.short))
    current = (name.full, *name.aliases) if name else ()
    return Pawn(
        id=member.reference.ref,
        thing_id=member.thing_id,
        name=name.full if name else member.noun,
        short_name=name.short if name else member.noun,
        aliases=list(name.aliases) if name else [],
        former_names=[spelling for spelling in dict.fromkeys(former) if spelling not in current],
        gender=member.gender,
        age=member.age,
        ever_colonist=member.ever_colonist,
        humanlike=member.humanlike,
        species=member.species,
        named=name is not None,
        status=member.status,
        faction=game.faction_names.get(member.faction or ""),
        traits=member.traits,
        skills=member.skills,
        relations=relations,
        profile=reference(profile.id) if profile else None,
        birth_tick=member.birth_tick,
        looks=read_looks(member.element, race_of(member.thing_id), member.humanlike, member.being),
        being=member.being,
        place=member.place,
        as_of_day=game.clock.day(_known_at(game, member)),
    )


def profile_record(game: Game, member: Member, colony_name: str | None) -> Record | None:
    if member.name is None:
        return None
    faction = None if member.faction in game.player_factions else game.faction_names.get(member.faction or "")
    sentences = [_introduction(member, colony_name)]
    if faction:
        sentences.append(f"Faction: {faction}.")
    if member.traits:
        sentences.append(f"Traits: {', '.join(member.traits)}.")
    if member.skills:
        sentences.append(f"Best skills: {', '.join(f'{skill.label} {skill.level}' for skill in member.skills)}.")
    text = " ".join(sentences)
    return game.record(
        "profile",
        f"{member.reference.key}-{fingerprint(text)}",
        "Profile",
        _known_at(game, member),
        text[0].upper() + text[1:],
        outcome=member.status,
        pawns=[member.reference],
        roles=[Role(slot="first", role="subject", pawn=member.reference.ref, name=member.mention)],
        factions=[faction] if faction else [],
    )


def _known_at(game: Game, member: Member) -> int:
    return game.now if member.snapshot_tick is None else member.snapshot_tick


def _introduction(member: Member, colony_name: str | None) -> str:
    what = with_article(f"{member.age}-year-old {noun_for(member)}" if member.age else noun_for(member))
    verb, status = "is", member.status
    if status == "dead":
        verb, status = "is dead, and was", member.status_in_life
    standing = _STANDING.get(status, "").format(colony=colony_name or "the colony")
    return f"{member.mention} {verb} {what}{standing}.".replace("a colonist of the colony", "a colonist")


def noun_for(member: Member) -> str:
    sex = member.gender.lower() if member.gender in ("Male", "Female") else None
    if member.species != "human":
        return f"{sex} {member.species}" if sex else member.species
    young = member.age is not None and member.age < ADULT_AGE
    adult, child = {"male": ("man", "boy"), "female": ("woman", "girl"), None: ("person", "child")}[sex]
    return (f"baby {child}" if member.age == 0 and sex else child) if young else adult
