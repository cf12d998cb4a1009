"""What happened to a person between two saves, as far as their two documents show it."""

from collections.abc import Iterator
from typing import NamedTuple

from studio_schemas.pawn import ADULT_AGE, Aspect, Pawn

# The game's adulthood, and ours.
_MILESTONES = (13, ADULT_AGE)
_WITH_THE_COLONY = ("colonist", "jailed colonist")
_OUTSIDE = (None, "former colonist", "stranger", "visitor", "enemy")
_NO_LONGER_THEMSELVES = ("ghoul", "undead")
_GAINED: dict[Aspect, str] = {
    "lost": "Lost",
    "scar": "Scarred",
    "replaced": "Fitted",
    "addiction": "Addicted",
    "chronic": "Afflicted",
    "title": "Titled",
    "office": "Appointed",
    "faith": "Converted",
    "xenotype": "Transformed",
}


class Change(NamedTuple):
    # The key of its row in the catalogue.
    def_name: str
    # Tells two changes of one def apart.
    key: str = ""
    subject: str | None = None


def changes_in(before: Pawn | None, after: Pawn | None) -> Iterator[Change]:
    """None stands for a pawn whom that save does not hold. A document with no `being` comes from no full entry."""
    if before is None or before.being is None:
        if before is None and after and after.place == "colonist" and after.status == "colonist":
            yield from _arrival(after)
        return
    if after is None or after.status == "unknown":
        if before.humanlike and before.place in _WITH_THE_COLONY and before.status != "dead":
            yield Change("Gone")
    elif after.being is not None and before.named and (before.ever_colonist or before.particulars is not None):
        yield from _fate(before, after)
    elif after.place == "colonist" and after.status == "colonist":
        yield from _arrival(after)


def _arrival(pawn: Pawn) -> Iterator[Change]:
    how = pawn.origin.how if pawn.origin else None
    if how != "founder":
        yield Change("Born" if how == "born" else "Copied" if how == "duplicate" else "Joined")


def _fate(before: Pawn, after: Pawn) -> Iterator[Change]:
    if after.being in _NO_LONGER_THEMSELVES:
        if before.being != after.being:
            yield Change("Transformed", after.being or "", f"a {after.species}")
    elif after.status == "dead":
        # The player is not told what becomes of those who have left.
        if before.status != "dead" and before.place not in ("kidnapped", *_OUTSIDE):
            yield Change("Died")
        if after.particulars_of("burial") and not before.particulars_of("burial"):
            yield Change("Buried")
    elif before.status == "dead":
        yield Change("Revived")
    elif before.humanlike:
        yield from _moves(before, after)
        if before.particulars is not None and after.particulars is not None:
            yield from _growth(before, after)
            yield from _particulars(before, after)


def _moves(before: Pawn, after: Pawn) -> Iterator[Change]:
    if before.place == after.place:
        return
    if after.place == "colonist":
        yield Change("Freed" if before.place in ("jailed colonist", "kidnapped") else "Joined")
    elif before.place in _WITH_THE_COLONY and after.place in ("jailed colonist", "kidnapped", *_OUTSIDE):
        yield Change({"jailed colonist": "Jailed", "kidnapped": "Taken"}.get(after.place or "", "Gone"))


def _growth(before: Pawn, after: Pawn) -> Iterator[Change]:
    if before.is_minor and before.age is not None and after.age is not None:
        yield from (Change("Grew", str(age), str(age)) for age in _MILESTONES if before.age < age <= after.age)


def _particulars(before: Pawn, after: Pawn) -> Iterator[Change]:
    had = {each.key for each in before.particulars or ()}
    # With no faith on file, the earlier save was played without the expansion.
    unknown_before = () if before.particulars_of("faith") else ("faith", "office")
    for each in after.particulars or ():
        if each.key not in had and each.aspect in _GAINED and each.aspect not in unknown_before:
            subject = f"one of the {each.label} xenotype" if each.aspect == "xenotype" else each.label
            yield Change(_GAINED[each.aspect], each.key.partition("-")[2], subject)
    if after.particulars_of("pregnant") and not before.particulars_of("pregnant"):
        yield Change("Expecting")
    still = {each.label for each in after.particulars_of("addiction")}
    for each in before.particulars_of("addiction"):
        if each.label not in still:
            yield Change("Recovered", each.key.partition("-")[2], each.label)
