"""The Receipts view, and the editor's rulings. Each form names the draft that the editor was reading."""

from starlette.responses import Response

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.checks.checking import examine
from newsroom.copydesk.flags import flags
from newsroom.models.spending import costs
from newsroom.workflow import correct, decide
from newsroom.workflow.edit import edit
from newsroom.workflow.press import printed_receipts, printed_story
from studio.pages.gazette import rebuilt
from studio.pages.stories import next_waiting
from studio.proof import Proof, lay_out
from studio.requests import Visit, action, page
from studio_schemas.desk import Ticket
from studio_schemas.draft import Finding, Verdict
from studio_schemas.errors import Refusal
from studio_schemas.story import Story


def receipts_view(visit: Visit) -> Response:
    archive, story = visit.archive, visit.story
    printed = in_print(archive, story)
    proof = None
    if printed:
        proof = _as_printed(archive, story, printed)
    elif story.latest:
        # Checked again, since the archive may have outgrown the stored verdict.
        draft = story.latest.draft
        proof = lay_out(archive, draft, examine(archive, draft), flags(archive, story.id, story.revision))
    return visit.render(
        "story.html",
        story=story,
        printed=printed,
        proof=proof,
        leads=lookup.records(archive, story.pitch.leads).values(),
        spend=costs(archive).by_story.get(story.id),
        following=next_waiting(archive, story.id),
    )


def in_print(archive: Archive, story: Ticket) -> Story | None:
    return printed_story(archive, story.id) if story.stage == "printed" else None


def _as_printed(archive: Archive, story: Ticket, printed: Story) -> Proof:
    receipts = printed_receipts(archive, story.id)
    tallies = {"headline": [receipts[tally.ref] for tally in printed.head_records]}
    finding = Finding(verdict=printed.fact_check or Verdict(passed=True), tallies=tallies)
    return lay_out(archive, printed.draft(), finding, as_printed=receipts)


def approve(visit: Visit) -> Response:
    story = decide.approve(visit.archive, visit.story.id, visit.number("revision"))
    return _on_to_the_next(visit, f"Sent to press: {story.title}")


def send_back(visit: Visit) -> Response:
    story = decide.send_back(visit.archive, visit.story.id, visit.text("note"), visit.number("revision"))
    return _on_to_the_next(visit, f"Sent back: {story.title}")


def spike(visit: Visit) -> Response:
    story = decide.spike(visit.archive, visit.story.id, visit.number("revision"))
    return _on_to_the_next(visit, f"Spiked: {story.title}")


def _on_to_the_next(visit: Visit, message: str) -> Response:
    following = next_waiting(visit.archive, visit.story.id)
    return visit.done(f"/stories/{following}" if following else "/", message)


def withdraw(visit: Visit) -> Response:
    story = decide.withdraw(visit.archive, visit.story.id, visit.number("revision"))
    return visit.done(f"/stories/{story.id}", "It is back on your desk.")


def retry(visit: Visit) -> Response:
    story = decide.retry(visit.archive, visit.story.id)
    return visit.done("/", f"With the reporter: {story.title}")


def attach(visit: Visit) -> Response:
    story = visit.story
    sentence = story.latest and dict(story.latest.draft.sentences()).get(visit.text("where"))
    if not story.latest or not sentence:
        raise Refusal("The draft has no such sentence. Open the story again.")
    sentence.records, sentence.aside = list(dict.fromkeys([*sentence.records, *visit.texts("record")])), False
    story = edit(visit.archive, story.id, story.latest.draft, visit.number("revision"))
    return visit.done(f"/stories/{story.id}", f"Attached, and saved as draft {story.revision}.")


def retract(visit: Visit) -> Response:
    story = correct.retract(visit.archive, visit.story.id, visit.number("revision"), visit.text("note") or None)
    return rebuilt(visit, f"/stories/{story.id}", "Retracted.")


ROUTES = [
    page("/stories/{story:int}", receipts_view),
    action("/stories/{story:int}/approve", approve),
    action("/stories/{story:int}/send-back", send_back),
    action("/stories/{story:int}/spike", spike),
    action("/stories/{story:int}/withdraw", withdraw),
    action("/stories/{story:int}/retry", retry),
    action("/stories/{story:int}/attach", attach),
    action("/stories/{story:int}/retract", retract),
]
