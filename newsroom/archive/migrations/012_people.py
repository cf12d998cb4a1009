"""Format 7 took rejected candidates for colonists and half-siblings for siblings, and let children have romances."""

from newsroom.archive.database import Archive
from newsroom.archive.mending import mend_from_archive


def migrate(archive: Archive) -> None:
    mend_from_archive(archive)
