"""What the readers of this package share: the save, its events, and what has been found out about each pawn so far."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ingest.cast import Cast, Member
from ingest.game import Game
from studio_schemas.base import reference
from studio_schemas.catalogue import event_for, event_of, who_died
from studio_schemas.catalogue.labels import phrase
from studio_schemas.catalogue.templates import fill
from studio_schemas.pawn import Aspect, Origin, Particular
from studio_schemas.record import NOTICE_KINDS, SLOTS, Record, Role, Subject


@dataclass
class Life:
    origin: Origin | None = None
    particulars: list[Particular] = field(default_factory=list)
    # What an identifying phrase can be made from: by the def of a record, the words that it bears out and its id.
    phrases: dict[str, tuple[str, str]] = field(default_factory=dict)


class Lives:
    def __init__(self, game: Game, cast: Cast, events: Sequence[Record]) -> None:
        self.game, self.cast, self.events = game, cast, events
        self.of: defaultdict[Member, Life] = defaultdict(Life)
        self.records: dict[str, Record] = {}
        # Those whose character tab the player can open: the colony's people, its captives and guests, and its dead.
        self.people = [
            member
            for member in cast.featured.values()
            if member.humanlike and member.present and (member.of_colony or member.place == "guest")
        ]

    def told(self, topic: str, member: Member) -> list[Record]:
        """The tales, talks and battle entries on this topic that name the pawn, oldest first."""
        return self._by_topic.get((topic, member.reference.ref), [])

    def deaths_of(self, member: Member) -> list[Record]:
        return self._deaths.get(member.reference.ref, [])

    def write(
        self,
        kind: str,
        key: str,
        def_name: str,
        parties: Sequence[Member | str | None],
        *,
        tick: int | None = None,
        outcome: str | None = None,
        subject: Subject | None = None,
        details: Mapping[str, object] = {},
        text: str | None = None,
        postscript: str = "",
    ) -> Record:
        """A record of the first party, worded by its row. With no tick it says how things stood at the save.

        A party who is only a name is one that the save does not tie to a pawn. Details that hold no text are dropped.
        """
        owner = parties[0]
        assert isinstance(owner, Member)
        source_id = f"{owner.reference.key}-{key}"[:180]
        if known := self.records.get(f"record-{kind}-{source_id}"):
            return known
        event = event_for(kind, def_name, outcome)
        roles = [
            Role(slot=slot, role=role, name=party)
            if isinstance(party, str)
            else Role(slot=slot, role=role, pawn=party.reference.ref, name=party.mention)
            for slot, role, party in zip(SLOTS, event.roles if event else (), parties, strict=False)
            if party
        ]
        known_details = {name: words for name, words in details.items() if words and isinstance(words, str)}
        if text is None:
            assert event is not None
            fields = known_details | {role.slot: role.name for role in roles}
            text = fill(event.text, fields | {"subject": phrase(subject)} if subject else fields)
        shown = parties[: len(event.roles)] if event else parties
        record = self.game.record(
            kind,
            source_id,
            def_name,
            self.game.now if tick is None else tick,
            f"{text} {postscript}" if postscript else text or "",
            outcome=outcome,
            pawns=[self.cast.feature(party) for party in shown if isinstance(party, Member)],
            roles=roles,
            subject=subject,
            details=known_details,
            dated=tick is not None,
        )
        self.records[record.id] = record
        return record

    def note(self, member: Member, aspect: Aspect, key: str, label: str, record: Record) -> None:
        particulars = self.of[member].particulars
        if all(each.key != f"{aspect}-{key}" for each in particulars):
            particulars.append(
                Particular(key=f"{aspect}-{key}", aspect=aspect, label=label, record=reference(record.id))
            )

    @cached_property
    def _by_topic(self) -> dict[tuple[str, str], list[Record]]:
        found: dict[tuple[str, str], list[Record]] = {}
        for record in self.events:
            if record.kind not in NOTICE_KINDS and (event := event_of(record)) and event.topic:
                for pawn in record.pawns:
                    found.setdefault((event.topic, pawn.ref), []).append(record)
        return found

    @cached_property
    def _deaths(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = {}
        for record in self.events:
            # A notice has no row yet, and no role but that of the dead.
            role = record.first if record.kind in NOTICE_KINDS else who_died(record)
            if role and role.pawn:
                found.setdefault(role.pawn, []).append(record)
        return found
