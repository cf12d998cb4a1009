"""What can be said of a person, each thing with its receipts."""

from collections.abc import Sequence

from newsroom.assignments.callings import says_something
from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.shapes import word_list
from newsroom.reporters.wire.plan.beats import Beat, Filler
from studio_schemas.pawn import Pawn, Relation

ABOUT_COUPLES = ("romance", "heartbreak", "scandal")
PARTNERS = ("spouse", "engaged", "lover")
_CLOSE_TIES = (*PARTNERS, "parent", "sibling", "half_sibling", "bond")
_STAGES = {"adulthood": "calling", "childhood": "childhood"}


def particulars(chronicle: Chronicle, pawn: Pawn) -> dict[str, tuple[Filler, list[str]]]:
    """What can be said of someone, each with its receipts."""
    is_a_person = pawn.humanlike and pawn.being != "machine"
    best = max(pawn.skills, key=lambda skill: skill.level, default=None)
    on_profile: dict[str, Filler | None] = {
        "age": pawn.age if is_a_person else None,
        "species": pawn.species if pawn.being != "human" else None,
        "machine": pawn.being if pawn.being == "machine" else None,
        "faction": None if pawn.ever_colonist else pawn.faction,
        **{f"skill_{skill.label}": skill.level for skill in pawn.skills},
        "minor": "yes" if pawn.is_minor else None,
        "old": "yes" if "old" in chronicle.kinds(pawn) else None,
        "gifted": "yes" if "gifted" in chronicle.kinds(pawn) else None,
        "dead": "yes" if chronicle.is_dead(pawn) else None,
        "best_skill": best.label if best else None,
        "best_level": best.level if best else None,
        "forte": forte(chronicle, pawn),
    }
    profile = [pawn.profile.ref] if pawn.profile else []
    found = {name: (value, profile) for name, value in on_profile.items() if value and profile}
    if pawn.origin and pawn.origin.how == "founder":
        found["founder"] = "yes", [pawn.origin.record.ref]
    # "A kidnapped colonist" would read as true at the time of the story.
    if pawn.epithet and pawn.place != "kidnapped" and says_something(pawn.epithet.text):
        found["epithet"] = pawn.epithet.text, [each.ref for each in pawn.epithet.records]
    for each in pawn.particulars or ():
        office = chronicle.by_record.get(each.record.ref) if each.aspect == "office" else None
        if office and "duty" in office.details:
            found["duty"] = office.details["duty"], [each.record.ref]
        if each.aspect == "backstory":
            found |= {_STAGES[stage]: (title, [each.record.ref]) for stage, title in chronicle.backstory(pawn).items()}
    return found


def on_file(pawn: Pawn) -> list[str]:
    """The records that say who they are and how they stand."""
    return [each.ref for each in (*filter(None, [pawn.profile]), *(pawn.epithet.records if pawn.epithet else []))]


def forte(chronicle: Chronicle, pawn: Pawn) -> str | None:
    """A skill in which nobody else in the colony comes up to them. A profile lists only someone's best few."""
    others = [each for each in chronicle.colonists if each is not pawn and "here" in chronicle.kinds(each)]
    if (
        pawn.place != "colonist"
        or chronicle.is_dead(pawn)
        or len(others) < 2
        or not all(each.skills for each in others)
    ):
        return None

    def at_most(other: Pawn, label: str) -> int:
        levels = {skill.label: skill.level for skill in other.skills}
        return levels.get(label, min(levels.values()))

    good = (skill for skill in pawn.skills if f"good_at_{skill.label}" in chronicle.kinds(pawn))
    return next(
        (skill.label for skill in good if all(at_most(each, skill.label) < skill.level for each in others)), None
    )


def about(chronicle: Chronicle, pawn: Pawn, table: str, pool: str, records: Sequence[str] = ()) -> Beat:
    beat = Beat(table, (pool.replace(" ", "_"),), {"A": pawn}, list(records))
    for name, (value, its_records) in particulars(chronicle, pawn).items():
        beat.offer({name: value}, its_records)
    return beat


def portrait(chronicle: Chronicle, pawn: Pawn) -> list[Beat]:
    """Traits are mostly faults, so the dead are spared it."""
    if chronicle.is_dead(pawn) or not pawn.traits or pawn.profile is None:
        return []
    beat = about(chronicle, pawn, "portrait", "living")
    beat.offer({"traits": pawn.traits}, [pawn.profile.ref])
    return [beat]


def virtues(chronicle: Chronicle, pawn: Pawn, has_shown_skill: bool) -> list[Beat]:
    """What an obituary can say of their nature, and of their gifts unless it has shown those."""
    if pawn.profile is None or not pawn.humanlike:
        return []
    beat = about(chronicle, pawn, "portrait", "virtues")
    if traits := [each for each in pawn.traits if each in word_list("virtues")]:
        beat.offer({"traits": traits}, [pawn.profile.ref])
    if has_shown_skill:
        beat.slots.pop("gifted", None)
    return [beat]


def past(chronicle: Chronicle, pawn: Pawn) -> Beat:
    """What they were before the colony."""
    return about(chronicle, pawn, "portrait", "past")


def origin(chronicle: Chronicle, pawn: Pawn) -> list[Beat]:
    if pawn.origin is None:
        return []
    beat = about(chronicle, pawn, "origin", pawn.origin.how, [pawn.origin.record.ref])
    beat.slots |= {"since": pawn.origin.day} if pawn.origin.day and pawn.origin.exact else {}
    return [beat]


def kin_of(chronicle: Chronicle, pawn: Pawn) -> list[Pawn]:
    """Those close to them who are in the colony today."""
    others = (chronicle.pawns[tie.pawn.ref] for tie in close_ties(chronicle, pawn))
    return [other for other in others if "here" in chronicle.kinds(other)]


def close_ties(chronicle: Chronicle, pawn: Pawn) -> list[Relation]:
    known = (tie for tie in pawn.relations if tie.pawn.ref in chronicle.pawns and tie.record.ref in chronicle.by_record)
    return [tie for tie in known if chronicle.by_record[tie.record.ref].topic in _CLOSE_TIES]
