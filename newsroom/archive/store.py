"""Adds what one save holds to its colony's archive."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from newsroom.archive import lookup, saves
from newsroom.archive.changes import note_changes
from newsroom.archive.colony_names import name_after, name_along, remembering
from newsroom.archive.current_line import departed, follow_line, succeeding
from newsroom.archive.database import Archive
from newsroom.archive.identity import Matching, game_id, holders, match_pawns, match_records, renamed, same_event
from newsroom.archive.lines import LineOfPlay
from newsroom.archive.meaning import derive_if_stale, rejoin_deaths
from newsroom.archive.memories import under_first_ids
from newsroom.archive.plans import drop_superseded_plan, put_plan
from newsroom.archive.saves import Save
from newsroom.archive.writing import add_records, put_colony, put_pawns, replace_records
from studio_schemas.pawn import Pawn
from studio_schemas.reading import Reading
from studio_schemas.record import FACT_KINDS, Record


class Stored(NamedTuple):
    added: int
    # The archive's ids for what the reading held.
    pawn_ids: list[str]
    record_ids: list[str]
    # Only the ids that differ from the reading's.
    new_ids: dict[str, str]
    save_ids: list[str]


class Settled(NamedTuple):
    """A reading under the archive's ids, and what the archive already had of it."""

    reading: Reading
    new_ids: dict[str, str]
    pawns: Matching[Pawn]
    records: Matching[Record]
    fresh: list[Record]

    def outcome(self, added: int, save_ids: list[str]) -> Stored:
        pawns, records = self.reading.pawns, self.reading.records
        return Stored(added, [pawn.id for pawn in pawns], [record.id for record in records], self.new_ids, save_ids)


def store(archive: Archive, reading: Reading, written_at: float, file: str = "") -> Stored:
    """Adds a reading to the archive, in one transaction.

    `written_at` is the file's modification time, the only hint of the order in which saves were made.
    """
    identifier = saves.save_id(reading)
    with archive.transaction():
        settled = settle_ids(archive, reading)
        has_new_plan = reading.plan is not None and put_plan(archive, identifier, reading.plan)
        if known := saves.find_save(archive, identifier):
            # The oldest copy of a file is the nearest to when the game wrote it.
            if written_at < known.written_at:
                seen_at = known.seen_at if known.is_dated else time.time()
                saves.put_saves(archive, [known.model_copy(update={"written_at": written_at, "seen_at": seen_at})])
            if written_at < known.written_at or has_new_plan:
                follow_line(archive)
            return settled.outcome(0, [identifier])
        pawns = settled.reading.pawns
        if any(pawn.being is None and pawn.status != "unknown" for pawn in settled.pawns.known.values()):
            from newsroom.archive.mending import mend_from_save

            mend_from_save(archive, settled.pawns.known, pawns, reading.colony.current_day)
            settled = settle_ids(archive, reading)
        shown = saves.ShownRecords()
        shown.add(settled.reading.records)
        states = [saves.pawn_state(pawn, reading.colony.current_day) for pawn in pawns]
        save = saves.describe_save(identifier, settled.reading, shown, states, file, written_at)
        carries_on = _carries_on(archive, save, settled.records)
        if not carries_on:
            _date_by_earlier_reading(archive, save)
        add_records(archive, settled.fresh)
        saves.put_saves(archive, [save], states)
        if carries_on:
            if has_new_plan:
                drop_superseded_plan(archive)
            _advance(archive, save, [succeeding(settled.pawns.known.get(pawn.id), pawn) for pawn in pawns])
        else:
            _prefer_earliest_wording(archive, save, settled.reading.records, settled.records)
            follow_line(archive)
        rejoin_deaths(archive, settled.fresh, pawns)
        return settled.outcome(len(settled.fresh), [identifier])


