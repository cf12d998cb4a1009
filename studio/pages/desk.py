"""The Night Desk: the board, the coverage meter, and the ways to start a story."""

from starlette.responses import Response

from newsroom.assignments.coverage import coverage
from newsroom.assignments.pitches import MAX_TOPIC_CHARACTERS, pitch_story
from newsroom.gazette.source import paper_name
from newsroom.workflow.decide import EDITOR, retry
from newsroom.workflow.pitch import open_story
from newsroom.workflow.press import already_in_print
from newsroom.workflow.report import is_capped
from newsroom.workflow.tickets import IN_FLIGHT, tickets
from studio.background_drafting import jammed
from studio.requests import BadField, Visit, action, page
from studio.schedule import draft_edition
from studio_schemas.desk import Pitch
from studio_schemas.errors import Refusal
from studio_schemas.story import SECTIONS, STAGES
from studio_schemas.wording import counted

CARDS_IN_FLIGHT = 12
CARDS_DONE = 4


def night_desk(visit: Visit) -> Response:
    archive = visit.archive
    board = {stage: tickets(archive, [stage], CARDS_IN_FLIGHT) for stage in IN_FLIGHT}
    board |= {stage: tickets(archive, [stage], CARDS_DONE)[::-1] for stage in STAGES if stage not in IN_FLIGHT}
    covered, jams = coverage(archive), jammed(archive)
    return visit.render(
        "desk.html",
        paper_name=paper_name(visit.colony, visit.settings.colony(archive.key)),
        board=board,
        coverage=covered,
        colonists=sorted(((each.pawn.id, each.pawn.short_name) for each in covered), key=lambda pair: pair[1]),
        bulletins=visit.sitting.bulletins.latest(),
        jams=[story.jam for story in jams],
        cap_reached=visit.sitting.night_shift.budget.spent and any(is_capped(archive, story) for story in jams),
    )


def pitch(visit: Visit) -> Response:
    by_hand = bool(visit.text("by_hand"))
    story = pitch_story(
        visit.archive,
        topic=visit.text("topic"),
        pawn=visit.text("pawn"),
        records=visit.texts("records"),
        reserved_for=EDITOR if by_hand else None,
    )
    if by_hand:
        return visit.done(f"/stories/{story.id}/write")
    repeat = already_in_print(visit.archive, story)
    return visit.done("/", f"Pitched: {story.pitch.topic}{repeat and f'. {repeat}'}")


def start_by_hand(visit: Visit) -> Response:
    title = visit.text("title")
    if not 0 < len(title) <= MAX_TOPIC_CHARACTERS:
        raise BadField("title", "Give the story a working title of a few words.")
    section = next((section for section in SECTIONS if section == visit.text("section")), None)
    if section is None:
        raise BadField("section", f"Choose a section: {', '.join(SECTIONS)}.")
    story = open_story(visit.archive, Pitch(topic=title, section=section), reserved_for=EDITOR)
    return visit.done(f"/stories/{story.id}/write")


def assign(visit: Visit) -> Response:
    stories = draft_edition(visit.archive)
    if not stories:
        raise Refusal("There is no fresh news. Play on and save, or pitch a story of your own.")
    return visit.done("/", f"The assignment editor pitched {counted(len(stories), 'story')}.")


def retry_all(visit: Visit) -> Response:
    with visit.archive.transaction():
        retried = [retry(visit.archive, story.id) for story in jammed(visit.archive)]
        if visit.text("renew_cap"):
            visit.sitting.night_shift.renew_budget()
    return visit.done("/", f"Trying {counted(len(retried), 'story')} again.")


ROUTES = [
    page("/", night_desk),
    action("/pitch", pitch),
    action("/assign", assign),
    action("/retry", retry_all),
    action("/stories/new", start_by_hand),
]
