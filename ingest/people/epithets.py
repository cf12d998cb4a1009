"""Gives a pawn the one short phrase that tells a reader who they are."""

from collections.abc import Mapping

from studio_schemas.base import reference
from studio_schemas.catalogue.labels import with_article
from studio_schemas.pawn import Epithet, Pawn

# By the def of its record, in the order in which a reader needs them. The first two that a pawn has are joined.
_MOST_TELLING = ("Being", "Place", "Child", "Office", "Origin", "Title", "Xenotype", "Backstory")
# Each of these says all that needs saying.
_STANDS_ALONE = ("a ghoul", "the man in black", "the woman in black")
_LONGEST = 48


def epithet_of(pawn: Pawn, phrases: Mapping[str, tuple[str, str]], noun: str) -> Epithet | None:
    """`phrases` holds words and the record that bears them out. `noun` is what the pawn's profile calls them."""
    if pawn.profile is None:
        return None
    profile = pawn.profile.ref
    if pawn.is_minor:
        phrases = {**phrases, "Child": (with_article(f"{pawn.age}-year-old {noun}" if pawn.age else noun), profile)}
    if pawn.place in ("prisoner", "slave"):
        phrases = {"Place": (f"a {pawn.place}", profile), **phrases}
    found = [phrases[name] for name in _MOST_TELLING if name in phrases][:2]
    found = found or [phrases.get("Recruit") or (_plain(pawn, noun), profile)]
    if alone := [each for each in found if each[0] in _STANDS_ALONE or each[0].startswith("a duplicate")]:
        found = alone[:1]
    text = found[0][0]
    if len(found) > 1:
        article, _, rest = found[1][0].partition(" ")
        rest = rest.replace("former ", "onetime ") if "former " in text else rest
        both = f"{text} and {found[1][0] if 'the' in (article, text[:3]) else rest}"
        if (text, rest) == ("a colonist under arrest", "founder"):
            both = "a founder under arrest"
        text, found = (both, found) if len(both) <= _LONGEST else (text, found[:1])
    return Epithet(text=text, records=[reference(record) for record in dict.fromkeys(each for _, each in found)])


def _plain(pawn: Pawn, noun: str) -> str:
    """From the profile alone."""
    if not pawn.humanlike:
        species = pawn.species or noun
        return f"the colony's {species}" if pawn.place == "kept" else with_article(species)
    if pawn.place == "colonist":
        return "a colonist"
    if pawn.faction and pawn.place in ("visitor", "enemy", "stranger", None) and not pawn.ever_colonist:
        return f"a {'visitor from' if pawn.place == 'visitor' else 'member of'} {pawn.faction}"
    return with_article(f"{pawn.age}-year-old {noun}" if pawn.age else noun)
