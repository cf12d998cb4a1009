"""Rows for what a pawn's own entry tells, and for what the archive finds by comparing one save with the next."""

from typing import TYPE_CHECKING

from studio_schemas.catalogue.event import Act, Event, tried
from studio_schemas.clock import TICKS_PER_HOUR

if TYPE_CHECKING:
    from studio_schemas.story import Section

_ONE = ("subject",)
_BLOW = ("victim", "attacker")


def _fact(topic: str, text: str, *deeds: Act, subject: str | None = None, roles: tuple[str, ...] = _ONE) -> Event:
    return Event(topic, "Hearts", 0, text, f"{text}.", roles, deeds, subject=subject)


# fmt: off
# By outcome, since the def is the game's HediffDef. Its label is the subject.
HEALTH: dict[str, Event] = {
    "*/wound": Event("wound", "Brawls", 16, "{first} is wounded[ by {second}]",
        "{first} was wounded[ by {second}][ ({subject})].", _BLOW, (Act("wound", 2, 1), Act("attack", 2, 1)),
        subject="cause"),
    "*/fatal": Event("death", "Graves", 86, "{first} is killed[ by {second}]",
        "{first} was killed[ by {second}][ ({subject})].", ("victim", "killer"),
        (Act("kill", 2, 1), Act("die", 1), Act("wound", 2, 1), Act("attack", 2, 1)), subject="cause"),
    "*/scar": Event("scar", "Brawls", 14, "{first} bears a scar",
        "{first} has a scar[ on the {part}][ from {subject}][, dealt by {second}].", _BLOW,
        (Act("scar", 1), Act("wound", 2, 1)), subject="cause", same_as="wound"),
    "*/lost": Event("lost_part", "Brawls", 40, "{first} has lost {subject}",
        "{first} has lost {subject}[, to a blow from {second}].", _BLOW, (Act("maim", 1), Act("wound", 2, 1)),
        subject="part", same_as="wound"),
    "*/replaced": Event("prosthetic", "Science", 10, "{first} has {subject}",
        "{first} has {subject}, an artificial part[ on the {side}].", ("patient",), (Act("prosthetic", 1),),
        subject="implant"),
    "*/addiction": Event("addicted", "Science", 20, "{first} is addicted to {subject}",
        "{first} is addicted to {subject}.", ("addict",), (Act("addicted", 1),), subject="drug"),
    "*/chronic": Event("chronic_illness", "Science", 8, "{first} suffers from {subject}",
        "{first} suffers from {subject}.", ("patient",), (Act("ill", 1),), subject="illness"),
    "*/pregnant": Event("expecting", "Hearts", 40, "{first} is pregnant", "{first} is pregnant.", ("mother",),
        (Act("pregnant", 1),)),
}

LIFE: dict[str, Event] = {
    "Died": Event("death", "Graves", 85, "{first} dies[ of {subject}]", "{first} died[ of {subject}].", ("deceased",),
        (Act("die", 1),), subject="cause"),
    "Died/undated": Event("dead", "Graves", 0, "{first} is dead",
        "{first} had died[ of {subject}], on a day not known.",
        ("deceased",), (Act("dead", 1), Act("die", 1)), subject="cause"),
    "Titled": Event("title", "Hearts", 42, "{first} gains the title of {subject}",
        "{first} gained the royal title of {subject}.", ("holder",), (Act("ennoble", 1), Act("titled", 1)),
        subject="title", lasts=TICKS_PER_HOUR),
    "Titled/inherited": Event("title", "Hearts", 46, "{first} inherits the title of {subject}",
        "{first} inherited the royal title of {subject}.", ("holder",), (Act("ennoble", 1), Act("titled", 1)),
        subject="title", lasts=TICKS_PER_HOUR),
    "BrokeOut": Event("jailbreak", "Brawls", 60, "{first} starts a prison break", "{first} started a prison break.",
        ("prisoner",), (Act("jailbreak", 1), tried("flee", 1)), same_as="threat"),
    "Revived": Event("revival", "Graves", 92, "{first} is back from the dead", "{first} had died, and is alive again.",
        ("revived",), (Act("revive", 1), Act("died_once", 1))),
}

