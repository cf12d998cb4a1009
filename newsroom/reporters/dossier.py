"""All that a reporter needs for a usual story, handed over with the pitch so that it need not search."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.record_queries import summaries
from newsroom.checks.checking import check
from newsroom.columnists.notebook import notebook_for
from newsroom.models.interface import compact
from newsroom.reporters.bundles import Bundle, abridged, bundle
from newsroom.reporters.interface import Assignment
from newsroom.reporters.tools import Facts, pawn_facts, record_facts, verdict_facts
from studio_schemas.catalogue import event_of, events_proving, render
from studio_schemas.catalogue.event import Act
from studio_schemas.draft import Draft, Sentence
from studio_schemas.pawn import Aspect, Pawn
from studio_schemas.record import FACT_KINDS, NOTICE_KINDS, Record, RecordSummary

# The room in bytes for the whole, which keeps a first request under 6,000 tokens, and for each part.
_WHOLE_ROOM = 8700
_LEADS_ROOM = 6200
_CAST_ROOM = 1700
_EXTRAS_ROOM = 500
_DEATHS_ROOM = 350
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
    bundles = bundle(archive, assignment.leads)
    bundles = bundles[: len(within(_LEADS_ROOM, map(record_facts, bundles)))]
    shown = [record for each in bundles for record in each.records]
    bundles[1:] = sorted(bundles[1:], key=lambda each: each.records[0].tick)
    cast = cast_of(archive, pitch.pawns, shown)
    members = within(_CAST_ROOM, (_member(archive, pawn, cast) for pawn in cast))
    notebook = (
        {"headlines": thread.headlines[:2], **({"follow_up": True} if pitch.follows_story in thread.stories else {})}
        for thread in notebook_for(archive, pitch)
    )
    parts = {
        "colony": colony.name,
        "today": colony.current_day,
        "topic": pitch.topic,
        "section": pitch.section,
        "leads": list(map(record_facts, bundles)),
        "leads_left_out": len(assignment.leads) - len(shown),
        "cast": members,
        "also_named": within(_EXTRAS_ROOM, (_extra(archive, pawn) for pawn in cast[len(members) :])),
        "deaths": within(_DEATHS_ROOM, _deaths(archive, shown, cast)),
        "tallies": within(_TALLIES_ROOM, _tallies(archive, shown, cast)),
        "notebook": within(_NOTEBOOK_ROOM, notebook),
    }
    for least_needed in ("also_named", "deaths", "notebook", "tallies"):
        if len(compact(parts).encode()) > _WHOLE_ROOM:
            del parts[least_needed]
    parts["editors_note"] = story.note and story.note[:MAX_NOTE_CHARACTERS]
    if story.latest:
        parts["last_draft"] = abridged(archive, story.latest.draft).model_dump(exclude_defaults=True)
        parts["problems"] = story.latest.verdict and verdict_facts(story.latest.verdict)["problems"]
    return {name: part for name, part in parts.items() if part}


def cast_of(archive: Archive, subjects: Iterable[str], records: Iterable[Record]) -> list[Pawn]:
    """The story's subjects, and then whoever the records name most."""
    mentions = Counter(pawn for record in records for pawn in record.pawn_ids)
    ids = list(dict.fromkeys([*subjects, *(pawn for pawn, _ in mentions.most_common())]))
    on_file = lookup.pawns(archive, ids)
    return [on_file[pawn] for pawn in ids if pawn in on_file and on_file[pawn].named]


def within(room: int, entries: Iterable[Facts]) -> list[Facts]:
    """The first entry, and as many after it as fit."""
    kept: list[Facts] = []
    for entry in entries:
        room -= len(compact(entry).encode())
        if room < 0 and kept:
            break
        kept.append(entry)
    return kept


