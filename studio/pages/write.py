"""Writing, editing and correcting by hand, with the checker reading along."""

import json
import unicodedata
from itertools import islice

from pydantic import TypeAdapter, ValidationError
from starlette.responses import JSONResponse, Response

from factcheck.drafts import MAX_CHARACTERS, parse_draft
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.search import search
from newsroom.checks.prose import TypedSentence, split_prose, to_prose, with_receipts
from newsroom.checks.receipt_finder import ReceiptFinder
from newsroom.gazette import preview
from newsroom.workflow.correct import correct, examine_correction
from newsroom.workflow.edit import byline_after_edit, edit
from newsroom.workflow.illustrate import illustrated
from newsroom.workflow.press import printed_receipts, receipts_for, story_document
from newsroom.workflow.tickets import expect, ticket
from newsroom.workflow.wording import examine_for_editor, let_stand
from studio.annotated_draft import annotate
from studio.pages.gazette import rebuilt, self_contained
from studio.rendering import failure, macro, standing
from studio.requests import StudioRequest, action, page
from studio_schemas.draft import MAX_WORDS, WORDING, Draft, Finding
from studio_schemas.errors import Refusal
from studio_schemas.record import without_tallies
from studio_schemas.story import STAGES
from studio_schemas.wording import counted

SEARCH_RESULTS = 16
_PARTS = "parts/editor.html"


def editor(request: StudioRequest) -> Response:
    if request.story.retracted:
        raise Refusal("This story has been retracted, so it cannot be corrected.")
    draft, leads = _latest(request), request.story.pitch.leads
    records = lookup.records(request.archive, leads)
    return request.render(
        "write.html",
        story=request.story,
        draft=draft,
        prose=to_prose(draft),
        sentences=json.dumps([sentence.model_dump() for _, sentence in draft.sentences()]),
        leads=[records[id] for id in without_tallies(leads) if id in records and records[id].standing == "current"],
    )


def check(request: StudioRequest) -> Response:
    """Reads the text as it stands, finds the receipts that it lacks, and answers with all that the page shows."""
    archive, filed = request.archive, _latest(request)
    prose = unicodedata.normalize("NFC", str(request.fields.get("body", "")))
    if len(prose) > MAX_CHARACTERS:
        raise Refusal(f"The text has {len(prose):,} characters, and a story has room for {MAX_WORDS} words.")
    paragraphs = split_prose(archive, prose, [sentence.text for _, sentence in filed.sentences()])
    ranges = [each for paragraph in paragraphs for each in paragraph]
    texts = [" ".join(prose[start:end].splitlines()) for start, end in ranges]
    sentences = with_receipts(archive, texts, _earlier(request), request.story.pitch.leads)
    plain = (sentence.plain() for sentence in sentences)
    body = [list(islice(plain, len(paragraph))) for paragraph in paragraphs]
    draft = parse_draft({"headline": request.text("headline"), "dek": request.text("dek"), "paragraphs": body})
    finding = _examine(request, draft)
    offers = {where: each.offers for (where, _), each in zip(draft.sentences(), sentences, strict=True)}
    offers |= _missing_from_the_body(archive, draft, finding)
    annotated = annotate(archive, draft, finding, as_printed=printed_receipts(archive, request.story.id), offers=offers)
    gaps = [prose[end:start] for (_, end), (start, _) in zip([(0, 0), *ranges], ranges, strict=False)]
    marked = macro("parts/receipts.html", "marked")
    return JSONResponse(
        {
            "draft": draft.to_json(),
            "sentences": [sentence.model_dump() for sentence in sentences],
            "highlights": {
                "headline": marked(annotated.headline),
                "dek": marked(annotated.dek),
                "body": macro(_PARTS, "highlighted")(zip(gaps, annotated.sentences, strict=True)),
            },
            "cards": [macro(_PARTS, "sentence_card")(line, index) for index, line in enumerate(annotated.sentences)],
            "regions": {
                "questions": macro(_PARTS, "questions")(annotated),
                "changes": macro(_PARTS, "changes")(filed.lines, draft.lines),
                "verdict": macro("parts/controls.html", "verdict_badge")(annotated.verdict),
                "length": f"{annotated.words} of {MAX_WORDS} words",
            },
        }
    )


