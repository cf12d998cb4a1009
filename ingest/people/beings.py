"""Tells what kind of being a pawn is. No save says, so it goes by the name of the race."""

import re
from functools import cache

from ingest.cursor import Element
from studio_schemas.pawn import Being

_MACHINE = re.compile(r"Mech(?![a-z])|Mechanoid|Android|Robot|Droid|Bot(?![a-z])|Synth(?![a-z])|Drone_|Scyther")
_ENTITIES = frozenset(
    "Bulbfreak Dreadmeld Fingerspike Toughspike Trispike Chimera Devourer FleshmassNucleus Gorehulk Metalhorror "
    "Nociosphere Noctol Revenant Sightstealer".split()
)
# The best known mod of androids makes them a xenotype of the human race.
_ANDROID_GENE = "VREA_SyntheticBody"


def being_of(race: str, humanlike: bool, mutant: str | None = None, genes: Element | None = None) -> Being:
    if mutant:
        return "ghoul" if mutant == "Ghoul" else "undead"
    if _is_machine(race) or (genes is not None and any(gene.text == _ANDROID_GENE for gene in genes.iter("def"))):
        return "machine"
    if humanlike:
        # A stranger who joins with a dark secret has a race of their own, and is human all the same.
        return "human" if race in ("Human", "CreepJoiner") else "alien"
    return "entity" if race in _ENTITIES else "animal"


def machine_noun(race: str, humanlike: bool) -> str:
    if humanlike:
        return "android" if race == "Human" or "Android" in race else "machine"
    return "mechanoid" if "Mech" in race else "machine"


@cache
def _is_machine(race: str) -> bool:
    return _MACHINE.search(race) is not None
