"""Mends what format 7 got wrong about people, as far as the archive or a newly read save can show it.

A pawn's document is of that format if it has no `being`. No record that a printed story cites is deleted.
"""

import json
from collections.abc import Callable, Iterable, Mapping

from ingest.naming import race_of
from ingest.people.beings import being_of
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from newsroom.archive.saves import PawnState, all_pawn_states, all_saves, put_saves
from newsroom.archive.writing import put_colony, put_pawns, replace_records
from studio_schemas.catalogue.facts import RELATIONS
from studio_schemas.catalogue.meaning import derive_one
from studio_schemas.minors import by_whole_years, fit_traits, unfit_records, without_records
from studio_schemas.pawn import ADULT_AGE, Pawn
from studio_schemas.record import EVENT_KINDS, Record

# From this version the game keeps rejected starting candidates in the player's faction.
_CANDIDATES_KEPT_FROM = "1.5"
_DEFS = {row.topic: def_name for def_name, row in RELATIONS.items()}
_SIBLING, _HALF_SIBLING, _PARENT = _DEFS["sibling"], _DEFS["half_sibling"], _DEFS["parent"]


def mend_from_archive(archive: Archive) -> None:
    """All that can be told without a save."""
    old = {pawn.id: pawn for pawn in lookup.pawns(archive).values() if pawn.being is None and pawn.humanlike}
    if not old:
        return
    colony = lookup.colony(archive)
    colonists = [pawn for pawn in old.values() if pawn.status == "colonist"]
    counted = next((series.values[-1] for series in colony.series if series.key == "population" and series.values), 0)
    # The next save that is read brings back any real colonist whom this takes for a candidate.
    if colony.seed is not None and colony.game_version[:3] >= _CANDIDATES_KEPT_FROM and len(colonists) > counted > 0:
        unnamed = [pawn for pawn in colonists if not _record_ids(archive, pawn.id, EVENT_KINDS)]
        if colony.current_day == 1:
            # A founder may have done nothing yet. The game makes the chosen first, and lists them first.
            unnamed = sorted(unnamed, key=lambda pawn: (len(pawn.thing_id), pawn.thing_id))[
                int(counted) - len(colonists) :
            ]
        _forget_pawns(archive, {pawn.id for pawn in unnamed})
    _halve_siblings(archive, [tie for tie in _ties(archive, _SIBLING) if _parents_differ(tie, old)])
    _protect_minors(archive, old)
    put_colony(archive, lookup.colony(archive))


def mend_from_save(archive: Archive, known: Mapping[str, Pawn], pawns: Iterable[Pawn], day: int) -> None:
    """For the first save that this version reads. `known` is what the archive had of the save's pawns."""
    shown = {pawn.id: pawn for pawn in pawns}
    pairs = [(was, shown[key]) for key, was in known.items() if was.being is None and shown[key].being is not None]
    if not any(was.status != "unknown" for was, _ in pairs):
        return
    absent = (pawn for pawn in lookup.pawns(archive).values() if pawn.id not in shown and pawn.being is None)
    unmet = (pawn.id for pawn in absent if pawn.status == "colonist" and not _record_ids(archive, pawn.id, EVENT_KINDS))
    _forget_pawns(archive, set(unmet))
    halves = {(pawn.id, tie.pawn.ref) for pawn in shown.values() for tie in pawn.relations if _HALF_SIBLING in tie.key}
    _halve_siblings(archive, [tie for tie in _ties(archive, _SIBLING) if tuple(tie.pawn_ids) in halves])
    wrong = (
        was.profile.ref
        for was, now in pairs
        if was.profile
        and (len(now.traits) < len(was.traits) or (was.as_of_day == day and _levels(was) != _levels(now)))
    )
    _withdraw(archive, set(wrong))


def _levels(pawn: Pawn) -> list[tuple[str, int]]:
    return [(skill.key, skill.level) for skill in pawn.skills]


def _ties(archive: Archive, def_name: str) -> list[Record]:
    rows = archive.db.execute("SELECT id FROM records WHERE kind = 'relation' AND def = ?", (def_name,))
    return [tie for tie in lookup.records(archive, [tie for (tie,) in rows]).values() if len(tie.pawns) == 2]


def _parents_differ(tie: Record, pawns: Mapping[str, Pawn]) -> bool:
    """Only the colony's own have all their known parents on file."""
    pair = [pawns[pawn] for pawn in tie.pawn_ids if pawn in pawns and pawns[pawn].ever_colonist]
    parents = [
        {
            each.pawn.ref
            for each in pawn.relations
            if each.record.ref.startswith(f"record-relation-{_PARENT}-{each.pawn.key}-")
        }
        for pawn in pair
    ]
    return len(parents) == 2 and parents[0] != parents[1]


