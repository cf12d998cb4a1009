"""The two ends of an edition: filling the desk with stories, and going to press."""

from pathlib import Path
from typing import NamedTuple

from newsroom.archive.database import Archive
from newsroom.archive.deliveries import Delivery
from newsroom.archive.stories import tickets
from newsroom.assignments.editor import assign_edition
from newsroom.gazette import build_gazette, check_folder
from newsroom.publishing.deliver import announce_edition
from newsroom.workflow.press import PressRun, print_edition
from newsroom.workflow.tickets import IN_FLIGHT
from studio_schemas.desk import Ticket


class Published(NamedTuple):
    run: PressRun
    front_page: Path
    deliveries: list[Delivery]


def room_on_the_desk(archive: Archive, stories: int) -> int:
    """Stories in flight count, so that a run which follows a crash finishes the edition and starts no second one."""
    return max(stories - sum(not story.reserved_for for story in tickets(archive, IN_FLIGHT)), 0)


def fill_the_desk(archive: Archive, stories: int) -> list[Ticket]:
    with archive.transaction():
        room = room_on_the_desk(archive, stories)
        return assign_edition(archive, room) if room else []


def go_to_press(archive: Archive, out: Path | None = None) -> Published:
    """It builds and announces even with nothing new, which completes an edition whose last run was cut short."""
    check_folder(archive, out)
    run = print_edition(archive)
    return Published(run, build_gazette(archive, out) / "index.html", announce_edition(archive))
