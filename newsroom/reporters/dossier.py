"""All that a reporter needs for a usual story, handed over with the pitch so that it need not search."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.search import search
from newsroom.assignments.editor import finder_for
from newsroom.assignments.shapes import BRIEFS, shapes
from newsroom.checks.counting import with_figure
from newsroom.columnists.notebook import notebook_for
from newsroom.config.settings import load_settings
from newsroom.models.interface import compact
from newsroom.reporters.bundles import Bundle, abridged
from newsroom.reporters.interface import Assignment, NoDraft
from newsroom.reporters.material import Exhibit, figure_for, material_for
from newsroom.reporters.tools import Facts, pawn_facts, record_facts, standing_facts, verdict_facts
from newsroom.reporters.wire.reporter import write_draft
from studio_schemas.catalogue import event_of, render
from studio_schemas.desk import Pitch
from studio_schemas.pawn import Aspect, Pawn
from studio_schemas.record import NOTICE_KINDS, Record

# The room in bytes for the whole, which keeps a first request under 6,000 tokens.
_WHOLE_ROOM = 6900
# The records, and how everyone in them stands, may take this much of it. Colour gets the rest.
_ESSENTIALS_ROOM = 5800
_TALLIES_ROOM = 450
_NOTEBOOK_ROOM = 500
_MAX_RELATIONS = 4
_MAX_PARTICULARS = 2
_ASPECTS_IN_BRIEF: tuple[Aspect, ...] = ("revived", "pregnant", "addiction", "chronic", "lost")
# Nineteen chats are no news, and nor are three parties. A tally needs this news value, for each time and in all.
_LEAST_VALUE, _LEAST_TOTAL_VALUE = 20, 75
MAX_NOTE_CHARACTERS = 2000


def dossier(archive: Archive, assignment: Assignment) -> Facts:
    story, pitch = assignment.story, assignment.story.pitch
    colony = lookup.colony(archive)
    heading = {
        "colony": colony.name,
        "today": colony.current_day,
        "topic": pitch.topic,
        "point": point_of(archive, assignment),
        "section": pitch.section,
        "tone": _tone(pitch),
    }
    items: list[Exhibit] = []
    left_out = 0
    for group in material_for(archive, assignment):
        more = [*items, *group]
        if left_out or (items and _size(heading | _essentials(archive, pitch, more)) > _ESSENTIALS_ROOM):
            left_out += 1
        else:
            items = more
    parts = heading | _essentials(archive, pitch, items) | {"leads_left_out": left_out}
    _add_colour(archive, pitch, items, parts)
    parts["editors_note"] = story.note and story.note[:MAX_NOTE_CHARACTERS]
    if story.latest:
        parts["last_draft"] = abridged(archive, story.latest.draft).model_dump(exclude_defaults=True)
        parts["problems"] = story.latest.verdict and verdict_facts(story.latest.verdict)["problems"]
    return {name: part for name, part in parts.items() if part}


def point_of(archive: Archive, assignment: Assignment) -> str | None:
    """Why this is a story, in the wire's headline and dek: a story shape holds no English of its own."""
    pitch = assignment.story.pitch
    if pitch.shape == BRIEFS:
        return "Unrelated items, a line or two each."
    if pitch.shape is None:
        return None
    try:
        draft = write_draft(archive, pitch.model_copy(update={"leads": [each.id for each in assignment.leads]}))
    except NoDraft:
        return None
    return f"{draft.headline}. {draft.dek}".strip()


def cast_of(archive: Archive, subjects: Iterable[str], records: Iterable[Record]) -> list[Pawn]:
    """The story's subjects, and then whoever the records name most, as they stand at press time."""
    chronicle = finder_for(archive).chronicle
    mentions = Counter(pawn for record in records for pawn in record.pawn_ids)
    ids = dict.fromkeys([*subjects, *(pawn for pawn, _ in mentions.most_common())])
    cast = [chronicle.pawns[id] for id in ids if id in chronicle.pawns and chronicle.pawns[id].named]
    return [pawn.model_copy(update={"status": "dead"}) if chronicle.is_dead(pawn) else pawn for pawn in cast]


def untold_deaths(archive: Archive, records: Iterable[Record], cast: Iterable[Pawn]) -> Iterator[Record]:
    """How each of the cast's dead died, where these records do not say."""
    chronicle = finder_for(archive).chronicle
    told = {record.occasion for record in records}
    for pawn in (each for each in cast if each.status == "dead"):
        death = chronicle.death_of(chronicle.pawns[pawn.id])
        on_file = lookup.records(archive, [each.ref for each in pawn.death.records] if pawn.death else [])
        accounts = death.records if death else list(on_file.values())
        if accounts and told.isdisjoint(each.occasion for each in accounts):
            yield min(accounts, key=lambda record: record.kind in NOTICE_KINDS)