def _halve_siblings(archive: Archive, ties: list[Record]) -> None:
    if not ties:
        return
    ids = {tie.id for tie in ties}
    for tie in ties:
        assert tie.subject is not None
        word = f"half-{tie.subject.label}"
        tie.text = tie.text.replace(f" is the {tie.subject.label} of ", f" is the {word} of ")
        tie.def_name = tie.subject.def_name = _HALF_SIBLING
        tie.subject.label = word
        derive_one(tie, {})
    replace_records(archive, ties)

    def halved(pawn: Pawn) -> Pawn:
        for relation in pawn.relations:
            if relation.record.ref in ids:
                relation.label = f"half-{relation.label.removeprefix('half-')}"
        return pawn

    _rewrite_pawns(archive, halved)


def _protect_minors(archive: Archive, old: Mapping[str, Pawn]) -> None:
    years = {key: (pawn.as_of_day or 0) // 60 for key, pawn in old.items()}
    young = {
        key: pawn
        for key, pawn in old.items()
        if pawn.age is not None
        and pawn.age - years[key] < ADULT_AGE
        and being_of(race_of(pawn.thing_id), True) != "machine"
    }
    records = lookup.records(archive, {record for pawn in young for record in _record_ids(archive, pawn)}).values()
    for record in records:
        if record.event is None:
            derive_one(record, old)
    _withdraw(archive, unfit_records(records, by_whole_years(young)))
    if any(pawn.is_minor and fit_traits(pawn.traits) != pawn.traits for pawn in young.values()):
        _rewrite_pawns(
            archive,
            lambda pawn: (
                pawn.model_copy(update={"traits": fit_traits(pawn.traits)})
                if pawn.id in young and pawn.is_minor
                else pawn
            ),
        )


def _record_ids(archive: Archive, pawn: str, kinds: tuple[str, ...] | None = None) -> list[str]:
    rows = archive.db.execute(
        "SELECT id, kind FROM record_pawns JOIN records ON number = record WHERE pawn = ?", (pawn,)
    )
    return [record for record, kind in rows if kinds is None or kind in kinds]


def _printed(archive: Archive) -> set[str]:
    return {record for (record,) in archive.db.execute("SELECT DISTINCT record FROM receipts")}


def _forget_pawns(archive: Archive, pawn_ids: set[str]) -> None:
    """With them go the relatives who were on file for their sake alone."""
    if not pawn_ids:
        return
    printed = _printed(archive)
    pawn_ids = {pawn for pawn in pawn_ids if printed.isdisjoint(_record_ids(archive, pawn))}
    kin = {tie.pawn.ref for pawn in lookup.pawns(archive, pawn_ids).values() for tie in pawn.relations}
    pawn_ids |= {
        pawn.id
        for pawn in lookup.pawns(archive, kin).values()
        if pawn.status in ("outsider", "dead")
        and pawn_ids.issuperset(tie.pawn.ref for tie in pawn.relations)
        and not _record_ids(archive, pawn.id, EVENT_KINDS)
    }
    _withdraw(archive, {record for pawn in pawn_ids for record in _record_ids(archive, pawn)})
    states = {state.id for state in all_pawn_states(archive) if state.pawn.id in pawn_ids}
    archive.db.execute(f"DELETE FROM pawns WHERE id {IN_LIST}", (json.dumps(list(pawn_ids)),))
    archive.db.execute(f"DELETE FROM pawn_states WHERE id {IN_LIST}", (json.dumps(list(states)),))
    for save in all_saves(archive):
        save.pawn_states = [state for state in save.pawn_states if state not in states]
        save.alive = [pawn for pawn in save.alive if pawn not in pawn_ids]
        save.dead = [death for death in save.dead if death.pawn not in pawn_ids]
        put_saves(archive, [save])


def _withdraw(archive: Archive, record_ids: set[str]) -> None:
    if not record_ids:
        return
    _rewrite_pawns(archive, lambda pawn: without_records(pawn, record_ids))
    deleted = record_ids - _printed(archive)
    db, wanted = archive.db, (json.dumps(list(deleted)),)
    db.execute(f"DELETE FROM record_search WHERE rowid IN (SELECT search_key FROM records WHERE id {IN_LIST})", wanted)
    db.execute(f"DELETE FROM record_pawns WHERE record IN (SELECT number FROM records WHERE id {IN_LIST})", wanted)
    db.execute(f"DELETE FROM records WHERE id {IN_LIST}", wanted)
    db.execute("UPDATE record_changes SET changes = changes + 1")
    for save in all_saves(archive):
        kept = [shown for shown in zip(save.records, save.ticks, strict=True) if shown[0] not in deleted]
        if len(kept) < len(save.records):
            save.records, save.ticks = [record for record, _ in kept], [tick for _, tick in kept]
            put_saves(archive, [save])


def _rewrite_pawns(archive: Archive, mended: Callable[[Pawn], Pawn]) -> None:
    """Each state too, or working the line of play out afresh would bring the old documents back."""
    put_pawns(archive, map(mended, lookup.pawns(archive).values()))
    states = (PawnState(id=state.id, pawn=mended(state.pawn)) for state in all_pawn_states(archive))
    archive.db.executemany(
        "UPDATE pawn_states SET document = ?1 WHERE id = ?2 AND document != ?1",
        [(state.to_json(), state.id) for state in states],
    )
