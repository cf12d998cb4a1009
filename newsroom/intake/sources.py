"""Takes saves, folders of saves and NDJSON files into the archives of their colonies."""

import codecs
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from newsroom.archive import lookup
from newsroom.archive.colonies import archive_for
from newsroom.archive.database import Archive
from newsroom.archive.reloads import doubt, held_back
from newsroom.archive.store import Stored, store
from newsroom.config.home import choose_colony, home_folder
from studio_schemas.errors import Refusal, describe_os_error
from studio_schemas.wording import counted

# The file being read, and how much of the whole job is done, from 0 to 1.
Progress = Callable[[Path, float], None]

_DOUBT = "You may have reloaded"


@dataclass
class Ingested:
    colony_key: str
    colony_name: str
    path: Path
    stored: Stored
    # For the player.
    notes: list[str]

    @property
    def added(self) -> int:
        return self.stored.added

    @property
    def is_in_doubt(self) -> bool:
        return any(note.startswith(_DOUBT) for note in self.notes)

    @property
    def summary(self) -> str:
        read = counted(len(self.stored.record_ids), "record")
        return f"{self.path.name}: {self.colony_name}, {read}, {f'{self.added:,}' if self.added else 'none'} new."


class PartlyRefused(Refusal):
    """Some of several files were refused. The others are in the archive."""

    def __init__(self, refusals: Sequence[Refusal], ingested: list[Ingested]) -> None:
        kept = f"The other {'file was' if len(ingested) == 1 else f'{len(ingested)} files were'} archived."
        super().__init__("\n".join([*map(str, refusals), kept]))
        self.ingested = ingested


def ingest_paths(paths: Iterable[Path], *, choose: bool = True, on_progress: Progress | None = None) -> list[Ingested]:
    """Each file goes in whole or not at all. With `choose`, the last one's colony becomes the current one.

    A bad file among good ones raises `PartlyRefused` at the end. One that merely lay in a folder gets a note.
    """
    given = list(paths)
    files = list(dict.fromkeys(file for path in given for file in _files(path)))
    ingested: list[Ingested] = []
    refused: dict[Path, Refusal] = {}
    for done, file in enumerate(files):

        def report(part: float, file: Path = file, done: int = done) -> None:
            if on_progress:
                on_progress(file, (done + part) / len(files))

        try:
            report(0)
            ingested.append(_ingest(file, report))
        except Refusal as refusal:
            refused[file] = refusal
        except OSError as error:
            refused[file] = Refusal(f"{file} could not be stored in {home_folder()}. {describe_os_error(error)}")
    if refused and not ingested:
        raise Refusal("\n".join(map(str, refused.values())))
    # A later file may have settled a doubt that an earlier one raised.
    last = {each.colony_key: each for each in ingested}
    for each in ingested:
        if each is not last[each.colony_key]:
            each.notes = [note for note in each.notes if not note.startswith(_DOUBT)]
    if ingested:
        ingested[-1].notes += [f"Left out: {refusal}" for file, refusal in refused.items() if file not in given]
        if choose:
            choose_colony(ingested[-1].colony_key)
    if named := [refusal for file, refusal in refused.items() if file in given]:
        raise PartlyRefused(named, ingested)
    return ingested


def ingest_sample(choose: bool = True) -> Ingested:
    import tempfile

    from ingest.sample import write_sample

    with tempfile.TemporaryDirectory() as folder:
        return ingest_paths([write_sample(Path(folder) / "Sample.rws")], choose=choose)[0]


def save_folders() -> list[Path]:
    """The folder in the settings, or else the game's usual ones."""
    from ingest import locate

    return [folder] if (folder := _folder_setting("saves_folder")) else locate.save_folders()


def known_saves() -> list[Path]:
    """Newest first."""
    from ingest.locate import find_saves

    return find_saves(save_folders())


def _folder_setting(key: Literal["saves_folder", "game_folder"]) -> Path | None:
    # Most players have no settings file, and its reader takes a while to load.
    if not any(home_folder().glob("tattler.*")):
        return None
    from newsroom.config.settings import folder_setting

    return folder_setting(key)


def _files(path: Path) -> list[Path]:
    """A folder's saves come oldest first, as the game wrote them."""
    if not path.is_dir():
        return [path]
    from ingest.locate import find_saves

    if saves := find_saves([path]):
        return saves[::-1]
    raise Refusal(f"{path} is a folder with no saves in it.")


def _ingest(path: Path, on_progress: Callable[[float], None]) -> Ingested:
    try:
        written_at = path.stat().st_mtime
        with path.open("rb") as file:
            beginning = file.read(4096).removeprefix(codecs.BOM_UTF8).lstrip()
    except OSError as error:
        # Windows hides a file's ending.
        guess = (
            f" Did you mean {path}.rws?"
            if isinstance(error, FileNotFoundError) and Path(f"{path}.rws").is_file()
            else ""
        )
        raise Refusal(f"{path} cannot be read: {error.strerror}.{guess}") from error

    if beginning.startswith(b"{") or (path.suffix.lower() in (".ndjson", ".jsonl") and not beginning.startswith(b"<")):
        from newsroom.exchange.reader import read_ndjson
        from newsroom.exchange.restore import restore

        bundle = read_ndjson(path, on_progress)
        with archive_for(bundle.reading) as archive, archive.transaction():
            before = held_back(archive)
            stored, notes = restore(archive, bundle, written_at, path.name)
            return _outcome(archive, path, stored, notes, before)

    from ingest.locate import find_game
    from ingest.saves import read_save

    game_folder = _folder_setting("game_folder") or find_game()
    reading = read_save(path, game_folder=game_folder, cache_folder=home_folder() / "cache", on_progress=on_progress)
    notes = []
    if reading.skipped:
        notes.append(f"Skipped {counted(len(reading.skipped), 'damaged entry')}: {'; '.join(reading.skipped[:3])}")
    with archive_for(reading) as archive, archive.transaction():
        before = held_back(archive)
        return _outcome(archive, path, store(archive, reading, written_at, path.name), notes, before)


def _outcome(archive: Archive, path: Path, stored: Stored, notes: list[str], before: dict[str, int]) -> Ingested:
    if (abandoned := held_back(archive)["abandoned"] - before["abandoned"]) > 0:
        notes.append(f"A reload has abandoned {counted(abandoned, 'record')}, which no new story will report.")
    if open_doubt := doubt(archive):
        held = counted(open_doubt.held, "doubtful record")
        notes.append(f"{_DOUBT}, so new stories hold back {held}.")
    return Ingested(archive.key, lookup.colony(archive).name, path, stored, notes)
