"""The editor's rulings. Each takes the revision that the editor read, and refuses if the story has moved on."""

from newsroom.archive.database import Archive
from newsroom.archive.stories import tickets
from newsroom.checks.checking import check
from newsroom.copydesk.flags import flags
from newsroom.workflow.tickets import IN_FLIGHT, expect, move
from newsroom.workflow.wording import examine_for_editor
from studio_schemas.desk import Ticket
from studio_schemas.draft import Verdict
from studio_schemas.errors import Refusal

EDITOR = "editor"
# The actor behind `--yes`.
UNATTENDED = "automatic approval"


def approve(archive: Archive, story_id: int, revision: int | None = None) -> Ticket:
    with archive.transaction():
        story = expect(archive, story_id, "approved", ["editor"], revision)
        assert story.latest
        verdict = examine_for_editor(archive, story_id, story.latest.draft).verdict
        if verdict.passed:
            return _approved(archive, story, verdict, EDITOR)
        move(archive, story_id, "editor", "checker", "refused approval", verdict=verdict)
    raise Refusal(
        f"Story {story_id} does not pass the fact-check: {verdict.problems[0]}",
        hint=f"`tattler show {story_id}` lists its problems, and `tattler edit {story_id}` mends them.",
    )


def approve_unread(archive: Archive) -> list[Ticket]:
    """Approves each waiting story that passes and has no flag from the copy desk. The rest stay with the editor.

    It must pass outright: wording that was let stand is for the editor to send to press.
    """
    with archive.transaction():
        return [
            _approved(archive, story, verdict, UNATTENDED)
            for story in tickets(archive, ["editor"])
            if story.latest
            and not flags(archive, story.id, story.revision)
            and (verdict := check(archive, story.latest.draft)).passed
        ]


def flagged(archive: Archive) -> list[Ticket]:
    """The waiting stories that only the editor can approve, because the copy desk doubts them."""
    return [story for story in tickets(archive, ["editor"]) if flags(archive, story.id, story.revision)]


def _approved(archive: Archive, story: Ticket, verdict: Verdict, actor: str) -> Ticket:
    approval = {"approved_revision": story.revision, "approved_by": actor}
    return move(archive, story.id, "printing", actor, "approved", None, verdict, **approval)


def send_back(archive: Archive, story_id: int, note: str, revision: int | None = None) -> Ticket:
    note = note.strip()
    if not note:
        raise Refusal("Give the reporter a note that says what to change.")
    with archive.transaction():
        story = expect(archive, story_id, "sent back", ["editor", "printing", "spiked"], revision)
        reserved_for = None if story.reserved_for == EDITOR else story.reserved_for
        return move(
            archive, story_id, "reporting", EDITOR, "sent back", note, note=note, failures=0, reserved_for=reserved_for
        )


def spike(archive: Archive, story_id: int, revision: int | None = None, note: str | None = None) -> Ticket:
    with archive.transaction():
        expect(archive, story_id, "spiked", IN_FLIGHT, revision)
        return move(archive, story_id, "spiked", EDITOR, "spiked", note)


def retry(archive: Archive, story_id: int) -> Ticket:
    """Hands a jammed or reserved story to the built-in reporter."""
    with archive.transaction():
        expect(archive, story_id, "retried", ["reporting"])
        return move(archive, story_id, "reporting", EDITOR, "retried", reserved_for=None)


def withdraw(archive: Archive, story_id: int, revision: int | None = None) -> Ticket:
    """Brings an approved or spiked story back to the editor's desk, as it is."""
    with archive.transaction():
        if not expect(archive, story_id, "brought back", ["printing", "spiked"], revision).latest:
            raise Refusal(f"Story {story_id} has no draft. Send it back to the reporter instead.")
        return move(archive, story_id, "editor", EDITOR, "brought back")
