"""The two ends of an edition: filling the desk with stories, and going to press."""

from pathlib import Path
from typing import NamedTuple

from newsroom.archive.database import Archive
from newsroom.archive.deliveries import Delivery
from newsroom.archive.stories import tickets
from newsroom.assignments.editor import assign_edition
from newsroom.gazette import rebuilding
from newsroom.publishing.deliver import announce_edition
from newsroom.workflow.press import PressRun, print_edition
from newsroom.workflow.tickets import IN_FLIGHT
from studio_schemas.desk import Ticket


class Published(NamedTuple):
    run: PressRun
    front_page: Path
    deliveries: list[Delivery]


def room_on_the_desk(archive: Archive, stories: int) -> int:
    """How many more stories to pitch. Those in flight count, so a run after a crash starts no second edition."""
    in_flight = [story for story in tickets(archive, IN_FLIGHT) if not story.reserved_for]
    # One that a reload has overtaken waits for the editor, and must not keep fresh news out meanwhile.
    return max(stories - sum(story.stage != "editor" or story.passed for story in in_flight), 0)


def fill_the_desk(archive: Archive, stories: int) -> list[Ticket]:
    with archive.transaction():
        room = room_on_the_desk(archive, stories)
        return assign_edition(archive, room) if room else []


def go_to_press(archive: Archive, out: Path | None = None) -> Published:
    """It builds and announces even with nothing new, which completes an edition whose last run was cut short.

    An edition whose pages cannot be written is not printed, and its stories stay approved.
    """
    with rebuilding(archive, out) as folder:
        run = print_edition(archive)
    return Published(run, folder / "index.html", announce_edition(archive))
