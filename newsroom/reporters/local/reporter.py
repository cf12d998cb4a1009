from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.checks.checking import check
from newsroom.columnists import columnist_of
from newsroom.models.conversation import Ask, Conversation, NoAnswer
from newsroom.models.interface import Request, quoted
from newsroom.models.spending import Meter
from newsroom.reporters.briefing import reminder
from newsroom.reporters.bundles import Bundle, bundle, spell_out
from newsroom.reporters.dossier import MAX_NOTE_CHARACTERS, cast_of, point_of, untold_deaths, within
from newsroom.reporters.interface import Assignment, Filing, NoDraft
from newsroom.reporters.local import steps
from newsroom.reporters.material import Exhibit, material_for
from newsroom.reporters.tools import Facts, standing_facts
from studio_schemas.draft import Draft, Problem, Sentence
from studio_schemas.pawn import Pawn

MAX_REPAIRS = 2
_MAX_RECORDS = 6
# In bytes. With the rules and the answer, it fits a context of 4,096 tokens.
_RECORDS_ROOM = 1800
_MAX_CAST = 4
_SENTENCES_A_PARAGRAPH = 3


class LocalReporter:
    name = "local"
    # One small server answers one request at a time, and a second story would push the first out of its cache.
    side_by_side = 1

    def __init__(self, meter: Meter) -> None:
        self.meter = meter

    def opening(self, archive: Archive, assignment: Assignment) -> Request:
        return _Copy(archive, assignment, self.meter).opening()

    def write(self, archive: Archive, assignment: Assignment) -> Filing:
        copy = _Copy(archive, assignment, self.meter)
        latest = assignment.story.latest
        if latest and latest.author == self.name and latest.verdict and _only_headings_failed(latest.verdict.problems):
            copy.sentences = [sentence for _, sentence in latest.draft.sentences()]
            copy.write_headings()
        elif copy.write_lead():
            copy.write_body()
            copy.write_headings()
        return Filing(copy.draft(), f"{columnist_of(assignment.story.pitch).name}, written by a local model")


def _only_headings_failed(problems: list[Problem]) -> bool:
    return bool(problems) and all(problem.where in ("headline", "dek") for problem in problems)


