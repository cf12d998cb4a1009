"""Writing, editing and correcting by hand, with the checker reading along."""

from starlette.responses import JSONResponse, Response

from factcheck.drafts import parse_draft
from newsroom.archive import lookup
from newsroom.archive.search import NEWS, search
from newsroom.checks.checking import examine
from newsroom.checks.suggestions import suggest_receipts
from newsroom.gazette import preview
from newsroom.workflow.correct import correct, examine_correction
from newsroom.workflow.edit import byline_after_edit, edit
from newsroom.workflow.press import printed_receipts, receipts_for, story_document
from newsroom.workflow.tickets import Stale, ticket
from studio.annotated_draft import AnnotatedDraft, annotate
from studio.pages.gazette import rebuilt, self_contained
from studio.pages.story import in_print
from studio.rendering import failure, macro
from studio.requests import StudioRequest, action, page
from studio_schemas.draft import MAX_WORDS, Draft, Finding, Verdict
from studio_schemas.errors import Refusal
from studio_schemas.wording import counted

SUGGESTIONS = 8


def editor(request: StudioRequest) -> Response:
    printed = in_print(request.archive, request.story)
    if printed and printed.retracted:
        raise Refusal("This story has been retracted, so it cannot be corrected.")
    # The page asks for the checker's marks as soon as it has loaded.
    annotated = _annotated(request, _latest(request), Finding(verdict=Verdict(passed=False)))
    return request.render("write.html", story=request.story, annotated=annotated)


def check(request: StudioRequest) -> Response:
    draft = parse_draft(request.text("draft"))
    annotated = _annotated(request, draft, _examine(request, draft))
    marked, notes = macro("parts/receipts.html", "marked"), macro("parts/receipts.html", "live_notes")
    return JSONResponse(
        {
            "lines": {line.where: {"marked": marked(line), "notes": notes(line)} for line in annotated.lines},
            "verdict": macro("parts/controls.html", "verdict_badge")(annotated.verdict),
            "length": f"{annotated.words} of {MAX_WORDS} words",
        }
    )


def suggest(request: StudioRequest) -> Response:
    archive, words, attached = request.archive, request.text("words"), set(request.texts("attached"))
    if words:
        records = search(archive, words, limit=SUGGESTIONS * 2).records
    elif text := request.text("text"):
        records = suggest_receipts(archive, text, SUGGESTIONS)
    else:
        leads = lookup.records(archive, request.story.pitch.leads).values()
        records = [lead for lead in leads if lead.standing == "current"] or search(archive, kind=NEWS).records
    offered = [record for record in records if record.id not in attached]
    return JSONResponse({"html": macro("parts/receipts.html", "suggestions")(offered, bool(words))})


def show_preview(request: StudioRequest) -> Response:
    """Of the draft that is sent, or else of the latest one."""
    draft = parse_draft(request.text("draft")) if request.text("draft") else _latest(request)
    finding = _examine(request, draft)
    document = story_document(request.story, draft, finding)
    document.byline = byline_after_edit(request.story, draft)
    return self_contained(preview(request.archive, document, receipts_for(request.archive, draft, finding)))


def save(request: StudioRequest) -> Response:
    archive, story, draft = request.archive, request.story, parse_draft(request.text("draft"))
    address = f"/stories/{story.id}"
    # An empty save must not cost an approved story its approval.
    if story.latest and draft == story.latest.draft and story.stage in ("editor", "printing"):
        return request.done(address, "Nothing had changed.")
    try:
        story = edit(archive, story.id, draft, request.number("revision"))
    except Stale as stale:
        latest = ticket(archive, story.id)
        return failure(request.http, 409, str(stale), revision=latest.stage != "printed" and latest.revision)
    assert story.latest and story.latest.verdict
    if problems := story.latest.verdict.problems:
        message = (
            f"Draft {story.revision} is saved. It cannot be printed with {counted(len(problems), 'problem')} left."
        )
        return request.done(address, message, "bad")
    return request.done(address, f"Draft {story.revision} is saved, and checks out.")


def print_correction(request: StudioRequest) -> Response:
    draft, note = parse_draft(request.text("draft")), request.text("note") or None
    story = correct(request.archive, request.story.id, draft, request.number("revision"), note)
    return rebuilt(request, f"/stories/{story.id}", "Corrected.")


def _latest(request: StudioRequest) -> Draft:
    return request.story.latest.draft if request.story.latest else Draft(headline="", paragraphs=[])


def _examine(request: StudioRequest, draft: Draft) -> Finding:
    if request.story.stage == "printed":
        return examine_correction(request.archive, request.story.id, draft)
    return examine(request.archive, draft)


def _annotated(request: StudioRequest, draft: Draft, finding: Finding) -> AnnotatedDraft:
    return annotate(request.archive, draft, finding, as_printed=printed_receipts(request.archive, request.story.id))


ROUTES = [
    page("/stories/{story:int}/write", editor),
    page("/stories/{story:int}/preview", show_preview),
    action("/stories/{story:int}/preview", show_preview),
    action("/stories/{story:int}/check", check),
    action("/stories/{story:int}/suggest", suggest),
    action("/stories/{story:int}/save", save),
    action("/stories/{story:int}/correct", print_correction),
]
