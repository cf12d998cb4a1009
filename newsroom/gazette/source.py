"""Answers the gazette's questions from the archive. Drafts, pitches and notes are in tables that it never reads."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property

from frontpage.source import Entry, EventKey, Happening, Holding, Paper, Printed, Source
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from newsroom.archive.saves import digest
from newsroom.config.settings import ColonySettings, load_settings
from newsroom.workflow.press import printed_receipts
from studio_schemas.colony import Colony
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record
from studio_schemas.story import Edition, Story

_HAPPENINGS = """
    SELECT records.id, kind, def, outcome, tick, day, first_pawn, second_pawn FROM {} WHERE standing = 'current' AND {}
"""
# The records of the events in a JSON list. CROSS JOIN keeps SQLite from scanning every record.
_OF_EVENTS = """
    json_each(?) CROSS JOIN records INDEXED BY records_at_a_glance ON kind = json_extract(value, '$[0]')
    AND def = json_extract(value, '$[1]') AND outcome IS json_extract(value, '$[2]')
"""


@contextmanager
def reading(archive: Archive) -> Iterator[Source]:
    """The archive as it stands now, whatever is ingested or printed meanwhile."""
    archive.db.execute("SAVEPOINT gazette")
    try:
        yield _ArchiveSource(archive)
    finally:
        archive.db.execute("RELEASE gazette")


def paper_name(colony: Colony, settings: ColonySettings) -> str:
    return settings.paper_name or f"The {colony.name.removeprefix('The ')} Tattler"


class _ArchiveSource:
    def __init__(self, archive: Archive) -> None:
        self._archive, self._db = archive, archive.db
        self._story_numbers: dict[str, int] = {}
        self.colony = colony = lookup.colony(archive)
        self.stamp = digest(f"{lookup.version(archive)} {colony.to_json()}")
        settings = load_settings().colony(archive.key)
        self.paper = Paper(paper_name(colony, settings), colony.name, archive.key, colony.invented, settings.site_url)

    @cached_property
    def printed(self) -> Sequence[Printed]:
        rows = self._db.execute("SELECT number, document FROM editions")
        editions = {number: (Edition.model_validate_json(document), document) for number, document in rows}
        (rewordings,) = self._db.execute("SELECT rewordings FROM record_changes").fetchone()
        found = []
        for number, edition_number, document in self._db.execute("SELECT story, edition, document FROM prints"):
            story, (edition, edition_document) = Story.model_validate_json(document), editions[edition_number]
            self._story_numbers[story.id] = number
            found.append(Printed(story, edition, digest(f"{document}{edition_document}{rewordings}")))
        return sorted(found, key=lambda each: (each.edition.number, each.story.position))

    def receipts(self, story: Story) -> Mapping[str, Record]:
        return printed_receipts(self._archive, self._story_numbers[story.id])

    def entries(self, ids: Iterable[str]) -> list[Entry]:
        rows = self._db.execute(
            "SELECT id, kind, day, json_extract(document, '$.hour'), json_extract(document, '$.label'),"
            f" json_extract(document, '$.text') FROM records WHERE id {IN_LIST} ORDER BY tick, number",
            (json.dumps(list(ids)),),
        )
        return list(map(Entry._make, rows))

    def pawns(self, ids: Iterable[str]) -> Mapping[str, Pawn]:
        return lookup.pawns(self._archive, ids)

    def residents(self) -> list[Pawn]:
        return self._residents

    @cached_property
    def _residents(self) -> list[Pawn]:
        rows = self._db.execute(
            "SELECT document FROM pawns WHERE json_extract(document, '$.named')"
            " AND (json_extract(document, '$.everColonist') OR json_extract(document, '$.status') = 'colonist')"
        )
        pawns = [Pawn.model_validate_json(document) for (document,) in rows]
        return sorted(pawns, key=lambda pawn: (pawn.short_name.casefold(), pawn.id))

    def dossiers(self, pawn_ids: Iterable[str]) -> Mapping[str, tuple[int, ...]]:
        rows = self._db.execute(
            "SELECT pawn, count(*), max(record), (SELECT changes FROM record_changes) FROM record_pawns"
            f" WHERE pawn {IN_LIST} GROUP BY pawn",
            (json.dumps(list(pawn_ids)),),
        )
        return {pawn: tuple(state) for pawn, *state in rows}

    def record_count(self, pawn_id: str) -> int:
        query = (
            "SELECT count(*) FROM record_pawns WHERE pawn = ?"
            " AND record NOT IN (SELECT number FROM records WHERE standing != 'current')"
        )
        return int(self._db.execute(query, (pawn_id,)).fetchone()[0])

    def happenings(self, ids: Iterable[str]) -> list[Happening]:
        return self._happenings("records", f"id {IN_LIST}", json.dumps(list(ids)))

    def latest_of(self, pawn_id: str, limit: int) -> list[Happening]:
        latest = "pawn = ? ORDER BY record DESC LIMIT ?"
        return self._happenings("record_pawns CROSS JOIN records ON record = number", latest, pawn_id, limit)

    def happenings_like(self, events: Iterable[EventKey]) -> list[Happening]:
        return self._happenings(_OF_EVENTS, "true ORDER BY tick, number", json.dumps(list(events)))

    def days_together(self, events: Iterable[EventKey]) -> dict[tuple[str, str], int]:
        rows = self._db.execute(
            "SELECT min(first_pawn, second_pawn), max(first_pawn, second_pawn), count(DISTINCT day)"
            f" FROM {_OF_EVENTS} WHERE standing = 'current' AND first_pawn != second_pawn GROUP BY 1, 2",
            (json.dumps(list(events)),),
        )
        return {(one, other): days for one, other, days in rows}

    def events(self) -> list[EventKey]:
        return self._events

    @cached_property
    def _events(self) -> list[EventKey]:
        return [tuple(row) for row in self._db.execute("SELECT DISTINCT kind, def, outcome FROM records")]

    def holdings(self) -> list[Holding]:
        rows = self._db.execute(
            "SELECT kind, count(*), min(day), max(day) FROM records WHERE standing = 'current'"
            " GROUP BY kind ORDER BY 2 DESC, 1"
        )
        return list(map(Holding._make, rows))

    def _happenings(self, tables: str, condition: str, *parameters: object) -> list[Happening]:
        rows = self._db.execute(_HAPPENINGS.format(tables, condition), parameters)
        return [Happening(row[0], row[1:4], *row[4:]) for row in rows]
