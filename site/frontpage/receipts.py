"""Turns a claim's records into the note that a reader sees: records alike as one line, and what a tally counted."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frontpage.source import Entry, Source
from studio_schemas.record import FACT_KINDS, Record

# A tally may count thousands. It lists the latest, and the export has them all.
MEMBERS_SHOWN = 50

KIND_NAMES = {
    "tale": "Tale",
    "letter": "Letter",
    "message": "Message",
    "dialog": "Dialog",
    "talk": "Conversation",
    "battle": "Battle log",
    "quest": "Quest",
    "profile": "Profile",
    "relation": "Relation",
    "total": "Running total",
    "tally": "Tally",
}


def kind_name(kind: str) -> str:
    return KIND_NAMES.get(kind) or kind.capitalize()


def when(entry: Entry) -> str:
    return f"as of Day {entry.day}" if entry.kind in FACT_KINDS else f"Day {entry.day}, {entry.hour}h"


def day_range(first: int, last: int) -> str:
    return f"Day {first}" if first == last else f"Days {first}–{last}"


class Alike(NamedTuple):
    """Records of one kind with the same words."""

    entries: list[Entry]

    @property
    def days(self) -> str:
        return day_range(min(entry.day for entry in self.entries), max(entry.day for entry in self.entries))


class Count(NamedTuple):
    tally: Entry
    question: str
    total: int
    members: list[Alike]
    unlisted: int


class Note(NamedTuple):
    counts: list[Count]
    records: list[Alike]


def alike(entries: Iterable[Entry]) -> list[Alike]:
    groups: dict[tuple[str, str | None, str], list[Entry]] = {}
    for entry in entries:
        groups.setdefault((entry.kind, entry.label, entry.text), []).append(entry)
    return [Alike(group) for group in groups.values()]


def note_for(receipts: Sequence[Record], source: Source, members_shown: int) -> Note:
    """The receipts come with the proofs first, and keep that order. Records alike run from the oldest."""
    counts = []
    for record in receipts:
        if tally := record.tally:
            members = source.entries(member.ref for member in tally.members[::-1][:members_shown])
            total = len(tally.members)
            counts.append(Count(Entry.of(record), tally.question, total, alike(members), total - len(members)))
    ticks = {record.id: record.tick for record in receipts}
    groups = alike(Entry.of(record) for record in receipts if not record.tally)
    return Note(counts, [Alike(sorted(group.entries, key=lambda entry: ticks[entry.id])) for group in groups])
