"""Reads any record, catalogued or not, as an account of something: what, who, and how big."""

from collections.abc import Mapping
from typing import NamedTuple

from studio_schemas.catalogue import event_name, event_named, event_of, who_died
from studio_schemas.catalogue.labels import phrase
from studio_schemas.names import fold
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, Record, Role
from studio_schemas.story import Section

# A mod's tale or conversation: worth a line, and only its own text can tell it.
UNLISTED = "unlisted"
_UNLISTED_VALUES = {"tale": 10, "talk": 1}
# Keys that tell the very same thing as another, and so are told and counted with it.
_ALIASES = {
    "*/fight": "Chitchat/fight",
    "sad_message": "note",
    **dict.fromkeys(
        "eclipse aurora flashstorm toxic_fallout volcanic_winter tornado noxious_haze death_pall".split(), "sky"
    ),
    "birth": "GaveBirth",
    "research": "FinishedResearchProject",
    "quest_done": "Succeeded",
    "fight": "SocialFight",
    "party": "AttendedParty/host",
    "HeldConcert": "AttendedConcert/host",
    "CaravanRemoteMining": "MinedValuable",
    "IncreasedMenagerie": "TamedAnimal",
    "TameAttempt/accepted": "TamedAnimal",
    "RecruitAttempt/accepted": "Recruited",
    "RomanceAttempt/accepted": "BecameLover",
}
_ADULT_AGE = 18


class Party(NamedTuple):
    """Someone in an account. A letter may name a person who is not on file."""

    name: str
    pawn: Pawn | None = None

    @property
    def is_ours(self) -> bool:
        return bool(self.pawn and self.pawn.ever_colonist)

    @property
    def is_person(self) -> bool:
        return bool(self.pawn and self.pawn.humanlike)

    @property
    def is_child(self) -> bool:
        return bool(self.pawn and self.pawn.age is not None and self.pawn.age < _ADULT_AGE)

    @property
    def is_nameless(self) -> bool:
        """Wildlife, or livestock that goes by a number."""
        is_numbered = self.name[-1:].isdigit() and "#" not in self.name and not self.is_person
        return is_numbered or bool(self.pawn and not self.pawn.named)

    @property
    def id(self) -> str:
        return self.pawn.id if self.pawn else fold(self.name)


class Account(NamedTuple):
    record: Record
    # The catalogue's key for an event, or the topic of a notice.
    key: str
    section: Section
    value: int
    first: Party | None = None
    second: Party | None = None
    details: Mapping[str, str] = {}
    # Whoever dies in it.
    dead: Party | None = None

    @property
    def parties(self) -> list[Party]:
        return [party for party in (self.first, self.second) if party]


def account_of(record: Record, pawns: Mapping[str, Pawn]) -> Account:
    if record.kind in NOTICE_KINDS:
        return _notice(record, pawns)
    first, second = (
        Party(role.name, pawns.get(role.pawn or "")) if role else None for role in (record.first, record.second)
    )
    if first and second and first.pawn and first.id == second.id:
        second = None
    if record.def_name == "DeepTalk" and not record.outcome and first and second and second.id < first.id:
        # It takes two, so both sides of a friendship are told as one.
        first, second = second, first
    name = event_name(record.kind, record.def_name, record.outcome) or ""
    event = event_named(name)
    if event is None:
        return Account(record, UNLISTED, "Hearts", _UNLISTED_VALUES.get(record.kind, 0), first, second)
    dead = (None, first, second)[event.dead]
    details = {}
    if subject := record.subject:
        details = {"cause": phrase(subject)} if subject.kind == "cause" else {"thing": subject.label}
    return Account(record, key_of(name), event.section, event.value, first, second, details, dead)


def key_of(event_name: str) -> str:
    table, _, key = event_name.partition(":")
    key = key.partition("/")[0] if table == "notice" else key
    return _ALIASES.get(key, key)


def _notice(record: Record, pawns: Mapping[str, Pawn]) -> Account:
    event = event_of(record)
    if event is None or key_of(record.event or "") == "note":
        return Account(record, "note", "Commerce", 0)
    first, second = (_party(role, pawns) for role in (record.first, record.second))
    dead = first if who_died(record) else None
    return Account(record, key_of(record.event or ""), event.section, event.value, first, second, record.details, dead)


def _party(role: Role | None, pawns: Mapping[str, Pawn]) -> Party | None:
    if role is None:
        return None
    name = role.name
    if pawn := pawns.get(role.pawn or ""):
        return Party(pawn.name if pawn.named else name, pawn)
    # The game capitalises "goat doe 3" only to start a message with it.
    return Party(name.lower() if name[-1].isdigit() and name.capitalize() == name and " #" not in name else name)