def _missing_from_the_body(archive: Archive, draft: Draft, finding: Finding) -> dict[str, list[str]]:
    """For a headline or dek that fails, the records that would prove it and that no sentence cites."""
    failing = {problem.where for problem in finding.verdict.problems if problem.text and problem.rule != WORDING}
    heads = {"headline": draft.headline, "dek": draft.dek}
    found = {where: ReceiptFinder(archive, heads[where]).find(draft.cited) for where in failing & heads.keys()}
    return {
        where: [id for id in choice.sentence.records if id not in draft.cited]
        for where, choice in found.items()
        if choice.is_proved
    }


def _earlier(request: StudioRequest) -> list[TypedSentence]:
    try:
        return TypeAdapter(list[TypedSentence]).validate_json(request.text("sentences") or "[]")
    except ValidationError as error:
        raise Refusal("The page sent sentences that cannot be read. Copy your text, and open it again.") from error


def search_records(request: StudioRequest) -> Response:
    records = search(request.archive, request.text("words"), limit=SEARCH_RESULTS).records
    return JSONResponse({"html": macro(_PARTS, "search_results")(records) if request.text("words") else ""})


def show_preview(request: StudioRequest) -> Response:
    """Of the draft that is sent, or else of the latest one."""
    draft = parse_draft(request.text("draft")) if request.text("draft") else _latest(request)
    finding = _examine(request, draft)
    document = story_document(request.story, draft, finding)
    document.byline = byline_after_edit(request.story, draft)
    receipts = receipts_for(request.archive, draft, finding)
    return self_contained(preview(request.archive, illustrated(request.archive, document, receipts), receipts))


def save(request: StudioRequest) -> Response:
    archive, story, draft = request.archive, request.story, parse_draft(request.text("draft"))
    address = f"/stories/{story.id}"
    section = request.section("section")
    with archive.transaction():
        story = ticket(archive, story.id)
        # Saving would undo a ruling, or bury a draft, that the editor has not seen.
        if request.number("revision") not in (None, story.revision) or request.text("stage") not in ("", story.stage):
            latest = None if story.stage == "printed" else {"revision": story.revision, "stage": story.stage}
            return failure(request.http, 409, standing(story), latest=latest)
        # An empty save must not cost an approved story its approval.
        is_same = story.latest and draft == story.latest.draft and section in (None, story.pitch.section)
        if is_same and story.stage in ("editor", "printing"):
            return request.done(address, "Nothing had changed.")
        story = edit(archive, story.id, draft, section=section)
    assert story.latest and story.latest.verdict
    if problems := story.latest.verdict.problems:
        message = (
            f"Draft {story.revision} is saved. It cannot be printed with {counted(len(problems), 'problem')} left."
        )
        return request.done(address, message, "bad")
    return request.done(address, f"Draft {story.revision} is saved, and checks out.")


def let_wording_stand(request: StudioRequest) -> Response:
    """For one problem, of the draft that is sent or else of the latest. The checker says afresh what kind it is."""
    draft = parse_draft(request.text("draft")) if request.text("draft") else _latest(request)
    asked = request.text("where"), request.text("words")
    problems = [each for each in _examine(request, draft).verdict.problems if (each.where, each.words or "") == asked]
    expect(request.archive, request.story.id, "changed", STAGES, request.number("revision"))
    let_stand(request.archive, request.story.id, problems)
    return request.done(f"/stories/{request.story.id}", f"“{asked[1]}” will print as your own colour, not as proved.")


def print_correction(request: StudioRequest) -> Response:
    draft, note = parse_draft(request.text("draft")), request.text("note") or None
    story = correct(request.archive, request.story.id, draft, request.number("revision"), note)
    return rebuilt(request, f"/stories/{story.id}", "Corrected.")


def _latest(request: StudioRequest) -> Draft:
    return request.story.latest.draft if request.story.latest else Draft(headline="", paragraphs=[])


def _examine(request: StudioRequest, draft: Draft) -> Finding:
    if request.story.stage == "printed":
        return examine_correction(request.archive, request.story.id, draft)
    return examine_for_editor(request.archive, request.story.id, draft)


ROUTES = [
    page("/stories/{story:int}/write", editor),
    page("/stories/{story:int}/preview", show_preview),
    action("/stories/{story:int}/preview", show_preview),
    action("/stories/{story:int}/check", check),
    action("/stories/{story:int}/search", search_records),
    action("/stories/{story:int}/let-stand", let_wording_stand),
    action("/stories/{story:int}/save", save),
    action("/stories/{story:int}/correct", print_correction),
]
