"""Sets an outline down as sentences: gives each beat its time, and joins those that belong together."""

import re
from dataclasses import dataclass, field, replace

from newsroom.reporters.wire.english import times
from newsroom.reporters.wire.english.clauses import ClauseWriter, Refusals, WordedBeat
from newsroom.reporters.wire.english.grammar import capitalised, past_perfect, tidied
from newsroom.reporters.wire.english.phrasebook import SLOT, Phrase, phrases
from newsroom.reporters.wire.english.style import Style
from newsroom.reporters.wire.plan.beats import Beat, Interval, Outline
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.draft import MAX_HEADLINE_CHARACTERS, MAX_WORDS, Draft, Sentence
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record

# Marks the end of an opening time phrase, so that what follows is still known to open its clause.
_AFTER_TIME = "\0"
_LONGEST_SECOND_CLAUSE = 12
_NEARLY_NOW = 2 * TICKS_PER_HOUR
_IS_COMPOUND = re.compile(r",|: |:times| (?:and|who|that|but|while) ")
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
        worded = writer.word(beat, filled_from, phrase, template, introductions=0)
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


class _BodyWriter:
    def __init__(self, outline: Outline, style: Style, refusals: dict[Beat, Refusals]) -> None:
        self._outline = outline
        self._voice = style.voice
        self._writer = ClauseWriter(outline, style, refusals)
        # The time that the reader has in mind, and the lead's while the story is telling what came before it.
        self._now: Record | None = None
        self._present: Record | None = None
        self._times_used: list[str] = []
        self._subject: Pawn | None = None
        self._words = 0
        self._is_after_lead = False

    def write(self) -> list[list[list[WordedBeat]]]:
        paragraphs: list[list[list[WordedBeat]]] = []
        for beats in self._outline.paragraphs:
            paragraph: list[list[WordedBeat]] = []
            self._now = None if self._outline.is_a_list else self._now
            for beat in beats:
                if self._add(paragraph, beat, is_lead=not paragraphs and not paragraph):
                    for detail in beat.details:
                        self._add(paragraph, detail, is_lead=False)
            paragraphs += [paragraph] if paragraph else []
        return paragraphs

    def _add(self, paragraph: list[list[WordedBeat]], beat: Beat, is_lead: bool) -> bool:
        # Room is kept for how things stand, without which the story could mislead.
        if (beat.when and self._words > MAX_WORDS - 90) or (choice := self._writer.choose(beat)) is None:
            return False
        filled_from, phrase = choice
        template, time = self._timed(beat, filled_from, phrase, is_lead)
        if paragraph and any(" also " in each.text for line in paragraph for each in line):
            template = template.replace(" also ", " ")
        opening = SLOT.match(phrase.text)
        subject = filled_from.slots.get(opening[1]) if opening and opening[2] in (None, "he", "name") else None
        joint = self._joint(paragraph[-1], beat, phrase, subject, time) if paragraph and not beat.is_aside else None
        if joint is None:
            self._writer.naming.next_sentence(is_new_paragraph=not paragraph)
            paragraph.append([])
        elif subject is self._subject and joint == "and" and opening:
            template = template.replace(opening[0], "", 1).replace(f",{_AFTER_TIME}", _AFTER_TIME)
        if joint:
            template = template.replace(f",{_AFTER_TIME}", _AFTER_TIME)
        before, _, clause = template.rpartition(_AFTER_TIME)
        worded = self._writer.word(beat, filled_from, phrase, clause, introductions=2 if is_lead else 1)
        worded.text = f"{f', {joint} ' if joint else ''}{before} {worded.text}"
        worded.time = time
        worded.parts |= ({time: time} if time else {}) | ({"joining": joint} if joint else {})
        paragraph[-1].append(worded)
        self._subject = subject if isinstance(subject, Pawn) else None
        self._words += len(worded.text.split())
        return True

    def _joint(self, last: list[WordedBeat], beat: Beat, phrase: Phrase, subject: object, time: str) -> str | None:
        """The word that ties this clause to the sentence before, or None if it should start its own."""
        previous = last[-1]
        is_simple = not _IS_COMPOUND.search(f"{phrase.text} {previous.phrase.text}") or bool(
            beat.link and "," not in previous.text + phrase.text
        )
        is_short = (
            len(previous.text.split()) <= self._voice.joins_up_to and len(phrase.text.split()) <= _LONGEST_SECOND_CLAUSE
        )
        if len(last) > 1 or not (is_simple and is_short) or "joining" in self._writer.refused(beat).parts:
            return None
        if beat.link:
            return beat.link
        goes_on = isinstance(subject, Pawn) and any(subject is pawn for pawn in previous.beat.pawns)
        are_sidelights = all(each.pools[0].startswith("also") for each in (beat, previous.beat))
        if not time and beat.when and previous.beat.when and not (beat.pawns or previous.beat.pawns):
            return "and"
        if are_sidelights:
            return "and" if subject is self._subject else None
        return "and" if goes_on and beat.when and previous.beat.when and not self._outline.is_a_list else None

    def _timed(self, beat: Beat, filled_from: Beat, phrase: Phrase, is_lead: bool) -> tuple[str, str]:
        """The phrase with its time in place, and the words for that time."""
        template = phrase.text
        # A shape's own words say where the time goes, and so do words that look back from press time.
        is_untimed = filled_from.table.startswith("shape:") or " since " in template
        if beat.when is None or (is_untimed and "{when}" not in template):
            if beat.when and not is_lead:
                self._now = beat.when.end if _DATES.search(template) else None
            elif beat.pools[0].startswith("life"):
                self._now = self._present = None
            return template.replace("[ {when}]", ""), ""
        start, end = beat.when if filled_from is beat else (beat.when.end, beat.when.end)
        goes_back = self._is_after_lead and self._now is not None and start.tick < self._now.tick
        ways = [way for way in self._ways(start, end, goes_back) if way not in self._writer.refused(beat).parts]
        fresh = [way for way in ways[:2] if not way or way.split()[-1] not in self._times_used[-1:]]
        time = next(iter(fresh or ways), "")
        if goes_back:
            self._present, template = self._now, template if is_untimed else past_perfect(template)
        self._is_after_lead = is_lead
        self._times_used += time.split()[-1:]
        self._now = end
        if template.startswith("{when}, "):
            template = template.removeprefix("{when}, ")
        elif "{when}" in template:
            return template.replace("[ {when}]", " {when}").replace("{when}", time), time
        elif not _IS_COMPOUND.search(template) and (
            is_lead or self._outline.is_a_list or len(self._times_used) % 3 == 0
        ):
            return f"{template} {time}", time
        return f"{time},{_AFTER_TIME}{template}" if time else template, time

    def _ways(self, start: Record, end: Record, goes_back: bool) -> list[str]:
        if end.colony_day > start.colony_day and not goes_back:
            return times.over(self._now, Interval(start, end))
        if end.colony_day > start.colony_day:
            return times.over(None, Interval(start, end))
        if self._now is None:
            return times.anchors(start, self._voice.sets_the_scene and not self._outline.is_a_list)
        if goes_back:
            return times.before(self._now, start)
        if self._is_after_lead and start.colony_day == self._now.colony_day:
            return times.resuming(self._now, start)
        if self._present and start.tick >= self._present.tick - _NEARLY_NOW:
            present, self._present = self._present, None
            return times.resuming(present, start)
        if start.tick < self._now.tick:
            return [""] if start.colony_day == self._now.colony_day else [times.on_day(start)]
        return times.after(self._now, start, self._voice.by_the_clock)
