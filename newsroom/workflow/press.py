"""Prints the approved stories as an edition. Print is permanent: a story keeps its receipts as they were."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.prints import latest_edition_number, store_print
from newsroom.archive.prints import printed_receipts as printed_receipts
from newsroom.archive.stories import set_running_order, tickets
from newsroom.screenshots.captions import drop_unbacked_caption
from newsroom.workflow.decide import UNATTENDED
from newsroom.workflow.illustrate import illustrated
from newsroom.workflow.tickets import expect, move, now
from newsroom.workflow.wording import examine_for_editor
from studio_schemas.base import reference
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft, Finding
from studio_schemas.record import Record, without_tallies
from studio_schemas.story import Edition, Story, portable_text


class PressRun(NamedTuple):
    edition: Edition | None
    printed: list[Story]
    # Approved, but outgrown by the archive since, and now back with the editor. If there are any, nothing is printed.
    returned: list[Ticket]


def running_order(archive: Archive) -> list[Ticket]:
    """The approved stories, lead first: in the editor's order, and then by news value."""
    approved = tickets(archive, ["printing"])
    return sorted(approved, key=lambda story: (story.position is None, story.position, -story.pitch.value))


def arrange(archive: Archive, story_ids: Sequence[int]) -> None:
    with archive.transaction():
        for story_id in story_ids:
            expect(archive, story_id, "placed in the edition", ["printing"])
        set_running_order(archive, story_ids)


def return_overtaken(archive: Archive) -> list[Ticket]:
    """Sends each approved story that no longer passes back to the editor."""
    with archive.transaction():
        return _return_failing(archive, _examine_approved(archive))


def _examine_approved(archive: Archive) -> list[tuple[Ticket, Finding]]:
    return [
        (story, examine_for_editor(archive, story.id, story.latest.draft))
        for story in running_order(archive)
        if story.latest
    ]


def _return_failing(archive: Archive, examined: Sequence[tuple[Ticket, Finding]]) -> list[Ticket]:
    return [
        move(archive, story.id, "editor", "press", "returned", verdict=finding.verdict)
        for story, finding in examined
        if not finding.verdict.passed
    ]


def print_edition(archive: Archive) -> PressRun:
    """Prints all the approved stories or none: what is left without one is not the edition that was approved."""
    with archive.transaction():
        examined = _examine_approved(archive)
        if returned := _return_failing(archive, examined):
            return PressRun(None, [], returned)
        colony = lookup.colony(archive)
        number = latest_edition_number(archive) + 1
        edition = Edition(
            id=f"edition-{number}",
            number=number,
            colony_day=colony.current_day,
            date=colony.current_date,
            printed_at=now(),
        )
        printed: list[Story] = []
        for story, finding in examined:
            assert story.latest
            placement = {"edition": number, "position": len(printed), "printed_at": edition.printed_at}
            document = story_document(story, story.latest.draft, finding).model_copy(update=placement)
            drop_unbacked_caption(archive, story.id, story.latest.draft)
            receipts = receipts_for(archive, story.latest.draft, finding)
            document = illustrated(archive, document, receipts)
            store_print(archive, story.id, document, edition, receipts)
            move(archive, story.id, "printed", "press", "printed", verdict=finding.verdict)
            printed.append(document)
        return PressRun(edition if printed else None, printed, [])


def story_document(story: Ticket, draft: Draft, finding: Finding | None = None) -> Story:
    """A draft in the shape that the gazette and the export take. It has no edition yet."""
    # The checker ignores a tally that a draft cites, and counts afresh. Only its own may be printed.
    draft = draft.model_copy(deep=True)
    for _, sentence in draft.sentences():
        sentence.records = without_tallies(sentence.records)
    head_tallies = [tally for where in ("headline", "dek") if finding for tally in finding.tallies.get(where, [])]
    document = Story(
        id=f"story-{story.id}",
        headline=draft.headline,
        dek=draft.dek,
        section=story.pitch.section,
        pitch=story.pitch.topic,
        leads=[reference(lead) for lead in story.pitch.leads],
        byline=story.latest.byline if story.latest else "",
        fact_check=finding.verdict if finding else story.latest.verdict if story.latest else None,
        read_by_editor=story.approved_by not in (None, UNATTENDED),
        head_records=[reference(tally_id) for tally_id in dict.fromkeys(tally.id for tally in head_tallies)],
        body=portable_text(draft, finding),
    )
    return document.with_proofs(finding) if finding else document


def receipts_for(archive: Archive, draft: Draft, finding: Finding) -> list[Record]:
    tallies = [tally for each in finding.tallies.values() for tally in each]
    return [*lookup.records(archive, draft.cited).values(), *tallies]


def as_at_the_press(archive: Archive, receipts: Collection[Record]) -> list[Record]:
    """A story's receipts and what its tallies counted, whatever reloads have done to them since."""
    member_ids = [member.ref for receipt in receipts if receipt.tally for member in receipt.tally.members]
    members = lookup.records(archive, member_ids)
    records = {id: member.model_copy(update={"standing": "current"}) for id, member in members.items()}
    return list((records | {receipt.id: receipt for receipt in receipts}).values())
