"""An index on disk: tables that are decoded only where they are looked up, and that lapse when a source changes.

The file is lines of JSON: a checksum, a header, and then the tables' buckets. A key's hash picks its bucket.
"""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zlib import crc32

from ingest.install.files import WatchedFiles, stamp_of

# Raise this with any change to what an index holds.
_FORMAT = 2
_KEYS_IN_A_BUCKET = 12
# Each list of mods, and each language of it, has a file.
_FILES_KEPT = 24

Contents = Mapping[str, Mapping[str, Any]]
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Table:
    def __init__(self, buckets: list[bytes]) -> None:
        self._buckets = buckets
        self._decoded: dict[int, dict[str, Any]] = {}

    def get(self, key: str, default: Any = None) -> Any:
        number = _bucket_of(key, len(self._buckets))
        if number not in self._decoded:
            self._decoded[number] = json.loads(self._buckets[number].decode())
        return self._decoded[number].get(key, default)


def cached_tables(folder: Path | None, identity: object, build: Callable[[WatchedFiles], Contents]) -> dict[str, Table]:
    """`identity` is whatever the tables depend on, apart from the files that `build` reads."""
    name = json.dumps([_FORMAT, identity])
    file = folder / f"install-{crc32(name.encode()):08x}.index" if folder else None
    if file and (tables := _load(file, name)) is not None:
        return tables
    files = WatchedFiles()
    buckets = {table: _buckets(rows) for table, rows in build(files).items()}
    if file:
        with suppress(OSError):  # Without a cache the next read is slower, and no worse.
            _store(file, name, files.stamps, buckets)
    return {table: Table(lines) for table, lines in buckets.items()}


def _bucket_of(key: str, count: int) -> int:
    return crc32(key.encode(errors="replace")) % count


def _buckets(rows: Mapping[str, Any]) -> list[bytes]:
    buckets: list[dict[str, Any]] = [{} for _ in range(len(rows) // _KEYS_IN_A_BUCKET + 1)]
    for key, value in rows.items():
        buckets[_bucket_of(key, len(buckets))][key] = value
    return [_encode(bucket).encode(errors="replace") for bucket in buckets]


def _load(file: Path, name: str) -> dict[str, Table] | None:
    try:
        content = file.read_bytes()
    except OSError:
        return None
    if content[:9] != _checksum(memoryview(content)[9:]):
        return None
    lines = content.split(b"\n")
    header = json.loads(lines[1])
    if header["name"] != name or any(stamp_of(path) != stamp for path, stamp in header["stamps"].items()):
        return None
    tables, start = {}, 2
    for table, size in header["sizes"].items():
        tables[table] = Table(lines[start : start + size])
        start += size
    return tables


def _store(file: Path, name: str, stamps: dict[str, str], buckets: dict[str, list[bytes]]) -> None:
    header = {"name": name, "stamps": stamps, "sizes": {table: len(lines) for table, lines in buckets.items()}}
    body = b"\n".join([json.dumps(header).encode(), *(line for lines in buckets.values() for line in lines)])
    file.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=file.parent, prefix="install-", delete=False) as draft:
        draft.write(_checksum(body))
        draft.write(body)
    Path(draft.name).replace(file)
    for old in sorted(file.parent.glob("install-*"), key=os.path.getmtime)[:-_FILES_KEPT]:
        old.unlink()


def _checksum(body: bytes | memoryview) -> bytes:
    return b"%08x\n" % crc32(body)
