"""Assignments and filing for a reporter who works from outside, over MCP. Like the tools, these are read by a model."""

from typing import Annotated

from pydantic import Field

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.stories import tickets
from newsroom.assignments.editor import assign_edition
from newsroom.assignments.pitches import MAX_RECORDS, pitch_story
from newsroom.columnists import columnist_of
from newsroom.reporters.briefing import STANDING_ORDERS, reminder
from newsroom.reporters.dossier import dossier
from newsroom.reporters.tools import Facts, read_draft, verdict_facts
from newsroom.workflow.file import MAX_FAILURES, fact_check, file_draft
from newsroom.workflow.leases import is_leased
from newsroom.workflow.pitch import open_story
from newsroom.workflow.report import assignment_for
from newsroom.workflow.tickets import expect, move
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.draft import MAX_HEADLINE_CHARACTERS, Draft, Sentence
from studio_schemas.errors import Refusal
from studio_schemas.record import EVENT_KINDS

GUEST = "mcp"


def list_assignments(archive: Archive, count: Annotated[int, Field(ge=1, le=6)] = 3) -> Facts:
    """Gives you up to `count` stories to write, each with its dossier and voice. Stories that are waiting or were
    sent back come first, and the assignment editor finds the rest. Asking again gives the same ones until they are
    filed."""
    with archive.transaction():
        free = [each for each in tickets(archive, ["reporting"]) if each.reserved_for in (GUEST, None)]
        idle = [each for each in free if not is_leased(archive, each.id)]
        waiting = [_reserved(archive, story) for story in idle[:count]]
        if len(waiting) < count:
            waiting += assign_edition(archive, count - len(waiting), reserved_for=GUEST)
    assignments = [
        {
            "story_id": story.id,
            "drafts_left": MAX_FAILURES - story.failures,
            "dossier": dossier(archive, assignment_for(archive, story)),
            "voice": reminder(columnist_of(story.pitch)),
        }
        for story in waiting
    ]
    advice = "Write each, then call file_story with its story_id." if waiting else "There is no fresh news to assign."
    # Most clients show a prompt only if the player picks it, so the rules come with the work as well.
    return {"house_rules": STANDING_ORDERS, "assignments": assignments, "next": advice}


def file_story(
    archive: Archive, headline: str, dek: str, paragraphs: list[list[Sentence]], story_id: int | None = None
) -> Facts:
    """Files a story with the fact-checker, and tells you its verdict. Leave out `story_id` for a story of your own
    finding. One that passes waits for the player, who alone can approve and print it."""
    draft = read_draft(archive, headline, dek, paragraphs)
    with archive.transaction():
        story = _own_story(archive, draft) if story_id is None else _assigned(archive, story_id)
        file_draft(archive, story.id, draft, GUEST, f"{columnist_of(story.pitch).name}, written by an AI assistant")
        story = fact_check(archive, story.id)
    assert story.latest and story.latest.verdict
    advice = {
        "editor": "It is on the editor's desk. The player approves it in Tattler's studio or its terminal.",
        "reporting": f"Mend the problems, and file again with story_id {story.id}."
        f" Drafts left: {MAX_FAILURES - story.failures}.",
        "spiked": "It has failed too often, and is spiked.",
    }
    return {
        "story_id": story.id,
        "stage": story.stage,
        **verdict_facts(story.latest.verdict),
        "next": advice[story.stage],
    }


def _assigned(archive: Archive, story_id: int) -> Ticket:
    advice = "Call list_assignments for the stories that are yours to file."
    try:
        story = expect(archive, story_id, "filed", ["reporting"])
    except Refusal as refusal:
        raise Refusal(f"{refusal} {advice}") from refusal
    if story.reserved_for != GUEST:
        raise Refusal(f"Story {story.id} is not assigned to you. {advice}")
    return story


def _reserved(archive: Archive, story: Ticket) -> Ticket:
    return story if story.reserved_for else move(archive, story.id, "reporting", GUEST, "taken", reserved_for=GUEST)


def _own_story(archive: Archive, draft: Draft) -> Ticket:
    found = lookup.records(archive, draft.cited)
    leads = [cited for cited in draft.cited if cited in found and found[cited].standing == "current"]
    if not leads:
        raise Refusal("The story cites no record that the archive holds. Find its receipts with search_records.")
    if events := [lead for lead in leads if found[lead].kind in EVENT_KINDS]:
        return pitch_story(archive, records=events[:MAX_RECORDS], reserved_for=GUEST)
    # A portrait drawn from profiles and relations has no news for the assignment editor to place.
    pitch = Pitch(
        topic=draft.headline[:MAX_HEADLINE_CHARACTERS], leads=leads[:MAX_RECORDS], pawns=found[leads[0]].pawn_ids
    )
    return open_story(archive, pitch, GUEST, reserved_for=GUEST)
