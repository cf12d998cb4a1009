"""Runs the reporter and then the copy desk over the waiting stories, under one spending cap."""

from collections.abc import Callable, Collection, Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.config.settings import ReporterName, Settings
from newsroom.models.spending import Budget, dollars
from newsroom.reporters.choose import choose_reporter, may_spend
from newsroom.reporters.interface import Jam
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.report import report_waiting
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.errors import Refusal


def work(
    archive: Archive,
    settings: Settings,
    wanted: ReporterName | None = None,
    *,
    only: Collection[int] | None = None,
    announce: Callable[[str], None] = lambda line: None,
    on_done: Callable[[Ticket], None] = lambda story: None,
    budget: Budget | None = None,
) -> list[Ticket]:
    """The stories that the reporter worked on. Pass a `budget` to hold several shifts under one cap."""
    budget = budget or Budget(settings.spending_cap)
    spent_before = budget.spent
    colony = lookup.colony(archive)
    choice = choose_reporter(settings, wanted, colony, budget)
    announce(choice.announcement)
    stories = report_waiting(archive, choice.reporter, only, on_done)
    if settings.copy_desk:
        try:
            _copy_read(archive, settings, budget, may_spend(wanted, colony), only, announce)
        except (Jam, Refusal) as trouble:
            announce(f"The copy desk has stopped, and the editor can go on without it. {trouble}")
    if spent := budget.spent - spent_before:
        announce(f"That cost {dollars(spent)}.")
    return stories


def dry_run(archive: Archive, settings: Settings, wanted: ReporterName | None, pitches: Sequence[Pitch]) -> str:
    """The first request for each pitch, and what the work would cost. Nothing is sent or stored."""
    from newsroom.reporters.rehearsal import rehearse

    colony = lookup.colony(archive)
    choice = choose_reporter(settings, wanted, colony)
    lines = [rehearse(archive, choice.reporter, pitches, settings.spending_cap)]
    if settings.copy_desk:
        lines.append(
            "The copy desk is on. It gives its own estimate once there are stories to read, under the same cap."
        )
    return "\n".join([*lines, "This was a dry run: nothing was sent, and nothing was spent."])


def _copy_read(
    archive: Archive,
    settings: Settings,
    budget: Budget,
    paid_for: bool,
    only: Collection[int] | None,
    announce: Callable[[str], None],
) -> None:
    from newsroom.copydesk.desk import CopyDesk, unread

    desk = CopyDesk(settings, budget)
    # Each of the editor's own edits is a new draft, and is read only when they ask.
    stories = [story for story in unread(archive, only) if story.latest and story.latest.author != EDITOR]
    if stories and (paid_for or desk.is_free):
        announce(desk.estimate(archive, stories))
        desk.read_all(archive, stories, announce)
