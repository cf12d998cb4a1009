"""Brings the stories of an NDJSON file into the newsroom. Nothing is taken on trust as printed."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from newsroom.archive import lookup, stories
from newsroom.archive.database import Archive
from newsroom.archive.identity import renamed, same_event
from newsroom.archive.prints import editions, store_print
from newsroom.archive.saves import digest
from newsroom.archive.story_leads import settle_leads
from newsroom.checks.checking import examine_against
from newsroom.exchange.documents import DeskDocument
from newsroom.exchange.reader import NdjsonFile
from newsroom.workflow.file import add_revision, file_draft
from newsroom.workflow.pitch import open_story
from newsroom.workflow.press import as_at_the_press
from newsroom.workflow.tickets import move, ticket
from studio_schemas.desk import Pitch, Revision
from studio_schemas.draft import Draft
from studio_schemas.record import Record
from studio_schemas.story import Edition, Story
from studio_schemas.wording import counted

IMPORT = "import"
_DESK_COLUMNS = ("stage", "failures", "approved_revision", "approved_by", "note", "position")

_RESTORED = "Restored {}."
_FOREIGN = "Took in {} from elsewhere, which must pass the fact-check here."
_UNPROVED = "Took {} out of print, for failing the fact-check against the receipts in the file."


def restore_stories(archive: Archive, bundle: NdjsonFile, new_ids: Mapping[str, str]) -> list[str]:
    """A story that the archive already has is left as it is. Returns notes for the player."""
    desks = {desk.story.ref: renamed(desk, new_ids) for desk in bundle.desks}
    receipts = defaultdict(list)
    for receipt in bundle.receipts:
        receipts[receipt.story.ref].append(renamed(receipt.record, new_ids))
    known = stories.ids_by_uid(archive)
    numbers = _story_numbers(list(desks.values()), known)
    edition_for = _editions(archive, bundle.editions)
    outcomes: Counter[str] = Counter()
    # Ours go first, so that a foreign story cannot take a number that one of them is due.
    for original in sorted(bundle.stories, key=lambda story: story.id not in desks):
        story, desk = renamed(original, new_ids), desks.get(original.id)
        uid = desk.uid if desk else digest(original.draft().to_json())
        if uid in known:
            continue
        if desk:
            known[uid] = number = _insert(archive, desk, numbers)
            stands = desk.stage != "printed" or _reprint(
                archive, number, story, edition_for.get(story.edition or 0), receipts[story.id]
            )
            outcomes[_RESTORED if stands else _UNPROVED] += 1
        else:
            known[uid] = _take_in_foreign(archive, story, uid)
            outcomes[_FOREIGN] += 1
    return [outcome.format(counted(count, "story")) for outcome, count in outcomes.items()]


def _story_numbers(desks: Sequence[DeskDocument], known: Mapping[str, int]) -> dict[str, int]:
    """Each story's number here, by its uid: the one that it had, unless that is taken."""
    numbers, taken = dict(known), set(known.values())
    spare = max([0, *taken, *(desk.number for desk in desks)])
    for desk in desks:
        if desk.uid not in numbers:
            numbers[desk.uid] = (spare := spare + 1) if desk.number in taken else desk.number
            taken.add(numbers[desk.uid])
    by_old_number = {desk.number: numbers[desk.uid] for desk in desks}
    for desk in desks:
        desk.pitch.follows_story = by_old_number.get(desk.pitch.follows_story or 0)
    return numbers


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
    return number


def _reprint(archive: Archive, number: int, story: Story, edition: Edition | None, receipts: list[Record]) -> bool:
    """The story is judged as it stands in the file, against its own receipts and never against later saves."""
    draft = story.draft()
    finding = examine_against(archive, draft, as_at_the_press(archive, receipts))
    verdict, story = finding.verdict, story if story.main_record else story.with_proofs(finding)
    archived = lookup.records(archive, story.cited)
    genuine = {
        each.id for each in receipts if each.tally or (each.id in archived and same_event(archived[each.id], each))
    }
    if verdict.passed and edition and genuine.issuperset(story.cited):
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
