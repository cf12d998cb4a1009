"""Opens a story in the player's text editor."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from newsroom.archive.database import Archive
from newsroom.workflow.manuscript import from_manuscript, worksheet
from rimtattler.terminal import read_text
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal


@contextmanager
def rewritten(archive: Archive, story: Ticket, file: Path | None = None) -> Iterator[Draft]:
    """The editor's new draft. If it is refused, what they typed stays in a file."""
    if file:
        yield from_manuscript(read_text(file))
        return
    offered = worksheet(archive, story)
    typed = archive.folder / f"story-{story.id}-draft-{story.revision}.txt"
    if not typed.exists():
        typed.write_text(offered, encoding="utf-8")
    click.edit(filename=str(typed))
    # Some editors, Windows 11's Notepad among them, return before the player has typed anything.
    if read_text(typed) == offered:
        verb = "correct" if story.stage == "printed" else "edit"
        hint = f'If your editor is still open, save, and run `tattler {verb} {story.id} --file "{typed}"`.'
        raise Refusal("Nothing was changed.", hint)
    try:
        yield from_manuscript(read_text(typed))
    except Refusal as refusal:
        kept = f"Your text is kept in {typed}, and opens again next time. Delete that file to start afresh."
        raise Refusal(f"{refusal} {kept}", refusal.hint) from refusal
    typed.unlink()
