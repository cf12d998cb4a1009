"""Words one beat: picks the phrase that suits it best, and fills the slots."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from newsroom.reporters.wire.english import times
from newsroom.reporters.wire.english.grammar import number, plural, possessive, singular, uncapitalised
from newsroom.reporters.wire.english.grammar import times as how_often
from newsroom.reporters.wire.english.naming import Naming, has_pronouns, weapon_verb
from newsroom.reporters.wire.english.phrasebook import OPTIONAL, SLOT, Phrase, phrases, slots_in, tables
from newsroom.reporters.wire.english.style import Style
from newsroom.reporters.wire.plan.beats import Beat, Filler, Interval, Outline, beat_of
from studio_schemas.catalogue import event_of, fields_of
from studio_schemas.catalogue.labels import phrase as subject_phrase
from studio_schemas.catalogue.labels import with_article
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record, Subject
from studio_schemas.wording import listed

_MOST_THINGS = 3
_MOST_NAMES = 6
# The forms of a slot that ask for a pronoun outright, each with its case.
_ALWAYS_PRONOUNS = {"they": "he", "them": "him", "his": "his"}


@dataclass
class Refusals:
    """What the checker has turned down in one beat, so that the next draft goes without it."""

    phrases: set[str] = field(default_factory=set)
    # Times, introductions, optional parts, and "pronouns" or "joining".
    parts: set[str] = field(default_factory=set)


@dataclass
class WordedBeat:
    beat: Beat
    phrase: Phrase
    text: str = ""
    time: str = ""
    records: list[str] = field(default_factory=list)
    # What could be left out or put another way, each with its words.
    parts: dict[str, str] = field(default_factory=dict)


class ClauseWriter:
    def __init__(self, outline: Outline, style: Style, refusals: dict[Beat, Refusals]) -> None:
        self.naming = Naming(outline)
        self._outline = outline
        self._style = style
        self._refusals = refusals
        self._introduced: set[str] = set()
        self._used: list[str] = []
        self._cited: set[str] = set()

    def refused(self, beat: Beat) -> Refusals:
        return self._refusals.setdefault(beat, Refusals())

    def choose(self, beat: Beat) -> tuple[Beat, Phrase] | None:
        """The fullest phrase, and then the least worn. The catalogue's wording is the last resort."""
        dice = random.Random(f"{self._style.seed} {beat.table} {beat.records[:1]}")
        for pool in beat.pools:
            fitting = [phrase for phrase in phrases(beat.table, pool) if self._suits(phrase, beat)]
            dice.shuffle(fitting)
            if fitting:
                return beat, min(fitting, key=lambda phrase: self._rank(phrase, beat))
        if beat.source and beat.table.startswith("shape:") and beat.pools[0] != "head":
            by_topic = beat_of(beat.source)
            self._refusals[by_topic] = self.refused(beat)
            return self.choose(by_topic)
        for stand_in, phrase in _from_the_catalogue(beat):
            if phrase.text not in self.refused(beat).phrases and _can_fill(phrase.needs, phrase.text, stand_in):
                return stand_in, phrase
        return None

    def _suits(self, phrase: Phrase, beat: Beat) -> bool:
        style = self._style
        if phrase.text in self.refused(beat).phrases or (phrase.is_barbed and style.is_gentle):
            return False
        if beat.is_aside and (style.wear(phrase.signature) or phrase.signature in self._used):
            return False
        if "traits" in phrase.needs and style.wear(self._thing(beat.slots.get("traits", ""), "trait").lower()):
            return False
        if "{when}" in OPTIONAL.sub("", phrase.text) and beat.when is None:
            return False
        return phrase.voice in (None, style.voice.key) and _can_fill(phrase.needs, OPTIONAL.sub("", phrase.text), beat)

    def _rank(self, phrase: Phrase, beat: Beat) -> tuple[float, ...]:
        fullness = len(slots_in(phrase.text) & beat.slots.keys()) + phrase.text.count(":is_")
        wear = self._style.wear(phrase.signature) + 4 * self._used.count(phrase.signature)
        return -fullness, wear - (phrase.voice is not None)

    def word(self, beat: Beat, filled_from: Beat, phrase: Phrase, template: str, introductions: int) -> WordedBeat:
        """`template` is the phrase's text, with its time in place. It may introduce that many people."""
        worded = WordedBeat(beat, phrase, records=list(filled_from.records))
        refused = self.refused(beat).parts
        self._used.append(phrase.signature)

        def optional(part: re.Match[str]) -> str:
            if part[1] in refused or not _can_fill(slots_in(part[1]), part[1], filled_from):
                return ""
            values = [value for name in slots_in(part[1]) if isinstance(value := filled_from.slots[name], str)]
            worded.parts[part[1]] = " ".join([SLOT.sub("", part[1]), *values])
            return part[1]

        template = OPTIONAL.sub(optional, template)
        company = [pawn for name in slots_in(template) for pawn in _pawns_in(filled_from.slots[name])]

        def fill(slot: re.Match[str]) -> str:
            nonlocal introductions
            name, form = slot[1], slot[2] or ""
            value = filled_from.slots[name]
            worded.records += filled_from.slot_records.get(name, [])
            if not isinstance(value, Pawn) or _is_a_condition(form):
                words = self._thing(value, form)
                if isinstance(value, int) and form in ("", "times"):
                    worded.parts["exact counts"] = words
                    return f"at least {words}" if "exact counts" in refused else words
                return words
            case = form or ("he" if _opens_a_clause(template[: slot.start()]) else "him")
            is_due = self.naming.mentions[value.id] <= (case == "he") and case in ("he", "him", "name")
            if is_due and (introduction := self._introduction(value, worded, bool(introductions) and case != "name")):
                introductions -= "," in introduction
                return introduction
            return self._person(value, case, company, worded)

        worded.text = SLOT.sub(fill, template)
        self._cited.update(worded.records)
        return worded

    def _person(self, pawn: Pawn, case: str, company: list[Pawn], worded: WordedBeat) -> str:
        naming = self.naming
        if case in _ALWAYS_PRONOUNS:
            return naming.own_pronoun(pawn, _ALWAYS_PRONOUNS[case]) or ""
        may_be_a_pronoun = case != "name" and "pronouns" not in self.refused(worded.beat).parts
        if may_be_a_pronoun and (pronoun := naming.pronoun(pawn, "his" if case == "s" else case, company)):
            worded.parts["pronouns"] = pronoun
            return pronoun
        name = naming.name(pawn, in_full=case != "s")
        return possessive(name) if case == "s" else name

    def _introduction(self, pawn: Pawn, worded: WordedBeat, has_room: bool) -> str | None:
        """The name with a phrase that says who this is. A title before the name, as in "the raider", needs no room."""
        if pawn.id in self._introduced:
            return None
        for way in self._outline.introductions.get(pawn.id, ()):
            for phrase in phrases(way.table, way.pools[0]):
                key, is_a_title = f"{pawn.id} {phrase.text}", "%" in phrase.text
                is_welcome = self._is_new(way, phrase, worded) and (is_a_title or has_room)
                if (
                    is_welcome
                    and key not in self.refused(worded.beat).parts
                    and _can_fill(phrase.needs, phrase.text, way)
                ):
                    name = self.naming.name(pawn, in_full=True)
                    self.refused(way).parts.add("pronouns")
                    who = self.word(way, way, phrase, phrase.text, 0)
                    self._introduced |= {pawn.id, who.text}
                    worded.records += who.records
                    worded.parts[key] = who.text
                    return who.text.replace("%", name) if is_a_title else f"{name}, {who.text},"
        return None

    def _is_new(self, way: Beat, phrase: Phrase, worded: WordedBeat) -> bool:
        """False if the reader has had it already, or has not yet met the person whom it leans on."""
        if isinstance(other := way.slots.get("of"), Pawn):
            return bool(self.naming.mentions[other.id]) and way.records[0] not in (*self._cited, *worded.records)
        if "%" in phrase.text:
            return not self.naming.mentions[way.pawns[0].id] and self._used.count(phrase.signature) < 2
        return "epithet" not in phrase.needs or way.slots.get("epithet") not in self._introduced

    def _thing(self, value: Filler, form: str) -> str:
        if _is_a_condition(form):
            return ""
        if isinstance(value, int):
            return how_often(value) if form == "times" else str(value) if form == "digits" else number(value)
        if isinstance(value, Interval):
            return times.length(value) or ""
        if isinstance(value, Record):
            return f"Day {value.colony_day}"
        if isinstance(value, str):
            return _label(value, form)
        if pawns := _pawns_in(value):
            return self.naming.names(pawns) or ""
        assert isinstance(value, list)
        labels = [_label(str(each), form) for each in value[-(_MOST_THINGS + (form == "a")) :]]
        # "Lazy and a psychopath" reads better than "a psychopath and lazy".
        return listed(sorted(labels, key=lambda label: " " in label) if form == "trait" else labels)


