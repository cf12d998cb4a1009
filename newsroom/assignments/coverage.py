"""How much of each colonist's record has reached print."""

from typing import NamedTuple

from newsroom.archive import coverage_queries
from newsroom.archive.database import Archive
from newsroom.workflow.tickets import IN_FLIGHT
from studio_schemas.pawn import Pawn


class Coverage(NamedTuple):
    pawn: Pawn
    # The events on record that they are in, and how many of those a printed story cites.
    records: int
    printed: int
    # The stories in flight that are about them.
    on_desk: int

    @property
    def share(self) -> float:
        return self.printed / self.records if self.records else 0


def coverage(archive: Archive, pawn: str | None = None) -> list[Coverage]:
    """Each living colonist, the most neglected first. `pawn` is an id, and keeps to that one."""
    colonists = coverage_queries.living_colonists(archive, pawn)
    events = coverage_queries.events_by_pawn(archive, [each.id for each in colonists])
    printed = coverage_queries.printed_events_by_pawn(archive)
    on_desk = coverage_queries.stories_by_pawn(archive, IN_FLIGHT)
    found = [Coverage(each, events[each.id], printed[each.id], on_desk[each.id]) for each in colonists]
    return sorted(found, key=lambda each: (each.on_desk > 0, each.share, -each.records, each.pawn.id))
