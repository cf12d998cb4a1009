"""A story that the editor asks for: by a topic in words, by a pawn, or by its records."""

from collections.abc import Sequence
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.people import known_pawns
from newsroom.assignments.editor import finder_for, pitch_about, pitch_on, plan_edition
from newsroom.columnists import columnist_for
from newsroom.topics.explaining import why_nothing
from newsroom.topics.matching import TopicMatch, match_topic
from newsroom.topics.terms import Term
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.pitch import open_story
from studio_schemas.catalogue import news_value
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.errors import Refusal
from studio_schemas.pawn import Pawn

MAX_TOPIC_CHARACTERS = 300
MAX_RECORDS = 100
LEADS_OFFERED = 8
_NEARLY_AS_BIG = 0.8


class PitchPlan(NamedTuple):
    pitch: Pitch | None
    # How the topic was understood, if there was one.
    match: TopicMatch | None = None
    # The assignment editor's own line on the story, or else why there is none.
    description: str = ""
    refusal: str = ""


def plan_pitch(
    archive: Archive, *, topic: str | None = None, pawn: str | None = None, records: Sequence[str] = ()
) -> PitchPlan:
    """Stores nothing. Unreported news is preferred, but the editor may go back to anything."""
    topic = _one_line(topic)
    star = _pawn(archive, pawn) if pawn else None
    match = None
    if records:
        pitch = pitch_on(archive, _reportable(archive, records))
        refusal = "Those records say how things stand, and report no event. Add one that does, or pitch the colonist."
    elif topic:
        chosen = [Term("who", 0, 0, star.short_name, pawns=frozenset([star.id]))] if star else []
        match = match_topic(archive, topic, chosen)
        pitch = _on_match(archive, match)
        refusal = (
            "What is on record of that is too slight for a story." if match.records else why_nothing(archive, match)
        )
    elif star:
        pitch = pitch_about(archive, star)
        refusal = f"Nothing that {star.short_name} has done is on record yet. Play on, and save again."
    else:
        pitch, refusal = None, "Give a topic, a colonist or some records to start a story from."
    if pitch is None:
        return PitchPlan(None, match, refusal=refusal)
    # The editor's records all go to the reporter, profiles and totals included.
    asked = {"topic": topic or pitch.topic, "leads": list(dict.fromkeys([*pitch.leads, *records]))}
    return PitchPlan(pitch.model_copy(update=asked), match, pitch.topic)


def pitch_story(
    archive: Archive,
    *,
    topic: str | None = None,
    pawn: str | None = None,
    records: Sequence[str] = (),
    reserved_for: str | None = None,
) -> Ticket:
    """A story that the editor writes by hand may start from nothing."""
    plan = plan_pitch(archive, topic=topic, pawn=pawn, records=records)
    if plan.pitch:
        return open_story(archive, plan.pitch, EDITOR, reserved_for)
    if reserved_for != EDITOR:
        raise Refusal(plan.refusal, hint="`tattler pitch --leads` lists the best stories not yet told.")
    stars = [_pawn(archive, pawn)] if pawn else []
    title = _one_line(topic) or (stars[0].name if stars else "A new story")
    pitch = Pitch(topic=title, pawns=[star.id for star in stars], leads=list(dict.fromkeys(records)))
    return open_story(archive, pitch.model_copy(update={"columnist": columnist_for(pitch)}), EDITOR, reserved_for)


def _on_match(archive: Archive, match: TopicMatch) -> Pitch | None:
    if not match.records:
        return None
    terms = [term for term in match.terms if term not in match.left_aside]
    people = [term.pawns for term in terms if term.kind == "who"]
    star = next((pawn for ids in people[:1] if len(ids) == 1 for pawn in lookup.pawns(archive, ids).values()), None)
    if star and len(terms) == 1:
        return pitch_about(archive, star)
    if not terms and (best := plan_edition(archive, 1)):
        return best[0]
    # Going back beyond the records that the lead finder holds takes seconds in an old colony, and is only worth it for
    # news that is clearly bigger.
    at_hand = finder_for(archive).chronicle.by_record
    held = [record for record in match.records if record.id in at_hand]
    is_enough = held and news_value(held[0]) >= _NEARLY_AS_BIG * news_value(match.records[0])
    return pitch_on(archive, [record.id for record in (held if is_enough else match.records)], star)


def _one_line(topic: str | None) -> str:
    topic = " ".join((topic or "").split())
    if len(topic) > MAX_TOPIC_CHARACTERS:
        raise Refusal(f"A topic can be {MAX_TOPIC_CHARACTERS} characters at most. A few words work best.")
    return topic


def _pawn(archive: Archive, name: str) -> Pawn:
    return (list(lookup.pawns(archive, [name]).values()) or known_pawns(archive, name))[0]


def _reportable(archive: Archive, ids: Sequence[str]) -> Sequence[str]:
    if len(ids) > MAX_RECORDS:
        raise Refusal(f"A story can start from {MAX_RECORDS} records at most. Pick the ones that matter.")
    found = lookup.records(archive, ids)
    for record_id in ids:
        if record_id not in found:
            raise Refusal(f"There is no record {record_id[:60]}.", hint="`tattler search` shows the ids.")
        if found[record_id].standing != "current":
            raise Refusal(f"{record_id} may have been undone by a reload, so it cannot be reported.")
    return ids
