"""Warns when two stories would tell the same news."""

from collections.abc import Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.prints import printed_story
from newsroom.archive.stories import stories_holding
from newsroom.workflow.tickets import ticket
from studio_schemas.desk import Pitch, Ticket


def repeat_warning(archive: Archive, pitch: Pitch, own_id: int | None = None) -> str:
    """Names a story, in print or on its way, that has this pitch's main news. Empty if there is none."""
    for story_id, record_id in stories_holding(archive, pitch.leads[0]) if pitch.leads else []:
        story = ticket(archive, story_id)
        # A lead that is only there as background may never be told.
        told = [*story.pitch.leads[:1], *(story.latest.draft.cited if story.latest else [])]
        if story_id == own_id or story.stage == "spiked" or story.retracted or record_id not in told:
            continue
        if story.stage == "printed":
            edition = printed_story(archive, story_id).edition
            return f"Its main news is already in print, in story {story_id} of No. {edition}."
        return f"Story {story_id}, “{story.title}”, is already on its way with the same news."
    return ""


def repeats_among(archive: Archive, stories: Sequence[Ticket]) -> dict[int, Ticket]:
    """For each story whose main event is that of one before it, that one."""
    mains = {
        story.id: story.pitch.leads[:1] or (story.latest.draft.cited[:1] if story.latest else []) for story in stories
    }
    records = lookup.records(archive, [id for ids in mains.values() for id in ids])
    first_to_tell: dict[str, Ticket] = {}
    repeats = {}
    for story in stories:
        for record in (records[id] for id in mains[story.id] if id in records):
            if (first := first_to_tell.setdefault(record.occasion, story)) is not story:
                repeats[story.id] = first
    return repeats
