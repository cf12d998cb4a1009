"""Puts what an NDJSON file holds into an archive, which may already hold some of it."""

from newsroom.archive.current_line import follow_line
from newsroom.archive.database import Archive
from newsroom.archive.identity import renamed
from newsroom.archive.saves import find_save, last_written, pawn_state, put_saves
from newsroom.archive.store import Stored, settle_ids, store
from newsroom.archive.writing import add_records, put_pawns
from newsroom.exchange.reader import NdjsonFile
from newsroom.exchange.stories import restore_stories


def restore(archive: Archive, bundle: NdjsonFile, written_at: float, file: str) -> tuple[Stored, list[str]]:
    """Also returns notes for the player."""
    with archive.transaction():
        if bundle.saves:
            stored = _restore_saves(archive, bundle)
        else:
            # The game did not write this file, so its date is no sign of a reload. It joins the latest batch.
            stored = store(archive, bundle.reading, last_written(archive) or written_at, file)
        return stored, bundle.notes + restore_stories(archive, bundle, stored.new_ids)


def _restore_saves(archive: Archive, bundle: NdjsonFile) -> Stored:
    """The saves keep their own dates, so that reloads come out as they did, and the file's date says nothing."""
    settled = settle_ids(archive, bundle.reading)
    saves = [renamed(save, settled.new_ids) for save in bundle.saves if not find_save(archive, save.id)]
    # A state's id is a digest of its content, which a change of ids alters.
    states = {state.id: pawn_state(renamed(state.pawn, settled.new_ids), 0) for state in bundle.pawn_states}
    for save in saves:
        save.pawn_states = [states[state].id for state in save.pawn_states if state in states]
    if saves or settled.fresh:
        add_records(archive, settled.fresh)
        put_pawns(archive, [pawn for pawn in settled.reading.pawns if pawn.id not in settled.pawns.known])
        put_saves(archive, saves, states.values())
        follow_line(archive)
    return settled.outcome(len(settled.fresh), [save.id for save in bundle.saves])
