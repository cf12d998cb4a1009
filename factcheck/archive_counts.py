"""Looks over the whole archive, for tallies and for records that would back a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Protocol

from factcheck.pool import Instance, Pool
from studio_schemas.catalogue import EVENTS, event_for
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.catalogue.event import Act
from studio_schemas.catalogue.occasions import Occurrence, occurrence
from studio_schemas.record import NOTICE_KINDS, Record


class Source(Protocol):
    """Where the records are. The caller does any I/O."""

    def records(self, ids: Iterable[str]) -> Mapping[str, Record]: ...

    def occurrences(self, kind: str, def_name: str) -> Sequence[Occurrence]:
        """The current records of this kind whose def fits the glob pattern, oldest first."""

    def notices(self, pawn: str) -> Sequence[Record]:
        """The current letters and messages that name the pawn."""


class ListSource:
    def __init__(self, records: Iterable[Record]) -> None:
        self._records = {record.id: record for record in sorted(records, key=lambda record: record.tick)}

    def records(self, ids: Iterable[str]) -> Mapping[str, Record]:
        return {id: self._records[id] for id in ids if id in self._records}

    def occurrences(self, kind: str, def_name: str) -> Sequence[Occurrence]:
        return [
            occurrence(record)
            for record in self._records.values()
            if record.kind == kind and record.standing == "current" and fnmatchcase(record.def_name, def_name)
        ]

    def notices(self, pawn: str) -> Sequence[Record]:
        current = (record for record in self._records.values() if record.standing == "current")
        return [record for record in current if record.kind in NOTICE_KINDS and pawn in record.pawn_ids]


class Census:
    """Holds what it has read, so make a new one when the archive changes."""

    def __init__(self) -> None:
        self._occurrences: dict[tuple[str, str], Sequence[Occurrence]] = {}
        self._instances: dict[str, list[Instance]] = {}
        self._pools: dict[tuple[str, bool], Pool] = {}
        self._by_pawn: dict[str, dict[str | None, list[Instance]]] = {}

    def occurrences(self, source: Source, kind: str, def_name: str) -> Sequence[Occurrence]:
        if (kind, def_name) not in self._occurrences:
            self._occurrences[kind, def_name] = source.occurrences(kind, def_name)
        return self._occurrences[kind, def_name]

    def instances(self, source: Source, deed: str) -> list[Instance]:
        """Oldest first."""
        if deed not in self._instances:
            found = [
                Instance(parties[tell.doer], parties[tell.sufferer], tell.mutual, tell.attempted, each)
                for kind, def_name in defs_telling(deed)
                for each in self.occurrences(source, kind, def_name)
                if (tell := _tell(deed, each.kind, each.def_name, each.outcome))
                for parties in [(None, each.first, each.second)]
            ]
            self._instances[deed] = sorted(found, key=lambda instance: instance.of.tick)
        return self._instances[deed]

    def pool(self, source: Source, deed: str, by_sufferer: bool) -> Pool:
        if (deed, by_sufferer) not in self._pools:
            self._pools[deed, by_sufferer] = Pool(self.instances(source, deed), by_sufferer)
        return self._pools[deed, by_sufferer]

    def involving(self, source: Source, deed: str, pawn: str) -> list[Instance]:
        if deed not in self._by_pawn:
            index: dict[str | None, list[Instance]] = {}
            for instance in self.instances(source, deed):
                for party in {instance.doer, instance.sufferer}:
                    index.setdefault(party, []).append(instance)
            self._by_pawn[deed] = index
        return self._by_pawn[deed].get(pawn, [])


@cache
def defs_telling(deed: str) -> list[tuple[str, str]]:
    return sorted(
        {
            (kind, key.partition("/")[0])
            for kind, events in EVENTS.items()
            for key, event in events.items()
            if kind != "notice" and any(tell.deed == deed for tell in with_implied(event.deeds))
        }
    )


@cache
def _tell(deed: str, kind: str, def_name: str, outcome: str | None) -> Act | None:
    event = event_for(kind, def_name, outcome)
    return next((tell for tell in with_implied(event.deeds) if tell.deed == deed), None) if event else None