def _label(label: str, form: str) -> str:
    match form:
        case "a":
            return with_article(uncapitalised(label))
        case "cause":
            return subject_phrase(Subject(kind="cause", label=uncapitalised(re.sub(r"^an? ", "", label))))
        case "bare":
            return re.sub(r"^(?:an?|the) ", "", label)
        case "low":
            return uncapitalised(label)
        case "many":
            return plural(singular(uncapitalised(label)))
        case "one":
            return singular(uncapitalised(label))
        case "q":
            return f"“{label.rstrip('.')}”"
        case "trait":
            return str(tables()["traits"].get(label, label))
        case "verb":
            return weapon_verb(label)
        case "the":
            return f"the {label[4:]}" if label.startswith("The ") else label
    return label


def can_say(beat: Beat) -> bool:
    return any(
        _can_fill(phrase.needs, OPTIONAL.sub("", phrase.text), beat)
        for pool in beat.pools
        for phrase in phrases(beat.table, pool)
    )


def _can_fill(needs: set[str], text: str, beat: Beat) -> bool:
    forms = ((name, form) for name, form in SLOT.findall(text) if name in needs)
    return needs <= beat.slots.keys() and all(_has_words(beat.slots[name], form) for name, form in forms)


def _is_a_condition(form: str) -> bool:
    """Such a slot prints nothing: {pods:if} must be there, and {thing:is_daze} must hold that word."""
    return form == "if" or form.startswith("is_")


