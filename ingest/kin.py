"""Family and other ties. The game stores parents and partners; the rest are derived from those."""

from collections import defaultdict
from collections.abc import Iterator

from ingest.cast import Cast, Member
from ingest.game import Game
from ingest.naming import safe_id
from studio_schemas.base import reference
from studio_schemas.catalogue import render
from studio_schemas.catalogue.facts import RELATIONS
from studio_schemas.pawn import Relation
from studio_schemas.record import Record, Role, Subject

# The male, female and neutral word for the first pawn, and then for the second where they differ.
_WORDS = {
    "Spouse": ("husband/wife/spouse",),
    "Fiance": ("fiancé/fiancée/betrothed",),
    "Lover": ("lover",),
    "ExSpouse": ("ex-husband/ex-wife/ex-spouse",),
    "ExLover": ("ex-lover",),
    "Parent": ("father/mother/parent", "son/daughter/child"),
    "ParentBirth": ("birth mother", "birth child"),
    "Sibling": ("brother/sister/sibling",),
    "HalfSibling": ("half-brother/half-sister/half-sibling",),
    "Grandparent": ("grandfather/grandmother/grandparent", "grandson/granddaughter/grandchild"),
    "AuntOrUncle": ("uncle/aunt/aunt or uncle", "nephew/niece/niece or nephew"),
    "Cousin": ("cousin",),
    "StepParent": ("stepfather/stepmother/step-parent", "stepson/stepdaughter/stepchild"),
    "ParentInLaw": ("father-in-law/mother-in-law/parent-in-law", "son-in-law/daughter-in-law/child-in-law"),
    "Bond": ("bonded animal", "bonded person"),
    "Overseer": ("overseer", "overseen mech"),
}

# The def, then the pawn who is that to the other, then the other.
Tie = tuple[str, Member, Member]


class Kin:
    def __init__(self, game: Game, cast: Cast) -> None:
        self._game, self._cast = game, cast
        self._pointing_at: defaultdict[str, list[str]] = defaultdict(list)
        for thing_id, entry in game.scan.pawn_index.entries.items():
            for other_id in entry.ties:
                self._pointing_at[other_id.decode(errors="replace")].append(thing_id)
        self.relations: defaultdict[Member, list[Relation]] = defaultdict(list)
        self.records: list[Record] = []

        ties: dict[Tie, None] = {}
        # The colony's own bring their kin along. Others keep only stored ties to pawns who are here anyway.
        for member in filter(_has_ties, cast.featured.values()):
            ours = member.of_colony or member.ever_colonist
            ties |= dict.fromkeys(map(_in_order, self._ties_of(member) if ours else self._ties_in_cast(member)))
        for def_name, first, second in ties:
            if first is not second and _has_ties(first) and _has_ties(second):
                self._add(def_name, first, second)

    def _ties_in_cast(self, member: Member) -> Iterator[Tie]:
        featured = self._cast.featured
        for def_name, other in member.ties:
            if def_name in _WORDS and other in featured:
                yield def_name, featured[other], member

    def _stored(self, member: Member, def_name: str) -> list[Member]:
        return [self._cast.member(other) for stored, other in member.ties if stored == def_name]

    def _storing(self, member: Member, def_name: str) -> list[Member]:
        others = map(self._cast.member, sorted(set(self._pointing_at.get(member.thing_id, ()))))
        return [other for other in others if (def_name, member.thing_id) in other.ties]

    def _parents(self, member: Member) -> list[Member]:
        return self._stored(member, "Parent")

    def _children(self, member: Member) -> list[Member]:
        return self._storing(member, "Parent")

    def _siblings(self, member: Member) -> list[Member]:
        found = (child for parent in self._parents(member) for child in self._children(parent))
        return [child for child in dict.fromkeys(found) if child is not member]

    def _ties_of(self, member: Member) -> Iterator[Tie]:
        for def_name, other in member.ties:
            if def_name in _WORDS:
                yield def_name, self._cast.member(other), member
        for def_name in ("Parent", "ParentBirth"):
            yield from ((def_name, member, child) for child in self._storing(member, def_name))
        if member.humanlike:
            yield from self._blood_ties(member)
            yield from self._ties_by_marriage(member)

    def _blood_ties(self, member: Member) -> Iterator[Tie]:
        parents = self._parents(member)
        for sibling in self._siblings(member):
            # As in the game, it takes both a mother and a father in common to be more than half.
            half = len(set(parents).intersection(self._parents(sibling))) < 2
            yield "HalfSibling" if half else "Sibling", sibling, member
            yield from (("AuntOrUncle", member, child) for child in self._children(sibling))
        for parent in parents:
            yield from (("Grandparent", elder, member) for elder in self._parents(parent))
            for aunt in self._siblings(parent):
                yield "AuntOrUncle", aunt, member
                yield from (("Cousin", cousin, member) for cousin in self._children(aunt))
        for child in self._children(member):
            yield from (("Grandparent", member, grandchild) for grandchild in self._children(child))

    def _ties_by_marriage(self, member: Member) -> Iterator[Tie]:
        parents, children = self._parents(member), self._children(member)
        for parent in parents:
            yield from (("StepParent", one, member) for one in self._stored(parent, "Spouse") if one not in parents)
        for spouse in self._stored(member, "Spouse"):
            yield from (("StepParent", member, child) for child in self._children(spouse) if child not in children)
            yield from (("ParentInLaw", parent, member) for parent in self._parents(spouse))
        for child in children:
            yield from (("ParentInLaw", member, spouse) for spouse in self._stored(child, "Spouse"))

    def _add(self, def_name: str, first: Member, second: Member) -> None:
        event, words = RELATIONS[def_name], _WORDS[def_name]
        word = _word(words[0], first)
        record = self._game.record(
            "relation",
            f"{def_name}-{safe_id(first.thing_id)}-{safe_id(second.thing_id)}",
            def_name,
            self._game.now,
            render(event, first.mention, second.mention, word),
            pawns=[self._cast.feature(first), self._cast.feature(second)],
            roles=[
                Role(slot="first", role=event.roles[0], pawn=first.reference.ref, name=first.mention),
                Role(slot="second", role=event.roles[1], pawn=second.reference.ref, name=second.mention),
            ],
            subject=Subject(kind="relation", label=word, def_name=def_name),
        )
        self.records.append(record)
        for member, other, label in ((second, first, word), (first, second, _word(words[-1], second))):
            key = f"{def_name}-{other.reference.key}"
            relation = Relation(key=key, label=label, pawn=other.reference, record=reference(record.id))
            self.relations[member].append(relation)


def _has_ties(member: Member) -> bool:
    """Whether the pawn's relations are recorded.

    The game shows no family for numbered livestock, and none for a relative whom the player has not met.
    """
    if member.name is None or not member.shown:
        return False
    return not member.name.numbered or any(def_name in ("Bond", "Overseer") for def_name, _ in member.ties)


def _in_order(tie: Tie) -> Tie:
    """Puts a tie's pawns in a fixed order, so that one which both of them store becomes one record."""
    def_name, first, second = tie
    if def_name in ("Bond", "Overseer"):
        swap = first.humanlike == (def_name == "Bond")
    else:
        swap = len(_WORDS[def_name]) == 1 and first.thing_id > second.thing_id
    return (def_name, second, first) if swap else tie


def _word(choices: str, member: Member) -> str:
    words = choices.split("/")
    return words[{"Male": 0, "Female": 1}.get(member.gender or "", 2) % len(words)]
