"""Words one beat: picks the phrase that suits it best, and fills the slots."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from newsroom.reporters.wire.english.grammar import plural, possessive, uncapitalised
from newsroom.reporters.wire.english.naming import Naming
from newsroom.reporters.wire.english.phrasebook import OPTIONAL, SLOT, Phrase, phrases, slots_in
from newsroom.reporters.wire.english.slots import (
    ALWAYS_PRONOUNS,
    beats_in,
    can_fill,
    is_a_condition,
    pawns_in,
    suits,
    words_for,
)
from newsroom.reporters.wire.english.style import Style
from newsroom.reporters.wire.plan.beats import Beat, Filler, Outline
from studio_schemas.catalogue import event_of, fields_of
from studio_schemas.pawn import Pawn
from studio_schemas.wording import listed

# "The raider" grows tiresome after this many.
_MOST_TITLES = 5
# A columnist keeps to their own turn of phrase until it has run this many times more than a common one.
_A_HABIT = 2.5
# An introduction gives way to another once it has run this many times.
_A_FASHION = 2
# After an object, these would be cut off from their verb by an introduction.
_GOES_ON = re.compile(r" (?:down|up|off|over|prisoner|into|to |on the ground|{(?:n|hits))")
# In these pools, other words are better than "at least".
_EXACT_OR_NOTHING = ("head", "linked", "also_run", "outcome")
# What a phrase loses by naming a faction that the story has named.
_A_NAME_REPEATED = 2
_ENDS_ON_A_TIE = re.compile(r"{tie\d} $")
_TWO_TENSES = re.compile(r"(\w+)/(\w+)")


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
    # The keys of those among its parts.
    introductions: list[str] = field(default_factory=list)
    # What could be left out or put another way, each with its words.
    parts: dict[str, str] = field(default_factory=dict)
    # The person whose name is its last word, and on whom "who" can hang.
    ends_on: Pawn | None = None


class ClauseWriter:
    def __init__(self, outline: Outline, style: Style, refusals: dict[Beat, Refusals]) -> None:
        self.naming = Naming(outline)
        self._outline = outline
        self._style = style
        self._refusals = refusals
        self._introduced: set[str] = set()
        self._used: list[str] = []
        self._cited: set[str] = set()
        self._factions: list[Filler] = []

    def refused(self, beat: Beat) -> Refusals:
        return self._refusals.setdefault(beat, Refusals())

    def choose(self, beat: Beat) -> tuple[Beat, Phrase] | None:
        """The fullest phrase, and then the least worn. The catalogue's wording is the last resort."""
        if beat.unless_said and self._cited.issuperset(beat.records):
            return None
        if beat.explains and not self.naming.mentions[beat.explains.id]:
            return None
        if beat.explains and beat.table == "tie" and not self.naming.is_in_this_sentence(beat.explains):
            return None
        dice = random.Random(f"{self._style.seed} {beat.table} {beat.records[:1]}")
        for pool in beat.pools:
            fitting = [phrase for phrase in phrases(beat.table, pool) if self._suits(phrase, beat)]
            dice.shuffle(fitting)
            if fitting:
                return beat, min(fitting, key=lambda phrase: self._rank(phrase, beat))
        if beat.plainer:
            self._refusals[beat.plainer] = self.refused(beat)
            return self.choose(beat.plainer)
        for stand_in, phrase in _from_the_catalogue(beat):
            if phrase.text not in self.refused(beat).phrases and can_fill(phrase.needs, phrase.text, stand_in):
                return stand_in, phrase
        return None

    def _suits(self, phrase: Phrase, beat: Beat) -> bool:
        is_a_joke_retold = beat.is_aside and phrase.signature in self._used
        if phrase.text in self.refused(beat).phrases or is_a_joke_retold or not suits(phrase, beat, self._style):
            return False
        strangers = (beat.slots[name] for name, form in SLOT.findall(phrase.text) if form == "new")
        return not any(isinstance(each, Pawn) and self.naming.mentions[each.id] for each in strangers)

    def _rank(self, phrase: Phrase, beat: Beat) -> tuple[float, ...]:
        """A person counts for more than a thing: who did it matters more than what with."""
        if beat.table.startswith("shape:") and not beat.is_aside:
            # A shape lists its lines best first.
            return (phrases(beat.table, beat.pools[0]).index(phrase),)
        filled = slots_in(phrase.text) & beat.slots.keys() - {"light", "trouble"}
        fullness = (
            len(filled)
            + 2 * sum(isinstance(beat.slots[name], Pawn) for name in filled)
            + 2 * phrase.text.count(":is_")
            + phrase.text.count(":bare")
            - _A_NAME_REPEATED * any(name == "faction" and beat.slots[name] in self._factions for name in filled)
        )
        wear = self._style.wear(phrase.signature) + 4 * self._used.count(phrase.signature)
        return -fullness - ("{when}" in phrase.text), wear - _A_HABIT * (phrase.voice is not None)

    def word(self, beat: Beat, filled_from: Beat, phrase: Phrase, template: str, may_introduce: bool) -> WordedBeat:
        """`template` is the phrase's text, with its time in place. It introduces one person at most."""
        worded = WordedBeat(beat, phrase, records=list(filled_from.records))
        refused = self.refused(beat).parts
        self._used.append(phrase.signature)

        def optional(part: re.Match[str]) -> str:
            if part[1] in refused or not can_fill(slots_in(part[1]), part[1], filled_from):
                return ""
            values = [value for name in slots_in(part[1]) if isinstance(value := filled_from.slots[name], str)]
            worded.parts[part[1]] = " ".join([SLOT.sub("", part[1]), *values])
            return part[1]

        template = OPTIONAL.sub(optional, template)
        company = [pawn for name, _ in SLOT.findall(template) for pawn in pawns_in(filled_from.slots[name])]

        def fill(slot: re.Match[str]) -> str:
            nonlocal may_introduce
            name, form = slot[1], "name" if slot[2] == "new" else slot[2] or ""
            value = filled_from.slots[name]
            worded.records += filled_from.slot_records.get(name, [])
            if "faction" in name and not is_a_condition(form):
                self._factions.append(value)
            if deeds := beats_in(value):
                return self._deeds(deeds, form, worded)
            if not isinstance(value, Pawn) or is_a_condition(form):
                words = self._kind_of_group(pawns_in(value), form, worded) + words_for(value, form, self.naming)
                if isinstance(value, int) and form in ("", "times"):
                    worded.parts |= {} if beat.pools[0] in _EXACT_OR_NOTHING else {"exact counts": words}
                    return f"at least {words}" if "exact counts" in refused else words
                return words
            case = form or ("he" if _opens_a_clause(template[: slot.start()]) else "him")
            chances = 2 if case == "he" or self._is_a_star(value) or self.naming.was_one_of_several(value) else 1
            chances += beat.table == "death" and name == "A" and self._is_a_star(value)
            is_due = case in ("he", "him", "name") and self.naming.mentions[value.id] < chances
            rest = template[slot.end() :]
            # The phrase itself says who this is.
            is_set_off = template[: slot.start()].endswith(", ") and (rest.startswith(",") or not rest)
            if is_set_off or _ENDS_ON_A_TIE.search(template[: slot.start()]):
                is_due = False
                self._introduced.add(value.id)
            has_room = (
                may_introduce
                and not rest.startswith(" and ")
                and (case == "he" or (case == "him" and not _GOES_ON.match(rest)))
            )
            if is_due and (introduction := self._introduction(value, worded, has_room)):
                may_introduce = may_introduce and "," not in introduction
                return introduction
            if rest.startswith(", who"):
                self._introduced.add(value.id)
            name = self._person(value, "name" if rest.startswith((", who", "'s")) else case, company, worded)
            worded.ends_on = value if slot.end() == len(template) and name.endswith(value.short_name) else None
            return name

        worded.text = SLOT.sub(fill, template)
        worded.records += [pawn.origin.record.ref for pawn in company if pawn.origin and pawn.origin.how == "duplicate"]
        self._cited.update(worded.records)
        self.naming.has_read(worded.text)
        return worded

    def _is_a_star(self, pawn: Pawn) -> bool:
        return any(pawn is star for star in self._outline.stars)

    def _kind_of_group(self, pawns: list[Pawn], form: str, worded: WordedBeat) -> str:
        """ "The androids ", before a list of people who are all of one odd kind and new to the reader."""
        kinds = set(map(_odd_kind, pawns))
        is_new = self._outline.introductions and not any(self.naming.mentions[pawn.id] for pawn in pawns)
        is_new = is_new and not worded.introductions and "kind" not in self._introduced
        if (
            form
            or len(pawns) < 2
            or len(kinds) > 1
            or not all(kinds)
            or not is_new
            or "kind" in self.refused(worded.beat).parts
        ):
            return ""
        worded.parts["kind"] = f"the {plural(kinds.pop())} "
        worded.records += [pawn.profile.ref for pawn in pawns if pawn.profile]
        self._introduced |= {"kind", *(pawn.id for pawn in pawns)}
        return worded.parts["kind"]

    def _deeds(self, deeds: list[Beat], tense: str, worded: WordedBeat) -> str:
        """Each has its verb in both tenses, as "loses/lost". One that the checker objects to goes, if two are left."""
        refused = self.refused(worded.beat).parts
        choices = [choice for deed in deeds if deed.table not in refused and (choice := self.choose(deed))]
        told = []
        for deed, phrase in choices:
            template = _TWO_TENSES.sub(r"\1" if tense == "present" else r"\2", phrase.text)
            told.append(self.word(deed, deed, phrase, template, may_introduce=False))
            worded.parts |= {deed.table: told[-1].text} if len(choices) > 2 else {}
            worded.records += told[-1].records
        return listed([each.text for each in told])

    def _person(self, pawn: Pawn, case: str, company: list[Pawn], worded: WordedBeat) -> str:
        naming = self.naming
        if case in ALWAYS_PRONOUNS:
            return naming.own_pronoun(pawn, ALWAYS_PRONOUNS[case]) or ""
        may_be_a_pronoun = case != "name" and "pronouns" not in self.refused(worded.beat).parts
        if may_be_a_pronoun and (pronoun := naming.pronoun(pawn, "his" if case == "s" else case, company)):
            worded.parts["pronouns"] = pronoun
            return pronoun
        name = naming.name(pawn, in_full=case != "s")
        return possessive(name) if case == "s" else name

    def _introduction(self, pawn: Pawn, worded: WordedBeat, has_room: bool) -> str | None:
        """The name with a phrase that says who this is. A title before the name, as in "the raider", needs no room."""
        ways = () if pawn.id in self._introduced else self._outline.introductions.get(pawn.id, ())
        # Best of all is a tie to the other party.
        for way in sorted(ways, key=lambda way: way.slots.get("of") not in worded.beat.pawns):
            said = (*(self._cited if self.naming.mentions[pawn.id] else ()), *worded.records)
            if way.pools == ("tie",) and way.records[0] in said:
                # The story has said it in other words.
                if self._is_a_star(pawn):
                    continue
                return None
            for phrase in self._ways_to_introduce(way, worded):
                is_a_title = "%" in phrase.text
                is_too_late = self.naming.mentions[pawn.id] or self._used.count(phrase.signature) >= _MOST_TITLES
                if is_a_title and is_too_late and "of" not in way.slots:
                    return None
                # A reader needs to know whose kin someone is, even at the price of a clumsy sentence.
                is_kin = "of" in way.slots and not worded.introductions
                if has_room or is_kin or (is_a_title and "," not in phrase.text):
                    others = pawns_in(way.slots.get("of", []))
                    is_theirs = bool(others) and self.naming.is_the_subject(others[0])
                    refused = self.refused(way).parts
                    refused -= {"pronouns"}
                    refused |= set() if is_theirs else {"pronouns"}
                    who = self.word(way, way, phrase, phrase.text, may_introduce=False)
                    for other in () if is_theirs else others:
                        self.naming.set_aside(other)
                    name = self.naming.name(pawn, in_full=not others)
                    self._introduced |= {pawn.id, who.text}
                    worded.records += who.records
                    worded.introductions.append(f"{way.records} {phrase.text}")
                    worded.parts[worded.introductions[-1]] = who.text
                    return who.text.replace("%", name) if is_a_title else f"{name}, {who.text},"
        return None

    def _ways_to_introduce(self, way: Beat, worded: WordedBeat) -> list[Phrase]:
        """The columnist's own first. None that the reader has had, or that leans on someone whom they have not met."""
        beat, other = worded.beat, way.slots.get("of")
        if isinstance(other, Pawn) and way.pools == ("tie",):
            is_relevant = self._is_a_star(other) or other in beat.pawns or beat.table == "death"
            goes_without_saying = beat.table == "birth" and other in beat.pawns
            if goes_without_saying or not (is_relevant and self.naming.mentions[other.id]):
                return []
        is_too_early = way.when and not (beat.when and beat.when.start.tick > way.when.start.tick)
        if is_too_early and beat.pools[0] != "lead":
            return []
        voice, refused = self._style.voice.key, self.refused(worded.beat).parts
        fitting = [
            phrase
            for phrase in phrases(way.table, way.pools[0])
            if phrase.voice in (None, voice)
            and f"{way.records} {phrase.text}" not in refused
            and can_fill(phrase.needs, phrase.text, way)
            and not ("epithet" in phrase.needs and way.slots["epithet"] in self._introduced)
        ]
        # Not every star in one paper is "a former" something.
        return sorted(
            fitting, key=lambda phrase: (self._style.wear(phrase.signature) // _A_FASHION, phrase.voice is None)
        )


def _odd_kind(pawn: Pawn) -> str:
    """What sets a person apart from an ordinary colonist, if anything does."""
    if pawn.place == "slave":
        return "slave"
    return (pawn.species or "").rpartition(" ")[2] if pawn.humanlike and pawn.being != "human" else ""


def _opens_a_clause(text_before: str) -> bool:
    """A subject that comes after any other word is marked in its phrase, as {A:he}."""
    return not text_before.strip() or text_before.endswith((", and ", ", but ", " although ", " later "))


def _from_the_catalogue(beat: Beat) -> Iterator[tuple[Beat, Phrase]]:
    """The row's own headline or sentence, so that an event needs no phrase of ours to be printed."""
    # It has one record's words, and would tell a run as if that were all of it.
    if beat.source is None or beat.pools[0] in ("dek", "aside", "run", "group"):
        return
    # A memory's row speaks of whoever holds it, who may have had no part in the event.
    has_own_words = bool(phrases(beat.table, "one"))
    for record in (each for each in beat.source.records if each.kind != "memory" or not has_own_words):
        row = event_of(record)
        template = row and (row.headline if beat.pools[0] == "head" else row.text.removesuffix("."))
        if template:
            slots: dict[str, Filler] = dict(fields_of(record))
            slots |= {role.slot: pawn for role in record.roles for pawn in beat.source.pawns if pawn.id == role.pawn}
            first_word = template.split()[0]
            template = template.replace(first_word, uncapitalised(first_word), 1)
            yield Beat(beat.table, beat.pools, slots, beat.source.record_ids), Phrase(template)
