"""Keeps a record of each change between one save and the next on the line of play. No save holds these itself."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, pairwise

from ingest.changes import Change, changes_in
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.identity import game_id
from newsroom.archive.lines import LineOfPlay
from newsroom.archive.saves import Save, pawn_states_by_id
from newsroom.archive.writing import add_records, replace_records
from studio_schemas.base import reference
from studio_schemas.catalogue import event_of
from studio_schemas.catalogue.lives import CHANGES, TOLD_AS
from studio_schemas.catalogue.templates import fill
from studio_schemas.clock import Clock
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record, Role, Standing, Subject

_ALL_CHANGES = "SELECT id FROM records WHERE id BETWEEN 'record-change-' AND 'record-change.'"


def note_changes(archive: Archive, earlier: Save, later: Save) -> None:
    """For a save that plainly follows the one before it."""
    found = list(_between(archive, [(earlier, later)]))
    if found:
        _Ledger(archive).settle([found], keep_others=True)


def follow_changes(archive: Archive, lines: Sequence[LineOfPlay], saves: Sequence[Save]) -> None:
    """Works them all out afresh. One that holds on only some of the possible lines of play is doubtful."""
    ledger = _Ledger(archive)
    # An NDJSON file without its saves brings its changes ready made.
    ledger.leave_alone({record for save in saves for record in save.records} if ledger.records else set())
    ledger.settle([list(_between(archive, list(pairwise(line.saves)))) for line in lines], keep_others=False)


class _Ledger:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.records = lookup.records(archive, [record for (record,) in archive.db.execute(_ALL_CHANGES)])
        self._stored = dict(self.records)
        self._by_game_id: dict[str, list[str]] = {}
        for record in self.records:
            self._by_game_id.setdefault(game_id(record), []).append(record)
        self._fixed: set[str] = set()

    def leave_alone(self, record_ids: set[str]) -> None:
        self._fixed = record_ids

    def settle(self, on_each_line: Sequence[Sequence[tuple[Record, bool]]], *, keep_others: bool) -> None:
        placed = [self._place(found) for found in on_each_line]
        for record_id, record in self.records.items():
            holds = [record_id in each for each in placed]
            if record_id not in self._fixed and (any(holds) or not keep_others):
                standing: Standing = "current" if all(holds) else "doubtful" if any(holds) else "abandoned"
                self.records[record_id] = record.model_copy(update={"standing": standing})
        add_records(self._archive, [record for key, record in self.records.items() if key not in self._stored])
        replace_records(self._archive, [new for key, old in self._stored.items() if (new := self.records[key]) != old])

    def _place(self, found: Sequence[tuple[Record, bool]]) -> set[str]:
        """A save from between two others narrows a change down, and it keeps its id."""
        placed: set[str] = set()
        for record, is_told in found:
            holders = self._by_game_id.setdefault(record.id, [])
            record_id = next(
                (each for each in holders if each not in placed and _spans(self.records[each], record)), None
            )
            if record_id is None:
                if is_told:
                    continue
                names = (f"{record.id}-r{number}" if number > 1 else record.id for number in count(1))
                record_id = next(name for name in names if name not in self.records)
                holders.append(record_id)
            self.records[record_id] = record.model_copy(update={"id": record_id})
            placed.add(record_id)
        return placed


def _spans(wide: Record, narrow: Record) -> bool:
    return (wide.since_day or 0) <= (narrow.since_day or 0) and narrow.tick <= wide.tick


def _between(archive: Archive, pairs: Sequence[tuple[Save, Save]]) -> Iterator[tuple[Record, bool]]:
    """Each change, and whether a dated record tells of it already."""
    differing = [(set(early.pawn_states), set(late.pawn_states)) for early, late in pairs]
    states = pawn_states_by_id(archive, {state for early, late in differing for state in early ^ late})
    for (earlier, later), (early_states, late_states) in zip(pairs, differing, strict=True):
        before, after = _by_pawn(states, early_states - late_states), _by_pawn(states, late_states - early_states)
        # The same moment can be read twice, by two versions of Tattler. A save with no clock is an NDJSON file.
        if earlier.tick == later.tick or None in (earlier.colony.start_tick, later.colony.start_tick):
            continue
        # Format 7 left out some whom this version shows, and the other way round.
        if any(pawn.being is None and pawn.status != "unknown" for pawn in (*before.values(), *after.values())):
            continue
        for pawn_id in sorted(before.keys() | after.keys()):
            pawn = after.get(pawn_id) or before[pawn_id]
            for change in changes_in(before.get(pawn_id), after.get(pawn_id)):
                yield _record(pawn, change, earlier, later), _is_told(archive, pawn_id, change, earlier, later)


def _by_pawn(states: Mapping[str, Pawn], wanted: Iterable[str]) -> dict[str, Pawn]:
    return {states[state].id: states[state] for state in wanted if state in states}


def _is_told(archive: Archive, pawn_id: str, change: Change, earlier: Save, later: Save) -> bool:
    if not (told_as := TOLD_AS.get(change.def_name)):
        return False
    rows = archive.db.execute(
        "SELECT id FROM record_pawns JOIN records ON number = record"
        " WHERE pawn = ? AND tick > ? AND tick <= ? AND kind != 'change' AND topic IS NOT NULL",
        (pawn_id, earlier.tick, later.tick),
    )
    shown = set(later.records)
    return any(
        act.deed == told_as.deed
        and (role := record.role(act.doer if told_as.doer else act.sufferer))
        and role.pawn == pawn_id
        for record in lookup.records(archive, [each for (each,) in rows if each in shown]).values()
        if record.dated and (event := event_of(record))
        for act in event.deeds
    )


def _record(pawn: Pawn, change: Change, earlier: Save, later: Save) -> Record:
    clock, event = Clock(later.colony.start_tick or 0), CHANGES[change.def_name]
    since, day = clock.day(earlier.tick), clock.day(later.tick)
    details = {"when": f"on Day {day}" if since == day else f"between Day {since} and Day {day}"}
    subject = Subject(kind="change", label=change.subject) if change.subject else None
    source_id = "-".join(filter(None, (reference(pawn.id).key, change.def_name, change.key)))[:180]
    return Record(
        id=f"record-change-{source_id}",
        kind="change",
        source_id=source_id,
        def_name=change.def_name,
        tick=later.tick,
        colony_day=day,
        hour=clock.hour(later.tick),
        date=clock.date(later.tick),
        dated=False,
        since_day=since,
        text=fill(event.text, details | {"first": pawn.name, "subject": change.subject or ""}) or "",
        pawns=[reference(pawn.id)],
        roles=[Role(slot="first", role=event.roles[0], pawn=pawn.id, name=pawn.name)],
        subject=subject,
        event=f"change:{change.def_name}",
        topic=event.topic,
        details=details,
    )
