"""The archive: its records, its people, and one pawn's file."""

from collections import Counter

from starlette.responses import Response

from newsroom.archive import lookup
from newsroom.archive.people import residents
from newsroom.archive.search import NEWS, search
from newsroom.assignments.coverage import coverage
from studio.requests import Missing, Visit, page
from studio_schemas.record import EVENT_KINDS, FACT_KINDS

RECORDS_A_PAGE = 40


def records(visit: Visit) -> Response:
    named = {pawn.id: pawn for pawn in residents(visit.archive) if pawn.named}
    people = (lookup.pawns(visit.archive, [visit.text("pawn")]) | named).values()
    namesakes = Counter(pawn.short_name for pawn in people)
    labels = {pawn.id: pawn.name if namesakes[pawn.short_name] > 1 else pawn.short_name for pawn in people}
    kind = visit.text("kind") if "kind" in visit.fields else NEWS
    return visit.render(
        "records.html",
        kind=kind,
        people=sorted(labels.items(), key=lambda pair: pair[1].casefold()),
        kinds=[(each, each.capitalize()) for each in (NEWS, *EVENT_KINDS, *FACT_KINDS) if each != "tally"],
        **_found(visit, visit.text("pawn"), kind),
    )


def people(visit: Visit) -> Response:
    return visit.render("people.html", people=residents(visit.archive))


def pawn_file(visit: Visit) -> Response:
    archive, pawn_id = visit.archive, visit.request.path_params["pawn"]
    pawn = lookup.pawns(archive, [pawn_id]).get(pawn_id)
    if pawn is None:
        raise Missing(f"Nobody in {visit.colony.name} has that id.")
    return visit.render(
        "pawn.html",
        pawn=pawn,
        kin=lookup.pawns(archive, [relation.pawn.ref for relation in pawn.relations]),
        covered=next((each for each in coverage(archive) if each.pawn.id == pawn.id), None),
        **_found(visit, pawn.id, "" if visit.text("words") else NEWS),
    )


def _found(visit: Visit, pawn_id: str, kind: str) -> dict[str, object]:
    paging = visit.paging(RECORDS_A_PAGE)
    found = search(
        visit.archive,
        visit.text("words"),
        pawn=pawn_id or None,
        from_day=visit.number("from_day"),
        to_day=visit.number("to_day"),
        kind=kind or None,
        limit=paging.size,
        offset=paging.offset,
    )
    return {
        "records": found.records,
        "named": lookup.pawns(visit.archive, {pawn for record in found.records for pawn in record.pawn_ids}),
        "paging": paging._replace(total=found.total),
        "asked": visit.text,
    }


ROUTES = [page("/records", records), page("/pawns", people), page("/pawns/{pawn}", pawn_file)]
