from typing import Literal

from pydantic import Field

from studio_schemas.base import ID_PATTERN, Model, Reference
from studio_schemas.looks import Likeness, Looks

Gender = Literal["Male", "Female", "None"]
Status = Literal[
    "colonist", "prisoner", "slave", "visitor", "colony animal", "colony ghoul", "outsider", "dead", "unknown"
]
# An "alien" is a mod's race of people. The "undead" are shamblers and the like, who keep a dead person's name.
Being = Literal["human", "alien", "machine", "animal", "entity", "ghoul", "undead"]
# A finer `Status`. A "lodger" is lent by a quest, a "guest" is in the colony's care, and "kept" is for its creatures.
Place = Literal[
    "colonist", "jailed colonist", "kidnapped", "former colonist", "lodger", "guest", "prisoner", "slave", "kept",
    "visitor", "enemy", "stranger",
]  # fmt: skip
# "unknown" is for a colonist who may or may not have been there from the start.
Arrival = Literal["founder", "recruit", "born", "man in black", "duplicate", "unknown"]
Aspect = Literal[
    "backstory", "xenotype", "title", "faith", "office", "weapon", "scar", "lost", "replaced", "addiction", "chronic",
    "pregnant", "lifetime", "revived", "burial",
]  # fmt: skip

# The game calls 13 adult.
ADULT_AGE = 18


class Relation(Model):
    """`pawn` is this pawn's `label`: "sister", "ex-husband", "bonded animal"."""

    key: str = Field(alias="_key")
    label: str
    pawn: Reference
    record: Reference


class Skill(Model):
    key: str = Field(alias="_key")
    label: str
    level: int


class Origin(Model):
    """How and when a pawn came to be a colonist."""

    how: Arrival
    day: int | None = None
    # If not, the pawn was a colonist by `day`, and may have been one earlier.
    exact: bool = False
    record: Reference


class Demise(Model):
    """The day is left out where the save's date cannot be trusted."""

    day: int | None = None
    tick: int | None = None
    # Reads after "of": "a gunshot wound", "blood loss".
    cause: str | None = None
    records: list[Reference]


class Particular(Model):
    """One thing that is true of a pawn, such as the title "yeoman" or the lost "left leg"."""

    # The same in every save for as long as the thing holds.
    key: str = Field(alias="_key")
    aspect: Aspect
    label: str
    record: Reference


class Epithet(Model):
    """A short phrase to follow the name: "a founder and former geologist". Cite all of its records."""

    text: str
    records: list[Reference]


class Pawn(Model):
    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["pawn"] = Field(default="pawn", alias="_type")
    thing_id: str
    name: str
    short_name: str
    aliases: list[str] = Field(default_factory=list)
    former_names: list[str] = Field(default_factory=list)
    gender: Gender | None = None
    age: int | None = None
    # As in the game, true of the colony's animals too.
    ever_colonist: bool = False
    humanlike: bool = True
    species: str | None = None
    # False for a creature that has no name: `name` is then what it is, such as "timber wolf".
    named: bool = True
    status: Status = "unknown"
    faction: str | None = None
    traits: list[str] = Field(default_factory=list)
    skills: list[Skill] = Field(default_factory=list)
    relations: list[Relation] = Field(default_factory=list)
    profile: Reference | None = None
    birth_tick: int | None = None
    as_of_day: int | None = None
    # These are None for a pawn whom no save has shown in full.
    being: Being | None = None
    # For the dead, their place when they died.
    place: Place | None = None
    origin: Origin | None = None
    death: Demise | None = None
    epithet: Epithet | None = None
    # None where they were not looked for, as with a stranger. An empty list says that there are none.
    particulars: list[Particular] | None = None
    looks: Looks | None = None

    @property
    def likeness(self) -> Likeness:
        return Likeness(
            pawn=self.id,
            name=self.short_name,
            gender=self.gender,
            age=self.age,
            humanlike=self.humanlike,
            looks=self.looks,
        )

    @property
    def is_minor(self) -> bool:
        """A person under 18. A machine's age is that of its parts, and makes no child of it."""
        return self.humanlike and self.being != "machine" and self.age is not None and self.age < ADULT_AGE

    def particulars_of(self, *aspects: Aspect) -> list[Particular]:
        return [particular for particular in self.particulars or () if particular.aspect in aspects]
