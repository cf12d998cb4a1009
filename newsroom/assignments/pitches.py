"""A story that the editor asks for: by a topic in words, by a pawn, or by its records."""

import re
from collections.abc import Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.people import find_pawns, known_pawns
from newsroom.archive.search import NEWS, search
from newsroom.assignments.editor import pitch_about, pitch_on
from newsroom.columnists import columnist_for
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.pitch import open_story
from studio_schemas.catalogue.words.grammar import DETERMINERS, PREPOSITIONS
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.errors import Refusal
from studio_schemas.pawn import Pawn
from studio_schemas.wording import did_you_mean

MAX_TOPIC_CHARACTERS = 300
MAX_RECORDS = 100
_SEARCHED = 50
_TOPIC_WORDS = 8
# Search wants every word, and these are in a topic only to make it a phrase.
_FILLER = frozenset(
    f"{DETERMINERS} {PREPOSITIONS} and or his her who whom why how is are was were do does did keep story news".split()
)


def pitch_story(
    archive: Archive,
    *,
    topic: str | None = None,
    pawn: str | None = None,
    records: Sequence[str] = (),
    reserved_for: str | None = None,
) -> Ticket:
    """Unreported news is preferred, but the editor may go back to anything."""
    topic = " ".join((topic or "").split())
    if len(topic) > MAX_TOPIC_CHARACTERS:
        raise Refusal(f"A topic can be {MAX_TOPIC_CHARACTERS} characters at most. A few words work best.")
    star = _pawn(archive, pawn) if pawn else None
    with archive.transaction():
        if records:
            pitch = pitch_on(archive, _checked(archive, records), None, topic or None)
        elif topic:
            pitch = _on_topic(archive, topic, star)
        else:
            pitch = pitch_about(archive, star) if star else None
        if pitch is None and reserved_for == EDITOR:
            pitch = Pitch(topic=topic or (star.name if star else "A new story"), pawns=[star.id] if star else [])
            pitch.columnist = columnist_for(pitch)
        elif pitch is None:
            hint = "`tattler search` shows what the archive holds." if topic else ""
            raise Refusal(_advice(archive, topic, star, records), hint=hint)
        # The editor's records all go to the reporter, profiles and totals included.
        pitch.leads = list(dict.fromkeys([*pitch.leads, *records]))
        return open_story(archive, pitch, EDITOR, reserved_for)


def _pawn(archive: Archive, name: str) -> Pawn:
    return (list(lookup.pawns(archive, [name]).values()) or known_pawns(archive, name))[0]


def _checked(archive: Archive, ids: Sequence[str]) -> Sequence[str]:
    if len(ids) > MAX_RECORDS:
        raise Refusal(f"A story can start from {MAX_RECORDS} records at most. Pick the ones that matter.")
    found = lookup.records(archive, ids)
    for record_id in ids:
        if record_id not in found:
            raise Refusal(f"There is no record {record_id[:60]}.", hint="`tattler search` shows the ids.")
        if found[record_id].standing != "current":
            raise Refusal(f"{record_id} may have been undone by a reload, so it cannot be reported.")
    return ids


def _on_topic(archive: Archive, topic: str, star: Pawn | None) -> Pitch | None:
    namesakes = [] if star or len(topic.split()) > 3 else find_pawns(archive, topic)
    if namesakes and topic.casefold() in (namesakes[0].name.casefold(), namesakes[0].short_name.casefold()):
        return pitch_about(archive, namesakes[0], topic)
    words = [word for word in re.findall(r"[\w'’-]+", topic.lower()) if word not in _FILLER][:_TOPIC_WORDS]
    known = [word for word in words if search(archive, word, kind=NEWS, limit=0).total]
    if not known or 2 * len(known) < len(words):
        return None
    found = search(archive, " ".join(known), pawn=star.id if star else None, kind=NEWS, limit=_SEARCHED).records
    return pitch_on(archive, [record.id for record in found], star, topic)


def _advice(archive: Archive, topic: str, star: Pawn | None, records: Sequence[str]) -> str:
    if records:
        return "Those records say how things stand, and report no event. Add one that does, or pitch the colonist."
    if topic:
        about = f" about {star.short_name}" if star else ""
        names = {pawn.short_name for pawn in lookup.pawns(archive).values() if pawn.ever_colonist}
        unknown = (word for word in topic.split()[:_TOPIC_WORDS] if not find_pawns(archive, word))
        guess = next(filter(None, (did_you_mean(word, names) for word in unknown)), "")
        return (
            f"Nothing on record{about} fits “{topic}”.{guess} Try fewer or plainer words, such as “raid” or “party”,"
            " or a colonist's name."
        )
    if star:
        return f"Nothing that {star.short_name} has done is on record yet. Play on, and ingest a later save."
    return "Give a topic, a colonist or some record ids to start a story from."
