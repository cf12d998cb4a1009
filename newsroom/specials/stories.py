"""The stories of a special edition: the paper's own where it has printed one, and otherwise a new one from the wire."""

from newsroom.archive import lookup, prints
from newsroom.archive.column_queries import no_longer_standing
from newsroom.archive.database import Archive
from newsroom.checks.checking import examine, settle
from newsroom.reporters.interface import NoDraft
from newsroom.reporters.wire.english.phrasebook import phrases
from newsroom.reporters.wire.reporter import BYLINE, write_draft
from newsroom.workflow.illustrate import illustrated
from newsroom.workflow.press import receipts_for, story_document
from newsroom.workflow.tickets import now
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.record import Record
from studio_schemas.story import Story


class Features:
    """Gathers one edition's stories, in their running order."""

    def __init__(self, archive: Archive, special_id: str) -> None:
        self._archive, self._special_id = archive, special_id
        self.written: list[Story] = []
        self.receipts: dict[str, Record] = {}
        # The ids of the written stories and of the reprinted ones.
        self.running_order: list[str] = []
        self._told: set[str] = set()

    def tells_of(self, records: list[str]) -> bool:
        return not self._told.isdisjoint(self._occasions(records))

    def reprint(self, records: list[str]) -> bool:
        """Adds a printed story that is about this event, and does not merely mention it, if there is one."""
        archive = self._archive
        occasions = self._occasions(records)
        for story_id, _ in filter(None, (prints.first_to_cite(archive, record) for record in records)):
            story = prints.printed_story(archive, story_id)
            main = lookup.records(archive, [story.main_record_id]).get(story.main_record_id)
            is_about_it = main and main.occasion in occasions and not story.is_roundup
            if is_about_it and not no_longer_standing(archive, story.cited):
                self._add(story)
                return True
        return False

    def reprint_of_shape(self, shape: str) -> bool:
        """Adds the latest printed story of that shape, if there is one."""
        printed = (each for each in prints.standing_prints(self._archive) if each.pitch.shape == shape)
        for story in (prints.printed_story(self._archive, each.story_id) for each in printed):
            if not no_longer_standing(self._archive, story.cited):
                self._add(story)
                return True
        return False

    def write(self, pitch: Pitch | None, fewest_claims: int = 1) -> bool:
        """Adds the wire's story, if that passes the fact-check."""
        archive = self._archive
        if pitch is None or self.tells_of(pitch.leads[:1]):
            return False
        try:
            draft = settle(archive, write_draft(archive, pitch))
        except NoDraft:
            return False
        # The whole edition looks back, so no headline in it need say so.
        for phrase in phrases("headline", "looking_back"):
            draft.headline = draft.headline.removeprefix(phrase.text).strip()
        finding = examine(archive, draft)
        if not finding.verdict.passed or finding.verdict.claims < fewest_claims:
            return False
        ticket = Ticket(id=0, uid="", stage="reporting", pitch=pitch, updated_at=now())
        naming = {"id": f"{self._special_id}-feature-{len(self.written) + 1}", "byline": BYLINE}
        receipts = receipts_for(archive, draft, finding)
        story = illustrated(archive, story_document(ticket, draft, finding).model_copy(update=naming), receipts)
        self.receipts |= {record.id: record for record in receipts}
        self.written.append(story)
        self._add(story)
        return True

    def _add(self, story: Story) -> None:
        self.running_order.append(story.id)
        self._told |= self._occasions(story.cited)

    def _occasions(self, records: list[str]) -> set[str]:
        return {record.occasion for record in lookup.records(self._archive, records).values()}
