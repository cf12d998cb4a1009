"""Sets an outline down as sentences: gives each beat its time, and joins those that belong together."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from newsroom.reporters.wire.english import times
from newsroom.reporters.wire.english.clauses import ClauseWriter, Refusals, WordedBeat
from newsroom.reporters.wire.english.grammar import capitalised, past_perfect, tidied
from newsroom.reporters.wire.english.phrasebook import SLOT, Phrase, phrases
from newsroom.reporters.wire.english.style import Style
from newsroom.reporters.wire.english.timeline import ReadersClock
from newsroom.reporters.wire.plan.beats import Beat, Interval, Outline
from studio_schemas.draft import MAX_HEADLINE_CHARACTERS, MAX_WORDS, Draft, Sentence
from studio_schemas.pawn import Pawn

_LONGEST_SECOND_CLAUSE = 12
# Words are kept back for how things stand, without which the story could mislead.
_ROOM_FOR_THE_ENDING = 90
_IS_COMPOUND = re.compile(r",|: |:times| (?:and|who|that|but|while) ")
_LAST_IN_A_LIST = " and "
_JOINTS = {None: "", "and": ", and ", "but": ", but ", _LAST_IN_A_LIST: _LAST_IN_A_LIST}
_DATES = re.compile(r"{(?:last_)?day")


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
    body = [[_sentence(line) for line in paragraph] for paragraph in paragraphs]
    return Typescript(Draft(headline=heads.get("headline", ""), dek=heads.get("dek", ""), paragraphs=body), lines)


def _head(
    outline: Outline, style: Style, refusals: dict[Beat, Refusals], beat: Beat, opening: str, is_headline: bool
) -> WordedBeat | None:
    while True:
        writer = ClauseWriter(replace(outline, stars=[], introductions={}), style, refusals)
        if (choice := writer.choose(beat)) is None:
            return None
        filled_from, phrase = choice
        template = phrase.text.replace("{when}", times.on_day(beat.when.start) if beat.when else "")
        worded = writer.word(beat, filled_from, phrase, template, may_introduce=False)
        worded.text = capitalised(tidied(f"{opening} {capitalised(worded.text)}")) + ("" if is_headline else ".")
        if not is_headline or len(worded.text) <= MAX_HEADLINE_CHARACTERS:
            return worded
        writer.refused(beat).phrases.add(phrase.text)


def _sentence(line: list[WordedBeat]) -> Sentence:
    text = capitalised(tidied("".join(each.text for each in line)))
    text += "" if text.endswith((".", "?", "!")) else "."
    if line[0].beat.is_aside:
        return Sentence(text=text, aside=True)
    return Sentence(text=text, records=list(dict.fromkeys(id for each in line for id in each.records)))


def _is_a_sidelight(beat: Beat) -> bool:
    return beat.pools[0].startswith("also")


class _Timed(NamedTuple):
    # The phrase, with the time in it unless that goes in front.
    template: str
    time: str = ""
    goes_in_front: bool = False


class _BodyWriter:
    def __init__(self, outline: Outline, style: Style, refusals: dict[Beat, Refusals]) -> None:
        self._outline = outline
        self._voice = style.voice
        self._writer = ClauseWriter(outline, style, refusals)
        self._timeline = ReadersClock(style.voice)
        # Of the latest clause, if it opened with a person.
        self._subject: Pawn | None = None
        self._words = 0

    def write(self) -> list[list[list[WordedBeat]]]:
        """Paragraphs of sentences of clauses."""
        paragraphs: list[list[list[WordedBeat]]] = []
        for beats in self._outline.paragraphs:
            paragraph: list[list[WordedBeat]] = []
            if self._outline.is_a_list:
                self._timeline.lose_track()
            for beat in beats:
                if self._add(paragraph, beat, is_lead=not paragraphs and not paragraph):
                    for detail in beat.details:
                        self._add(paragraph, detail, is_lead=False)
            if len(paragraph) == 1 and len(paragraphs) > 1 and len(paragraphs[-1]) < 4 and not self._outline.is_a_list:
                paragraphs[-1] += paragraph
            elif paragraph:
                paragraphs.append(paragraph)
        return paragraphs

    def _add(self, paragraph: list[list[WordedBeat]], beat: Beat, is_lead: bool) -> bool:
        is_full = beat.when is not None and self._words > MAX_WORDS - _ROOM_FOR_THE_ENDING
        if is_full or (choice := self._writer.choose(beat)) is None:
            return False
        filled_from, phrase = choice
        template, time, goes_in_front = self._timed(beat, filled_from, phrase, is_lead)
        if any(" also " in each.text for line in paragraph for each in line):
            template = template.replace(" also ", " ")
        opening = SLOT.match(template)
        filler = filled_from.slots[opening[1]] if opening and opening[2] in (None, "he", "name") else None
        subject = filler if isinstance(filler, Pawn) else None
        joint = self._joint(paragraph[-1], beat, phrase, subject, time) if paragraph else None
        front = f"{time}{'' if joint else ','} " if goes_in_front and time else ""
        if joint is None:
            self._writer.naming.next_sentence(is_new_paragraph=not paragraph)
            paragraph.append([])
        elif opening and subject and subject is self._subject and joint == "and":
            template = template.removeprefix(opening[0])
            if _is_a_sidelight(beat):
                # "Has a, and has b, and has c" becomes "has a, b and c".
                template, joint = template.replace(" has ", " ", 1).replace(" also ", " "), _LAST_IN_A_LIST
                paragraph[-1][-1].text = paragraph[-1][-1].text.replace(_LAST_IN_A_LIST, ", ", len(paragraph[-1]) > 1)
        may_introduce = not any(each.introductions for each in paragraph[-1])
        worded = self._writer.word(beat, filled_from, phrase, template, may_introduce)
        worded.text = f"{_JOINTS[joint]}{front}{worded.text}"
        worded.time = time
        worded.parts |= ({time: time} if time else {}) | ({"joining": joint} if joint else {})
        paragraph[-1].append(worded)
        if is_lead:
            self._timeline.avoid_gaps_in(worded.text)
        self._subject = subject
        self._words += len(worded.text.split())
        return True

    def _joint(
        self, sentence: list[WordedBeat], beat: Beat, phrase: Phrase, subject: Pawn | None, time: str
    ) -> str | None:
        """The word that ties this clause to the sentence before, or None if it should start its own."""
        last = sentence[-1]
        is_unjoined = "joining" in self._writer.refused(beat).parts
        if _is_a_sidelight(beat) and _is_a_sidelight(last.beat) and subject and subject is self._subject:
            return None if is_unjoined or " and " in sentence[0].text else "and"
        if len(sentence) > 1 or beat.is_aside or time.startswith("on Day"):
            return None
        is_long = len(last.text.split()) > self._voice.joins_up_to or len(phrase.text.split()) > _LONGEST_SECOND_CLAUSE
        if is_long or is_unjoined:
            return None
        if beat.link and "," not in last.phrase.text + phrase.text:
            return beat.link
        if _IS_COMPOUND.search(f"{phrase.text} {last.phrase.text}") or self._outline.is_a_list:
            return None
        if all(each.pools[0].startswith("life") for each in (beat, last.beat)):
            return "and" if subject and subject is self._subject else None
        if beat.when is None or last.beat.when is None:
            return None
        if subject is None:
            return "and" if self._subject is None and not time else None
        return "and" if any(subject is pawn for pawn in last.beat.pawns) else None

    def _timed(self, beat: Beat, filled_from: Beat, phrase: Phrase, is_lead: bool) -> _Timed:
        template, timeline = phrase.text, self._timeline
        if beat.is_timeless and "{when}" not in template:
            return _Timed(template)
        # A shape's own words say where the time goes, and words that look back from press time need none.
        sets_its_own = filled_from.table.startswith("shape:") or " since " in template
        if beat.when is None or (sets_its_own and "{when}" not in template):
            if beat.when and _DATES.search(template) and not is_lead:
                timeline.pass_to(beat.when.end)
            elif (beat.when and not is_lead) or beat.pools[0].startswith("life"):
                timeline.lose_track()
            return _Timed(template)
        when = beat.when if filled_from is beat else Interval(beat.when.end, beat.when.end)
        if timeline.goes_back(when) and not sets_its_own:
            template = past_perfect(template)
        time = timeline.move_to(when, self._writer.refused(beat).parts, is_lead)
        if template.startswith("{when}, "):
            return _Timed(template.removeprefix("{when}, "), time, goes_in_front=True)
        if "{when}" in template:
            return _Timed(template.replace("{when}", time), time)
        is_its_turn_at_the_end = is_lead or self._outline.is_a_list or len(timeline.endings) % 3 == 0
        if is_its_turn_at_the_end and time != "later" and not _IS_COMPOUND.search(template):
            return _Timed(f"{template} {time}", time)
        return _Timed(template, time, goes_in_front=True)
