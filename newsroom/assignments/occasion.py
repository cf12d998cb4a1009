"""One thing that happened, put together from all the records that tell of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from studio_schemas.catalogue import event_of, news_value
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.catalogue.event import Slot
from studio_schemas.catalogue.quest_tasks import QUEST_TASKS
from studio_schemas.pawn import Pawn
from studio_schemas.record import FACT_KINDS, NOTICE_KINDS, Record, Role

# The records of these topics disagree on who comes first, so the subject and the object are the doers of two deeds.
_PARTS = {
    "death": ("die", "kill"),
    "downed": ("collapse", "down"),
    "recruit": ("join", "recruit"),
    "fight": ("pick_fight", "provoke"),
    "birth": ("birth", "born"),
    "kidnapping": ("kidnap", None),
    "party": ("host", None),
    "concert": ("host", None),
}


# The topic of an occasion whose records have no row in the catalogue.
UNREAD = "unread"
# To a story these are the same thing.
_ALIKE = {
    "stray_shot": "wound",
    "jailbreak": "prison_break",
    "resurrection": "revival",
    "new_title": "title",
    "dropped": "breakup",
}
# What befalls an animal is this much less of a story than the same thing in a person.
_AN_ANIMALS_SHARE = 0.4


@dataclass(eq=False)
class Occasion:
    # The most newsworthy first.
    records: list[Record]
    topic: str
    # Whom it is about, and the other party: the dead and the killer, the suitor and the beloved.
    subject: Pawn | None
    object: Pawn | None
    pawns: list[Pawn]
    # The records' details, and each record's subject under its kind ("weapon") and as "thing".
    details: dict[str, str]
    value: int
    tick: int
    # What the episode around it shows, such as "friendly" for a blow between two of ours.
    marks: set[str] = field(default_factory=set)
    # For what one person did to another by way of a third: that third, and the occasions that it sums up.
    third: Pawn | None = None
    restates: list["Occasion"] = field(default_factory=list)
    # Those whom its notice names in a list.
    listed: list[Pawn] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.records[0].occasion

    @property
    def record_ids(self) -> list[str]:
        return [record.id for record in self.records]

    @property
    def lost(self) -> Pawn | None:
        """Whoever died, or was carried off."""
        return {"death": self.subject, "kidnapping": self.object}.get(self.topic)

    @cached_property
    def timed(self) -> Record:
        """The record whose clock is the occasion's."""
        return next(record for record in self.records if record.tick == self.tick)

    @property
    def day(self) -> int:
        return self.timed.colony_day

    @cached_property
    def dated(self) -> bool:
        """If not, the records say that it happened, and not when."""
        return self.timed.dated and not self.is_fact

    def may_go_with(self, other: "Occasion") -> bool:
        """Not an illness with a death or a collapse that another one caused."""
        ailments = {each.details.get("ailment") for each in (self, other)} - {None}
        return len(ailments) < 2 or self.topic == other.topic

    @property
    def is_hearsay(self) -> bool:
        """It is known only by the memory of someone who had no part in it."""
        rows = [event_of(record) if record.kind == "memory" else None for record in self.records]
        return all(row and all(1 not in (act.doer, act.sufferer) for act in row.deeds) for row in rows)

    @property
    def is_fact(self) -> bool:
        return self.records[0].kind in FACT_KINDS


def occasions_of(records: Iterable[Record], pawns: Mapping[str, Pawn]) -> list[Occasion]:
    """Oldest first. Interface noise is left out, and so are ties that no longer hold."""
    ties = {relation.record.ref for pawn in pawns.values() for relation in pawn.relations}
    grouped = defaultdict(list)
    for record in records:
        row = event_of(record)
        if not (row and row.noise) and (record.kind != "relation" or record.id in ties):
            grouped[record.occasion].append(record)
    people = _People(pawns)
    return sorted((_occasion(group, people) for group in grouped.values()), key=lambda each: (each.tick, each.id))


class _People:
    """Finds the pawn in a role. A notice may name someone whom no save has shown, who gets a bare stand-in."""

    def __init__(self, pawns: Mapping[str, Pawn]) -> None:
        self.known = pawns
        self._unknown: dict[str, Pawn] = {}

    def playing(self, role: Role | None) -> Pawn | None:
        if role is None:
            return None
        if role.pawn and role.pawn in self.known:
            return self.known[role.pawn]
        if role.name not in self._unknown:
            name = re.sub(r"^an? ", "", role.name)
            pawn = Pawn(id=f"unknown-{len(self._unknown)}", thing_id="", name=name, short_name=name)
            if name != role.name:
                pawn.named = pawn.humanlike = False
            elif numbered := re.fullmatch(r"(\D+) \d+", name):
                # Only the colony's animals go by their kind and a number.
                pawn.humanlike, pawn.ever_colonist, pawn.species = False, True, numbered[1].lower()
            self._unknown[role.name] = pawn
        return self._unknown[role.name]


