"""Looks over the whole archive, for counts and for records that would back a sentence."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from factcheck.directory import Directory
from factcheck.evidence.reading import read_receipt
from factcheck.evidence.receipt import Receipt
from studio_schemas.catalogue import all_events, event_named
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.record import FACT_KINDS, NOTICE_KINDS, Record, RecordSummary

MAX_RECEIPTS_KEPT = 50_000
MAX_SUBSETS_KEPT = 200


class RecordSource(Protocol):
    """Where the records are. The caller does any I/O."""

    def records(self, ids: Iterable[str]) -> Mapping[str, Record]: ...

    def summaries(self, events: Iterable[str]) -> Sequence[RecordSummary]:
        """The current, dated records of these catalogue rows, oldest first."""

    def notices(self, pawn: str) -> Sequence[Record]:
        """The current letters and messages that name the pawn."""


class ListSource:
    def __init__(self, records: Iterable[Record]) -> None:
        self._records = {record.id: record for record in sorted(records, key=lambda record: record.tick)}
        self._current = [record for record in self._records.values() if record.standing == "current"]

    def records(self, ids: Iterable[str]) -> Mapping[str, Record]:
        return {id: self._records[id] for id in ids if id in self._records}

    def summaries(self, events: Iterable[str]) -> Sequence[RecordSummary]:
        wanted = set(events)
        return [RecordSummary.of(record) for record in self._current if record.event in wanted and record.dated]

    def notices(self, pawn: str) -> Sequence[Record]:
        return [record for record in self._current if record.kind in NOTICE_KINDS and pawn in record.pawn_ids]


class DeedEntry(NamedTuple):
    """One record, as it tells of one deed."""

    doer: str | None
    sufferer: str | None
    mutual: bool
    attempted: bool
    record: RecordSummary


class DeedPool:
    """Entries to count, oldest first. Each figure and subset is worked out once, as there may be tens of thousands."""

    def __init__(self, entries: list[DeedEntry]) -> None:
        self.entries = entries
        self._subsets: dict[Hashable, DeedPool] = {}
        self._shares: dict[bool, dict[str, list[DeedEntry]]] = {}
        self._tables: dict[bool, Counter[str]] = {}

    def where(self, key: Hashable, keep: Callable[[DeedEntry], object]) -> "DeedPool":
        """`key` must say all that `keep` goes by."""
        if key not in self._subsets:
            if len(self._subsets) > MAX_SUBSETS_KEPT:
                self._subsets = {}
            self._subsets[key] = DeedPool(list(filter(keep, self.entries)))
        return self._subsets[key]

    def of(self, pawns: Iterable[str], as_sufferers: bool = False) -> "DeedPool":
        """The share of any of these pawns."""
        own = {each.record.id: each for pawn in pawns for each in self._shares_of(as_sufferers).get(pawn, ())}
        return DeedPool(sorted(own.values(), key=lambda each: (each.record.tick, each.record.id)))

    def table(self, as_sufferers: bool = False) -> Counter[str]:
        if as_sufferers not in self._tables:
            shares = self._shares_of(as_sufferers)
            self._tables[as_sufferers] = Counter({pawn: DeedPool(share).count for pawn, share in shares.items()})
        return self._tables[as_sufferers]

    @cached_property
    def count(self) -> int:
        return len({each.record.occasion for each in self.entries})

    @cached_property
    def events(self) -> frozenset[str | None]:
        return frozenset(each.record.event for each in self.entries)

    def _shares_of(self, as_sufferers: bool) -> dict[str, list[DeedEntry]]:
        if as_sufferers not in self._shares:
            shares = self._shares[as_sufferers] = {}
            for entry in self.entries:
                for pawn in filter(None, parties(entry, as_sufferers)):
                    shares.setdefault(pawn, []).append(entry)
        return self._shares[as_sufferers]


def parties(entry: DeedEntry, as_sufferers: bool) -> tuple[str | None, ...]:
    """Whom it counts for. A deed with one party, such as dying, is that party's either way."""
    if entry.mutual:
        return entry.doer, entry.sufferer
    event = event_named(entry.record.event) if as_sufferers and not entry.sufferer else None
    is_alone = event is not None and len(event.roles) < 2
    return (entry.sufferer if as_sufferers and not is_alone else entry.doer,)


def _without_echoes(entries: list[DeedEntry]) -> list[DeedEntry]:
    """A letter that somebody was hurt by a trap is not one more hit than the tales of that moment."""
    notices = [each for each in entries if each.record.kind in NOTICE_KINDS]
    if not notices:
        return entries
    told = {(each.record.tick, each.record.first) for each in entries if each.record.kind not in NOTICE_KINDS}
    echoes = {each.record.id for each in notices if each.record.first and (each.record.tick, each.record.first) in told}
    return [each for each in entries if each.record.id not in echoes or each.record.occasion != each.record.id]


class ArchiveIndex:
    """Holds what it has read, so make a new one when the archive changes."""

    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self._pools: dict[str, DeedPool] = {}
        self._receipts: dict[str, Receipt] = {}

    def receipts(self, source: RecordSource, ids: Sequence[str]) -> dict[str, Receipt]:
        if len(self._receipts) > MAX_RECEIPTS_KEPT:
            self._receipts = {}
        known = self._receipts
        if unread := [id for id in ids if id not in known]:
            known.update({id: read_receipt(record, self.directory) for id, record in source.records(unread).items()})
        return {id: known[id] for id in ids if id in known}

    def pool(self, source: RecordSource, deed: str) -> DeedPool:
        """Every event whose row tells of the deed."""
        if deed not in self._pools:
            rows = {name: with_implied(event.deeds) for name, event in all_events().items()}
            acts = {name: act for name, told in rows.items() for act in reversed(told) if act.deed == deed}
            self._pools[deed] = DeedPool(
                _without_echoes(
                    [
                        DeedEntry(slots[act.doer], slots[act.sufferer], act.mutual, act.attempted, summary)
                        for summary in (source.summaries(acts) if acts else ())
                        if summary.kind not in FACT_KINDS
                        for act, slots in [(acts[summary.event or ""], (None, summary.first, summary.second))]
                    ]
                )
            )
        return self._pools[deed]
