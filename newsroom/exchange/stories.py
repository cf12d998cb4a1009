"""Brings the stories of an NDJSON file into the newsroom. An edited story is not taken on trust as printed."""

from collections import Counter
from collections.abc import Mapping, Sequence

from newsroom.archive import lookup, stories
from newsroom.archive.database import Archive
from newsroom.archive.identity import renamed, same_event
from newsroom.archive.prints import editions, store_print
from newsroom.archive.saves import digest
from newsroom.archive.story_leads import settle_leads
from newsroom.checks.checking import examine_against
from newsroom.exchange.documents import DeskDocument, ReceiptDocument, seal
from newsroom.exchange.logs import restore_deliveries, restore_story_logs
from newsroom.exchange.ndjson_file import NdjsonFile
from newsroom.workflow.file import add_revision, file_draft
from newsroom.workflow.pitch import open_story
from newsroom.workflow.press import as_at_the_press
from newsroom.workflow.tickets import move, ticket
from studio_schemas.desk import Pitch, Revision
from studio_schemas.draft import Draft
from studio_schemas.record import Record, without_tallies
from studio_schemas.story import Edition, Story
from studio_schemas.wording import counted

IMPORT = "import"
_DESK_COLUMNS = ("stage", "failures", "approved_revision", "approved_by", "note", "position")

_RESTORED = "Restored {}."
_FOREIGN = "Took in {} from elsewhere, which must pass the fact-check here."
_UNPROVED = "Took {} out of print, for failing the fact-check against the receipts in the file."


def restore_stories(archive: Archive, file: NdjsonFile, new_ids: Mapping[str, str]) -> list[str]:
    """A story that the archive already has is left as it is. Returns notes for the player."""
    known, ours_before = stories.ids_by_uid(archive), editions(archive)
    numbers_in_file = {desk.uid: desk.number for desk in file.every(DeskDocument)}
    numbers = _story_numbers(numbers_in_file, known)
    renumbered = {number: numbers[uid] for uid, number in numbers_in_file.items()}
    edition_for = _editions(archive, list(file.every(Edition)))
    outcomes: Counter[str] = Counter()
    # Ours go first, so that a foreign story cannot take a number that one of them is due.
    for story in file.every(Story):
        for desk in file.belonging_to(story.id, DeskDocument)[-1:]:
            if desk.uid in known:
                continue
            desk.pitch.follows_story = renumbered.get(desk.pitch.follows_story or 0)
            known[desk.uid] = number = _insert(archive, renamed(desk, new_ids), numbers)
            stands = True
            if desk.stage == "printed":
                receipts = [each.record for each in file.belonging_to(story.id, ReceiptDocument)]
                is_as_printed = (
                    desk.seal == seal(story, receipts) if file.heading.export_format else _is_as_filed(story, desk)
                )
                receipts = [renamed(receipt, new_ids) for receipt in receipts]
                edition = edition_for.get(story.edition or 0)
                stands = _reprint(archive, number, renamed(story, new_ids), edition, receipts, is_as_printed)
            outcomes[_RESTORED if stands else _UNPROVED] += 1
    for story in file.every(Story):
        if not file.belonging_to(story.id, DeskDocument) and (uid := digest(story.draft().to_json())) not in known:
            known[uid] = _take_in_foreign(archive, renamed(story, new_ids), uid)
            outcomes[_FOREIGN] += 1
    restore_deliveries(archive, file, edition_for, was_empty=not ours_before)
    return [outcome.format(counted(count, "story")) for outcome, count in outcomes.items()]


def _story_numbers(in_file: Mapping[str, int], known: Mapping[str, int]) -> dict[str, int]:
    """Each story's number here, by its uid: the one that it had, unless that is taken."""
    numbers, taken = dict(known), set(known.values())
    spare = max([0, *taken, *in_file.values()])
    for uid, number in in_file.items():
        if uid not in numbers:
            numbers[uid] = (spare := spare + 1) if number in taken else number
            taken.add(numbers[uid])
    return numbers


def _is_as_filed(story: Story, desk: DeskDocument) -> bool:
    """An export from before the seals has only the desk's own copy of the draft that passed to vouch for a story."""

    def claims(draft: Draft) -> list[object]:
        cited = [(each.text.strip(), set(without_tallies(each.records))) for _, each in draft.sentences()]
        return [draft.headline, draft.dek, *cited]

    last = desk.drafts[-1]
    has_passed = bool(last.verdict and last.verdict.passed)
    return has_passed and claims(Draft.model_validate_json(last.draft)) == claims(story.draft())


def _editions(archive: Archive, incoming: Sequence[Edition]) -> dict[int, Edition]:
    """Each edition as it will be here, by its number in the file."""
    ours = {edition.number: edition for edition in editions(archive)}
    by_printing = {(edition.printed_at, edition.colony_day): edition for edition in ours.values()}
    spare = max([0, *ours, *(edition.number for edition in incoming)])
    placed = {}
    for edition in incoming:
        if ours.get(edition.number, edition) == edition:
            placed[edition.number] = edition
        else:
            spare += 1
            moved = edition.model_copy(update={"id": f"edition-{spare}", "number": spare})
            placed[edition.number] = by_printing.get((edition.printed_at, edition.colony_day), moved)
    return placed


def _insert(archive: Archive, desk: DeskDocument, numbers: Mapping[str, int]) -> int:
    number = stories.add_story(archive, desk.uid, desk.pitch, desk.updated_at, desk.reserved_for, numbers[desk.uid])
    stories.update_story(archive, number, {column: getattr(desk, column) for column in _DESK_COLUMNS})
    for filed in desk.drafts:
        revision = Revision(**dict(filed) | {"draft": Draft.model_validate_json(filed.draft)})
        stories.append_revision(archive, number, revision)
    for decision in desk.decisions:
        stories.log_decision(archive, number, decision)
    settle_leads(archive, number)
    restore_story_logs(archive, number, desk)
    return number


def _reprint(
    archive: Archive, number: int, story: Story, edition: Edition | None, receipts: list[Record], is_as_printed: bool
) -> bool:
    """A story that is as it was printed stays in print, whatever later saves or a later checker would make of it.

    One that has been edited in the file must pass the fact-check against its own receipts.
    """
    draft, verdict = story.draft(), None
    if not (is_as_printed and story.main_record):
        finding = examine_against(archive, draft, as_at_the_press(archive, receipts))
        verdict, story = finding.verdict, story if story.main_record else story.with_proofs(finding)
    archived = lookup.records(archive, story.cited)
    genuine = {
        each.id
        for each in receipts
        if each.tally or (each.id in archived and (is_as_printed or same_event(archived[each.id], each)))
    }
    if (is_as_printed or (verdict and verdict.passed)) and edition and genuine.issuperset(story.cited):
        document = story.model_copy(update={"id": f"story-{number}", "edition": edition.number})
        store_print(archive, number, document, edition, receipts)
        return True
    add_revision(archive, ticket(archive, number), draft, IMPORT, story.byline)
    move(archive, number, "spiked" if story.retracted else "fact-check", IMPORT, "unprinted", verdict=verdict)
    return False


def _take_in_foreign(archive: Archive, story: Story, uid: str) -> int:
    leads = list(lookup.records(archive, [lead.ref for lead in story.leads]))
    opened = open_story(archive, Pitch(topic=story.pitch or story.headline, section=story.section, leads=leads), IMPORT)
    stories.update_story(archive, opened.id, {"uid": uid})
    # One with no body is only a pitch, and waits for a reporter.
    if story.body:
        file_draft(archive, opened.id, story.draft(), IMPORT, story.byline)
    return opened.id
