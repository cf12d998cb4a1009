"""Counts, by pawn id, the events on record and the stories about each colonist."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence

from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.pawn import Pawn
from studio_schemas.record import EVENT_KINDS, FACT_KINDS
from studio_schemas.story import Stage

# Spelled exactly as its partial index has it, so that SQLite reads only those.
_IS_COLONIST = "json_extract(document, '$.status') = 'colonist'"


def living_colonists(archive: Archive, only: str | None) -> list[Pawn]:
    rows = archive.db.execute(f"SELECT document FROM pawns WHERE {_IS_COLONIST} AND (?1 IS NULL OR id = ?1)", (only,))
    return [Pawn.model_validate_json(document) for (document,) in rows]


def events_by_pawn(archive: Archive, ids: Sequence[str]) -> Counter[str]:
    """Counts all their records, and takes off the few that are not current events."""
    query = f"SELECT pawn, count(*) FROM record_pawns WHERE pawn {IN_LIST} GROUP BY pawn"
    everything = Counter(dict(archive.db.execute(query, (json.dumps(ids),))))
    facts = _by_pawn(archive, f"kind {IN_LIST}", FACT_KINDS)
    undone = _by_pawn(archive, f"standing != 'current' AND +kind {IN_LIST}", EVENT_KINDS)
    return everything - facts - undone


def printed_events_by_pawn(archive: Archive) -> Counter[str]:
    cited = "SELECT record FROM receipts JOIN prints USING (story) WHERE NOT retracted"
    return _by_pawn(archive, f"id IN ({cited}) AND standing = 'current' AND +kind {IN_LIST}", EVENT_KINDS)


def stories_by_pawn(archive: Archive, stages: Iterable[Stage]) -> Counter[str]:
    query = f"SELECT value, count(*) FROM stories, json_each(pitch, '$.pawns') WHERE stage {IN_LIST} GROUP BY value"
    return Counter(dict(archive.db.execute(query, (json.dumps(list(stages)),))))


def _by_pawn(archive: Archive, condition: str, kinds: Sequence[str]) -> Counter[str]:
    rows = archive.db.execute(
        f"SELECT json_extract(value, '$._ref'), count(*) FROM (SELECT document FROM records WHERE {condition}),"
        " json_each(document, '$.pawns') GROUP BY 1",
        (json.dumps(kinds),),
    )
    return Counter(dict(rows))