def settle_ids(archive: Archive, reading: Reading) -> Settled:
    derive_if_stale(reading)
    reading = replace(reading, records=under_first_ids(archive, reading.records))
    pawns = match_pawns(archive, reading.pawns, on_this_line(archive, lambda: [reading.records]))
    records = match_records(archive, [renamed(record, pawns.new_ids) for record in reading.records])
    new_ids = pawns.new_ids | records.new_ids
    settled = replace(
        reading,
        pawns=[renamed(pawn, new_ids) for pawn in reading.pawns],
        records=[renamed(record, new_ids) for record in reading.records],
    )
    fresh = [record for record in settled.records if record.id not in records.known]
    return Settled(settled, new_ids, pawns, records, fresh)


def on_this_line(archive: Archive, batches: Callable[[], Iterable[Sequence[Record]]]) -> Callable[[str], bool]:
    """Tells of an archived pawn whether it belongs to the same line of play as these batches of records."""

    def clashes(records: Sequence[Record]) -> Iterable[int]:
        events = [record for record in records if record.kind not in FACT_KINDS]
        earlier = holders(archive, "records", events)
        return (
            min(holder.tick, record.tick)
            for record in events
            for holder in earlier.get(game_id(record.id), [])
            if holder.standing == "current" and not same_event(holder.model_copy(update={"roles": []}), record)
        )

    @cache
    def parted_at() -> float:
        return min((tick for batch in batches() for tick in clashes(batch)), default=float("inf"))

    def belongs(pawn: str) -> bool:
        first, first_current = archive.db.execute(
            "SELECT min(tick), min(tick) FILTER (WHERE standing = 'current')"
            " FROM record_pawns JOIN records ON number = record WHERE pawn = ?",
            (pawn,),
        ).fetchone()
        return first is None or (first_current is not None and first_current < parted_at())

    return belongs


def _carries_on(archive: Archive, save: Save, records: Matching[Record]) -> bool:
    """True for the usual autosave, which plainly follows the one before it and changes no standing."""
    heads = saves.head_saves(archive)
    if not heads:
        return True
    return (
        len(heads) == 1
        and save.is_dated
        and heads[0].is_dated
        and save.written_at >= (saves.last_written(archive) or 0)
        and save.order > heads[0].order
        and all(record.standing == "current" for record in records.known.values())
        and all(record.standing == "abandoned" for record in records.rivals)
        and LineOfPlay(save).fits(heads[0])
    )


def _date_by_earlier_reading(archive: Archive, save: Save) -> None:
    """Gives a known save its first date, when an upgrade or a new install reads it in other words."""
    if not save.play_time:
        return
    for known in saves.all_saves(archive):
        is_same_moment = (known.tick, known.play_time, known.next_ids) == (save.tick, save.play_time, save.next_ids)
        if is_same_moment and known.written_at < save.written_at and LineOfPlay(save).fits(known):
            save.written_at, save.passed_over, save.ruling = known.written_at, known.passed_over, known.ruling


def _advance(archive: Archive, save: Save, pawns: Sequence[Pawn]) -> None:
    put_pawns(archive, pawns)
    colony = remembering(save.colony, name_along([save.colony]), [])
    for previous in saves.head_saves(archive):
        known = lookup.colony(archive)
        colony = remembering(save.colony, name_after(known.name, previous.colony, save.colony), [known])
        put_pawns(archive, departed(lookup.pawns(archive, set(previous.alive) - set(save.alive)).values()))
        note_changes(archive, previous, save)
        if save.colony.series:
            previous.colony.series = []
            saves.put_saves(archive, [previous])
    saves.mark_heads(archive, [save])
    put_colony(archive, colony)


def _prefer_earliest_wording(archive: Archive, save: Save, shown: Sequence[Record], records: Matching[Record]) -> None:
    """Rewords known records from this save, if it is the earliest that shows them.

    The save nearest to an event still has its pawns under the names of the time, and has lost fewest links.
    """
    worded = {record for each in saves.all_saves(archive) if each.order < save.order for record in each.records}
    reworded = [
        record.model_copy(update={"standing": known.standing})
        for record in shown
        if (known := records.known.get(record.id)) and record.id not in worded and record != known
    ]
    replace_records(archive, reworded)
