"""Puts what an NDJSON file holds into an archive, which may already hold some of it. Records go in by the batch."""

import sys
from collections.abc import Mapping
from dataclasses import replace

from newsroom.archive.current_line import follow_line
from newsroom.archive.database import Archive
from newsroom.archive.dump import last_record_id
from newsroom.archive.identity import match_pawns, match_records, renamed
from newsroom.archive.meaning import derived_in_batches
from newsroom.archive.memories import first_ids
from newsroom.archive.plans import put_plan
from newsroom.archive.saves import Save, ShownRecords, describe_save, find_save, last_written, pawn_state, put_saves
from newsroom.archive.store import Stored, on_this_line
from newsroom.archive.stories import ids_by_uid
from newsroom.archive.undone_stories import mark_undone_stories
from newsroom.archive.writing import add_records, put_pawns
from newsroom.exchange.keepsakes import restore_keepsakes
from newsroom.exchange.ndjson_file import NdjsonFile, type_name
from newsroom.exchange.stories import restore_stories
from studio_schemas.plan import Plan


def restore(archive: Archive, file: NdjsonFile, written_at: float, name: str) -> tuple[Stored, list[str]]:
    """Stores the file's records, pawns and stories. Also returns notes for the player."""
    with archive.transaction():
        stored, is_new = _restore_history(archive, file, written_at, name)
        file.forget_history()
        new_plans = [
            put_plan(archive, plan.save, plan)
            for plan in file.every(Plan)
            if plan.save and plan.save in stored.save_ids
        ]
        if is_new or any(new_plans):
            follow_line(archive)
        had = ids_by_uid(archive)
        notes = file.notes + restore_stories(archive, file, stored.new_ids)
        notes += restore_keepsakes(archive, file, stored.new_ids, had)
        if is_new and not file.heading.export_format and any(file.spool.ids(type_name(Save))):
            # An export from format 7 has the same faults as an archive from then.
            from newsroom.archive.mending import mend_from_archive

            mend_from_archive(archive)
        mark_undone_stories(archive)
        return stored, notes


def _restore_history(archive: Archive, file: NdjsonFile, written_at: float, name: str) -> tuple[Stored, bool]:
    """Adds the records, pawns and saves. Also says whether any was new."""
    pawn_matches = match_pawns(archive, file.reading.pawns, on_this_line(archive, file.records_by_id))
    record_ids, known = _match_records(archive, file, pawn_matches.new_ids)
    new_ids = pawn_matches.new_ids | record_ids
    pawns = [renamed(pawn, new_ids) for pawn in file.reading.pawns]
    put_pawns(archive, [pawn for pawn in pawns if pawn.id not in pawn_matches.known])

    own_saves = list(file.spool.ids(type_name(Save)))
    save_ids = own_saves or [f"save-{file.spool.digest('colony', 'pawn', 'record')}"]
    new_saves = {each for each in save_ids if not find_save(archive, each)}
    added, shown = len(file.record_ids) - len(known), ShownRecords()
    for batch in derived_in_batches(file.records_by_tick(), file.pawns) if added or new_saves else ():
        records = [renamed(record, new_ids) for record in batch]
        add_records(archive, [record for record in records if record.id not in known])
        if not own_saves:
            # Those that were already set aside keep their standing until a save shows them.
            shown.add(record for record in records if record.standing == "current")

    if own_saves:
        _restore_saves(archive, file, new_saves, new_ids)
    elif new_saves:
        # The game did not write this file, so its date is no sign of a reload. It joins the latest batch.
        reading = replace(file.reading, pawns=pawns)
        states = [pawn_state(pawn, reading.colony.current_day) for pawn in pawns]
        save = describe_save(save_ids[0], reading, shown, states, name, last_written(archive) or written_at)
        put_saves(archive, [save], states)
    held = [new_ids.get(record_id, record_id) for record_id in file.record_ids]
    return Stored(added, [pawn.id for pawn in pawns], held, new_ids, save_ids), bool(added or new_saves)


def _match_records(archive: Archive, file: NdjsonFile, pawn_ids: Mapping[str, str]) -> tuple[dict[str, str], set[str]]:
    """The ids that have to change, and the archive's ids for the records that it has already."""
    new_ids: dict[str, str] = {}
    known: set[str] = set()
    for batch in file.records_by_id() if last_record_id(archive) else ():
        memory_ids = first_ids(archive, batch)
        adopted = {**pawn_ids, **memory_ids}
        matches = match_records(archive, [renamed(record, adopted) for record in batch])
        new_ids |= memory_ids | matches.new_ids
        known.update(map(sys.intern, matches.known))
    return new_ids, known


def _restore_saves(archive: Archive, file: NdjsonFile, wanted: set[str], new_ids: Mapping[str, str]) -> None:
    """Stores an export's saves under their own dates, so that reloads come out as they did."""
    if not wanted:
        return
    state_ids = {}
    for original in file.pawn_states():
        # A state's id is a digest of its content, which a change of ids alters.
        pawn = renamed(original.pawn, new_ids)
        state = original if pawn is original.pawn else pawn_state(pawn, 0)
        state_ids[original.id] = state.id
        put_saves(archive, [], [state])
    for save in (renamed(each, new_ids) for each in file.saves() if each.id in wanted):
        save.pawn_states = [state_ids[each] for each in save.pawn_states if each in state_ids]
        put_saves(archive, [save])
