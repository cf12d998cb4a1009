"""Turns a claim's records into the note that a reader sees: records alike as one line, and what a tally counted."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frontpage.source import Source
from studio_schemas.record import KINDS, Record

# A tally may count thousands. It lists the latest, and the export has them all.
MEMBERS_SHOWN = 50


def kind_name(kind: str) -> str:
    return KINDS[kind].label if kind in KINDS else kind.capitalize()


def when(record: Record) -> str:
    return f"{record.period}, {record.hour}h" if record.has_moment else record.period


def day_range(first: int, last: int) -> str:
    return f"Day {first}" if first == last else f"Days {first}–{last}"


class Alike(NamedTuple):
    """Records of one kind with the same words."""

    records: list[Record]

    @property
    def days(self) -> str:
        days = [record.colony_day for record in self.records]
        return day_range(min(days), max(days))


class TallyNote(NamedTuple):
    tally: Record
    question: str
    total: int
    members: list[Alike]
    unlisted: int


class Note(NamedTuple):
    counts: list[TallyNote]
    records: list[Alike]


def alike(records: Iterable[Record]) -> list[Alike]:
    groups: dict[tuple[str, str | None, str], list[Record]] = {}
    for record in records:
        groups.setdefault((record.kind, record.label, record.text), []).append(record)
    return [Alike(group) for group in groups.values()]


def note_for(receipts: Sequence[Record], source: Source, members_shown: int) -> Note:
    """The receipts come with the proofs first, and keep that order. Records alike run from the oldest."""
    counts = []
    for record in receipts:
        if tally := record.tally:
            members = source.records(member.ref for member in tally.members[::-1][:members_shown])
            total = len(tally.members)
            counts.append(TallyNote(record, tally.question, total, alike(members), total - len(members)))
    groups = alike(record for record in receipts if not record.tally)
    return Note(counts, [Alike(sorted(group.records, key=lambda record: record.tick)) for group in groups])