def within(room: int, entries: Iterable[Facts]) -> list[Facts]:
    """As many of the first entries as fit."""
    kept: list[Facts] = []
    for entry in entries:
        room -= _size(entry)
        if room < 0:
            break
        kept.append(entry)
    return kept


def _size(facts: Facts) -> int:
    """As it is sent: JSON, inside a string of the request's own JSON."""
    return len(compact(compact(facts)).encode())


def _tone(pitch: Pitch) -> str | None:
    if (shape := shapes().get(pitch.shape or "")) and shape.grave:
        return "grave: no jokes"
    return "gentle: tease nobody" if load_settings().tone == "gentle" else None


def _essentials(archive: Archive, pitch: Pitch, items: Sequence[Exhibit]) -> Facts:
    """No record is shown without how everyone in it now stands."""
    records = [item.record for item in items]
    cast = cast_of(archive, pitch.pawns, records)
    in_order = [*items[:1], *sorted(items[1:], key=lambda item: item.record.tick)]
    return {
        "leads": [item.facts for item in in_order if item.is_news or item is items[0]],
        "background": [item.facts for item in in_order[1:] if not item.is_news],
        "cast": [standing_facts(pawn) | _where_they_are_held(archive, pawn) for pawn in cast],
        "deaths": [record_facts(Bundle([each])) for each in untold_deaths(archive, records, cast)],
    }


def _where_they_are_held(archive: Archive, pawn: Pawn) -> Facts:
    """A profile does not say that its pawn has been kidnapped."""
    found = search(archive, kind="Place", pawn=pawn.id, limit=1).records if pawn.place == "kidnapped" else []
    return {"status_record": found[0].id} if found else {}


def _add_colour(archive: Archive, pitch: Pitch, items: Sequence[Exhibit], parts: Facts) -> None:
    """Fills what room is left: the stars' particulars, then tallies and the notebook, then the others' particulars."""
    cast = cast_of(archive, pitch.pawns, (item.record for item in items))

    def describe(places: Iterable[int]) -> None:
        for place in places:
            member = _member(archive, cast[place], cast) | _where_they_are_held(archive, cast[place])
            if _size(parts) + _size(member) - _size(parts["cast"][place]) <= _WHOLE_ROOM:
                parts["cast"][place] = member

    describe(range(len(cast))[:2])
    notebook = (
        {"headlines": thread.headlines[:2], **({"follow_up": True} if pitch.follows_story in thread.stories else {})}
        for thread in notebook_for(archive, pitch)
    )
    parts["tallies"] = within(min(_TALLIES_ROOM, _WHOLE_ROOM - _size(parts)), _tallies(archive, items, cast))
    parts["notebook"] = within(min(_NOTEBOOK_ROOM, _WHOLE_ROOM - _size(parts)), notebook)
    describe(range(len(cast))[2:])


def _member(archive: Archive, pawn: Pawn, cast: Sequence[Pawn]) -> Facts:
    """One of the cast in brief, with ties inside the story first. `who_is` has the rest."""
    in_story = {each.id for each in cast}
    relations = sorted(pawn.relations, key=lambda relation: relation.pawn.ref not in in_story)[:_MAX_RELATIONS]
    brief: Facts = {"relations": relations, "skills": [], "faction": None if pawn.ever_colonist else pawn.faction}
    # The identifying phrase stands for their past, and a death has a part of its own.
    brief |= {"particulars": pawn.particulars_of(*_ASPECTS_IN_BRIEF)[:_MAX_PARTICULARS], "origin": None, "death": None}
    if pawn.origin and pawn.origin.how != "founder":
        del brief["origin"]
    return pawn_facts(archive, pawn.model_copy(update=brief))


def _tallies(archive: Archive, items: Iterable[Exhibit], cast: Iterable[Pawn]) -> Iterator[Facts]:
    """How often the whole archive has each of the cast doing what the leads have them do, if that is news."""
    names = {pawn.id: pawn.short_name for pawn in cast}
    counted = set()
    for record in (item.record for item in items):
        event, pawn = event_of(record), record.first.pawn if record.first else None
        if event is None or not event.deeds or event.value < _LEAST_VALUE or pawn not in names:
            continue
        main = event.deeds[0]
        key = main.deed, pawn, main.doer
        if not record.has_moment or record.kind in NOTICE_KINDS or main.attempted or key in counted:
            continue
        counted.add(key)
        sentence = f"{render(event, first=names[pawn]).rstrip('.')} N times on record."
        times = figure_for(archive, sentence, [record.id]) or 0
        if times > 1 and times * event.value >= _LEAST_TOTAL_VALUE:
            yield {"text": with_figure(sentence, times), "records": [record.id]}
