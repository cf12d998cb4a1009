"""What one record proves."""

import re
from dataclasses import dataclass, field
from operator import attrgetter
from textwrap import shorten
from typing import Literal, NamedTuple

from studio_schemas.record import Record

NOBODY: frozenset[str] = frozenset()
# A verb that reports no deed of the catalogue's is a deed of its own, by this and its dictionary form.
VERB = "verb:"

_EXCERPT, _SEARCHED = 160, 2_000
_SENTENCE_ENDS = re.compile(r"(?<=[.!?])\s+")
_BY_THE_CLOCK = attrgetter("tick", "record.id")
FactStatus = Literal["done", "attempted", "denied", "foreseen"]


class ProvedAct(NamedTuple):
    deed: str
    doers: frozenset[str] = NOBODY
    sufferers: frozenset[str] = NOBODY
    mutual: bool = False
    # It is done to somebody.
    directed: bool = False
    status: FactStatus = "done"
    # The record does not list everyone who took part, so an empty side means unknown, and not nobody.
    is_open: bool = False
    # The nouns that a notice has on each side: "pirate", "colonist".
    doer_nouns: frozenset[str] = NOBODY
    sufferer_nouns: frozenset[str] = NOBODY
    # A notice's word that is only slang for the deed, as "wasted" is for drunk. It backs that word and no other.
    slang: str = ""

    @property
    def everyone(self) -> frozenset[str]:
        return self.doers | self.sufferers


class Amount(NamedTuple):
    value: float
    preposition: str
    # The words around it, which say what it measures.
    before: frozenset[str]
    after: frozenset[str]


@dataclass(eq=False)
class Receipt:
    record: Record
    # Every pawn and place that it names.
    cast: set[str]
    # By deed, its main one first.
    acts: dict[str, list[ProvedAct]] = field(default_factory=dict)
    # Its own words in every dictionary form, and the same in order as written.
    words: frozenset[str] = NOBODY
    written: tuple[str, ...] = ()
    # The words that name its subject, or the kind of a creature in it.
    labels: frozenset[str] = NOBODY
    # Names that it gives to someone who is not on file: "Goat doe 1".
    own_names: list[str] = field(default_factory=list)
    # Those, and the places in it that the colony does not list, each with its bearer.
    unlisted: set[tuple[str, str]] = field(default_factory=set)
    # Whom each name in the game's account of a blow may stand for, where the record has no link to them.
    namesakes: dict[str, frozenset[str]] = field(default_factory=dict)
    # Words that it uses only of what may come, of what is not so, and of what is next in a queue.
    foreseen: set[str] = field(default_factory=set)
    # The deeds that only the reading of a notice's sentences found, and not its row of the catalogue.
    only_read: set[str] = field(default_factory=set)
    denied: set[str] = field(default_factory=set)
    queued: set[str] = field(default_factory=set)
    # The words of what it gives as the reason.
    causes: set[str] = field(default_factory=set)
    amounts: list[Amount] = field(default_factory=list)
    # Its text is the game's or a mod's, and not the catalogue's.
    is_notice: bool = False
    # It is in another language, and the install gave no English for it.
    is_foreign: bool = False

    # The day that a standing fact gives for its own start: "joined the colony on Day 5".
    began_on: int | None = None
    day: int = field(init=False)
    tick: int = field(init=False)
    is_standing_fact: bool = field(init=False)

    def __post_init__(self) -> None:
        record = self.record
        self.day, self.tick, self.is_standing_fact = record.colony_day, record.tick, not record.has_moment

    @property
    def main_deed(self) -> str:
        return next(iter(self.acts), "")

    @property
    def is_about(self) -> set[str]:
        """A profile names a faction too, and describes only its pawn."""
        return set(self.record.pawn_ids[:1]) if self.record.kind == "profile" else self.cast

    def add(self, act: ProvedAct) -> None:
        self.acts.setdefault(act.deed, []).append(act)

    def proves(self, *deeds: str) -> bool:
        if self.acts.keys().isdisjoint(deeds):
            return False
        return any(act.status == "done" for deed in deeds for act in self.acts.get(deed, ()))

    def says(self, about: frozenset[str] = NOBODY) -> str:
        """Of a long text, it gives the opening, and the later sentence that has most of the words it is `about`."""
        text = " ".join(self.record.english_text.replace("\n", " — ", bool(self.record.label)).split())
        excerpt = shorten(text, _EXCERPT, placeholder="…") if " " in text[:_EXCERPT] else text[:_EXCERPT]
        unseen = about.difference(excerpt.lower().split())
        later = (each for each in _SENTENCE_ENDS.split(text[:_SEARCHED]) if each not in excerpt)
        telling = max(later, key=lambda each: sum(word in each.lower() for word in unseen), default="")
        if any(word in telling.lower() for word in unseen):
            excerpt += f" {shorten(telling, _EXCERPT, placeholder='…')}"
        return f"{self.record.id} (Day {self.day}) says: “{excerpt}”"


def in_order(receipts: "set[Receipt] | list[Receipt]") -> list[Receipt]:
    return sorted(receipts, key=_BY_THE_CLOCK)


def occasions(receipts: "set[Receipt] | list[Receipt]") -> int:
    """How many distinct things happened in them."""
    return len({receipt.record.occasion for receipt in receipts if not receipt.is_standing_fact})
