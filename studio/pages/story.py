"""The Receipts view, and the editor's rulings. Each form names the draft that the editor was reading."""

from starlette.responses import HTMLResponse, Response

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.model_calls import costs
from newsroom.archive.prints import printed_receipts, printed_story
from newsroom.archive.stories import next_waiting
from newsroom.copydesk.flags import flags
from newsroom.reporters.choose import is_the_wire
from newsroom.workflow import correct, decide, steer
from newsroom.workflow.cuts import cut_note
from newsroom.workflow.edit import edit
from newsroom.workflow.wording import examine_for_editor
from studio.annotated_draft import AnnotatedDraft, annotate
from studio.app_state import Flash
from studio.pages.gazette import rebuilt
from studio.rendering import macro
from studio.requests import StudioRequest, action, page
from studio_schemas.desk import Ticket
from studio_schemas.draft import Finding, Verdict
from studio_schemas.errors import Refusal
from studio_schemas.story import Story


def receipts_view(request: StudioRequest) -> Response:
    archive, story = request.archive, request.story
    printed = in_print(archive, story)
    annotated = None
    if printed:
        annotated = _as_printed(archive, story, printed)
    elif story.latest:
        # Checked again, since the archive may have outgrown the stored verdict.
        draft = story.latest.draft
        annotated = annotate(
            archive, draft, examine_for_editor(archive, story.id, draft), flags(archive, story.id, story.revision)
        )
    return request.render(
        "story.html",
        story=story,
        printed=printed,
        annotated=annotated,
        cut=cut_note(archive, story),
        leads=lookup.records(archive, story.pitch.leads).values(),
        spend=costs(archive).by_story.get(story.id),
        takes_notes=story.reserved_for not in (None, decide.EDITOR)
        or not is_the_wire(request.settings, None, request.colony),
        following=next_waiting(archive, story.id),
    )


def in_print(archive: Archive, story: Ticket) -> Story | None:
    return printed_story(archive, story.id) if story.stage == "printed" else None


def _as_printed(archive: Archive, story: Ticket, printed: Story) -> AnnotatedDraft:
    receipts = printed_receipts(archive, story.id)
    tallies = {"headline": [receipts[tally.ref] for tally in printed.head_records]}
    finding = Finding(verdict=printed.fact_check or Verdict(passed=True), tallies=tallies, proofs=printed.proofs)
    return annotate(archive, printed.draft(), finding, as_printed=receipts)


def approve(request: StudioRequest) -> Response:
    story = decide.approve(request.archive, request.story.id, request.number("revision"))
    return _on_to_the_next(request, story, "Sent to press")


def send_back(request: StudioRequest) -> Response:
    story = decide.send_back(request.archive, request.story.id, request.text("note"), request.number("revision"))
    return _on_to_the_next(request, story, "Sent back")


def steering_choices(request: StudioRequest) -> Response:
    """Fetched when the dialog opens, since finding other angles takes a while in a large colony."""
    return HTMLResponse(macro("parts/story.html", "steering_choices")(steer.choices(request.archive, request.story)))


def steer_story(request: StudioRequest) -> Response:
    story = steer.steer(request.archive, request.story.id, request.text("choice"), request.number("revision"))
    return request.done(f"/stories/{story.id}", f"Sent back: {story.note}")


def spike(request: StudioRequest) -> Response:
    story = decide.spike(request.archive, request.story.id, request.number("revision"))
    return _on_to_the_next(request, story, "Spiked")


def _on_to_the_next(request: StudioRequest, story: Ticket, ruling: str) -> Response:
    following = next_waiting(request.archive, story.id)
    can_undo = story.latest and story.stage in ("printing", "spiked")
    undo_url = f"/stories/{story.id}/withdraw" if can_undo else None
    flash = Flash(f"{ruling}: {story.title}", follows_ruling=True, undo_url=undo_url)
    return request.redirect(f"/stories/{following}" if following else "/", flash)


def withdraw(request: StudioRequest) -> Response:
    story = decide.withdraw(request.archive, request.story.id, request.number("revision"))
    return request.done(f"/stories/{story.id}", "It is back on your desk.")


def retry(request: StudioRequest) -> Response:
    story = decide.retry(request.archive, request.story.id)
    return request.done("/", f"With the reporter: {story.title}")


def attach(request: StudioRequest) -> Response:
    story = request.story
    sentence = story.latest and dict(story.latest.draft.sentences()).get(request.text("where"))
    if not story.latest or not sentence:
        raise Refusal("The draft has no such sentence. Open the story again.")
    sentence.records, sentence.aside = list(dict.fromkeys([*sentence.records, *request.texts("record")])), False
    story = edit(request.archive, story.id, story.latest.draft, request.number("revision"))
    return request.done(f"/stories/{story.id}", f"Attached, and saved as draft {story.revision}.")


def retract(request: StudioRequest) -> Response:
    story = correct.retract(request.archive, request.story.id, request.number("revision"), request.text("note") or None)
    return rebuilt(request, f"/stories/{story.id}", "Retracted.")


ROUTES = [
    page("/stories/{story:int}", receipts_view),
    action("/stories/{story:int}/approve", approve),
    action("/stories/{story:int}/send-back", send_back),
    page("/stories/{story:int}/steer", steering_choices),
    action("/stories/{story:int}/steer", steer_story),
    action("/stories/{story:int}/spike", spike),
    action("/stories/{story:int}/withdraw", withdraw),
    action("/stories/{story:int}/retry", retry),
    action("/stories/{story:int}/attach", attach),
    action("/stories/{story:int}/retract", retract),
]