class _Copy:
    """One draft in the making."""

    def __init__(self, archive: Archive, assignment: Assignment, meter: Meter) -> None:
        self._archive = archive
        self._say = assignment.say
        self._ask: Ask = partial(meter.ask, archive, assignment.story.id, "reporting")
        self._leads = _leads(archive, assignment)
        if not self._leads:
            raise NoDraft("The pitch has no records to report.")
        self._brief = _brief(archive, assignment)
        self.sentences: list[Sentence] = []
        self._headings = {"headline": assignment.story.pitch.topic, "dek": ""}

    def opening(self) -> Request:
        return steps.lead(self._leads[0], self._brief)

    def draft(self) -> Draft:
        starts = range(0, len(self.sentences), _SENTENCES_A_PARAGRAPH)
        paragraphs = [self.sentences[start : start + _SENTENCES_A_PARAGRAPH] for start in starts]
        return Draft(paragraphs=paragraphs, **self._headings)

    def write_lead(self) -> bool:
        """The main news is never cut. If it cannot be told truly, it is filed as it is, and fails."""
        self._say("Writing the lead")
        return self._add(self._answer(self.opening()), may_cut=False)

    def write_body(self) -> None:
        self._say("Writing the body")
        # A story can stand without the rest.
        if rest := self._leads[1:]:
            with suppress(NoAnswer):
                for claim in self._answer(steps.body(rest, self._text(), self._brief))["claims"]:
                    self._add(claim)
        with suppress(NoAnswer):
            self._add(self._answer(steps.aside(self._text(), self._brief)))

    def write_headings(self) -> None:
        self._say("Writing the headline")
        for part in self._headings:
            request = steps.heading(part, self.sentences[0].text, self._brief)
            for repairs_left in range(MAX_REPAIRS, -1, -1):
                if not (problems := self._try(self._answer(request), partial(self._put_heading, part))):
                    break
                if part == "dek" and not repairs_left:
                    self._headings[part] = ""
                request = steps.repair(problems, self._facts(self.sentences[0].records), self._brief, may_cut=False)

    def _add(self, answer: dict[str, Any], may_cut: bool = True) -> bool:
        """Adds a sentence, and asks for it again alone while it fails. Says whether it passed."""
        for repairs_left in range(MAX_REPAIRS, -1, -1):
            told = [sentence.text for sentence in self.sentences]
            if not answer or answer["text"] in told:
                return False
            cited = spell_out(self._archive, answer.get("records", []))
            self.sentences.append(Sentence(text=answer["text"], records=cited, aside=not cited))
            if not (problems := self._try(answer, self._put_last_sentence, told)):
                return True
            if may_cut or repairs_left:
                self.sentences.pop()
            if repairs_left:
                self._say("Mending a sentence")
                offer_cut = may_cut and repairs_left == 1
                answer = self._answer(steps.repair(problems, self._facts(cited), self._brief, offer_cut))
        return False

    def _try(self, answer: dict[str, Any], put: Callable[[str], str], told: Collection[str] = ()) -> list[Problem]:
        """Leaves in place the first wording that passes, or else the first, whose problems it gives."""
        for text in (answer["text"], *answer.get("or", ())):
            if text not in told and not self._problems(put(text)):
                return []
        return self._problems(put(answer["text"]))

    def _put_heading(self, part: str, text: str) -> str:
        self._headings[part] = text
        return part

    def _put_last_sentence(self, text: str) -> str:
        self.sentences[-1].text = text.strip()
        where, _ = list(self.draft().sentences())[-1]
        return where

    def _answer(self, request: Request) -> dict[str, Any]:
        return Conversation(self._ask, request).moves()[0].arguments.model_dump()

    def _problems(self, where: str) -> list[Problem]:
        return [problem for problem in check(self._archive, self.draft()).problems if problem.where == where]

    def _text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def _facts(self, ids: list[str]) -> list[Facts]:
        found = lookup.records(self._archive, ids)
        runs = bundle(self._archive, (found[cited] for cited in ids if cited in found))
        return _shown(Exhibit(self._archive, run) for run in runs)


def _leads(archive: Archive, assignment: Assignment) -> list[Facts]:
    """The main news with its setting, the death of anyone whom the story is about, and then the rest."""
    groups = material_for(archive, assignment)
    items = [item for group in islice(groups, 2 * _MAX_RECORDS) for item in group]
    main = items[: 2 if items and items[0].setting else 1]
    records = [item.record for item in main]
    deaths = untold_deaths(archive, records, cast_of(archive, assignment.story.pitch.pawns, records))
    return _shown([*main, *(Exhibit(archive, Bundle([each])) for each in deaths), *items])


def _shown(items: Iterable[Exhibit]) -> list[Facts]:
    # A small model shown two records of one event tells it twice.
    events: dict[str, Exhibit] = {}
    for item in items:
        events.setdefault(item.record.occasion, item)
    facts = [
        {key: fact for key, fact in item.facts.items() if key not in ("hour", "began")}
        for item in islice(events.values(), _MAX_RECORDS)
    ]
    return within(_RECORDS_ROOM, facts) or facts[:1]


def _brief(archive: Archive, assignment: Assignment) -> steps.Brief:
    story = assignment.story
    cast = cast_of(archive, story.pitch.pawns, assignment.leads)[:_MAX_CAST]
    pronouns = {pawn.short_name: {"Male": "he", "Female": "she"}.get(pawn.gender or "") for pawn in cast}
    parts = []
    if point := point_of(archive, assignment):
        parts.append(quoted("point", point))
    if known := {name: pronoun for name, pronoun in pronouns.items() if pronoun}:
        parts.append(quoted("pronouns", known))
    if cast:
        parts.append(quoted("today", {pawn.short_name: _standing(pawn) for pawn in cast}))
    if story.note:
        parts.append(quoted("editors_note", story.note[:MAX_NOTE_CHARACTERS]))
    return steps.Brief(reminder(columnist_of(story.pitch)), "".join(f"{part}\n" for part in parts))


def _standing(pawn: Pawn) -> Facts:
    return {key: fact for key, fact in standing_facts(pawn).items() if key in ("status", "side", "minor", "being")}
