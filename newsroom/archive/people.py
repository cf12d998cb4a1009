"""Finds pawns by any name that they have gone by."""

import json
from weakref import WeakKeyDictionary

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.search import search
from studio_schemas.errors import Refusal
from studio_schemas.names import fold
from studio_schemas.particulars import details_of, standing_of
from studio_schemas.pawn import Pawn
from studio_schemas.wording import did_you_mean

_NAMES = """
    SELECT id, json_extract(document, '$.name', '$.shortName', '$.aliases', '$.formerNames') FROM pawns
"""
_cached_names: WeakKeyDictionary[Archive, tuple[int, dict[str, list[str]]]] = WeakKeyDictionary()


def find_pawns(archive: Archive, name: str) -> list[Pawn]:
    """Best first. A pawn's id finds it too. Part of a name counts only when nobody bears the whole of it."""
    if by_id := lookup.pawns(archive, [name.strip(), f"pawn-{name.strip()}"]):
        return list(by_id.values())
    wanted = _plain(name)
    if not wanted:
        return []
    fits = {pawn: fit for pawn, names in _names(archive).items() if (fit := _fit(wanted, names))}
    whole = {pawn: fit for pawn, fit in fits.items() if fit > 1}
    return sorted(
        lookup.pawns(archive, whole or fits).values(),
        key=lambda pawn: (
            -fits[pawn.id],
            not pawn.ever_colonist,
            not pawn.humanlike,
            pawn.status in ("unknown", "dead"),
            pawn.name,
            pawn.id,
        ),
    )


def known_pawns(archive: Archive, name: str) -> list[Pawn]:
    """As `find_pawns`, but it refuses a name that nobody bears."""
    if found := find_pawns(archive, name):
        return found
    raise Refusal(nobody_called(archive, name), hint="`tattler who` lists the colony's people.")


def nobody_called(archive: Archive, name: str) -> str:
    names = [each for pawn in lookup.pawns(archive).values() for each in (*pawn.aliases, pawn.name, pawn.short_name)]
    return f"Nobody in the archive is called {name[:60]!r}.{did_you_mean(name, names)}"


def residents(archive: Archive) -> list[Pawn]:
    """Everyone who lives in the colony or ever belonged to it: the living first, and people before animals."""
    order = ["colonist", "slave", "prisoner", "colony ghoul", "colony animal"]
    rows = archive.db.execute(
        "SELECT id FROM pawns WHERE json_extract(document, '$.everColonist')"
        f" OR json_extract(document, '$.status') {lookup.IN_LIST}"
        " OR json_extract(document, '$.status') = 'visitor' AND json_extract(document, '$.place') != 'visitor'",
        (json.dumps(order),),
    )
    pawns = lookup.pawns(archive, [pawn for (pawn,) in rows]).values()
    return sorted(pawns, key=lambda pawn: ([*order, pawn.status].index(pawn.status), not pawn.humanlike, pawn.name))


def particulars(archive: Archive, pawn: Pawn) -> list[tuple[str, str, str]]:
    """What is known of the pawn, each thing with its heading and the id of the record that proves it."""
    relatives = lookup.pawns(archive, [relation.pawn.ref for relation in pawn.relations])
    about = [standing_of(pawn), pawn.species, pawn.gender and pawn.gender != "None" and pawn.gender.lower()]
    about += [pawn.age is not None and f"aged {pawn.age}", pawn.faction]
    profile = pawn.profile.ref if pawn.profile else ""
    newest = search(archive, pawn=pawn.id, limit=1)
    rows = [
        (f"On Day {pawn.as_of_day}" if pawn.as_of_day else "About", ", ".join(map(str, filter(None, about))), profile),
        ("In short", pawn.epithet.text, " ".join(each.ref for each in pawn.epithet.records))
        if pawn.epithet
        else ("", "", ""),
        ("Formerly", ", ".join(pawn.former_names), ""),
        ("Traits", ", ".join(pawn.traits), profile),
        ("Best at", ", ".join(f"{skill.label} {skill.level}" for skill in pawn.skills), profile),
        *((detail.heading.capitalize(), detail.text, detail.record) for detail in details_of(pawn)),
        *((tie.label.capitalize(), relatives[tie.pawn.ref].name, tie.record.ref) for tie in pawn.relations),
        ("Records", f"{newest.total:,}, the last on Day {newest.records[0].colony_day}" if newest.total else "", ""),
        ("Id", pawn.id, ""),
    ]
    return [row for row in rows if row[1]]


def _plain(name: str) -> str:
    return " ".join(word.strip("'\"") for word in fold(name).split())


def _names(archive: Archive) -> dict[str, list[str]]:
    """Each pawn's names, folded: the full one, the short one, and then the rest."""
    version = lookup.version(archive)
    if archive not in _cached_names or _cached_names[archive][0] != version:
        names = {}
        for pawn, fields in archive.db.execute(_NAMES):
            name, short_name, aliases, former_names = json.loads(fields)
            names[pawn] = [_plain(each) for each in (name, short_name, *aliases, *former_names)]
        _cached_names[archive] = version, names
    return _cached_names[archive][1]


def _fit(wanted: str, names: list[str]) -> int:
    if wanted in names:
        return 3 if wanted in names[:2] else 2
    together = " ".join(names)
    words = wanted.split()
    if not all(word in together for word in words):
        return 0
    return 2 if set(words) <= set(together.split()) else 1
