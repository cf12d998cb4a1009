"""Takes each waiting story through reporting and fact-check, until it reaches the editor, is spiked or jams."""

import multiprocessing
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from multiprocessing.pool import IMapIterator, ThreadPool

from newsroom.archive import lookup, story_leases
from newsroom.archive.database import Archive
from newsroom.archive.stories import decisions, tickets
from newsroom.reporters.interface import Assignment, Filing, Jam, NoDraft, Reporter
from newsroom.workflow.file import count_failure, fact_check, fact_check_waiting, file_draft
from newsroom.workflow.leases import Runner
from newsroom.workflow.tickets import move, ticket
from studio_schemas.desk import Ticket

_CAPPED = "stopped at the spending cap"


def report_waiting(
    archive: Archive,
    reporter: Reporter,
    only: Collection[int] | None = None,
    on_done: Callable[[Ticket], None] = lambda story: None,
) -> list[Ticket]:
    """The stories that this runner worked on, as they now stand."""
    fact_check_waiting(archive)
    waiting = [story.id for story in tickets(archive, ["reporting"]) if only is None or story.id in only]
    done = []
    # This pool's threads are daemons, so Ctrl-C does not wait for a model to answer.
    with Runner(archive) as runner, ThreadPool(reporter.side_by_side) as pool:
        # All at once, or an open studio would take up this run's queue with a reporter of its own.
        claimed = [story_id for story_id in waiting if runner.claim(archive, story_id)]
        results = pool.imap_unordered(partial(_report, archive, runner, reporter), claimed)
        for _ in claimed:
            if story := _next_result(results):
                on_done(story)
                done.append(story)
    return sorted(done, key=lambda story: story.id)


def assignment_for(archive: Archive, story: Ticket, say: Callable[[str], None] = lambda progress: None) -> Assignment:
    # A story written by hand has no leads but its receipts.
    wanted = story.pitch.leads or (story.latest.draft.cited if story.latest else [])
    found = lookup.records(archive, wanted)
    leads = [found[lead] for lead in wanted if lead in found and found[lead].standing == "current"]
    return Assignment(story, leads, say)


def is_capped(archive: Archive, story: Ticket) -> bool:
    """Whether it is the spending cap that has the story jammed."""
    return bool(story.jam) and decisions(archive, story.id)[-1].action == _CAPPED


def _next_result(results: "IMapIterator[Ticket | None]") -> Ticket | None:
    # On Windows, Ctrl-C is heard only between two waits.
    while True:
        with suppress(multiprocessing.TimeoutError):
            return results.next(timeout=0.2)


def _report(shared: Archive, runner: Runner, reporter: Reporter, story_id: int) -> Ticket | None:
    story = None
    with Archive(shared.folder) as archive:
        while runner.claim(archive, story_id):
            story = _draft_once(archive, runner, reporter, ticket(archive, story_id))
            if story is None or story.jam:
                break
    return story


def _draft_once(archive: Archive, runner: Runner, reporter: Reporter, story: Ticket) -> Ticket | None:
    def say(progress: str) -> None:
        story_leases.set_progress(archive, story.id, runner.id, progress)

    say(f"Writing draft {story.revision + 1}")
    try:
        outcome: Filing | Jam | NoDraft = reporter.write(archive, assignment_for(archive, story, say))
    except (Jam, NoDraft) as setback:
        outcome = setback
    with archive.transaction():
        # The editor may have spiked or rewritten the story in the meantime.
        if not runner.holds(archive, story.id):
            return None
        if isinstance(outcome, Jam):
            action = _CAPPED if outcome.is_spent_cap else "jammed"
            return move(archive, story.id, "reporting", reporter.name, action, str(outcome), jam=str(outcome))
        if isinstance(outcome, NoDraft):
            return count_failure(archive, story, reporter.name, str(outcome))
        file_draft(archive, story.id, outcome.draft, reporter.name, outcome.byline)
        return fact_check(archive, story.id)