def _member(archive: Archive, pawn: Pawn, cast: Sequence[Pawn]) -> Facts:
    """One of the cast in brief, with ties inside the story first. `who_is` has the rest."""
    in_story = {each.id for each in cast}
    relations = sorted(pawn.relations, key=lambda relation: relation.pawn.ref not in in_story)[:_MAX_RELATIONS]
    brief: Facts = {
        "relations": relations,
        "skills": [],
        "faction": None if pawn.status == "colonist" else pawn.faction,
    }
    # The identifying phrase stands for their past, and a death has a part of its own.
    brief |= {"particulars": pawn.particulars_of(*_ASPECTS_IN_BRIEF)[:_MAX_PARTICULARS], "origin": None, "death": None}
    if pawn.origin and pawn.origin.how != "founder":
        del brief["origin"]
    return pawn_facts(archive, pawn.model_copy(update=brief))


def _extra(archive: Archive, pawn: Pawn) -> Facts:
    return {
        key: fact for key, fact in pawn_facts(archive, pawn).items() if key in ("name", "gender", "status", "faction")
    }


def _deaths(archive: Archive, leads: Sequence[Record], cast: Iterable[Pawn]) -> Iterator[Facts]:
    """How each of the cast's dead died, where the leads do not say."""
    told = {lead.id for lead in leads}
    for pawn in (each for each in cast if each.status == "dead"):
        ids = [each.id for each, act in _deeds_of(archive, pawn.id, "die") if each.pawn(act.doer) == pawn.id]
        if not ids:
            yield {"name": pawn.name, "text": "No record tells of this death."}
        elif told.isdisjoint(ids):
            records = lookup.records(archive, ids).values()
            yield record_facts(Bundle([min(records, key=lambda record: record.kind in NOTICE_KINDS)]))


def _tallies(archive: Archive, records: Iterable[Record], cast: Iterable[Pawn]) -> Iterator[Facts]:
    """How often the whole archive has each of the cast doing what the leads have them do, if that is news."""
    names = {pawn.id: pawn.short_name for pawn in cast}
    counted = set()
    for record in records:
        event, pawn = event_of(record), record.first.pawn if record.first else None
        if event is None or not event.deeds or event.value < _LEAST_VALUE or pawn not in names:
            continue
        main = event.deeds[0]
        is_doer = main.doer == 1
        if record.kind in (*FACT_KINDS, *NOTICE_KINDS) or main.attempted or (main.deed, pawn, is_doer) in counted:
            continue
        alike = [
            each
            for each, act in _deeds_of(archive, pawn, main.deed)
            if act.mutual or each.pawn(act.doer if is_doer else act.sufferer) == pawn
        ]
        deed = render(event, first=names[pawn]).rstrip(".")
        if "someone" in deed.removeprefix(names[pawn]):
            alike = _with_people(archive, alike, pawn)
        if all(each.id != record.id for each in alike):
            continue
        counted.add((main.deed, pawn, is_doer))
        times = len({each.occasion for each in alike})
        claim = Sentence(text=f"{deed} {'twice' if times == 2 else f'{times} times'} on record.", records=[record.id])
        if times > 1 and times * event.value >= _LEAST_TOTAL_VALUE and _passes(archive, claim):
            yield claim.model_dump(exclude_defaults=True)


def _deeds_of(archive: Archive, pawn: str, deed: str) -> list[tuple[RecordSummary, Act]]:
    """The records of a deed in which the pawn has either role, oldest first."""
    acts = events_proving(deed)
    return [(each, acts[each.event or ""]) for each in summaries(archive, acts, pawn)]


def _with_people(archive: Archive, records: Sequence[RecordSummary], pawn: str) -> list[RecordSummary]:
    """Keeps those whose other party is a person, since a deer is not "someone"."""
    others = [(each.second if each.first == pawn else each.first) or "" for each in records]
    people = {other.id for other in lookup.pawns(archive, others).values() if other.humanlike}
    return [each for each, other in zip(records, others, strict=True) if other in people]


def _passes(archive: Archive, claim: Sentence) -> bool:
    """Whether the checker accepts the tally. It may count a verb more widely than one deed."""
    verdict = check(archive, Draft(headline="", paragraphs=[[claim]]))
    return all(problem.where != "0.0" for problem in verdict.problems)
