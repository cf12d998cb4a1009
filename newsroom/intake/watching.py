"""Follows the save folders, and ingests each save once the game has finished writing it."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ingest.locate import find_saves
from newsroom.intake.sources import Ingested, ingest_paths
from studio_schemas.errors import Refusal

POLL_SECONDS = 0.5
# The game writes a new file in place, and renames a replaced one twice.
SETTLE_SECONDS = 2.0

# A file's modification time and size.
Stamp = tuple[float, int]


def watch(
    folders: Sequence[Path],
    stop: threading.Event,
    on_ingested: Callable[[Ingested], object],
    on_refused: Callable[[Refusal], object],
    settle_seconds: float = SETTLE_SECONDS,
) -> None:
    """Begins with the saves that are there, and runs until `stop` is set. It never changes the current colony.

    It only lists the folders until they are still, so that it holds no file open while the game is saving.
    """
    handled: dict[Path, Stamp] = {}
    seen, still_since = _stamps(folders), time.monotonic()
    while not stop.wait(min(POLL_SECONDS, settle_seconds / 2)):
        if (stamps := _stamps(folders)) != seen:
            seen, still_since = stamps, time.monotonic()
        if time.monotonic() - still_since < settle_seconds:
            continue
        for path in sorted((path for path in seen if handled.get(path) != seen[path]), key=seen.__getitem__):
            if stop.is_set() or _stamps(folders) != seen:
                break
            handled[path] = seen[path]
            try:
                (ingested,) = ingest_paths([path], choose=False)
            except (Refusal, OSError) as error:
                # A file that has changed meanwhile was not yet whole, and comes round again.
                if _stamps(folders).get(path) == seen[path]:
                    on_refused(error if isinstance(error, Refusal) else Refusal(f"{path}: {error}"))
            else:
                on_ingested(ingested)


def _stamps(folders: Sequence[Path]) -> dict[Path, Stamp]:
    stamps = {}
    # A save is briefly missing while the game replaces it.
    with suppress(OSError):
        for path in find_saves(folders):
            status = path.stat()
            stamps[path] = status.st_mtime, status.st_size
    return stamps
