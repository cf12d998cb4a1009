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
from studio.pages.gazette import rebuilt, self_contained
from studio.pages.story import in_print
from studio.proof import Proof, lay_out
from studio.rendering import failure, macro
from studio.requests import Visit, action, page
from studio_schemas.draft import MAX_WORDS, Draft, Finding, Verdict
from studio_schemas.errors import Refusal
from studio_schemas.wording import counted

SUGGESTIONS = 8


def editor(visit: Visit) -> Response:
    printed = in_print(visit.archive, visit.story)
    if printed and printed.retracted:
        raise Refusal("This story has been retracted, so it cannot be corrected.")
    # The page asks for the checker's marks as soon as it has loaded.
    proof = _proof(visit, _latest(visit), Finding(verdict=Verdict(passed=False)))
    return visit.render("write.html", story=visit.story, proof=proof)


def check(visit: Visit) -> Response:
    draft = parse_draft(visit.text("draft"))
    proof = _proof(visit, draft, _examine(visit, draft))
    marked, notes = macro("parts/receipts.html", "marked"), macro("parts/receipts.html", "live_notes")
    return JSONResponse(
        {
            "lines": {line.where: {"marked": marked(line), "notes": notes(line)} for line in proof.lines},
            "verdict": macro("parts/controls.html", "verdict_badge")(proof.verdict),
            "length": f"{proof.words} of {MAX_WORDS} words",
        }
    )


def suggest(visit: Visit) -> Response:
    archive, words, attached = visit.archive, visit.text("words"), set(visit.texts("attached"))
    if words:
        records = search(archive, words, limit=SUGGESTIONS * 2).records
    elif text := visit.text("text"):
        records = suggest_receipts(archive, text, SUGGESTIONS)
    else:
        leads = lookup.records(archive, visit.story.pitch.leads).values()
        records = [lead for lead in leads if lead.standing == "current"] or search(archive, kind=NEWS).records
    offered = [record for record in records if record.id not in attached]
    return JSONResponse({"html": macro("parts/receipts.html", "suggestions")(offered, bool(words))})


def show_preview(visit: Visit) -> Response:
    """Of the draft that is sent, or else of the latest one."""
    draft = parse_draft(visit.text("draft")) if visit.text("draft") else _latest(visit)
    finding = _examine(visit, draft)
    document = story_document(visit.story, draft, finding)
    document.byline = byline_after_edit(visit.story, draft)
    return self_contained(preview(visit.archive, document, receipts_for(visit.archive, draft, finding)))


def save(visit: Visit) -> Response:
    archive, story, draft = visit.archive, visit.story, parse_draft(visit.text("draft"))
    address = f"/stories/{story.id}"
    # An empty save must not cost an approved story its approval.
    if story.latest and draft == story.latest.draft and story.stage in ("editor", "printing"):
        return visit.done(address, "Nothing had changed.")
    try:
        story = edit(archive, story.id, draft, visit.number("revision"))
    except Stale as stale:
        latest = ticket(archive, story.id)
        return failure(visit.request, 409, str(stale), revision=latest.stage != "printed" and latest.revision)
    assert story.latest and story.latest.verdict
    if problems := story.latest.verdict.problems:
        message = (
            f"Draft {story.revision} is saved. It cannot be printed with {counted(len(problems), 'problem')} left."
        )
        return visit.done(address, message, "bad")
    return visit.done(address, f"Draft {story.revision} is saved, and checks out.")


def print_correction(visit: Visit) -> Response:
    draft, note = parse_draft(visit.text("draft")), visit.text("note") or None
    story = correct(visit.archive, visit.story.id, draft, visit.number("revision"), note)
    return rebuilt(visit, f"/stories/{story.id}", "Corrected.")


def _latest(visit: Visit) -> Draft:
    return visit.story.latest.draft if visit.story.latest else Draft(headline="", paragraphs=[])


def _examine(visit: Visit, draft: Draft) -> Finding:
    if visit.story.stage == "printed":
        return examine_correction(visit.archive, visit.story.id, draft)
    return examine(visit.archive, draft)


def _proof(visit: Visit, draft: Draft, finding: Finding) -> Proof:
    return lay_out(visit.archive, draft, finding, as_printed=printed_receipts(visit.archive, visit.story.id))


ROUTES = [
    page("/stories/{story:int}/write", editor),
    page("/stories/{story:int}/preview", show_preview),
    action("/stories/{story:int}/preview", show_preview),
    action("/stories/{story:int}/check", check),
    action("/stories/{story:int}/suggest", suggest),
    action("/stories/{story:int}/save", save),
    action("/stories/{story:int}/correct", print_correction),
]
