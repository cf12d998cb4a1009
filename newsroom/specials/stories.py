"""The stories of a special edition: the paper's own where it has printed one, and otherwise a new one from the wire."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from newsroom.archive import lookup, prints
from newsroom.archive.column_queries import no_longer_standing
from newsroom.archive.database import Archive
from newsroom.checks.checking import examine, settle
from newsroom.columns.register import Register
from newsroom.reporters.interface import NoDraft
from newsroom.reporters.wire.reporter import WireReporter
from newsroom.workflow.illustrate import illustrated
from newsroom.workflow.press import receipts_for, story_document
from newsroom.workflow.report import assignment_for
from newsroom.workflow.tickets import now
from studio_schemas.catalogue import event_of
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.record import Record
from studio_schemas.story import Story


@dataclass
class Features:
    written: list[Story] = field(default_factory=list)
    receipts: dict[str, Record] = field(default_factory=dict)
    # The ids of the written stories and of the reprinted ones.
    running_order: list[str] = field(default_factory=list)


def features(register: Register, special_id: str, events: Sequence[list[str]], most: int) -> Features:
    """A story for each of the first events that can have one. Each event is a list of record ids."""
    archive, found = register.archive, Features()
    told: set[str] = set()
    for records in events:
        if len(found.running_order) == most:
            break
        if not told.isdisjoint(records):
            continue
        if not (story := _in_print(archive, records)) and (story := _write(archive, records, found.receipts)):
            story.id = f"{special_id}-feature-{len(found.written) + 1}"
            found.written.append(story)
        if story:
            found.running_order.append(story.id)
            told.update(story.cited)
    return found


def _in_print(archive: Archive, records: list[str]) -> Story | None:
    """One that is about the event, and does not merely mention it."""
    occasions = {record.occasion for record in lookup.records(archive, records).values()}
    for story_id, _ in filter(None, (prints.first_to_cite(archive, record) for record in records)):
        story = prints.printed_story(archive, story_id)
        main = lookup.records(archive, [story.main_record_id]).get(story.main_record_id)
        if main and main.occasion in occasions and not no_longer_standing(archive, story.cited):
            return story
    return None


def _write(archive: Archive, records: list[str], receipts: dict[str, Record]) -> Story | None:
    """None unless it passes the fact-check. Its receipts are added to `receipts`."""
    main = lookup.records(archive, records)[records[0]]
    event = event_of(main)
    pitch = Pitch(topic="", section=event.section if event else "Hearts", leads=records, pawns=main.pawn_ids)
    ticket = Ticket(id=0, uid="", stage="reporting", pitch=pitch, updated_at=now())
    try:
        filing = WireReporter().write(archive, assignment_for(archive, ticket))
    except NoDraft:
        return None
    draft = settle(archive, filing.draft)
    finding = examine(archive, draft)
    if not finding.verdict.passed:
        return None
    cited = receipts_for(archive, draft, finding)
    receipts |= {record.id: record for record in cited}
    return illustrated(
        archive, story_document(ticket, draft, finding).model_copy(update={"byline": filing.byline}), cited
    )
