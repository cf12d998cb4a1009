"""The reporter's tools. Claude and MCP clients call these same functions, and read their docstrings."""

from typing import Annotated, Any

from pydantic import Field

from factcheck.drafts import parse_draft
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.people import find_pawns, known_pawns, nobody_called
from newsroom.archive.search import search
from newsroom.checks.checking import check
from newsroom.reporters.bundles import Bundle, spelt_out
from studio_schemas.draft import Draft, Sentence, Verdict
from studio_schemas.particulars import details_of, standing_of
from studio_schemas.pawn import Pawn
from studio_schemas.record import EVENT_KINDS

PAGE_SIZE = 15
_MAX_NAMESAKES = 4
_MAX_TEXT_CHARACTERS = 700
_MAX_DAYS_LISTED = 6

Facts = dict[str, Any]
Words = Annotated[str, Field(max_length=500)]
Number = Annotated[int, Field(ge=0, le=10**6)]


def search_records(
    archive: Archive,
    words: Words = "",
    colonist: Words | None = None,
    from_day: Number | None = None,
    to_day: Number | None = None,
    kind: Words | None = None,
    page: Number = 1,
) -> Facts:
    """Searches the colony's records, and gives a page of them with the total. Every filter is optional.
    `kind` is tale, talk, letter, message, dialog, battle, quest, memory, health, life, change, biography, lifetime,
    work, profile, relation or total. One with `as_of_day` says how things stood, and not when they came about."""
    pawn = known_pawns(archive, colonist)[0] if colonist else None
    page = max(page, 1)
    found = search(
        archive,
        words,
        pawn=pawn.id if pawn else None,
        from_day=from_day,
        to_day=to_day,
        kind=kind.strip().lower() if kind else None,
        limit=PAGE_SIZE,
        offset=(page - 1) * PAGE_SIZE,
    )
    return {
        **({"colonist": pawn.name} if pawn else {}),
        "total": found.total,
        "page": page,
        "pages": -(-found.total // PAGE_SIZE),
        "records": [record_facts(Bundle([record])) for record in found.records],
    }


def who_is(archive: Archive, name: Words) -> Facts:
    """Tells who goes by a name: standing, past, health, traits, skills and kin, each with the record to cite for it."""
    found = find_pawns(archive, name)
    if not found:
        return {"total": 0, "matches": [], "note": nobody_called(archive, name)}
    return {"total": len(found), "matches": [pawn_facts(archive, pawn) for pawn in found[:_MAX_NAMESAKES]]}


def check_draft(archive: Archive, headline: str, dek: str, paragraphs: list[list[Sentence]]) -> Facts:
    """Runs the fact-checker on a draft without filing it. `where` is PARAGRAPH.SENTENCE, counted from 0."""
    return verdict_facts(check(archive, read_draft(archive, headline, dek, paragraphs)))


def read_draft(archive: Archive, headline: str, dek: str, paragraphs: list[list[Sentence]]) -> Draft:
    """A model's draft, within the limits and citing real record ids."""
    written = parse_draft(Draft(headline=headline, dek=dek, paragraphs=paragraphs).model_dump())
    return parse_draft(spelt_out(archive, written).model_dump())


def verdict_facts(verdict: Verdict) -> Facts:
    return verdict.model_dump(exclude_none=True, exclude={"problems": {"__all__": {"start", "end"}}})


def record_facts(bundle: Bundle) -> Facts:
    record = bundle.records[0]
    days = sorted({each.colony_day for each in bundle.records})
    facts: Facts = {"id": bundle.id}
    if bundle.times > 1:
        facts["times"] = bundle.times
    if record.since_day is not None:
        facts["between_days"] = [record.since_day, record.colony_day]
    elif not record.dated:
        facts["as_of_day"] = days[0]
    elif len(days) == 1:
        facts["day"] = days[0]
        if len(bundle.records) == 1 and record.kind in EVENT_KINDS:
            facts["hour"] = record.hour
    elif len(days) <= _MAX_DAYS_LISTED:
        facts["days"] = days
    else:
        facts |= {"from_day": days[0], "to_day": days[-1]}
    label, _, text = record.english_text.partition("\n") if record.label else ("", "", record.english_text)
    text = " ".join(text.split())
    if label:
        facts["label"] = label[:_MAX_TEXT_CHARACTERS]
    return facts | {"text": text if len(text) <= _MAX_TEXT_CHARACTERS else f"{text[:_MAX_TEXT_CHARACTERS]}…"}


def pawn_facts(archive: Archive, pawn: Pawn) -> Facts:
    """What is not on file is left out."""
    kin = lookup.pawns(archive, [relation.pawn.ref for relation in pawn.relations])
    facts = {
        "name": pawn.name,
        "called": pawn.short_name if pawn.short_name != pawn.name else None,
        "formerly": pawn.former_names,
        "gender": pawn.gender if pawn.gender != "None" else None,
        "age": pawn.age,
        "species": None if (pawn.species or "").casefold() == "human" else pawn.species,
        "status": standing_of(pawn),
        "minor": pawn.is_minor or None,
        "in_short": pawn.epithet
        and {"text": pawn.epithet.text, "records": [each.ref for each in pawn.epithet.records]},
        "faction": pawn.faction,
        "traits": pawn.traits,
        "skills": {skill.label: skill.level for skill in pawn.skills},
        "record": pawn.profile.ref if pawn.profile else None,
        "particulars": [{each.heading: each.text, "record": each.record} for each in details_of(pawn)],
        "relations": [
            {relation.label: kin[relation.pawn.ref].name, "record": relation.record.ref}
            for relation in pawn.relations
            if relation.pawn.ref in kin
        ],
    }
    return {key: value for key, value in facts.items() if value not in (None, [], {})}
