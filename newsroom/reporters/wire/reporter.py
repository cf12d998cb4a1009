"""The wire plans a story, words it, and words again whatever the checker turns down."""

import re
from collections.abc import Iterator
from functools import partial

from newsroom.archive import news_queries
from newsroom.archive.database import Archive
from newsroom.assignments.editor import lead_for
from newsroom.checks.checking import check
from newsroom.columnists import columnist_for
from newsroom.config.settings import load_settings
from newsroom.reporters.interface import Assignment, Filing, NoDraft
from newsroom.reporters.wire.english.clauses import Refusals, WordedBeat
from newsroom.reporters.wire.english.phrasebook import SLOT, phrases
from newsroom.reporters.wire.english.sentences import Typescript, typescript_of
from newsroom.reporters.wire.english.slots import can_say
from newsroom.reporters.wire.english.style import Style, voice_of
from newsroom.reporters.wire.plan.beats import Beat, Outline
from newsroom.reporters.wire.plan.outline import outline_for
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Problem, Verdict

BYLINE = "The Tattler Wire, a rule-based writer"

_MOST_DRAFTS = 30
# About three editions. No aside from these runs again.
_REMEMBERED_STORIES = 24
_AN_EDITION = 6
_ASKS_FOR_LESS = re.compile(r"\b(short(er|en)?|brief(er)?|trim|too long)\b", re.IGNORECASE)
_HEADS = ("headline", "dek")
# These rules object to a word itself, and no other name or time would mend it.
_ABOUT_WORDS = ("event", "object", "wording", "comparison", "negation", "motive", "absence", "aside", "order")


class WireReporter:
    name = "wire"
    # One at a time, so that each story can see what the last one said.
    side_by_side = 1

    def write(self, archive: Archive, assignment: Assignment) -> Filing:
        story = assignment.story
        pitch = story.pitch.model_copy(update={"leads": [record.id for record in assignment.leads]})
        if _ASKS_FOR_LESS.search((story.note or "").replace("too short", "")):
            pitch.steering = pitch.steering.model_copy(update={"length": "shorter"})
        return Filing(write_draft(archive, pitch, story.id, story.revision), BYLINE)


def write_draft(archive: Archive, pitch: Pitch, story_id: int = 0, revision: int = 0) -> Draft:
    *_, (draft, _) = attempts(archive, pitch, story_id, revision)
    return draft


def attempts(archive: Archive, pitch: Pitch, story_id: int = 0, revision: int = 0) -> Iterator[tuple[Draft, Verdict]]:
    """The first draft, and then one with other words wherever the checker objects, until it has no objection."""
    if (found := lead_for(archive, pitch)) is None:
        raise NoDraft("The wire writes from events on record, and this story has none. Write it by hand.")
    lead, finder = found
    recent = news_queries.recent_drafts(archive, _REMEMBERED_STORIES, besides=story_id)
    recent_text = "\n".join(line for draft in recent for line in draft.lines).lower()
    familiar = {id for draft in recent[:_AN_EDITION] for id in draft.cited}
    is_gentle = load_settings().tone == "gentle"
    style = Style(voice_of(columnist_for(pitch)), is_gentle, f"{lead.main.id} {revision}", recent_text)
    outline = outline_for(finder, lead, pitch.steering, is_gentle, familiar, partial(can_say, style=style))
    refusals: dict[Beat, Refusals] = {}
    for _ in range(_MOST_DRAFTS):
        typescript = typescript_of(outline, style, refusals)
        if set(lead.main.record_ids).isdisjoint(typescript.draft.cited) and not outline.is_a_list:
            raise NoDraft("The wire found no words for this news that the checker would pass. Write it by hand.")
        if _has_lost_its_point(outline, typescript) and lead.main.topic != "death":
            raise NoDraft("The wire found no words for the point of this story that the checker would pass.")
        verdict = check(archive, typescript.draft)
        yield typescript.draft, verdict
        problems = {each.where: each for each in reversed(verdict.problems) if each.where in typescript.lines}
        # A headline may fail only because the sentence that backs it has.
        problems = {where: each for where, each in problems.items() if where not in _HEADS} or problems
        if not problems:
            return
        for where, problem in problems.items():
            _refuse(typescript.lines[where], problem, refusals)


def _has_lost_its_point(outline: Outline, typescript: Typescript) -> bool:
    """The shape has words for its headline and its lead, and neither is in them."""
    lines = (typescript.lines.get(where, []) for where in ("headline", "0.0"))
    beats = (outline.headline, outline.paragraphs[0][0])
    own = [phrases(beat.table, beat.pools[0]) if beat.table.startswith("shape:") else () for beat in beats]
    return all(own) and not any(
        each.phrase in words for words, line in zip(own, lines, strict=True) for each in line[:1]
    )


def _refuse(line: list[WordedBeat], problem: Problem, refusals: dict[Beat, Refusals]) -> None:
    """Gives up as little as it can: the time, introduction or optional part at fault, and only then the phrase."""
    for each in line:
        refused = refusals[each.beat].parts
        for part, text in each.parts.items():
            if part not in refused and _is_at_fault(part, text, problem):
                refused.add(part)
                return
    words = problem.words or ""
    at_fault = (each for each in line if words and words in SLOT.sub("", each.phrase.text))
    if problem.rule in _ABOUT_WORDS and (worded := next(at_fault, None)):
        refusals[worded.beat].phrases.add(worded.phrase.text)
        return
    worded = line[-1]
    spare: list[str] = [part for part in ("joining", "pronouns") if part in worded.parts]
    spare += worded.introductions if problem.rule != "count" else []
    if problem.rule in ("day", "order") and worded.time:
        spare.append(worded.time)
    if spare:
        refusals[worded.beat].parts.add(spare[0])
    else:
        # The fault lay in the phrase, so all that was given up for it comes back.
        refusals[worded.beat] = Refusals({*refusals[worded.beat].phrases, worded.phrase.text})


def _is_at_fault(part: str, text: str, problem: Problem) -> bool:
    words = (problem.words or "").lower()
    if part == "exact counts":
        return problem.rule == "count" and text in words
    if part in ("pronouns", "joining"):
        return part == "pronouns" and (problem.rule == "gender" or words == text)
    return words in (text.lower() if len(words) > 3 else text.lower().split())
