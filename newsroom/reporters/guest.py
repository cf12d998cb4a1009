"""Assignments and filing for a reporter who works from outside, over MCP. Like the tools, these are read by a model."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.stories import tickets
from newsroom.assignments.editor import assign_edition
from newsroom.assignments.pitches import MAX_RECORDS, pitch_story
from newsroom.checks.checking import check
from newsroom.columnists import columnist_of
from newsroom.reporters.briefing import HOW_TO_MEND, STANDING_ORDERS, reminder
from newsroom.reporters.dossier import dossier
from newsroom.reporters.patches import LinePatch, patched
from newsroom.reporters.tools import Facts, read_draft, verdict_facts, with_real_ids
from newsroom.workflow.cuts import cut_note
from newsroom.workflow.file import MAX_FAILURES, fact_check, file_draft
from newsroom.workflow.leases import is_leased
from newsroom.workflow.pitch import open_story
from newsroom.workflow.report import assignment_for
from newsroom.workflow.tickets import expect, move
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.draft import MAX_HEADLINE_CHARACTERS, Draft, Sentence, Verdict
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
    if len(waiting) < count:
        advice += f"{' That is all the fresh news.' * bool(waiting)} For more, find your own with search_records."
    return {"assignments": assignments, "next": advice}


def house_rules(archive: Archive) -> Facts:
    """Gives the paper's style, the fact-checker's rules and the key to a dossier. Your first list of assignments
    usually brings them, so call this only if you have not seen them."""
    return {"house_rules": STANDING_ORDERS}


def file_story(
    archive: Archive,
    headline: str,
    dek: str,
    paragraphs: list[list[Sentence]],
    story_id: int | None = None,
    otherHeadlines: Sequence[str] = (),
    otherDeks: Sequence[str] = (),
) -> Facts:
    """Files a story with the fact-checker, and tells you its verdict. Give sentences plainer wordings in `or`, and
    give otherHeadlines and otherDeks: the first that passes is used. Leave out `story_id` for a story of your own
    finding. One that passes waits for the player, who alone can approve and print it."""
    draft = read_draft(archive, headline, dek, paragraphs, otherHeadlines, otherDeks)
    with archive.transaction():
        return _file(archive, _own_story(archive, draft) if story_id is None else _assigned(archive, story_id), draft)


def mend_story(archive: Archive, story_id: int, lines: list[LinePatch]) -> Facts:
    with archive.transaction():
        story = _assigned(archive, story_id)
        if story.latest is None:
            raise Refusal(f"Story {story_id} has no draft to mend yet. Call file_story.")
        return _file(archive, story, with_real_ids(archive, patched(story.latest.draft, lines)))


mend_story.__doc__ = HOW_TO_MEND


def _file(archive: Archive, story: Ticket, draft: Draft) -> Facts:
    # A stored draft keeps one wording for each line, so its verdict cannot say which fallbacks were used.
    tried = check(archive, draft, suggest=False) if draft.has_alternatives else Verdict(passed=False)
    byline = f"{columnist_of(story.pitch).name}, written by an AI assistant"
    file_draft(archive, story.id, draft.reworded(tried.used), GUEST, byline)
    story = fact_check(archive, story.id)
    assert story.latest and story.latest.verdict
    advice = {
        "editor": "It is on the editor's desk. The player approves it in Tattler's studio or its terminal.",
        "reporting": f"Send only the lines at fault to mend_story, with story_id {story.id}, each with an `or`."
        f" Drafts left: {MAX_FAILURES - story.failures}.",
        "spiked": "It has failed too often, and is spiked.",
    }
    return {
        "story_id": story.id,
        "stage": story.stage,
        **verdict_facts(story.latest.verdict.model_copy(update={"used": tried.used, "set_aside": tried.set_aside})),
        **({"cut": note} if (note := cut_note(archive, story)) else {}),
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