BIOGRAPHY: dict[str, Event] = {
    "Origin/founder": _fact("founder", "{first} is a founder of the colony", Act("found", 1)),
    "Origin/recruit": _fact("newcomer", "{first} joined the colony as a recruit[, {when}]",
        Act("joined", 1), Act("recruit", 0, 1)),
    "Origin/prisoner": _fact("newcomer", "{first}, a former prisoner, joined the colony as a recruit[, {when}]",
        Act("joined", 1), Act("former_prisoner", 1), Act("recruit", 0, 1)),
    "Origin/born": _fact("born_here", "{first} was born into the colony {when}", Act("born", 1)),
    "Origin/man in black": _fact("stranger_in_black",
        "{first} came to the colony's aid as the {stranger} in black[, {when}]",
        Act("joined", 1), Act("help", 1), Act("in_black", 1)),
    "Origin/duplicate": _fact("duplicate",
        "{first} is a duplicate[ of {second}], and lived none of the original's past",
        Act("duplicate", 1, 2), roles=("duplicate", "original")),
    "Origin/unknown": _fact("member", "{first} was a colonist {when}"),
    "Place/jailed colonist": _fact("jailed", "{first} is a colonist under arrest, held in the colony's own cell",
        Act("jailed", 1)),
    "Place/prisoner": _fact("jailed", "{first} is a prisoner of the colony", Act("jailed", 1)),
    "Place/kidnapped": _fact("captive", "{first} is a kidnapped colonist[, held by {faction}]", Act("kidnap", 0, 1)),
    "Place/former colonist": _fact("former_colonist", "{first} is a former colonist", Act("former_colonist", 1)),
    "Place/lodger": _fact("lodger", "{first} is a lodger, staying with the colony for a quest", Act("lodge", 1)),
    "Place/guest": _fact("guest", "{first} is a guest in the colony's care", Act("lodge", 1)),
    "Being": _fact("being", "{first} is {subject}", subject="being"),
    "Xenotype": _fact("xenotype", "{first} is of the {subject} xenotype", subject="xenotype"),
    # A backstory is a past that the game made up, and not a job in the colony.
    "Backstory": _fact("backstory", "Before the colony, {first} was {past}",
        Act("backstory", 1)),
    "HeldTitle": _fact("titled", "{first} holds the royal title of {subject}", Act("titled", 1), subject="title"),
    "Faith": _fact("faith", "{first} follows the faith of {subject}", Act("believe", 1), subject="faith"),
    "Office": _fact("office", "{first} holds the office of {subject}[, the faith's {duty}]", Act("hold_office", 1),
        subject="office"),
    "Buried": _fact("buried", "{first} lies buried in {subject}", Act("bury", 0, 1), Act("dead", 1), subject="grave"),
}

# The def, its place among a pawn's totals, and the least that is worth telling.
LIFETIME_PLACES = {
    "KillsHumanlikes": (1, 1), "KillsAnimals": (2, 10), "KillsMechanoids": (3, 3), "MentalStates": (12, 2),
    "Operations": (16, 3), "Recruited": (20, 2), "Tamed": (22, 3), "Meals": (24, 100), "Built": (25, 300),
    "Crafted": (28, 100), "Harvested": (31, 1000), "Mined": (32, 300), "Buried": (35, 3),
}


def _total(did: str, *deeds: Act) -> Event:
    # A total takes in hunting, and time spent as an enemy.
    return _fact("lifetime", f"In a whole lifetime, by the game's own count, {{first}} has {did}", *deeds)


LIFETIME: dict[str, Event] = {
    "KillsHumanlikes": _total("killed at least {count} {people}", Act("kill", 1)),
    "KillsAnimals": _total("killed at least {count} animals", Act("kill", 1)),
    "KillsMechanoids": _total("killed at least {count} mechanoids", Act("kill", 1)),
    "MentalStates": _total("lost control at least {count} times", Act("breakdown", 1)),
    "Operations": _total("performed at least {count} operations", Act("surgery", 1)),
    "Recruited": _total("recruited at least {count} prisoners", Act("recruit", 1)),
    "Tamed": _total("tamed at least {count} animals", Act("tame", 1)),
    "Meals": _total("cooked at least {count} meals", Act("cook", 1)),
    "Built": _total("built at least {count} things", Act("build", 1)),
    "Crafted": _total("crafted at least {count} things", Act("craft", 1)),
    "Harvested": _total("harvested at least {count} plants", Act("harvest", 1)),
    "Mined": _total("mined at least {count} cells of rock", Act("mine", 1)),
    "Buried": _total("buried at least {count} bodies", Act("bury", 1)),
}

