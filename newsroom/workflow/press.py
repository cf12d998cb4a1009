"""Prints the approved stories as an edition. Print is permanent: a story keeps its receipts as they were."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.checks.checking import examine
from newsroom.workflow.decide import UNATTENDED
from newsroom.workflow.tickets import expect, move, now, tickets
from studio_schemas.base import reference
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft, Finding
from studio_schemas.record import Record, without_tallies
from studio_schemas.story import Edition, Story, portable_text


class PressRun(NamedTuple):
    edition: Edition | None
    printed: list[Story]
    # Approved, but outgrown by the archive since, and now back with the editor.
    returned: list[Ticket]


def running_order(archive: Archive) -> list[Ticket]:
    """The approved stories, lead first: in the editor's order, and then by news value."""
    approved = tickets(archive, ["printing"])
    return sorted(approved, key=lambda story: (story.position is None, story.position, -story.pitch.value))


def arrange(archive: Archive, story_ids: Sequence[int]) -> None:
    with archive.transaction() as db:
        db.execute("UPDATE stories SET position = NULL WHERE stage = 'printing'")
        for position, story_id in enumerate(story_ids):
            expect(archive, story_id, "placed in the edition", ["printing"])
            db.execute("UPDATE stories SET position = ? WHERE id = ?", (position, story_id))


def print_edition(archive: Archive) -> PressRun:
    with archive.transaction() as db:
        colony = lookup.colony(archive)
        (number,) = db.execute("SELECT coalesce(max(number), 0) + 1 FROM editions").fetchone()
        edition = Edition(
            id=f"edition-{number}",
            number=number,
            colony_day=colony.current_day,
            date=colony.current_date,
            printed_at=now(),
        )
        printed: list[Story] = []
        returned = []
        for story in running_order(archive):
            assert story.latest
            finding = examine(archive, story.latest.draft)
            if not finding.verdict.passed:
                returned.append(move(archive, story.id, "editor", "press", "returned", verdict=finding.verdict))
                continue
            placement = {"edition": number, "position": len(printed), "printed_at": edition.printed_at}
            document = story_document(story, story.latest.draft, finding).model_copy(update=placement)
            store_print(archive, story.id, document, edition, receipts_for(archive, story.latest.draft, finding))
            move(archive, story.id, "printed", "press", "printed", verdict=finding.verdict)
            printed.append(document)
        return PressRun(edition if printed else None, printed, returned)


def story_document(story: Ticket, draft: Draft, finding: Finding | None = None) -> Story:
    """A draft in the shape that the gazette and the export take. It has no edition yet."""
    # The checker ignores a tally that a draft cites, and counts afresh. Only its own may be printed.
    draft = draft.model_copy(deep=True)
    for _, sentence in draft.sentences():
        sentence.records = without_tallies(sentence.records)
    head_tallies = [tally for where in ("headline", "dek") if finding for tally in finding.tallies.get(where, [])]
    return Story(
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


def receipts_for(archive: Archive, draft: Draft, finding: Finding) -> list[Record]:
    tallies = [tally for each in finding.tallies.values() for tally in each]
    return [*lookup.records(archive, draft.cited).values(), *tallies]


def store_print(
    archive: Archive, story_id: int, document: Story, edition: Edition | None, receipts: Iterable[Record]
) -> None:
    """A receipt that the story already has stays as it was."""
    with archive.transaction() as db:
        if edition:
            db.execute("INSERT OR IGNORE INTO editions VALUES (?, ?)", (edition.number, edition.to_json()))
        db.execute("INSERT OR REPLACE INTO prints VALUES (?, ?, ?)", (story_id, document.edition, document.to_json()))
        db.executemany(
            "INSERT OR IGNORE INTO receipts VALUES (?, ?, ?)",
            [(story_id, record.id, record.to_json()) for record in receipts],
        )


def printed_story(archive: Archive, story_id: int) -> Story:
    row = archive.db.execute("SELECT document FROM prints WHERE story = ?", (story_id,)).fetchone()
    return Story.model_validate_json(row[0])


def printed_receipts(archive: Archive, story_id: int) -> dict[str, Record]:
    rows = archive.db.execute("SELECT record, document FROM receipts WHERE story = ?", (story_id,))
    return {record_id: Record.model_validate_json(document) for record_id, document in rows}


def already_in_print(archive: Archive, story: Ticket) -> str:
    """A warning, if a story that still stands has told this one's main news."""
    rows = archive.db.execute("SELECT story FROM receipts WHERE record = ?", (next(iter(story.pitch.leads), ""),))
    for (earlier,) in rows.fetchall():
        if not (printed := printed_story(archive, earlier)).retracted:
            return f"Its main news is already in print, in story {earlier} of No. {printed.edition}."
    return ""


def as_at_the_press(archive: Archive, receipts: Collection[Record]) -> list[Record]:
    """A story's receipts and what its tallies counted, whatever reloads have done to them since."""
    member_ids = [member.ref for receipt in receipts if receipt.tally for member in receipt.tally.members]
    members = lookup.records(archive, member_ids)
    records = {id: member.model_copy(update={"standing": "current"}) for id, member in members.items()}
    return list((records | {receipt.id: receipt for receipt in receipts}).values())


def editions(archive: Archive) -> list[Edition]:
    rows = archive.db.execute("SELECT document FROM editions ORDER BY number")
    return [Edition.model_validate_json(document) for (document,) in rows]
