"""What the archive can add to the leads: who these people are, how they are tied, and what the paper said before."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.assignments.accounts import Account, Party, account_of
from newsroom.assignments.happenings import Happening, happenings_of
from newsroom.checks.checking import checker_for
from newsroom.reporters.wire import clock
from newsroom.workflow.tickets import ticket
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.desk import Pitch
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record


class Background(NamedTuple):
    stars: list[Pawn]
    fallen: list[Pawn]
    # By pawn id.
    profiles: dict[str, Record]
    # The stars' ties, those between two people in the story first.
    ties: list[Account]
    # The main news of the printed story that this one follows.
    recalled: Happening | None
    # The game's own count of raids, which it never forgets.
    raids: Account | None
    # Everyone who has ever been one.
    colonists: list[Party]
    # Whether the archive holds more like these accounts, from the same days.
    has_more: Callable[[Sequence[Account]], bool]


def background_for(archive: Archive, pitch: Pitch, happenings: Sequence[Happening]) -> Background:
    pawns = checker_for(archive).directory.pawns
    stars = [pawns[pawn] for pawn in pitch.pawns if pawn in pawns]
    if pitch.angle == "mourning":
        mourned = {each.main.second.id: each.main.second.pawn for each in happenings if each.main.second}
        stars = [pawn for pawn in mourned.values() if pawn][:3]
    fallen = [each.dead.pawn for each in happenings if each.dead and each.dead.pawn]
    profiles = _current(archive, [pawn.profile.ref for pawn in (*stars, *fallen) if pawn.profile])
    relations = _current(archive, [tie.record.ref for pawn in stars for tie in pawn.relations])
    ties = [account_of(record, pawns) for record in relations]
    if happenings[0].key == "GaveBirth":
        ties = [tie for tie in ties if {party.id for party in tie.parties} != happenings[0].people]
    ties.sort(key=lambda tie: ({party.id for party in tie.parties} != happenings[0].people, -_closeness(tie.parties)))
    return Background(
        stars=stars,
        fallen=fallen,
        profiles={record.pawn_ids[0]: record for record in profiles if record.pawn_ids},
        ties=ties,
        recalled=_recalled(archive, pitch, happenings[0]),
        raids=_raids(archive) if pitch.angle == "raid" and happenings[0].key.lower() == "raid" else None,
        colonists=[Party(pawn.name, pawn) for pawn in pawns.values() if pawn.ever_colonist and pawn.humanlike],
        has_more=partial(_has_more, archive, pawns),
    )


def _has_more(archive: Archive, pawns: Mapping[str, Pawn], accounts: Sequence[Account]) -> bool:
    """Another is like them if it has whatever they all have in common."""

    def features(account: Account) -> set[tuple[str, str | None]]:
        first, second = (party.id if party else None for party in (account.first, account.second))
        found = {"key": account.key, "first": first, "second": second, "thing": account.details.get("thing")}
        return {(name, value) for name, value in found.items() if value}

    records = [account.record for account in accounts]
    shared = set.intersection(*map(features, accounts))
    first_day, last_day = clock.days(records)
    ticks = [record.tick for record in records]
    others = (
        Record.model_validate_json(document)
        for kind, def_name in {(record.kind, record.def_name) for record in records}
        for (document,) in archive.db.execute(
            "SELECT document FROM records WHERE kind = ? AND def = ? AND standing = 'current' AND tick BETWEEN ? AND ?",
            (kind, def_name, min(ticks) - TICKS_PER_DAY, max(ticks) + TICKS_PER_DAY),
        )
    )
    own = {record.id for record in records}
    return any(
        other.id not in own
        and first_day <= other.colony_day <= last_day
        and shared <= features(account_of(other, pawns))
        for other in others
    )


def _current(archive: Archive, ids: list[str]) -> list[Record]:
    return [record for record in lookup.records(archive, ids).values() if record.standing == "current"]


def _closeness(parties: list[Party]) -> int:
    return sum(bool(party.pawn and party.pawn.status in ("colonist", "colony animal")) for party in parties)


def _recalled(archive: Archive, pitch: Pitch, main: Happening) -> Happening | None:
    if pitch.follows_story is None:
        return None
    leads = ticket(archive, pitch.follows_story).pitch.leads
    earlier = happenings_of(archive, _current(archive, leads))
    theirs = [each for each in earlier if each.people & main.people and each.tick < main.tick]
    return max(theirs, key=lambda each: (each.value, each.tick), default=None)


def _raids(archive: Archive) -> Account | None:
    query = "SELECT id FROM records WHERE kind = 'total' AND def = 'Raids' AND standing = 'current' ORDER BY tick DESC"
    latest = _current(archive, [record for (record,) in archive.db.execute(f"{query} LIMIT 1")])
    total = re.search(r"\d+", latest[0].text) if latest else None
    (on_record,) = archive.db.execute(
        "SELECT count(*) FROM records WHERE kind = 'tale' AND def = 'Raid' AND standing = 'current'"
    ).fetchone()
    # "One raid" would only say the story again, and the game leaves a mod's raids out of its count.
    return account_of(latest[0], {}) if total and int(total[0]) >= max(on_record, 2) else None
