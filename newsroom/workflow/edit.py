"""The editor's own words. They meet the same checker, and a draft that fails stays on the editor's desk."""

from newsroom.archive.database import Archive
from newsroom.archive.stories import revisions, update_story
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.file import add_revision
from newsroom.workflow.tickets import IN_FLIGHT, expect, move
from newsroom.workflow.wording import examine_for_editor
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal
from studio_schemas.story import Section

EDITORS_BYLINE = "The Editor"
_REWORDED = ", reworded by the editor"


def editable(archive: Archive, story_id: int, revision: int | None = None) -> Ticket:
    return expect(archive, story_id, "edited", [*IN_FLIGHT, "spiked"], revision)


def edit(
    archive: Archive, story_id: int, draft: Draft, revision: int | None = None, section: Section | None = None
) -> Ticket:
    with archive.transaction():
        story = editable(archive, story_id, revision)
        if section:
            update_story(archive, story_id, {"pitch": story.pitch.model_copy(update={"section": section}).to_json()})
        return _revise(archive, story, draft, byline_after_edit(story, draft), "edited")


def byline_after_edit(story: Ticket, draft: Draft) -> str:
    """The byline for an edited draft, which says so if the editor changed the words."""
    if story.latest is None:
        return EDITORS_BYLINE
    byline = story.latest.byline or EDITORS_BYLINE
    if byline == EDITORS_BYLINE or byline.endswith(_REWORDED) or draft.lines == story.latest.draft.lines:
        return byline
    return byline + _REWORDED


def restore(archive: Archive, story_id: int, number: int, revision: int | None = None) -> Ticket:
    """Files an earlier draft again, as the newest."""
    with archive.transaction():
        story = editable(archive, story_id, revision)
        earlier = next((each for each in revisions(archive, story_id) if each.number == number), None)
        if earlier is None:
            raise Refusal(f"Story {story_id} has no draft {number}.")
        return _revise(archive, story, earlier.draft, earlier.byline, f"restored draft {number}")


def _revise(archive: Archive, story: Ticket, draft: Draft, byline: str, action: str) -> Ticket:
    add_revision(archive, story, draft, EDITOR, byline)
    return move(
        archive, story.id, "editor", EDITOR, action, verdict=examine_for_editor(archive, story.id, draft).verdict
    )
