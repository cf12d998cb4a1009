"""Reads an install's files, and remembers which, so that a cache can tell when any of them has changed."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from zlib import crc32

from lxml import etree

from ingest.cursor import Element

# The largest file of the game's own is under 1 MB.
MAX_FILE_BYTES = 32 * 2**20


def _stamps(paths: Iterable[str]) -> list[int]:
    """A folder's stamp changes when a file is added to it, removed or renamed."""
    return [status.st_mtime_ns + status.st_size for status in map(os.stat, paths)]


def are_unchanged(stamps: Mapping[str, int], missing: Iterable[str]) -> bool:
    try:
        return _stamps(stamps) == list(stamps.values()) and not any(map(os.path.exists, missing))
    except OSError:
        return False


def parse_xml(content: bytes, *, comments: bool = False) -> Element | None:
    """None for a broken file, which the game skips too."""
    parser = etree.XMLParser(resolve_entities=False, remove_comments=not comments, remove_pis=True)
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError:
        return None


class WatchedFiles:
    """What cannot be read counts as empty, so that a broken file costs only itself."""

    def __init__(self) -> None:
        self.stamps: dict[str, int] = {}
        self.missing: list[str] = []

    def watch(self, path: Path) -> None:
        try:
            self.stamps.setdefault(str(path), *_stamps([str(path)]))
        except OSError:
            self.missing.append(str(path))

    def digest(self) -> str:
        return f"{crc32(ascii(self.stamps).encode()):08x}"

    def children(self, folder: Path) -> dict[str, Path]:
        """By name in lower case, as mods are written on Windows, where case does not matter."""
        return {entry.name.lower(): folder / entry.name for entry in self._entries(folder)}

    def find(self, folder: Path, parts: Iterable[str]) -> Path | None:
        for part in parts:
            child = self.children(folder).get(part.lower())
            if child is None:
                return None
            folder = child
        return folder

    def walk(self, folder: Path, endings: tuple[str, ...], above: frozenset[Path] = frozenset()) -> Iterator[Path]:
        """The files at any depth. `above` holds where the links on the way led, so that a loop of links ends."""
        for entry in self._entries(folder):
            path = folder / entry.name
            if entry.name.lower().endswith(endings):
                yield path
            elif not entry.is_symlink():
                yield from self.walk(path, endings, above) if entry.is_dir() else ()
            elif (target := Path(os.path.realpath(path))) not in above:
                yield from self.walk(path, endings, above | {target})

    def read(self, file: Path) -> bytes:
        self.watch(file)
        try:
            return file.read_bytes() if file.is_file() and file.stat().st_size <= MAX_FILE_BYTES else b""
        except OSError:
            return b""

    def xml(self, file: Path | None) -> Element | None:
        return parse_xml(self.read(file)) if file else None

    def _entries(self, folder: Path) -> list[os.DirEntry[str]]:
        self.watch(folder)
        try:
            with os.scandir(folder) as entries:
                return sorted((entry for entry in entries if entry.name[0] != "."), key=lambda entry: entry.name)
        except OSError:
            return []
