"""Keeps two runners from drafting one story.

A lease is live while its time has not run out and its runner still holds a file lock. The time covers a runner
that hangs. The lock, which the system drops with the process, frees a crashed runner's stories at once.
"""

import threading
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from newsroom.archive import story_leases
from newsroom.archive.database import Archive

LEASE_SECONDS = 60.0


class Runner:
    def __init__(self, archive: Archive) -> None:
        self.id = uuid.uuid4().hex
        self._archive = archive
        self._lock_file = _lock_file(archive, self.id)
        self._lock = FileLock(self._lock_file)
        self._stopped = threading.Event()
        self._renewer = threading.Thread(target=self._renew, daemon=True)

    def __enter__(self) -> Self:
        self._lock_file.parent.mkdir(exist_ok=True)
        self._lock.acquire()
        self._renewer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._renewer.join()
        story_leases.release(self._archive, self.id)
        self._lock.release()
        _forget(self._lock_file)

    def claim(self, archive: Archive, story_id: int) -> bool:
        with archive.transaction():
            if not story_leases.is_open_to_reporters(archive, story_id):
                return False
            if not self.holds(archive, story_id) and is_leased(archive, story_id):
                return False
            story_leases.grant(archive, story_id, self.id, time.time() + LEASE_SECONDS)
            return True

    def holds(self, archive: Archive, story_id: int) -> bool:
        return story_leases.holder(archive, story_id) == self.id

    def _renew(self) -> None:
        while not self._stopped.wait(LEASE_SECONDS / 4):
            with Archive(self._archive.folder) as archive:
                story_leases.renew(archive, self.id, time.time() + LEASE_SECONDS)


def is_leased(archive: Archive, story_id: int) -> bool:
    """Whether a live runner has the story."""
    runner_id = story_leases.holder(archive, story_id, unexpired_at=time.time())
    if runner_id is None:
        return False
    try:
        with FileLock(_lock_file(archive, runner_id), blocking=False):
            pass
    except Timeout:
        return True
    _forget(_lock_file(archive, runner_id))
    return False


def _lock_file(archive: Archive, runner_id: str) -> Path:
    return archive.folder / "runners" / runner_id


def _forget(lock_file: Path) -> None:
    # Windows refuses while another runner is probing the lock; that one then removes it.
    with suppress(OSError):
        lock_file.unlink()
