"""Sets an outline down as sentences: gives each beat its time, and joins those that belong together."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from newsroom.reporters.wire.english import times
from newsroom.reporters.wire.english.clauses import ClauseWriter, Refusals, WordedBeat
from newsroom.reporters.wire.english.grammar import capitalised, past_perfect, tidied
from newsroom.reporters.wire.english.phrasebook import SLOT, Phrase, phrases
from newsroom.reporters.wire.english.slots import beats_in
from newsroom.reporters.wire.english.style import Style
from newsroom.reporters.wire.english.timeline import ReadersClock
from newsroom.reporters.wire.plan.beats import Beat, Interval, Outline
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.draft import MAX_HEADLINE_CHARACTERS, MAX_WORDS, Draft, Sentence
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record

_LONGEST_SECOND_CLAUSE = 12
_MORE_FOR_ONE_SUBJECT = 4
# Words are kept back for how things stand, without which the story could mislead.
_ROOM_FOR_THE_ENDING = 70
_IS_COMPOUND = re.compile(r",|: |:times| (?:and|who|that|but|while) ")
_LAST_IN_A_LIST = " and "
_A_SHORT_CLAUSE = 7
_AT_ONE_TIME = 2 * TICKS_PER_HOUR
_TURNS_OF_A_FIGHT = ("downed", "death", "man_in_black", "kidnapping")
_PERFECT = re.compile(r"^{\w+} has (?:also |since )?(?=been |built |brought |had |\w+ed )")
_SUBJECT_TWICE = re.compile(r"^(\S+ )([^,]*), and \1")
_WHO, _THEN = "who", "then"
_JOINTS = {None: "", "and": ", and ", "but": ", but ", _WHO: ", who ", _LAST_IN_A_LIST: _LAST_IN_A_LIST}
_GIVES_A_TIME = re.compile(r"{(?:(?:last_)?day|gap|whole|when)")


@dataclass
class Typescript:
    """A draft, and the beats behind each of its lines, by place."""

    draft: Draft
    lines: dict[str, list[WordedBeat]] = field(default_factory=dict)


def typescript_of(outline: Outline, style: Style, refusals: dict[Beat, Refusals]) -> Typescript:
    paragraphs = _BodyWriter(outline, style, refusals).write()
    lines = {f"{at}.{index}": line for at, each in enumerate(paragraphs) for index, line in enumerate(each)}
    prefix = "in_brief" if outline.is_a_list else "looking_back" if outline.looks_back else ""
    heads = {}
    for where, beat in (("headline", outline.headline), ("dek", outline.dek)):
        opening = "".join(each.text for each in phrases("headline", prefix)) if where == "headline" else ""
        if beat and (worded := _head(outline, style, refusals, beat, opening, where == "headline")):
            lines[where], heads[where] = [worded], worded.text
    if "headline" in lines and "0.0" in lines:
        # A headline has no receipts of its own, so the lead carries those of any age that it gives.
        lines["0.0"][0].records += [id for id in lines["headline"][0].records if id in outline.profiles]
    body = [[_sentence(line) for line in paragraph] for paragraph in paragraphs]
    return Typescript(Draft(headline=heads.get("headline", ""), dek=heads.get("dek", ""), paragraphs=body), lines)


def _head(
    outline: Outline, style: Style, refusals: dict[Beat, Refusals], beat: Beat, opening: str, is_headline: bool
) -> WordedBeat | None:
    cast = [
        pawn
        for each in (beat, *(one for value in beat.slots.values() for one in beats_in(value)))
        for pawn in each.pawns
    ]
    while True:
        writer = ClauseWriter(replace(outline, stars=[], introductions={}), style, refusals)
        if (choice := writer.choose(beat)) is None:
            return None
        filled_from, phrase = choice
        template = phrase.text.replace("{when}", times.on_day(beat.when.start) if beat.when else "")
        worded = writer.word(beat, filled_from, phrase, template, may_introduce=False)
        if (twice := _SUBJECT_TWICE.match(worded.text)) and twice[1].strip() in (each.short_name for each in cast):
            worded.text = _SUBJECT_TWICE.sub(r"\1\2, and ", worded.text)
        worded.text = capitalised(tidied(f"{opening} {capitalised(worded.text)}"))
        worded.text = worded.text if is_headline else _stopped(worded.text)
        if not is_headline or (len(worded.text) <= MAX_HEADLINE_CHARACTERS and not (opening and ": " in phrase.text)):
            return worded
        writer.refused(beat).phrases.add(phrase.text)


def _stopped(text: str) -> str:
    return text if text.removesuffix("”").endswith((".", "?", "!")) else f"{text}."


def _sentence(line: list[WordedBeat]) -> Sentence:
    text = _stopped(capitalised(tidied("".join(each.text for each in line))))
    if line[0].beat.is_aside:
        return Sentence(text=text, aside=True)
    return Sentence(text=text, records=list(dict.fromkeys(id for each in line for id in each.records)))


class _Timed(NamedTuple):
    # The phrase, with the time in it unless that goes in front.
    template: str
    time: str = ""
    front: str = ""


class _BodyWriter:
    def __init__(self, outline: Outline, style: Style, refusals: dict[Beat, Refusals]) -> None:
        self._outline = outline
        self._style = style
        self._voice = style.voice
        self._writer = ClauseWriter(outline, style, refusals)
        self._timeline = ReadersClock(style.voice)
        # Of the latest clause, if it opened with a person.
        self._subject: Pawn | None = None
        self._words = 0
        # No aside opens a story, or follows another.
        self._has_just_joked = True

    def write(self) -> list[list[list[WordedBeat]]]:
        """Paragraphs of sentences of clauses."""
        paragraphs: list[list[list[WordedBeat]]] = []
        for beats in self._outline.paragraphs:
            paragraph: list[list[WordedBeat]] = []
            if self._outline.is_a_list:
                self._timeline.lose_track()
            self._add_all(paragraph, beats)
            if len(paragraph) == 1 and len(paragraphs) > 1 and len(paragraphs[-1]) < 4 and not self._outline.is_a_list:
                paragraphs[-1] += paragraph
            elif paragraph:
                paragraphs.append(paragraph)
        return paragraphs

    def _add_all(self, paragraph: list[list[WordedBeat]], beats: list[Beat]) -> None:
        for beat in beats:
            if self._add(paragraph, beat):
                self._add_all(paragraph, beat.details)

    def _add(self, paragraph: list[list[WordedBeat]], beat: Beat) -> bool:
        is_lead = not self._words
        if beat.pools == ("before",) and not self._timeline.is_set:
            # "Three days before" needs a day to count from.
            return False
        is_full = beat.table != "standing" and self._words > MAX_WORDS - _ROOM_FOR_THE_ENDING
        if is_full or (beat.is_aside and self._has_just_joked) or (choice := self._writer.choose(beat)) is None:
            return False
        filled_from, phrase = choice
        template, time, front = self._led_in(beat, phrase) or self._timed(beat, filled_from, phrase, is_lead)
        opening = SLOT.match(template)
        filler = filled_from.slots[opening[1]] if opening and opening[2] in (None, "he", "name") else None
        subject = filler if isinstance(filler, Pawn) else None
        said = " ".join(each.text for line in paragraph for each in line)
        if subject and subject is self._subject and " since " in said and beat.table != "death":
            template = template.replace(" has since ", " has also ")
        if " also " in said:
            template = template.replace(" also ", " ")
        joint = self._joint(paragraph[-1], beat, phrase, subject, time) if paragraph else None
        if joint is None and not time and self._is_next_blow(paragraph, beat):
            time = front = _THEN
        if joint is None:
            self._writer.naming.next_sentence(is_new_paragraph=not paragraph)
            paragraph.append([])
        elif opening and joint == _WHO:
            template, front = f"{template.removeprefix(opening[0])} {front}", ""
        elif opening and subject and subject is self._subject and joint == "and":
            template = template.removeprefix(opening[0])
        elif joint == _LAST_IN_A_LIST:
            # "Has a, and has b, and has c" becomes "has a, b and c".
            template = _PERFECT.sub("", template)
            paragraph[-1][-1].text = paragraph[-1][-1].text.replace(_LAST_IN_A_LIST, ", ", len(paragraph[-1]) > 1)
        may_introduce = not any(each.introductions for each in paragraph[-1])
        worded = self._writer.word(beat, filled_from, phrase, template, may_introduce)
        worded.text = f"{_JOINTS[joint]}{front.rstrip(',') if joint else front} {worded.text}"
        worded.time = time
        worded.parts |= ({time: time} if time else {}) | ({"joining": joint} if joint else {})
        paragraph[-1].append(worded)
        if is_lead:
            self._timeline.avoid_gaps_in(worded.text)
        if beat.strays:
            self._timeline.stray()
        self._subject, self._has_just_joked = subject, beat.is_aside
        self._words += len(worded.text.split())
        return True

    def _joint(
        self, sentence: list[WordedBeat], beat: Beat, phrase: Phrase, subject: Pawn | None, time: str
    ) -> str | None:
        """The word that ties this clause to the sentence before, or None if it should start its own."""
        last = sentence[-1]
        has_one_subject = subject is not None and subject is self._subject
        # After "hit Bo, and", a list of names would read as more victims.
        opens_with_a_list = phrase.text.startswith(("{As", "{Bs"))
        if "joining" in self._writer.refused(beat).parts or beat.is_aside or last.beat.is_aside or opens_with_a_list:
            return None
        if (
            has_one_subject
            and last.beat.pools[0] != "lead"
            and all(_PERFECT.match(each.text) for each in (phrase, last.phrase))
        ):
            return None if " and " in sentence[0].text or "," in phrase.text else _LAST_IN_A_LIST
        longest = (
            self._voice.joins_up_to
            + len(last.time.split()) * bool(last.beat.lead_in)
            + _MORE_FOR_ONE_SUBJECT * (has_one_subject + 2 * (beat.link == "and"))
        )
        is_long = len(last.text.split()) > longest or len(phrase.text.split()) > _LONGEST_SECOND_CLAUSE
        if is_long or len(sentence) > 1 or beat.lead_in or beat.is_a_return or "Day" in time or time.endswith(" on"):
            return None
        is_simple = not _IS_COMPOUND.search(f"{phrase.text} {last.phrase.text}")
        if (
            beat.link
            and "," not in last.phrase.text + phrase.text
            and not last.beat.table.startswith(("background", "tie"))
        ):
            return beat.link
        if not is_simple or self._outline.is_a_list or (last.beat.lead_in and (time or beat.table != "rescue")):
            return None
        if all(each.pools[0].startswith("life") for each in (beat, last.beat)):
            return "and" if has_one_subject else None
        if beat.when is None or last.beat.when is None:
            return None
        if subject and subject.named and subject is last.ends_on:
            return _WHO
        if not time and beat.when.start.tick - last.beat.when.end.tick > _AT_ONE_TIME:
            return None
        is_about_the_same = any(subject is pawn for pawn in last.beat.pawns)
        return (
            "and"
            if is_about_the_same or (not time and (len(last.text.split()) <= _A_SHORT_CLAUSE or beat.table == "rescue"))
            else None
        )

    def _is_next_blow(self, paragraph: list[list[WordedBeat]], beat: Beat) -> bool:
        """Whether it is the paragraph's one "then": a fall that came after two clauses with no time of their own."""
        before = [each for line in paragraph for each in line]
        if (
            len(before) < 2
            or any(each.time == _THEN or each.beat.is_a_return for each in before)
            or _THEN in self._writer.refused(beat).parts
        ):
            return False
        last = before[-1].beat.when
        is_later = beat.when is not None and last is not None and beat.when.start.tick > last.end.tick
        is_a_turn = beat.table in _TURNS_OF_A_FIGHT and not beat.is_a_return and "n" not in beat.slots
        # Several things may have gone on past it.
        has_moved_on = before[-1].time or _GIVES_A_TIME.search(before[-1].phrase.text) or "n" in before[-1].beat.slots
        return is_later and is_a_turn and not has_moved_on

    def _led_in(self, beat: Beat, phrase: Phrase) -> _Timed | None:
        template = phrase.text.removeprefix("{when}, ")
        if beat.lead_in is None or beat.when is None or _GIVES_A_TIME.search(template):
            return None
        # Unless the lead gave the day, "two hours earlier" has nothing to count from.
        lead_in = beat.lead_in if self._timeline.is_set else replace(beat.lead_in, pools=beat.lead_in.pools[-1:])
        if isinstance(gap := lead_in.slots.get("gap"), Interval) and not self._timeline.can_count_back(gap):
            lead_in = replace(lead_in, slots={name: value for name, value in lead_in.slots.items() if name != "gap"})
        if (choice := self._writer.choose(lead_in)) is None:
            return None
        words = self._writer.word(beat.lead_in, *choice, choice[1].text, may_introduce=False).text
        is_worn = self._style.wear(choice[1].signature)
        if is_worn or words in self._writer.refused(beat).parts:
            return None
        self._timeline.begin_at(beat.when, words)
        return _Timed(template, words, words)

    def _timed(self, beat: Beat, filled_from: Beat, phrase: Phrase, is_lead: bool) -> _Timed:
        """Nothing goes without its time, unless the reader's clock is already there."""
        template, timeline = phrase.text, self._timeline
        if beat.when is None or " since " in template:
            if beat.when or beat.pools[0].startswith("life"):
                timeline.lose_track()
            return _Timed(template)
        if "{when}" not in template:
            if (is_lead or self._outline.is_a_list) and ":" in filled_from.table:
                if (
                    "{day}" in template
                    and "{last_day}" not in template
                    and isinstance(day := filled_from.slots["day"], Record)
                ):
                    timeline.move_to(Interval(day, day), (), is_lead)
                return _Timed(template)
            if (
                _GIVES_A_TIME.search(template)
                or beat.pools[0] == "outcome"
                or (beat.is_timeless and timeline.is_in_the_scene(beat.when))
            ):
                timeline.pass_to(beat.when.end)
                return _Timed(template)
        when = beat.when if filled_from is beat else Interval(beat.when.end, beat.when.end)
        if timeline.goes_back(when) and ":" not in filled_from.table:
            template = past_perfect(template)
        time = timeline.move_to(when, self._writer.refused(beat).parts, is_lead)
        if template.startswith("{when}, "):
            return _Timed(template.removeprefix("{when}, "), time, time and f"{time},")
        if "{when}" in template:
            return _Timed(template.replace("{when}", time), time)
        is_its_turn_at_the_end = is_lead or self._outline.is_a_list or len(timeline.endings) % 3 == 0
        if is_its_turn_at_the_end and time != "later" and not _IS_COMPOUND.search(template):
            return _Timed(f"{template} {time}", time)
        return _Timed(template, time, time and f"{time},")
