"""A reporter hands in a draft, and the checker rules on it."""

from newsroom.archive.database import Archive
from newsroom.archive.stories import append_revision, tickets
from newsroom.archive.story_leads import FAILED_AND_SPIKED
from newsroom.checks.checking import check, settle
from newsroom.workflow.cuts import CUT, trimmed
from newsroom.workflow.tickets import expect, move, now
from studio_schemas.desk import Revision, Ticket
from studio_schemas.draft import Draft, Verdict

MAX_FAILURES = 3


def file_draft(archive: Archive, story_id: int, draft: Draft, author: str, byline: str) -> Ticket:
    """Stores the draft as a new revision, and moves the story to fact-check."""
    with archive.transaction():
        add_revision(archive, expect(archive, story_id, "filed", ["reporting"]), draft, author, byline)
        return move(archive, story_id, "fact-check", author, "filed")


def fact_check(archive: Archive, story_id: int) -> Ticket:
    with archive.transaction():
        story = expect(archive, story_id, "fact-checked", ["fact-check"])
        assert story.latest
        verdict = check(archive, story.latest.draft)
        if verdict.passed:
            return move(archive, story_id, "editor", "checker", "passed", verdict=verdict)
        if story.failures + 1 >= MAX_FAILURES and (rest := trimmed(archive, story, verdict)):
            story = move(archive, story_id, "fact-check", "checker", "failed", verdict=verdict)
            assert story.latest
            add_revision(archive, story, rest.draft, story.latest.author, story.latest.byline)
            return move(archive, story_id, "editor", "checker", CUT, rest.note, rest.verdict)
        return count_failure(archive, story, "checker", verdict=verdict)


def fact_check_waiting(archive: Archive) -> list[Ticket]:
    with archive.transaction():
        return [fact_check(archive, story.id) for story in tickets(archive, ["fact-check"])]


def count_failure(
    archive: Archive, story: Ticket, actor: str, remark: str | None = None, verdict: Verdict | None = None
) -> Ticket:
    failures = story.failures + 1
    if failures < MAX_FAILURES:
        return move(archive, story.id, "reporting", actor, "failed", remark, verdict, failures=failures)
    return move(archive, story.id, "spiked", actor, FAILED_AND_SPIKED, remark, verdict, failures=failures)


def add_revision(archive: Archive, story: Ticket, draft: Draft, author: str, byline: str) -> None:
    # An approval is of one wording, so no revision keeps alternatives.
    draft = settle(archive, draft)
    revision = Revision(number=story.revision + 1, draft=draft, author=author, byline=byline, filed_at=now())
    append_revision(archive, story.id, revision)
