"""Pitching: how a topic was understood and what was found for it, and the best leads that nobody has reported."""

from starlette.responses import Response

from newsroom.archive import lookup
from newsroom.archive.people import residents
from newsroom.assignments.editor import plan_edition
from newsroom.assignments.pitches import LEADS_OFFERED, MAX_TOPIC_CHARACTERS, pitch_story, plan_pitch
from newsroom.topics.explaining import HEADINGS, found, narrower_topics
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.pitch import open_story
from newsroom.workflow.repeats import repeat_warning
from newsroom.workflow.tickets import Stale
from studio.requests import StudioRequest, action, page
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.record import Record

RECORDS_SHOWN = 12


def pitch_page(request: StudioRequest) -> Response:
    archive, topic, pawn = request.archive, request.text("topic"), request.text("pawn")
    plan = plan_pitch(archive, topic=topic, pawn=pawn) if topic or pawn else None
    match = plan.match if plan else None
    leads = [] if plan and plan.pitch else plan_edition(archive, LEADS_OFFERED)
    return request.render(
        "pitch.html",
        topic=topic,
        pawn=pawn,
        longest_topic=MAX_TOPIC_CHARACTERS,
        colonists=[(each.id, each.short_name) for each in residents(archive) if each.named and each.humanlike],
        plan=plan,
        headings=HEADINGS,
        found=found(match) if match and match.records else "",
        narrower=narrower_topics(archive, match) if match and not match.records else [],
        records=_records(request, plan.pitch, RECORDS_SHOWN) if plan and plan.pitch else [],
        repeat=repeat_warning(archive, plan.pitch) if plan and plan.pitch else "",
        leads=[(lead, _records(request, lead, 1)) for lead in leads],
    )


def _records(request: StudioRequest, pitch: Pitch, count: int) -> list[Record]:
    """One for each thing that happened, the main news first."""
    records, by_occasion = lookup.records(request.archive, pitch.leads), dict[str, Record]()
    for record in (records[id] for id in pitch.leads if id in records):
        by_occasion.setdefault(record.occasion, record)
    return list(by_occasion.values())[:count]


def pitch(request: StudioRequest) -> Response:
    story = pitch_story(
        request.archive,
        topic=request.text("topic"),
        pawn=request.text("pawn"),
        records=request.texts("records"),
        reserved_for=_writer(request),
    )
    return _pitched(request, story)


def pitch_lead(request: StudioRequest) -> Response:
    with request.archive.transaction():
        offered = plan_edition(request.archive, LEADS_OFFERED)
        chosen = next((lead for lead in offered if lead.leads[0] == request.text("lead")), None)
        if chosen is None:
            raise Stale("That lead has been taken, or overtaken by newer records. Open this page again.")
        story = open_story(request.archive, chosen, EDITOR, _writer(request))
    return _pitched(request, story)


def _writer(request: StudioRequest) -> str | None:
    return EDITOR if request.text("by_hand") else None


def _pitched(request: StudioRequest, story: Ticket) -> Response:
    repeat = repeat_warning(request.archive, story.pitch, story.id)
    if story.reserved_for:
        return request.done(f"/stories/{story.id}/write", repeat, "bad")
    return request.done("/", f"Pitched: {story.pitch.topic}{repeat and f'. {repeat}'}", "bad" if repeat else "good")


ROUTES = [page("/pitch", pitch_page), action("/pitch", pitch), action("/pitch/lead", pitch_lead)]
