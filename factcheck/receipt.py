"""What one record proves."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from factcheck.language import words
from factcheck.language.parties import Parties
from factcheck.language.tokens import Token
from studio_schemas.catalogue.deeds import DEEDS
from studio_schemas.catalogue.event import Act
from studio_schemas.catalogue.words import things
from studio_schemas.record import FACT_KINDS, Record

NOBODY: frozenset[str] = frozenset()

Status = Literal["done", "attempted", "denied", "foreseen"]


class Fact(NamedTuple):
    deed: str
    doers: frozenset[str] = NOBODY
    sufferers: frozenset[str] = NOBODY
    mutual: bool = False
    directed: bool = False
    status: Status = "done"
    # Read from the record's wording, so that an empty slot means unknown, not nobody.
    from_text: bool = False
    # Those whom the wording gives a part and no name.
    parties: Parties | None = None


class Amount(NamedTuple):
    value: float
    preposition: str
    # The stems around it, which say what it measures.
    before: frozenset[str]
    after: frozenset[str]


@dataclass(eq=False)
class Receipt:
    record: Record
    # Every pawn and place that it names.
    cast: set[str]
    facts: dict[str, list[Fact]] = field(default_factory=dict)
    tokens: list[Token] = field(default_factory=list)
    # The stems of its own words, and of the words that those back.
    stems: set[str] = field(default_factory=set)
    # Names that it gives to someone who is not on file: "Goat doe 1".
    own_names: list[str] = field(default_factory=list)
    abbreviations: tuple[str, ...] = ()
    props: set[str] = field(default_factory=set)
    # Stems that it uses only of what may come, or of what is not so.
    foreseen: set[str] = field(default_factory=set)
    denied: set[str] = field(default_factory=set)
    # What a letter only lists as coming next.
    queued: set[str] = field(default_factory=set)
    # The stems of what it gives as the reason.
    causes: set[str] = field(default_factory=set)
    amounts: list[Amount] = field(default_factory=list)
    is_structured: bool = False
    is_foreign: bool = False

    @property
    def day(self) -> int:
        return self.record.colony_day

    @property
    def tick(self) -> int:
        return self.record.tick

    @property
    def is_standing_fact(self) -> bool:
        return self.record.kind in FACT_KINDS

    def says(self) -> str:
        text = " ".join(" — ".join(filter(None, (self.record.label, self.record.text))).split())
        return f"{self.record.id} (Day {self.day}) says: “{text[:160]}{'…' * (len(text) > 160)}”"

    def add(
        self,
        tell: Act,
        parties: tuple[frozenset[str], ...],
        status: Status,
        from_text: bool = False,
        unnamed: Parties | None = None,
    ) -> None:
        status = "attempted" if tell.attempted else status
        doers, sufferers = parties[tell.doer], parties[tell.sufferer]
        fact = Fact(tell.deed, doers, sufferers, tell.mutual, bool(tell.sufferer), status, from_text, unnamed)
        self.facts.setdefault(tell.deed, []).append(fact)
        self.props |= _props(tell.deed)


@cache
def _props(deed: str) -> frozenset[str]:
    return words.stems(DEEDS[deed].props)


@cache
def backed_by() -> dict[str, frozenset[str]]:
    """For each stem of a receipt, the other stems that it backs."""
    backed: dict[str, frozenset[str]] = {}
    for line in (things.SAME_THING.strip() + things.KINDS_OF_THING).strip().splitlines():
        general, _, particular = line.partition(":")
        for each in words.stems(particular or general):
            backed[each] = backed.get(each, NOBODY) | words.stems(general)
    return backed


def with_what_they_back(stems: set[str]) -> set[str]:
    backed = backed_by()
    return stems.union(*(backed[each] for each in stems & backed.keys()))