WORKS: dict[str, Event] = {
    "Art": _fact("artwork", "{first} made {subject}[, of {quality} quality]", Act("art", 1), Act("make", 1),
        Act("craft", 1), subject="product", roles=("artist",)),
    "Weapon": _fact("named_weapon", "{first} carries {subject}", Act("wield", 1), subject="named weapon"),
}


def _change(topic: str, section: "Section", value: int, now: str, then: str, *deeds: Act) -> Event:
    return Event(topic, section, value, f"{{first}} {now}", f"{{first}} {then}, {{when}}.", _ONE, deeds, "change")


CHANGES: dict[str, Event] = {
    "Lost": _change("part_lost", "Brawls", 58, "loses {subject}", "lost {subject}", Act("maim", 1)),
    "Scarred": _change("scarred", "Brawls", 20, "is scarred", "was left with {subject}", Act("scar", 1)),
    "Fitted": _change("part_fitted", "Science", 44, "is fitted with {subject}", "was fitted with {subject}",
        Act("prosthetic", 1)),
    "Addicted": _change("became_addicted", "Science", 42, "becomes addicted to {subject}",
        "became addicted to {subject}", Act("addicted", 1)),
    "Recovered": _change("addiction_over", "Science", 40, "is no longer addicted to {subject}",
        "ceased to be addicted to {subject}", Act("heal", 1), Act("kick_habit", 1)),
    "Afflicted": _change("became_ill", "Science", 32, "develops {subject}", "was found to have {subject}", Act("ill",
        1)),
    "Expecting": _change("became_pregnant", "Hearts", 56, "is pregnant", "was found to be pregnant", Act("pregnant",
        1)),
    "Titled": _change("new_title", "Hearts", 44, "has a new title: {subject}",
        "came to hold the royal title of {subject}",
        Act("ennoble", 1), Act("titled", 1)),
    "Appointed": _change("new_office", "Hearts", 40, "takes up the office of {subject}",
        "took up the office of {subject}", Act("hold_office", 1)),
    "Converted": _change("new_faith", "Hearts", 44, "takes up the faith of {subject}", "took up the faith of {subject}",
        Act("convert", 0, 1), Act("believe", 1)),
    "Transformed": _change("transformed", "Science", 70, "becomes {subject}", "became {subject}", Act("transform", 1)),
    "Grew": _change("grown", "Hearts", 46, "turns {subject}", "turned {subject}", Act("grow_up", 1)),
    "Joined": _change("joined", "Hearts", 40, "joins the colony", "joined the colony", Act("join", 1)),
    "Born": _change("newborn", "Hearts", 70, "is born", "was born", Act("born", 1)),
    "Copied": _change("duplicated", "Science", 78, "appears, as a duplicate", "came into being as a duplicate",
        Act("duplicate", 1)),
    "Jailed": _change("arrest", "Brawls", 52, "is put under arrest", "was put under arrest by the colony",
        Act("jailed", 1)),
    "Freed": _change("rejoined", "Hearts", 44, "is a free colonist again", "became a free colonist again",
        Act("free", 0, 1)),
    "Taken": _change("taken", "Graves", 80, "is kidnapped", "was kidnapped", Act("kidnap", 0, 1)),
    "Gone": _change("gone", "Hearts", 62, "is no longer with the colony", "ceased to be with the colony",
        Act("leave", 1)),
    "Died": _change("found_dead", "Graves", 85, "is dead", "died", Act("die", 1)),
    "Buried": _change("found_buried", "Graves", 24, "is buried", "was buried", Act("bury", 0, 1), Act("dead", 1)),
    "Revived": _change("revival", "Graves", 94, "is back from the dead", "came back from the dead", Act("revive", 1),
        Act("died_once", 1)),
}
# fmt: on

# A change is left out when a dated record has the pawn in this part of this deed.
TOLD_AS = {
    "Died": Act("die", 1),
    "Buried": Act("bury", 0, 1),
    "Born": Act("born", 1),
    "Joined": Act("join", 1),
    "Taken": Act("kidnap", 0, 1),
    "Titled": Act("ennoble", 1),
    "Expecting": Act("pregnant", 1),
    "Freed": Act("free", 0, 1),
}
