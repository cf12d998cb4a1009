"""The reporter's tools. Claude and MCP clients call these same functions, and read their docstrings."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from factcheck.drafts import parse_draft
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.people import find_pawns, known_pawns, nobody_called
from newsroom.archive.search import search
from newsroom.checks.checking import check
from newsroom.checks.counting import count_in, instances_of
from newsroom.reporters.bundles import Bundle, spell_out, spelt_out
from studio_schemas.draft import Draft, Sentence, Verdict
from studio_schemas.errors import Refusal
from studio_schemas.particulars import details_of, standing_of
from studio_schemas.pawn import Pawn
from studio_schemas.record import EVENT_KINDS

PAGE_SIZE = 15
_MAX_NAMESAKES = 4
_MAX_TEXT_CHARACTERS = 700
_MAX_HOURS_LISTED = 4
_MAX_DAYS_LISTED = 6
_OUR_PLACES = ("colonist", "jailed colonist", "kidnapped", "kept")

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
    """Searches the colony's records, a page at a time. `total` is of records, and no count of events.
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
        note = f"{nobody_called(archive, name)} A letter may name somebody who is not on file: try search_records."
        return {"total": 0, "matches": [], "note": note}
    return {"total": len(found), "matches": [pawn_facts(archive, pawn) for pawn in found[:_MAX_NAMESAKES]]}


def count_records(archive: Archive, sentence: Words, records: Sequence[str] = ()) -> Facts:
    """Gives the whole archive's count, as the checker takes it. Write your sentence with N for the number: "Ada has
    insulted Bo N times", "N colonists died on Day 9". Cite one such record if you have it."""
    cited = spell_out(archive, records) or instances_of(archive, sentence)
    if unknown := set(cited) - lookup.records(archive, cited).keys():
        raise Refusal(f"The archive holds no {min(unknown)[:80]}.")
    tallied = count_in(archive, sentence, cited)
    if tallied.figure is None:
        advice = (
            "This cannot be counted as written, which does not mean that it never happened. Cite one such record, and"
            " use its verb. Or cite each time that you find, and say “at least”."
        )
        return {"count": None, "problems": tallied.objections, "note": advice}
    claim = {"text": tallied.text, "records": list(records) or cited}
    counted = {"count": tallied.figure, "counted": tallied.question, "made_up_of": tallied.topics}
    return counted | {"claim": claim, "problems": tallied.objections}


def check_draft(
    archive: Archive,
    headline: str,
    dek: str,
    paragraphs: list[list[Sentence]],
    otherHeadlines: Sequence[str] = (),
    otherDeks: Sequence[str] = (),
) -> Facts:
    """Runs the fact-checker on a draft without filing it."""
    return verdict_facts(check(archive, read_draft(archive, headline, dek, paragraphs, otherHeadlines, otherDeks)))


def read_draft(
    archive: Archive,
    headline: str,
    dek: str,
    paragraphs: list[list[Sentence]],
    otherHeadlines: Sequence[str] = (),
    otherDeks: Sequence[str] = (),
) -> Draft:
    """The spare headings are named as in a draft's JSON, which is how a model sends them."""
    spares = {"otherHeadlines": list(otherHeadlines) or None, "otherDeks": list(otherDeks) or None}
    return with_real_ids(archive, parse_draft({"headline": headline, "dek": dek, "paragraphs": paragraphs, **spares}))


def with_real_ids(archive: Archive, draft: Draft) -> Draft:
    """Refuses a draft that is over the limits once its bundles are spelt out."""
    return parse_draft(spelt_out(archive, draft).model_dump())


def verdict_facts(verdict: Verdict) -> Facts:
    # Why a fallback was used is for the next story's sake, so the words and the reason are enough.
    unneeded = {"problems": {"__all__": {"start", "end"}}, "set_aside": {"__all__": {"start", "end", "text", "fix"}}}
    return verdict.model_dump(exclude_none=True, exclude=unneeded)


def _hours_on(day: int, bundle: Bundle) -> str:
    """Without these, a run reads as if it all came before, or all after, another item of the same day."""
    hours = list(dict.fromkeys(each.hour for each in bundle.records if each.colony_day == day))
    return ",".join(map(str, hours)) if len(hours) <= _MAX_HOURS_LISTED else f"{hours[0]} to {hours[-1]}"


def record_facts(bundle: Bundle) -> Facts:
    record = bundle.records[0]
    days = sorted({each.colony_day for each in bundle.records})
    facts: Facts = {"id": bundle.id}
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
    if bundle.records[1:] and record.has_moment and record.kind in EVENT_KINDS and len(days) <= _MAX_DAYS_LISTED:
        facts["hours"] = [_hours_on(day, bundle) for day in days]
    label, _, text = record.english_text.partition("\n") if record.label else ("", "", record.english_text)
    text = " ".join(text.split())
    if label:
        facts["label"] = label[:_MAX_TEXT_CHARACTERS]
    return facts | {"text": text if len(text) <= _MAX_TEXT_CHARACTERS else f"{text[:_MAX_TEXT_CHARACTERS]}…"}


def standing_facts(pawn: Pawn) -> Facts:
    """What a writer must know so as not to mistake someone: dead or alive, child or machine, and on which side."""
    status = standing_of(pawn)
    is_ours = pawn.place in _OUR_PLACES if pawn.place else pawn.ever_colonist
    side = "ours" if is_ours else pawn.place
    facts = {
        "name": pawn.name,
        "called": pawn.short_name if pawn.short_name != pawn.name else None,
        "gender": pawn.gender if pawn.gender != "None" else None,
        "status": status,
        "side": None if status in ("colonist", side) else side,
        "minor": pawn.is_minor,
        "age": pawn.age if pawn.is_minor else None,
        "being": pawn.being if pawn.being != "human" else None,
        "species": None if (pawn.species or "").casefold() == "human" else pawn.species,
        "faction": None if is_ours else pawn.faction,
        "record": pawn.profile.ref if pawn.profile else None,
    }
    return {key: value for key, value in facts.items() if value}


def pawn_facts(archive: Archive, pawn: Pawn) -> Facts:
    """What is not on file is left out."""
    kin = lookup.pawns(archive, [relation.pawn.ref for relation in pawn.relations])
    facts = {
        **standing_facts(pawn),
        "formerly": pawn.former_names,
        "age": pawn.age,
        "in_short": pawn.epithet
        and {"text": pawn.epithet.text, "records": [each.ref for each in pawn.epithet.records]},
        "faction": pawn.faction,
        "traits": pawn.traits,
        "skills": {skill.label: skill.level for skill in pawn.skills},
        "particulars": [{each.heading: each.text, "record": each.record} for each in details_of(pawn)],
        "relations": [
            {relation.label: kin[relation.pawn.ref].name, "record": relation.record.ref}
            for relation in pawn.relations
            if relation.pawn.ref in kin
        ],
    }
    return {key: value for key, value in facts.items() if value not in (None, [], {})}
