"""Prints papers from built saves with the wire."""

from newsroom.assignments.editor import assign_edition
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from newsroom.reporters.wire.reporter import WireReporter
from newsroom.workflow.decide import approve_unread
from newsroom.workflow.press import print_edition
from newsroom.workflow.report import report_waiting


def archive_of(game, folder):
    ingest_paths([game.write(folder / "game.rws")])
    return open_colony()


def write_up(archive, *stories):
    """The drafts that the wire files for these stories."""
    done = report_waiting(archive, WireReporter(), only=[story.id for story in stories])
    assert [story.stage for story in done] == ["editor"] * len(stories)
    return [story.latest.draft for story in done]


def run_edition(archive, count=6):
    write_up(archive, *assign_edition(archive, count))
    approve_unread(archive)
    return print_edition(archive).printed


def body(draft):
    return " ".join(sentence.text for _, sentence in draft.sentences())
