"""The parts of the paper that code sets straight from the archive: standing columns, and special editions."""

from typing import Literal

from pydantic import Field

from studio_schemas.base import ID_PATTERN, Model
from studio_schemas.looks import Likeness
from studio_schemas.record import Record
from studio_schemas.story import NameMark, Section, Story

SpecialKind = Literal["year", "memorial", "final"]
# Days in the game's year.
YEAR = 60


class Item(Model):
    """One line, with the ids of its receipts. The proof comes first."""

    text: str
    records: list[str] = Field(min_length=1)
    # Set above the text: "Day 47", "Situation filled".
    label: str = ""
    day: int | None = None
    section: Section = "Hearts"
    # It tells of the death of its one pawn, who has stayed dead.
    is_death: bool = False
    # Whom it is about, for their portraits.
    pawns: list[str] = []
    names: list[NameMark] = []
    # In a league table: how many there are on record. `records` has only the latest of them.
    count: int | None = None


class Listing(Model):
    heading: str = ""
    items: list[Item]


class Column(Model):
    key: str = Field(alias="_key", pattern=ID_PATTERN)
    title: str
    listings: list[Listing]
    # What the column covers, so that a reader takes it for no more than it is.
    small_print: str = ""

    @property
    def items(self) -> list[Item]:
        return [item for listing in self.listings for item in listing.items]


class Special(Model):
    """A special edition, as it was at the press."""

    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["special"] = Field(default="special", alias="_type")
    kind: SpecialKind
    title: str
    dek: str
    colony_day: int
    date: str | None = None
    printed_at: str
    # The days that it looks back on.
    first_day: int
    last_day: int
    # Whom a memorial is for.
    subject: str | None = None
    # The stories that were written for it, and their receipts.
    stories: list[Story] = []
    receipts: list[Record] = []
    # The ids of those, and of the printed stories that it runs again.
    running_order: list[str] = []
    timeline: list[Item] = []
    # A line for each person whose portrait it shows.
    people: list[Item] = []
    columns: list[Column] = []
    # Everyone whom it portrays, as they looked then.
    sitters: list[Likeness] = []

    @property
    def items(self) -> list[Item]:
        return [*self.timeline, *self.people, *(item for column in self.columns for item in column.items)]
