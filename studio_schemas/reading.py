from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from studio_schemas.colony import Colony
from studio_schemas.pawn import Pawn
from studio_schemas.plan import Plan
from studio_schemas.record import Record


class InstallInUse(NamedTuple):
    """The installed game that a save was read with. It can identify the notices of earlier saves too."""

    # Changes when the game or one of the save's mods does.
    edition: str
    identify: Callable[[Record], None]


@dataclass
class Reading:
    """What one save holds, with the game's own ids. The archive settles ids that a reload has reused."""

    colony: Colony
    pawns: list[Pawn]
    records: list[Record]
    # The game's next free id for each kind of record: an id below it was in use on this line of play.
    next_ids: dict[str, int] = field(default_factory=dict)
    # Seconds played, by the game's own clock. It goes back on a reload, and a file copy leaves it alone.
    play_time: float | None = None
    # One line for each damaged entry that was left out.
    skipped: list[str] = field(default_factory=list)
    # The fingerprint of the catalogue from which the records were derived, if they have been.
    catalogue: str = ""
    plan: Plan | None = None
    install: InstallInUse | None = None
