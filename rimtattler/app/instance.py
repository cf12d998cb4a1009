"""Keeps the app to one copy for each home, and lets a second double click find the first."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from newsroom.config.files import OWNER_ONLY, remove, write_atomically
from studio_schemas.errors import Refusal

PATIENCE_SECONDS = 30.0


class Instance:
    """The system frees the lock when its holder dies, so a crash or a power cut leaves nothing in the way."""

    def __init__(self, home: Path) -> None:
        self._lock = FileLock(home / "app.lock")
        self._link_file = home / "app.link"

    @contextmanager
    def running_link(self) -> Iterator[str | None]:
        """The login link of the copy that is running. None makes this one that copy, until the block ends."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        # The other copy may still be starting, or be on its way out.
        while not self._take_lock():
            if link := self._working_link():
                yield link
                return
            if time.monotonic() > deadline:
                raise Refusal("Tattler is running, but does not answer. End it in Task Manager, and start it again.")
            time.sleep(0.1)
        try:
            remove(self._link_file)
            yield None
        finally:
            remove(self._link_file)
            self._lock.release()

    def publish(self, link: str) -> None:
        write_atomically(self._link_file, link.encode(), OWNER_ONLY)

    def _take_lock(self) -> bool:
        with suppress(Timeout):
            self._lock.acquire(blocking=False)
        return self._lock.is_locked

    def _working_link(self) -> str | None:
        with suppress(OSError):
            link = self._link_file.read_text(encoding="utf-8")
            address = urlsplit(link)
            socket.create_connection((address.hostname, address.port or 0), timeout=1).close()
            return link
        return None
