"""Who someone is, where it bears on the story: age, traits and family, each from a citable record."""

from collections import defaultdict
from collections.abc import Sequence

from newsroom.assignments.accounts import Account, Party
from newsroom.assignments.angles import ANGLES
from newsroom.reporters.wire import english
from newsroom.reporters.wire.background import Background
from newsroom.reporters.wire.cast import Apposition
from newsroom.reporters.wire.patterns import Thread
from newsroom.reporters.wire.pen import Pen
from newsroom.reporters.wire.phrasebook import Phrase, phrases
from newsroom.reporters.wire.slots import Slots, slots_for
from studio_schemas.pawn import Pawn
from studio_schemas.wording import listed

# An obituary speaks no ill.
_KINDLY = (
    "kind, steadfast, iron-willed, optimist, sanguine, industrious, hard worker, tough, nimble, jogger, fast walker, "
    "fast learner, too smart, night owl, careful shooter, beautiful, pretty, teetotaler, quick sleeper"
).split(", ")
# The stories that are about a person, and so give an age.
_PERSONAL = ("death", "profile", "newcomer", "mastery", "scandal", "breakdown", "honours")
# A tie is no news beside the event that made it.
_MADE_BY = {"Spouse": "Marriage", "Fiance": "MarriageProposal/accepted", "Lover": "BecameLover", "ExLover": "Breakup"}
_TIES = 2


def appositions(background: Background, angle: str) -> dict[str, Apposition]:
    """By pawn id: a star's age, the kind of a pet, a dead stranger's side, or a tie between the dead."""
    stars = background.stars if angle == "death" else background.stars[:1] if angle in _PERSONAL else []
    described = {
        star.id: str(star.age or "") if star.humanlike else english.one_of((star.species or "").lower())
        for star in stars
        if star.id in background.profiles and (star.humanlike or star.species)
    }
    found = {pawn: Apposition(words, background.profiles[pawn].id) for pawn, words in described.items() if words}
    # Without this, a dead raider reads as one of the colony's own.
    found |= {
        pawn.id: Apposition(f"of {pawn.faction}", profile.id)
        for pawn in background.fallen
        if pawn.humanlike and pawn.faction and not pawn.ever_colonist
        if (profile := background.profiles.get(pawn.id)) and pawn.faction in profile.text
    }
    for tie in background.ties if angle == "death" and len(stars) > 1 else ():
        if tie.first and tie.second and tie.second.pawn in stars and tie.first.is_person and "thing" in tie.details:
            found[tie.first.id] = Apposition(tie.details["thing"], tie.record.id, tie.second)
    return found


def describe(pen: Pen, background: Background, pawn: Pawn) -> Sequence[Phrase]:
    """Tells two of their traits. Gives the quips that could follow."""
    traits = [trait for trait in map(str.lower, pawn.traits) if phrases("natures", trait)]
    traits = [trait for trait in traits if pawn.status != "dead" or trait in _KINDLY][:2]
    profile = background.profiles.get(pawn.id)
    if not (traits and profile):
        return ()
    natures = sorted((phrases("natures", each)[0].template for each in traits), key=lambda n: n != english.bare(n))
    slots: Slots = {"A": Party(pawn.name, pawn), "nature": listed(natures)}
    is_told = pen.claim(phrases("colour", "was" if pawn.status == "dead" else "is"), slots, [profile], timed=False)
    return [line for trait in traits for line in phrases("traits", trait)] if is_told else ()


def remember(pen: Pen, background: Background) -> None:
    """What the dead were like, and whose they were."""
    if len(background.stars) == 1:
        describe(pen, background, background.stars[0])
        _tell_ties(pen, [tie for tie in background.ties if all(party.is_ours for party in tie.parties)], 1)


def round_off(pen: Pen, background: Background, angle: str, threads: list[Thread]) -> None:
    keys = {thread[0].key for thread in threads}
    cited = pen.draft().cited
    ties = [tie for tie in background.ties if _MADE_BY.get(tie.key) not in keys and tie.record.id not in cited]
    between = [tie for tie in ties if all(pen.has_met(party.id) for party in tie.parties)]
    if background.raids and not pen.has_run(background.raids.record.text):
        pen.claim(phrases("plain", "total"), slots_for([background.raids]), [background.raids.record], timed=False)
    if angle == "profile":
        _tell_ties(pen, [tie for tie in ties if all(party.is_ours for party in tie.parties)])
    elif (
        ANGLES[angle].is_about_a_pair or angle in ("mourning", "family") or (angle == "death" and background.stars[1:])
    ):
        _tell_ties(pen, [tie for tie in between if tie.key != "Bond"])


def _tell_ties(pen: Pen, ties: list[Account], most: int = _TIES) -> None:
    alike: dict[object, list[Account]] = defaultdict(list)
    for tie in {frozenset(party.id for party in tie.parties): tie for tie in ties}.values():
        alike[tie.first and tie.first.id, tie.details.get("thing")].append(tie)
    for group in sorted(alike.values(), key=len, reverse=True)[:most]:
        is_past = any(party.pawn and party.pawn.status == "dead" for tie in group for party in tie.parties)
        entry = group[0].key if group[0].key in ("Bond", "Overseer") else "colour"
        pool = phrases(entry, "past_tie" if is_past else "tie")
        pen.claim(pool, slots_for(group), [tie.record for tie in group], timed=False, kind="tie")
