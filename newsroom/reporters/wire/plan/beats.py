"""A beat is one thing that a story says: what it is, who and what fill it, when it was, and its receipts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import word_list
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record

_A_FEW = 3


class Interval(NamedTuple):
    start: Record
    end: Record


# A string is a label from the records, a record stands for its date, and beats are things that one person did.
Filler = Pawn | list[Pawn] | str | list[str] | int | Interval | Record | list["Beat"]


@dataclass(eq=False)
class Beat:
    # The table of the phrase book, such as a topic, and the pools of it that would do, the best first.
    table: str
    pools: tuple[str, ...]
    slots: dict[str, Filler]
    records: list[str]
    # None if it is told without a time.
    when: Interval | None = None
    # What to keep if the story runs long.
    weight: float = 0
    # How it stands to the beat before it.
    link: Literal["and", "but"] | None = None
    # Further receipts that a slot needs if it is used.
    slot_records: dict[str, list[str]] = field(default_factory=dict)
    # Said straight after it, if the phrase book has words for them.
    details: list["Beat"] = field(default_factory=list)
    # Its catalogue row words it when the phrase book cannot.
    source: Occasion | None = None
    is_aside: bool = False
    # It has its place in the order of events, and its time goes without saying.
    is_timeless: bool = False
    # Words that go in front of it and give its time, such as "it began on Day 9, when".
    lead_in: "Beat | None" = None
    # Told in its place if none of its own words will do.
    plainer: "Beat | None" = None
    # It tells of another time in passing, after which the reader needs a date.
    strays: bool = False
    # It is left out if the story has by then cited its records in other words.
    unless_said: bool = False
    # It says who this is or what they are like, and is left out if the story has not named them.
    explains: Pawn | None = None

    def offer(self, slots: Mapping[str, Filler], records: list[str]) -> None:
        """Adds slots that a phrase may use, at the price of citing these records."""
        self.slots |= slots
        self.slot_records |= dict.fromkeys(slots, records)

    @property
    def is_a_return(self) -> bool:
        """It marks the point at which the body reaches the news that the lead gave."""
        return self.pools[0].startswith("moment")

    @property
    def pawns(self) -> list[Pawn]:
        fillers = (each for value in self.slots.values() for each in (value if isinstance(value, list) else [value]))
        return distinct(each for each in fillers if isinstance(each, Pawn))


def with_details(beats: Iterable[Beat]) -> Iterator[Beat]:
    for beat in beats:
        yield beat
        yield from with_details(beat.details)


# Whether the phrase book has words for a beat. It is all that the plan knows of any language.
CanSay = Callable[[Beat], bool]


@dataclass
class Outline:
    headline: Beat
    dek: Beat | None
    paragraphs: list[list[Beat]]
    # By pawn id, the ways to say who each is, the most telling first.
    introductions: dict[str, list[Beat]]
    stars: list[Pawn]
    # Where two have one name, those who need their age to be told apart.
    namesakes: set[str]
    # The news is old, and the headline must say so.
    looks_back: bool = False
    # Each paragraph stands by itself, with its own date.
    is_a_list: bool = False

    @property
    def profiles(self) -> set[str]:
        return {star.profile.ref for star in self.stars if star.profile}


def beat_of(occasion: Occasion, pools: tuple[str, ...] = ("one",)) -> Beat:
    slots = slots_of([occasion])
    beat = Beat(occasion.topic, pools, slots, occasion.record_ids, span_of([occasion]), occasion.value, source=occasion)
    beat.details = [Beat(occasion.topic, ("more",), slots, occasion.record_ids, link="and")]
    return beat


def gist_of(occasion: Occasion, pawn: Pawn) -> Beat:
    """What that person did or underwent, in a few words and with no subject."""
    slots = slots_of([occasion])
    if "on_us" in occasion.marks and occasion.object and occasion.object.humanlike:
        # There is no room to say who a raider was.
        slots["foe"] = slots.pop("B")
    return Beat(occasion.topic, ("gist" if occasion.subject is pawn else "gist_to",), slots, occasion.record_ids)


def slots_of(occasions: Sequence[Occasion], suffix: str = "") -> dict[str, Filler]:
    """Only what is true of every one of them: A and B if they share them, and otherwise the lists As and Bs."""
    first = occasions[0]
    slots: dict[str, Filler] = {
        name: value
        for name, value in first.details.items()
        if all(each.details.get(name) == value for each in occasions)
    }
    for letter, pawns in (("A", [each.subject for each in occasions]), ("B", [each.object for each in occasions])):
        known = distinct(filter(None, pawns))
        if all(pawns) and len(known) == 1:
            slots[letter] = known[0]
        elif all(pawns):
            slots[f"{letter}s"] = known
            slots[f"heads{letter}"] = len(known)
            slots |= {f"{pawn.origin.how.replace(' ', '_')}{letter}": pawn for pawn in known if pawn.origin}
            (top, most), (_, next_most) = Counter(pawn.id for pawn in pawns if pawn).most_common(2)
            if most > next_most:
                slots |= {f"top{letter}": next(pawn for pawn in known if pawn.id == top), f"n_top{letter}": most}
                slots[f"other{letter}s"] = [pawn for pawn in known if pawn.id != top]
    if len(occasions) == 1 and first.object and first.object.named:
        slots["named"] = "yes"
    if len(occasions) == 1 and first.third:
        slots["third"] = first.third
    if len(occasions) == 1 and first.listed:
        slots["listed"] = first.listed
        if len(first.listed) > 1:
            slots["As"] = first.listed
            del slots["A"]
    others = distinct(pawn for each in occasions for pawn in each.pawns if pawn is not each.subject)
    everyone = distinct(pawn for each in occasions for pawn in each.pawns)
    if guests := [pawn for pawn in others if pawn.named and pawn.humanlike]:
        slots["others"] = guests
    if len(people := [pawn for pawn in everyone if pawn.named and pawn.humanlike]) > 1:
        slots["everyone"] = people
    things = list(dict.fromkeys(each.details["thing"] for each in reversed(occasions) if "thing" in each.details))
    if len(things) > 1:
        slots["few" if len(occasions) == len(things) <= _A_FEW else "many"] = "yes"
        slots |= {"things": things[::-1], "latest": things[0], "earliest": things[-1], "before_latest": things[:0:-1]}
    for name in ("beast", "straw"):
        if len(values := list(dict.fromkeys(each.details[name] for each in occasions if name in each.details))) > 1:
            slots[f"{name}s"] = values
    kinds = {each.subject and not each.subject.humanlike and each.subject.species for each in occasions}
    if len(kinds) == 1 and (kind := next(iter(kinds))):
        slots["kind"] = kind
    elif all(each.subject and each.subject.being == "machine" and not each.subject.humanlike for each in occasions):
        slots["mechs"] = "yes"
    elif kinds <= set(word_list("insects")):
        slots["kind"] = "insect"
    if len(occasions) > 1:
        slots["n"] = len(occasions)
    if span := span_of(occasions):
        slots["day"] = span.start
        if span.end.colony_day > span.start.colony_day:
            slots |= {"span": span, "last_day": span.end}
    return {f"{name}{suffix}": value for name, value in slots.items()}


def span_of(occasions: Sequence[Occasion]) -> Interval | None:
    if not all(each.dated for each in occasions):
        return None
    ordered = sorted(occasions, key=lambda each: each.tick)
    return Interval(ordered[0].timed, ordered[-1].timed)


def receipts(occasions: Iterable[Occasion]) -> list[str]:
    return [id for each in occasions for id in each.record_ids]


def distinct(pawns: Iterable[Pawn]) -> list[Pawn]:
    return list({pawn.id: pawn for pawn in pawns}.values())
