"""Builds a colony's gazette from its archive."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from frontpage.front import proof
from frontpage.pages import pages
from newsroom.archive.database import Archive
from newsroom.config.home import home_folder
from newsroom.config.settings import load_settings
from newsroom.gazette.output import claim_folder
from newsroom.gazette.source import reading
from studio_schemas.record import Record
from studio_schemas.story import Story


def gazette_folder(archive: Archive) -> Path:
    """A relative `out` setting counts from the folder of the settings file, wherever the command is run."""
    out = load_settings().colony(archive.key).out
    return home_folder() / Path(out).expanduser() if out else archive.folder / "gazette"


def check_folder(archive: Archive, out: Path | None = None) -> None:
    """Refuses now what `build_gazette` would refuse, so that a run can stop before it spends or prints anything."""
    with claim_folder((out or gazette_folder(archive)).absolute()) as output:
        output.survey()


def build_gazette(archive: Archive, out: Path | None = None) -> Path:
    folder = (out or gazette_folder(archive)).absolute()
    # The archive is read only once the folder is ours, so the later of two builders prints the later news.
    with _collector_paused(), claim_folder(folder) as output, reading(archive) as source:
        output.replace_with(pages(source), source.paper)
        del source
    return folder


def preview(archive: Archive, story: Story, receipts: Iterable[Record]) -> str:
    """The story as its page will look, in one piece of HTML that needs no other file."""
    with reading(archive) as source:
        return proof(source, story, receipts)


@contextmanager
def _collector_paused() -> Iterator[None]:
    # A build holds every printed sentence as an object. The collector would walk them again and again, to free none.
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
