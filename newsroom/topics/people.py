"""Reads whom a topic speaks of: by name, by kinship ("Ada's father") or by kind ("the dog", "the children")."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from studio_schemas.lexicon import broader_terms, lemmas, synonyms
from studio_schemas.names import NameIndex, fold, spellings
from studio_schemas.pawn import Pawn

# Other words for the labels of relations.
_KIN = {
    "dad": "father",
    "papa": "father",
    "mom": "mother",
    "mum": "mother",
    "hubby": "husband",
    "parent": "father mother",
    "sibling": "brother sister",
    "spouse": "husband wife",
    "partner": "husband wife lover fiance fiancee",
    "child": "son daughter",
    "kid": "son daughter",
    "family": "father mother brother sister son daughter husband wife",
}
_KIN_LABELS = "father mother brother sister son daughter husband wife uncle aunt cousin grandfather grandmother"
_YOUNG = frozenset({"child", "kid", "youngster", "teen", "teenager", "toddler"})
_OLD = {
    **dict.fromkeys(("oldest", "eldest", "elder", "senior")),
    **dict.fromkeys(("grandma", "granny", "gran", "nana"), "Female"),
    **dict.fromkeys(("grandpa", "gramps", "grandad", "geezer"), "Male"),
}
_PET_NAMES = {
    "dino": "dinosaur",
    "doggo": "dog",
    "doggy": "dog",
    "pup": "dog",
    "puppy": "dog",
    "kitty": "cat",
    "kitten": "cat",
}
MACHINES = frozenset({"robot", "android", "droid", "bot", "robo", "machine"})
NAMES_IN_A_LABEL = 4

_indexes: dict[Path, tuple[int, "PeopleIndex"]] = {}


class PeopleIndex:
    def __init__(self, pawns: dict[str, Pawn]) -> None:
        self.pawns = pawns
        self.names = NameIndex((name, pawn.id) for pawn in pawns.values() if pawn.named for name in spellings(pawn))
        self.ours = [pawn for pawn in pawns.values() if is_ours(pawn)]

    def likeliest(self, ids: Iterable[str], name: str) -> list[Pawn]:
        """Of all who bear a name: the colony's own before strangers, and those who go by it before the rest."""
        bearers = [self.pawns[id] for id in ids]
        bearers = [pawn for pawn in bearers if is_ours(pawn)] or bearers
        return [pawn for pawn in bearers if fold(pawn.short_name) == fold(name)] or bearers

    def relatives(self, word: str, owners: Collection[str]) -> list[Pawn] | None:
        """None if the word is no tie of kinship. With no owners, it is anyone's in the colony."""
        labels = {label for each in lemmas(word) for label in _KIN.get(each, "").split()}
        labels |= lemmas(word).intersection(_KIN_LABELS.split())
        if not labels:
            return None
        people = [self.pawns[id] for id in owners] or self.ours
        ids = (
            tie.pawn.ref for pawn in people for tie in pawn.relations if fold(tie.label).removeprefix("half-") in labels
        )
        return [self.pawns[id] for id in dict.fromkeys(ids) if id in self.pawns]

    def described(self, word: str) -> list[Pawn] | None:
        """By age or by arrival. None if the word is no such description."""
        people = sorted((pawn for pawn in self.ours if pawn.humanlike), key=lambda pawn: pawn.age or 0)
        if lemmas(word) & _YOUNG:
            return [pawn for pawn in people if pawn.is_minor]
        if "founder" in lemmas(word):
            return [pawn for pawn in people if pawn.origin and pawn.origin.how == "founder"]
        if word in _OLD:
            return [pawn for pawn in people if _OLD[word] in (None, pawn.gender)][-1:]
        return [pawn for pawn in people if pawn.age][:1] if word == "youngest" else None

    def newest_colonist(self) -> list[Pawn]:
        joined = [pawn for pawn in self.ours if pawn.humanlike and pawn.origin and pawn.origin.how != "founder"]
        return sorted(joined, key=lambda pawn: (pawn.origin and pawn.origin.day) or 0)[-1:]

    def animals(self) -> list[Pawn]:
        """The colony's own first."""
        found = (pawn for pawns in self._by_species.values() for pawn in pawns if pawn.being in (None, "animal"))
        return sorted(found, key=lambda pawn: not pawn.ever_colonist)

    def of_species(self, word: str) -> list[Pawn]:
        """The colony's own, if it has any of the kind."""
        wanted = {_PET_NAMES.get(each, each) for each in lemmas(word)}
        found = [pawn for species, pawns in self._by_species.items() if wanted & _kinds(species) for pawn in pawns]
        if wanted & MACHINES:
            found += [pawn for pawn in self.pawns.values() if pawn.being == "machine"]
        return [pawn for pawn in found if is_ours(pawn)] or found

    @cached_property
    def _by_species(self) -> dict[str, list[Pawn]]:
        groups: dict[str, list[Pawn]] = {}
        for pawn in self.pawns.values():
            if not pawn.humanlike and pawn.species:
                groups.setdefault(fold(pawn.species), []).append(pawn)
        return groups


def people_index(archive: Archive) -> PeopleIndex:
    version = lookup.version(archive)
    if archive.folder not in _indexes or _indexes[archive.folder][0] != version:
        _indexes[archive.folder] = version, PeopleIndex(lookup.pawns(archive))
    return _indexes[archive.folder][1]


def is_ours(pawn: Pawn) -> bool:
    return pawn.named and (pawn.ever_colonist or pawn.status not in ("outsider", "visitor", "dead", "unknown"))


def listed(pawns: Collection[Pawn]) -> str:
    names = list(dict.fromkeys(pawn.short_name for pawn in pawns))
    more = f" and {len(names) - NAMES_IN_A_LABEL} more" if len(names) > NAMES_IN_A_LABEL else ""
    return ", ".join(names[:NAMES_IN_A_LABEL]) + more


def _kinds(species: str) -> set[str]:
    """A husky is a dog, and a timber wolf a wolf. Terms above "animal" would take in every topic."""
    head = species.split()[-1]
    above = broader_terms(head)
    kinds = (above | synonyms(head, "noun")) - broader_terms("animal") if "animal" in above else set()
    # The lexicon has few of those that mods add.
    return kinds | {head} | ({"dinosaur"} if re.search(r"(saurus|raptor|ceratops|odon|rex)$", head) else set())
