"""Writes files whole, and waits for those that Windows holds open."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

OWNER_ONLY = 0o600


def move(source: Path, target: Path) -> None:
    _patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
    # Windows will not move or delete a file in the moment that a browser, a virus scanner or the studio is reading it.
    for pause in (0.02, 0.1, 0.4, 1.5):
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        partial.touch(mode, exist_ok=False)
        with partial.open("wb") as file:
            yield file
        move(partial, path)
    finally:
        remove(partial)


def write_atomically(path: Path, content: bytes, mode: int = 0o666) -> None:
    with replacing(path, mode) as file:
        file.write(content)
