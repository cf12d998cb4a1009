"""Corrects or retracts a printed story, in the open. The editor's reason goes in the log and never in the paper."""

from typing import Literal

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.prints import printed_receipts, printed_story, store_print
from newsroom.archive.undone_stories import forget_told, mark_undone_stories
from newsroom.checks.checking import examine_against, settle
from newsroom.screenshots.captions import drop_unbacked_caption
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.edit import byline_after_edit
from newsroom.workflow.file import add_revision
from newsroom.workflow.illustrate import reillustrated
from newsroom.workflow.press import as_at_the_press, receipts_for, story_document
from newsroom.workflow.tickets import expect, move, now
from newsroom.workflow.wording import examine_for_editor
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft, Finding, Sentence
from studio_schemas.errors import Refusal
from studio_schemas.record import without_tallies
from studio_schemas.story import Amendment, Story


def examine_correction(archive: Archive, story_id: int, draft: Draft) -> Finding:
    """Checks a correction.

    A sentence that stands as printed is never held to later saves, but it must still hold in its new place.
    """
    printed, receipts = printed_story(archive, story_id), printed_receipts(archive, story_id)
    standing = _standing(printed, draft)
    today = examine_for_editor(archive, story_id, draft)
    # "The next day" or "she" turns false when the sentence before it changes.
    known = as_at_the_press(archive, (lookup.records(archive, draft.cited) | receipts).values())
    before, after = (examine_against(archive, each, known) for each in (printed.draft(), draft))
    not_its_doing = {(each.text, each.reason) for each in before.verdict.problems}
    problems = [each for each in today.verdict.problems if each.where not in standing]
    problems += [
        each
        for each in after.verdict.problems
        if each.where in standing and (each.text, each.reason) not in not_its_doing
    ]
    kept = {where: [receipts[id] for id in cited if receipts[id].tally] for where, cited in standing.items()}
    # What was printed as colour stays so, whatever today's checker makes of the word.
    places = {texts[0]: where for where, texts in draft.wordings().items() if where in standing}
    colour = [each.model_copy(update={"where": places[each.text]}) for each in printed.colour if each.text in places]
    colour += [each for each in today.verdict.let_stand or [] if each.where not in standing]
    verdict = {"passed": not problems, "problems": problems, "let_stand": colour or None}
    return Finding(
        verdict=today.verdict.model_copy(update=verdict),
        tallies=today.tallies | kept,
        mentions=today.mentions | {where: names for where, names in after.mentions.items() if where in standing},
        proofs=today.proofs | {where: proofs for where, proofs in after.proofs.items() if where in standing},
    )


def _standing(printed: Story, draft: Draft) -> dict[str, list[str]]:
    """The places in the draft that are as printed, each with what it cited then."""

    def identity(sentence: Sentence) -> tuple[str, frozenset[str]]:
        return sentence.text, frozenset(without_tallies(sentence.records))

    before = printed.draft()
    as_printed = {identity(sentence): sentence.records for _, sentence in before.sentences()}
    standing = {where: as_printed[identity(each)] for where, each in draft.sentences() if identity(each) in as_printed}
    if set(without_tallies(before.cited)) <= set(draft.cited):
        heads = {"headline": draft.headline == before.headline, "dek": draft.dek == before.dek}
        standing |= {where: [tally.ref for tally in printed.head_records] for where, same in heads.items() if same}
    return standing


def correct(
    archive: Archive, story_id: int, draft: Draft, revision: int | None = None, note: str | None = None
) -> Ticket:
    with archive.transaction():
        story, printed = amendable(archive, story_id, "corrected", revision)
        draft = settle(archive, draft)
        finding = examine_correction(archive, story_id, draft)
        if not finding.verdict.passed:
            raise Refusal(f"The correction does not pass the fact-check: {finding.verdict.problems[0]}")
        fresh = story_document(story, draft, finding)
        if (fresh.headline, fresh.dek, fresh.draft()) == (printed.headline, printed.dek, printed.draft()):
            raise Refusal("The correction changes nothing.")
        old, new = printed.draft().lines, draft.lines
        notice = new_notice(archive, printed, "correction")
        notice.withdrawn = [line for line in old if line not in new]
        notice.added = [line for line in new if line not in old]
        changes = {
            field: getattr(fresh, field)
            for field in ("headline", "dek", "body", "head_records", "main_record", "fact_check")
        }
        known = (lookup.records(archive, draft.cited) | printed_receipts(archive, story_id)).values()
        notice.withdrawn += drop_unbacked_caption(archive, story_id, draft, as_at_the_press(archive, known))
        byline = byline_after_edit(story, draft)
        document = printed.model_copy(update={**changes, "byline": byline, "notices": [*printed.notices, notice]})
        receipts = receipts_for(archive, draft, finding)
        store_print(archive, story_id, reillustrated(archive, document, receipts), None, receipts)
        mark_undone_stories(archive)
        forget_told(archive, story_id)
        add_revision(archive, story, draft, EDITOR, byline)
        approval = {"approved_revision": story.revision + 1, "approved_by": EDITOR}
        return move(archive, story_id, "printed", EDITOR, "corrected", note, finding.verdict, **approval)


def retract(archive: Archive, story_id: int, revision: int | None = None, note: str | None = None) -> Ticket:
    with archive.transaction():
        _, printed = amendable(archive, story_id, "retracted", revision)
        printed.notices.append(new_notice(archive, printed, "retraction"))
        store_print(archive, story_id, printed, None, [])
        mark_undone_stories(archive)
        forget_told(archive, story_id)
        return move(archive, story_id, "printed", EDITOR, "retracted", note)


def amendable(archive: Archive, story_id: int, verb: str, revision: int | None = None) -> tuple[Ticket, Story]:
    story, printed = expect(archive, story_id, verb, ["printed"], revision), printed_story(archive, story_id)
    if printed.retracted:
        raise Refusal(f"Story {story_id} has already been retracted, and a retraction is final.")
    return story, printed


def new_notice(archive: Archive, printed: Story, kind: Literal["correction", "retraction"]) -> Amendment:
    return Amendment(
        key=f"notice{len(printed.notices)}", kind=kind, at=now(), colony_day=lookup.colony(archive).current_day
    )
