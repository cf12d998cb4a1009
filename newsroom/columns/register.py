"""The archive as the columns read it: one occasion at a time, retold in a line that names people unmistakably."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from newsroom.archive import gazette_queries, lookup
from newsroom.archive.column_queries import summaries_between
from newsroom.archive.database import Archive
from studio_schemas.catalogue import all_events, event_named, event_of, news_value, sentence
from studio_schemas.catalogue.event import Event
from studio_schemas.columns import YEAR, Item, Listing
from studio_schemas.names import short_names
from studio_schemas.pawn import ADULT_AGE, Pawn
from studio_schemas.record import EVENT_KINDS, Record, RecordSummary
from studio_schemas.story import NameMark

_MOST_RECEIPTS = 3


class OccasionSummary(NamedTuple):
    """The records of one thing that happened, the most telling first."""

    summaries: list[RecordSummary]

    @property
    def main(self) -> RecordSummary:
        return self.summaries[0]

    @property
    def event(self) -> Event:
        return row_of(self.main)

    @property
    def pawn_ids(self) -> list[str]:
        return list(dict.fromkeys(pawn for each in self.summaries for pawn in (each.first, each.second) if pawn))

    @property
    def dead(self) -> str | None:
        """The id of whoever died in it."""
        return next(filter(None, (each.pawn(row_of(each).dead) for each in self.summaries)), None)


def row_of(summary: RecordSummary) -> Event:
    event = event_named(summary.event)
    assert event, "Summaries are asked for by their rows."
    return event


def is_animal(pawn: Pawn) -> bool:
    return pawn.being == "animal" if pawn.being else not pawn.humanlike


def listings(**by_heading: Sequence[Item]) -> list[Listing]:
    """Those that are not empty."""
    return [Listing(heading=heading, items=list(items)) for heading, items in by_heading.items() if items]


class Register:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.colony = lookup.colony(archive)
        self.today = self.colony.current_day
        # Everyone with a name who is or was of the colony, its animals included.
        self.residents = {pawn.id: pawn for pawn in gazette_queries.residents(archive)}
        self._known = dict(self.residents)

    @cached_property
    def colonists(self) -> list[Pawn]:
        """The living ones."""
        return [pawn for pawn in self.residents.values() if pawn.status == "colonist"]

    @cached_property
    def dead(self) -> list[Pawn]:
        """Those who died as the colony's own, and not as lodgers or after they had left it."""
        own = (None, "colonist", "jailed colonist", "kidnapped", "kept")
        return [pawn for pawn in self.residents.values() if pawn.status == "dead" and pawn.place in own]

    def pawns(self, ids: Iterable[str]) -> list[Pawn]:
        wanted = list(ids)
        if unknown := [id for id in wanted if id not in self._known]:
            self._known |= lookup.pawns(self.archive, unknown)
        return [self._known[id] for id in wanted if id in self._known]

    def occasions(
        self, fits: Callable[[Event], bool], first_day: int = 0, last_day: int | None = None
    ) -> list[OccasionSummary]:
        """Oldest first."""
        rows = [name for name, event in all_events().items() if fits(event)]
        grouped: dict[str, list[RecordSummary]] = {}
        for each in summaries_between(self.archive, rows, first_day, last_day or self.today):
            if each.kind in EVENT_KINDS:
                grouped.setdefault(each.occasion, []).append(each)
        return [OccasionSummary(sorted(group, key=_telling, reverse=True)) for group in grouped.values()]

    def are_adults(self, pawn_ids: Iterable[str], day: int) -> bool:
        """Whether none of them was a child on that day. A machine's age makes no child of it."""
        years_since = (self.today - day) // YEAR
        people = (pawn for pawn in self.pawns(pawn_ids) if pawn.being != "machine")
        return all(pawn.age is None or pawn.age - years_since >= ADULT_AGE for pawn in people)

    def called(self, pawn: Pawn, in_full: bool = False) -> str:
        """The name that the stories use, with whatever it takes to tell the pawn from a namesake or a person."""
        if not pawn.humanlike:
            return f"{pawn.name} the {pawn.species}" if pawn.species else pawn.name
        namesakes = [other for other in self._people_by_name.get(pawn.name, ()) if other.id != pawn.id]
        if namesakes and pawn.status != "dead" and all(other.status == "dead" for other in namesakes):
            return f"{pawn.name} (the living one)"
        if namesakes and pawn.age and pawn.age not in (other.age for other in namesakes):
            return f"{pawn.name} (aged {pawn.age})"
        return pawn.name if in_full else self._short_names.get(pawn.id, pawn.name)

    def retold(self, occasion: OccasionSummary, in_full: bool = False) -> Item | None:
        """None if no record of it can be put in a sentence with its day."""
        records = self._dated(occasion)
        for record in records:
            pawns = [pawn for pawn in self.pawns(role.pawn for role in record.roles if role.pawn) if pawn.named]
            called = {pawn.id: self.called(pawn, in_full) for pawn in pawns}
            names = {str(role.slot): called[role.pawn] for role in record.roles if role.pawn in called}
            if (event := event_of(record)) and (text := sentence(record, names)):
                cited = list(dict.fromkeys([record.id, *(each.id for each in records)]))[:_MOST_RECEIPTS]
                item = self.line(text, cited, pawns, day=record.colony_day, in_full=in_full)
                return item.model_copy(update={"section": event.section})
        return None

    def death_of(self, pawn: Pawn, in_full: bool = False) -> Item | None:
        """It names no killer: in one line, a stray shot would read as murder."""
        records = self._dated(self._deaths[pawn.id]) if pawn.id in self._deaths else []
        if not records:
            return None
        cause = pawn.death.cause if pawn.death else None
        for_the_cause = [each.ref for each in pawn.death.records] if pawn.death and cause else []
        cited = list(dict.fromkeys([records[0].id, *for_the_cause, *(each.id for each in records[:_MOST_RECEIPTS])]))
        ending = f"died of {cause}".replace("died of being ", "was ") if cause else "died"
        # The game's "beaten to death" is better than "died of a bruise".
        if told := next((each for each in records if each.details.get("manner", "").endswith(" to death")), None):
            ending, cited = f"was {told.details['manner']}", list(dict.fromkeys([told.id, *cited]))
        text = f"{self.called(pawn, in_full)} {ending}"
        if pawn.status != "dead":
            text, cited = f"{text}, and lived again", [*cited, *([pawn.profile.ref] if pawn.profile else [])]
        item = self.line(f"{text}.", cited, [pawn], day=records[0].colony_day, in_full=in_full)
        return item.model_copy(update={"section": "Graves", "is_death": pawn.status == "dead"})

    def line(
        self, text: str, records: Sequence[str], pawns: Sequence[Pawn], day: int | None = None, in_full: bool = False
    ) -> Item:
        """With each pawn's name marked, and the profile behind any age or species that the name carries."""
        marks, cited = [], list(records)
        for pawn in pawns:
            name = self.called(pawn, in_full)
            if found := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text):
                marks.append(NameMark(key=f"n{found.start()}", start=found.start(), end=found.end(), pawn=pawn.id))
                cited += [pawn.profile.ref] if pawn.profile and name not in (pawn.name, pawn.short_name) else []
        label = f"Day {day}" if day else ""
        ids = [pawn.id for pawn in pawns]
        return Item(text=text, records=list(dict.fromkeys(cited)), pawns=ids, names=marks, day=day, label=label)

    def _dated(self, occasion: OccasionSummary) -> list[Record]:
        found = lookup.records(self.archive, [each.id for each in occasion.summaries[: 4 * _MOST_RECEIPTS]])
        dated = (record for record in found.values() if record.has_moment)
        return sorted(dated, key=lambda record: (len(record.roles), news_value(record)), reverse=True)

    @cached_property
    def _deaths(self) -> dict[str | None, OccasionSummary]:
        """Each pawn's latest."""
        return {each.dead: each for each in self.occasions(lambda event: event.dead != 0)}

    @cached_property
    def _short_names(self) -> dict[str, str]:
        return short_names(pawn for pawn in self.residents.values() if pawn.humanlike)

    @cached_property
    def _people_by_name(self) -> dict[str, list[Pawn]]:
        people: dict[str, list[Pawn]] = {}
        for pawn in (pawn for pawn in self.residents.values() if pawn.humanlike):
            people.setdefault(pawn.name, []).append(pawn)
        return people


def _telling(summary: RecordSummary) -> tuple[int, int]:
    return bool(summary.first) + bool(summary.second), row_of(summary).value
