"""Format 7 kept Multiplayer handles and the paths in mods' letters."""

from newsroom.archive.database import Archive
from newsroom.archive.redaction import redact_stored


def migrate(archive: Archive) -> None:
    redact_stored(archive)
