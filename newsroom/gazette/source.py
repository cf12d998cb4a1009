"""Answers the gazette's questions from the archive. Drafts, pitches and notes are in tables that it never reads."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property

from frontpage.source import CitedEvents, Holding, Paper, Printed, Source
from newsroom.archive import gazette_queries, lookup, prints, record_queries
from newsroom.archive.column_queries import no_longer_standing
from newsroom.archive.database import Archive
from newsroom.archive.plans import plan_days, plan_of
from newsroom.archive.saves import digest
from newsroom.archive.screenshots import all_screenshots, screenshot_image
from newsroom.archive.specials import printed_specials
from newsroom.columns import standing_columns
from newsroom.config.settings import load_settings
from newsroom.gazette.masthead import paper_name
from studio_schemas.columns import Column, Special
from studio_schemas.pawn import Pawn
from studio_schemas.plan import Plan
from studio_schemas.record import Record, RecordSummary
from studio_schemas.screenshot import Screenshot
from studio_schemas.story import Story


@contextmanager
def reading(archive: Archive) -> Iterator[Source]:
    """The archive as it stands now, whatever is ingested or printed meanwhile."""
    with archive.snapshot():
        yield _StoredGazette(archive)


class _StoredGazette:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._story_numbers: dict[str, int] = {}
        self.colony = colony = lookup.colony(archive)
        self._plan_days = plan_days(archive)
        self.stamp = digest(f"{lookup.version(archive)} {colony.to_json()} {self._plan_days}")
        settings = load_settings().colony(archive.key)
        self.paper = Paper(paper_name(colony, settings), colony.name, archive.key, colony.invented, settings.site_url)

    @cached_property
    def printed(self) -> Sequence[Printed]:
        editions = {edition.number: edition for edition in prints.editions(self._archive)}
        rewordings = gazette_queries.rewordings(self._archive)
        found = []
        for number, story in prints.printed_stories(self._archive).items():
            edition = editions[story.edition or 0]
            self._story_numbers[story.id] = number
            found.append(
                Printed(
                    story, edition, digest(f"{story.to_json()}{edition.to_json()}{rewordings}{self.screenshot(story)}")
                )
            )
        return found

    def receipts(self, story: Story) -> Mapping[str, Record]:
        return prints.printed_receipts(self._archive, self._story_numbers[story.id])

    def records(self, ids: Iterable[str]) -> list[Record]:
        return list(lookup.records(self._archive, ids).values())

    def pawns(self, ids: Iterable[str]) -> Mapping[str, Pawn]:
        return lookup.pawns(self._archive, ids)

    def residents(self) -> list[Pawn]:
        return self._residents

    @cached_property
    def _residents(self) -> list[Pawn]:
        return gazette_queries.residents(self._archive)

    def dossiers(self, pawn_ids: Iterable[str]) -> Mapping[str, tuple[int, ...]]:
        return gazette_queries.dossiers(self._archive, pawn_ids)

    def plan_days(self) -> list[int]:
        return list(self._plan_days)

    def plan(self, day: int) -> Plan:
        return plan_of(self._archive, self._plan_days[day])

    def record_count(self, pawn_id: str) -> int:
        return gazette_queries.record_count(self._archive, pawn_id)

    def summaries(self, ids: Iterable[str]) -> list[RecordSummary]:
        return gazette_queries.summaries(self._archive, ids)

    def latest_of(self, pawn_id: str, limit: int) -> list[RecordSummary]:
        return gazette_queries.latest_of(self._archive, pawn_id, limit)

    def summaries_of(self, events: Iterable[str]) -> list[RecordSummary]:
        return record_queries.summaries(self._archive, events)

    def days_together(self, events: Iterable[str]) -> dict[tuple[str, str], int]:
        return gazette_queries.days_together(self._archive, events)

    def cited_events(self) -> Mapping[str, CitedEvents]:
        return {f"story-{number}": each for number, each in gazette_queries.cited_events(self._archive).items()}

    def holdings(self) -> list[Holding]:
        return gazette_queries.holdings(self._archive)

    def screenshot(self, story: Story) -> Screenshot | None:
        return None if story.retracted else self._screenshots.get(story.id)

    @cached_property
    def _screenshots(self) -> dict[str, Screenshot]:
        return {f"story-{number}": each for number, each in all_screenshots(self._archive).items()}

    def screenshot_image(self, screenshot: Screenshot) -> bytes:
        return screenshot_image(self._archive, screenshot)

    @cached_property
    def columns(self) -> list[Column]:
        return standing_columns(self._archive)

    @cached_property
    def specials(self) -> list[Special]:
        return printed_specials(self._archive)

    def undone(self, ids: Iterable[str]) -> set[str]:
        return no_longer_standing(self._archive, ids)
