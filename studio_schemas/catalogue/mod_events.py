"""The rows that a player writes for a mod's events, as they stand in the file. docs/mod-events.md is their manual."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

from studio_schemas.catalogue import BUILT_IN
from studio_schemas.catalogue.deeds import DEEDS
from studio_schemas.catalogue.event import Act, Event, Slot
from studio_schemas.catalogue.templates import fields_in
from studio_schemas.record import SLOTS
from studio_schemas.story import SECTIONS, Section
from studio_schemas.wording import did_you_mean, listed

_MOST_FIELDS_IN_A_WORDING = 4
_SLOT_NUMBERS: dict[str | None, Slot] = {None: 0, "someone": 0, "first": 1, "second": 2}
_DEED = re.compile(
    r"(?:(?P<both>both) |(?P<doer>first|second|someone) )?(?P<tried>tried )?"
    r"(?P<deed>\w+)(?: (?P<sufferer>first|second))?"
)
_SENTENCE_END = r"(?=[.!?]?(?:\n|$)|[.!?] )"
_WORD_END = r"(?!(?<=[a-z0-9])[a-z0-9])"
_PLAIN = r"(?:[^{}\[\]]|\{[a-z][a-z_]*\})"
_TEMPLATE = re.compile(rf"(?:{_PLAIN}|\[{_PLAIN}*\])*")

# Text pasted from a web page brings no-break spaces.
_SINGLE_SPACED = AfterValidator(lambda text: " ".join(text.split()))
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60), _SINGLE_SPACED]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300), _SINGLE_SPACED]


class _ModRow(BaseModel):
    model_config = ConfigDict(extra="forbid")

    section: Section
    value: int = Field(ge=0, le=100)
    headline: Line
    text: Line
    topic: Word | None = None
    roles: list[Word] = Field(default=[], max_length=2)
    deeds: list[Line] = []

    @field_validator("section", mode="before")
    @classmethod
    def _known_section(cls, typed: object) -> object:
        if (section := str(typed).strip().capitalize()) not in SECTIONS:
            raise ValueError(f"there is no section called {typed!r}. The sections are {listed(SECTIONS)}")
        return section

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for name, template in (("headline", self.headline), ("text", self.text)):
            if not _TEMPLATE.fullmatch(template):
                raise ValueError(f"{name} has a stray bracket. Write a field as {{first}}, and an optional part in [ ]")
            if unknown := sorted(fields_in(template) - self._fields()):
                known = listed([f"{{{field}}}" for field in sorted(self._fields())] or ["none"])
                advice = " Name each pawn's part in `roles`" if unknown[0] in SLOTS else ""
                raise ValueError(
                    f"{name} uses {{{unknown[0]}}}, which nothing fills. The fields here: {known}.{advice}"
                )
        for act in map(_act, self.deeds):
            if max(act.doer, act.sufferer) > len(self.roles):
                raise ValueError(f"the deed {act.deed!r} involves a pawn whose part is not named in `roles`")
        return self

    def _fields(self) -> set[str]:
        return {*SLOTS[: len(self.roles)], "subject"}

    def event(self, key: str) -> Event:
        topic = "_".join((self.topic or key).lower().split())
        text = self.text if self.text.endswith((".", "!", "?", "”")) else f"{self.text}."
        deeds = tuple(map(_act, self.deeds))
        is_weather = self.section == "Weather" and not self.roles
        return Event(topic, self.section, self.value, self.headline, text, tuple(self.roles), deeds, weather=is_weather)


class _LetterRow(_ModRow):
    starts_with: Line | None = None
    key: Word | None = None
    # For `key`: which field each of the template's placeholders fills.
    fields: dict[Word, Word] = {}

    @model_validator(mode="before")
    @classmethod
    def _can_be_recognised(cls, typed: object) -> object:
        if isinstance(typed, dict) and not typed.keys() - cls.model_fields and not {"starts_with", "key"} & set(typed):
            raise ValueError("it needs `starts_with` or `key`, so that the letter can be recognised")
        return typed

    @field_validator("starts_with")
    @classmethod
    def _can_be_matched(cls, wording: str) -> str:
        _pattern(wording)
        return wording

    def _fields(self) -> set[str]:
        filled = fields_in(self.starts_with or "") | set(self.fields.values())
        return filled - set(SLOTS[len(self.roles) :])

    def event(self, key: str) -> Event:
        pattern = _pattern(self.starts_with) if self.starts_with else ""
        return super().event(key)._replace(pattern=pattern, keys={self.key: self.fields} if self.key else {})


class ModEvents(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tale: dict[str, _ModRow] = {}
    talk: dict[str, _ModRow] = {}
    letter: dict[str, _LetterRow] = {}

    @model_validator(mode="after")
    def _are_new(self) -> Self:
        for table, rows in (("tale", self.tale), ("talk", self.talk)):
            if known := next((key for key in rows if key in BUILT_IN[table]), None):
                raise ValueError(f"[{table}.{known}] is one of the game's own events, which Tattler knows already")
        return self

    def tables(self) -> dict[str, dict[str, Event]]:
        return {
            "tale": {key: row.event(key) for key, row in self.tale.items()},
            "talk": {key: row.event(key) for key, row in self.talk.items()},
            "notice": {f"mod/{key}": row.event(key) for key, row in self.letter.items()},
        }


TABLES = tuple(ModEvents.model_fields)


def setting_names(table: str) -> list[str]:
    return list((_LetterRow if table == "letter" else _ModRow).model_fields)


def _act(typed: str) -> Act:
    parts = _DEED.fullmatch(" ".join(typed.lower().split()))
    if parts is None or (parts["both"] and parts["sufferer"]):
        examples = '"first insult second", "both fight", "first tried tame second" or "raid"'
        raise ValueError(f"the deed {typed!r} is not written like {examples}")
    if (deed := parts["deed"]) not in DEEDS:
        raise ValueError(
            f"there is no deed called {deed!r}.{did_you_mean(deed, DEEDS)} `tattler events --deeds` lists them"
        )
    if parts["both"]:
        return Act(deed, 1, 2, mutual=True, attempted=bool(parts["tried"]))
    return Act(deed, _SLOT_NUMBERS[parts["doer"]], _SLOT_NUMBERS[parts["sufferer"]], attempted=bool(parts["tried"]))


def _pattern(wording: str) -> str:
    """Matches the wording at the start of a notice's label or of its text. A field at the end takes the sentence."""
    pieces = re.split(r"\{([a-z][a-z_]*)\}", wording)
    words, fields = pieces[::2], pieces[1::2]
    if len(set(fields)) != len(fields) or len(fields) > _MOST_FIELDS_IN_A_WORDING:
        raise ValueError(f"starts_with can hold {_MOST_FIELDS_IN_A_WORDING} fields at most, and each only once")
    if set("{}") & set("".join(words)):
        raise ValueError("starts_with has a stray bracket. Write a field as {first} or {faction}")
    if not all(words[1:-1]) or not any(map(str.isalpha, "".join(words))):
        raise ValueError("starts_with needs some of the letter's own words, and something between any two fields")
    groups = (rf"(?P<{field}>[^\n]{{1,60}}?){re.escape(after)}" for field, after in zip(fields, words[1:], strict=True))
    ending = _SENTENCE_END if not words[-1] else _WORD_END
    return rf"(?:[^\n]*\n)??{re.escape(words[0])}{''.join(groups)}{ending}"