def _occasion(records: list[Record], people: _People) -> Occasion:
    records.sort(key=lambda record: (record.topic is None, not record.dated, -news_value(record), record.id))
    topic = records[0].topic or UNREAD
    subject, object = _parts(topic, records, people)
    if topic == "kidnapping":
        object = _best(_roles_named(records, "captive"), people)
    if affair := next((record for record in records if "spouse" in record.details and topic == "new_lovers"), None):
        # Whoever made the first move, it is about the one who was married.
        topic, subject, object = "affair", people.playing(affair.first), people.playing(affair.second)
    if topic == "lost_part":
        subject, object = (_best(_roles_named(records, name), people) for name in ("victim", "attacker"))
    named = [people.known[id] for record in records for id in record.pawn_ids if id in people.known]
    everyone = {pawn.id: pawn for pawn in (subject, object, *named) if pawn}
    details: dict[str, str] = {}
    for record in reversed(records):
        details |= record.details
        if record.kind == "quest" and record.outcome in QUEST_TASKS:
            details["task"] = QUEST_TASKS[record.outcome][0]
        if record.kind == "lifetime":
            details["of"] = record.def_name or ""
        if record.subject:
            details[record.subject.kind] = record.subject.label
            if record.topic == records[0].topic:
                details["thing"] = record.subject.label
    tick = min(record.tick for record in records if record.dated == records[0].dated)
    details |= _own_words(records)
    if "thing" in details and "quality" in details:
        details["thing"] = details["thing"].replace(f"{details['quality'].lower()} ", "")
    if any(record.topic == "stray_shot" for record in records):
        details["stray"] = "yes"
    if limb := details.get("part") or (topic in ("prosthetic", "part_fitted") and details.get("thing")):
        details |= {"limb": limb.lower().removeprefix("the "), "organ": limb.lower().split()[-1]}
    if any(record.first and record.second and record.first.role != record.second.role for record in records):
        details["directed"] = "yes"
    value = round(news_value(records[0]) * (_AN_ANIMALS_SHARE if subject and not subject.humanlike else 1))
    return Occasion(records, _ALIKE.get(topic, topic), subject, object, list(everyone.values()), details, value, tick)


def _own_words(records: list[Record]) -> dict[str, str]:
    """A notice's first sentence, and the label of one that is not understood, where they are English and no raw key."""
    found = {}
    for record in (each for each in records if each.kind in NOTICE_KINDS):
        label, _, text = record.english_text.partition("\n") if record.label else ("", "", record.english_text)
        found["words"] = re.split(r"(?<=[.!?])\s|\n", text.strip())[0]
        if record.topic is None:
            found["alarm"] = label
    return {name: words for name, words in found.items() if words.isascii() and " " in words and "[" not in words}


def _parts(topic: str, records: list[Record], people: _People) -> tuple[Pawn | None, Pawn | None]:
    if topic in _PARTS:
        subject, object = (_best(_doers(records, deed), people) for deed in _PARTS[topic])
        if topic == "fight" and object is None:
            object = _best((role for record in records if (role := record.second)), people)
        return subject, object if object is not subject else None
    fullest = (
        records[0]
        if len(records) == 1
        else max(records, key=lambda record: (record.topic == topic, *_how_much_it_says(record)))
    )
    row = event_of(fullest)
    is_reversed = bool(row and row.deeds and (row.deeds[0].doer, row.deeds[0].sufferer) == (2, 1))
    slots: tuple[Slot, Slot] = (2, 1) if is_reversed else (1, 2)
    return people.playing(fullest.role(slots[0])), people.playing(fullest.role(slots[1]))


def _how_much_it_says(record: Record) -> tuple[int, int]:
    """How many of its roles are known pawns, and whether it tells them apart, as "lover" and "lover" does not."""
    return sum(bool(role.pawn) for role in record.roles), len({role.role for role in record.roles})


def _roles_named(records: list[Record], name: str) -> Iterator[Role]:
    return (role for record in records for role in record.roles if role.role == name)


def _doers(records: list[Record], deed: str | None) -> Iterator[Role]:
    for record in records:
        row = event_of(record)
        for act in with_implied(row.deeds if row else ()):
            if act.deed == deed and not act.attempted and (role := record.role(act.doer)):
                yield role


def _best(roles: Iterable[Role], people: _People) -> Pawn | None:
    return people.playing(max(roles, key=lambda role: role.pawn is not None, default=None))