def _has_words(value: Filler, form: str) -> bool:
    if form.startswith("is_"):
        words = form.removeprefix("is_").replace("_", " ")
        return words in str(value).lower() and f"not {words}" not in str(value).lower()
    if isinstance(value, Pawn):
        return form not in _ALWAYS_PRONOUNS or has_pronouns(value)
    if isinstance(value, Interval):
        return times.length(value) is not None
    if isinstance(value, list):
        return (
            len({each.name if isinstance(each, Pawn) and not each.humanlike else id(each) for each in _pawns_in(value)})
            <= _MOST_NAMES
        )
    # A label that the game gave in another language is not English, and is only quoted.
    return not isinstance(value, str) or form in ("", "q", "the", "if") or value.isascii()


def _pawns_in(value: Filler) -> list[Pawn]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Pawn)]


def _opens_a_clause(text_before: str) -> bool:
    """Any later subject is marked in its phrase, as {A:he}."""
    return not text_before.strip("\0 ")


def _from_the_catalogue(beat: Beat) -> Iterator[tuple[Beat, Phrase]]:
    """The row's own headline or sentence, so that an event needs no phrase of ours to be printed."""
    if beat.source is None or beat.pools[0] in ("dek", "aside"):
        return
    for record in beat.source.records:
        row = event_of(record)
        template = row and (row.headline if beat.pools[0] == "head" else row.text.removesuffix("."))
        if template:
            slots: dict[str, Filler] = dict(fields_of(record))
            slots |= {role.slot: pawn for role in record.roles for pawn in beat.source.pawns if pawn.id == role.pawn}
            first_word = template.split()[0]
            template = template.replace(first_word, uncapitalised(first_word), 1)
            yield Beat(beat.table, beat.pools, slots, beat.source.record_ids), Phrase(template)
