"""Makes the records, the pawns and the colony follow the line of play."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from newsroom.archive import lookup
from newsroom.archive.changes import follow_changes
from newsroom.archive.colony_names import name_along, remembering
from newsroom.archive.database import Archive
from newsroom.archive.heads import possible_heads
from newsroom.archive.lines import LineOfPlay, line_to, standings
from newsroom.archive.plans import mark_current_plans
from newsroom.archive.saves import (
    DAY_OF_SAVE,
    Save,
    all_pawn_states,
    all_saves,
    mark_heads,
)
from newsroom.archive.writing import put_colony, put_pawns, replace_records
from studio_schemas.colony import Colony, Series
from studio_schemas.pawn import Pawn
from studio_schemas.record import MOVABLE_KINDS, PERSONAL_KINDS, Record

_COLONISTS = ("colonist", "jailed colonist", "kidnapped")
# The phrase that identifies such a pawn says nothing of their place, and so stays true when they have gone.
_UNREMARKED = ("colonist", "former colonist")
_DATES = f"""
    SELECT id, kind, tick, standing, CASE WHEN kind IN {PERSONAL_KINDS} THEN NOT json_extract(document, '$.dated') END
    FROM records
"""


def follow_line(archive: Archive) -> None:
    """Works everything out afresh from the saves, so that the order in which they came cannot matter."""
    saves = all_saves(archive)
    lines = [line_to(head, saves) for head in possible_heads(saves) or saves[-1:]]
    mark_heads(archive, [line.head for line in lines])
    replace_records(archive, list(_changed_records(archive, lines, saves)))
    follow_changes(archive, lines, saves)
    put_pawns(archive, _pawns(archive, lines, saves))
    put_colony(archive, _colony(lines, saves))
    mark_current_plans(archive, set.intersection(*({save.id for save in line.saves} for line in lines)))
    # Most ingests never come here, and the stories' schemas take a while to load.
    from newsroom.archive.undone_stories import mark_undone_stories

    mark_undone_stories(archive)


def succeeding(earlier: Pawn | None, later: Pawn) -> Pawn:
    """The pawn as the later save shows it, with every name that it has had."""
    if earlier is None:
        return later
    # A save that has only a tale's snapshot of the pawn knows less than one that had the pawn.
    newest = earlier if later.status == "unknown" != earlier.status else later
    named = [pawn for pawn in (earlier, later) if pawn.named]
    names = dict.fromkeys(name for pawn in named for name in (*pawn.former_names, pawn.name))
    return newest.model_copy(
        update={
            "former_names": [name for name in names if name != newest.name],
            "aliases": list(dict.fromkeys(alias for pawn in (newest, *named) for alias in pawn.aliases)),
            # The dead are remembered as they looked in life.
            "looks": (earlier.looks or later.looks) if later.status == "dead" else (newest.looks or earlier.looks),
            "ever_colonist": earlier.ever_colonist or later.ever_colonist,
            **_remembered(earlier, newest),
        }
    )


def _remembered(earlier: Pawn, later: Pawn) -> dict[str, object]:
    """What the later save has forgotten of how the pawn came to the colony, and of how they left it."""
    kept: dict[str, object] = {}
    was, now = earlier.origin, later.origin
    if was and (
        now is None or (not now.exact and (was.exact or (was.day or 0) < (now.day or 0)) and was.how != "unknown")
    ):
        kept["origin"] = was
    if earlier.place in (*_COLONISTS, "former colonist") and later.place in ("stranger", "visitor", "enemy"):
        kept |= {"place": "former colonist", "epithet": earlier.epithet if earlier.place in _UNREMARKED else None}
    if earlier.death and earlier.status == later.status == "dead":
        known = [(bool(each and each.day), bool(each and each.cause)) for each in (earlier.death, later.death)]
        kept |= {"death": earlier.death} if known[0] >= known[1] else {}
    return kept


def departed(pawns: Iterable[Pawn]) -> Iterator[Pawn]:
    """Updates the status of pawns who have gone from the colony.

    For pawns whom one save shows alive and the next does not show. A save holds all who live in the colony.
    """
    for pawn in pawns:
        if pawn.status not in ("dead", "outsider"):
            place = "former colonist" if pawn.place in _COLONISTS else None
            epithet = pawn.epithet if pawn.place == "colonist" and pawn.origin else None
            yield pawn.model_copy(update={"status": "unknown", "place": place, "epithet": epithet})


def _changed_records(archive: Archive, lines: Sequence[LineOfPlay], saves: Sequence[Save]) -> Iterator[Record]:
    wanted = standings(lines, saves)
    moments = {moment.tick: moment for save in saves for moment in save.moments}
    changes: dict[str, dict[str, object]] = {}
    for record, kind, tick, standing, is_undated in archive.db.execute(_DATES):
        if wanted.get(record, standing) != standing:
            changes[record] = {"standing": wanted[record]}
        if (kind in MOVABLE_KINDS or is_undated) and wanted.get(record) == "current":
            first_shown = max(line.ticks.get(record, tick) for line in lines)
            if first_shown != tick and first_shown in moments:
                changes[record] = changes.get(record, {}) | asdict(moments[first_shown])
    return (record.model_copy(update=changes[record.id]) for record in lookup.records(archive, changes).values())


def _pawns(archive: Archive, lines: Sequence[LineOfPlay], saves: Sequence[Save]) -> Iterator[Pawn]:
    states = {state.id: state.pawn for state in all_pawn_states(archive)}

    def as_shown_by(showing: Iterable[Save]) -> dict[str, Pawn]:
        pawns: dict[str, Pawn] = {}
        last_state: dict[str, str] = {}
        days: dict[str, int] = {}
        alive: set[str] = set()
        for save in showing:
            for state in save.pawn_states:
                pawn = states[state]
                if last_state.get(pawn.id) != state:
                    last_state[pawn.id] = state
                    pawns[pawn.id] = succeeding(pawns.get(pawn.id), pawn)
                if pawn.as_of_day == DAY_OF_SAVE:
                    days[pawn.id] = save.colony.current_day
            for pawn in departed([pawns[key] for key in alive.difference(save.alive) if key in pawns]):
                pawns[pawn.id] = pawn
                last_state.pop(pawn.id, None)
            alive = set(save.alive)
        return {
            key: pawn.model_copy(update={"as_of_day": days[key]}) if pawn.as_of_day == DAY_OF_SAVE else pawn
            for key, pawn in pawns.items()
        }

    on_each = [as_shown_by(line.saves) for line in lines]
    common = set.intersection(*({save.id for save in line.saves} for line in lines))
    certain = on_each[0] if len(lines) == 1 else as_shown_by(save for save in saves if save.id in common)
    for key, anywhere in (certain if len(common) == len(saves) else as_shown_by(saves)).items():
        statuses = {pawns[key].status if key in pawns else "unknown" for pawns in on_each}
        # Of a pawn whom only abandoned or doubtful saves show, little but the name can be trusted.
        untrusted: dict[str, object] = {"relations": [], "profile": None, "skills": [], "status": "unknown"}
        untrusted |= dict.fromkeys(("place", "origin", "death", "epithet", "particulars"))
        if len(statuses) == 1:
            untrusted["status"] = statuses.pop()
        yield certain.get(key) or on_each[0].get(key, anywhere).model_copy(update=untrusted)


def _colony(lines: Sequence[LineOfPlay], saves: Sequence[Save]) -> Colony:
    """As the earliest head shows it, with its graphs cut where the possible lines of play may part."""
    head = lines[0].head
    agreed = head.tick
    if not all(head in line.saves for line in lines):
        common = set.intersection(*(set(line.ticks) for line in lines))
        agreed = max((lines[0].ticks[record] for record in common), default=0)
    # Only the last of a run of saves keeps its graphs, since they begin with those of the ones before.
    later = (save for save in saves if save.order >= head.order and save.colony.series)
    series = next((save.colony.series for save in later if save is head or LineOfPlay(save).fits(head)), [])
    game_tick = agreed - (head.colony.start_tick or 0)
    name = name_along([save.colony for save in lines[0].saves])
    colony = remembering(head.colony, name, (save.colony for save in saves))
    return colony.model_copy(update={"series": [_until(each, game_tick) for each in series]})


def _until(series: Series, game_tick: int) -> Series:
    return series.model_copy(update={"values": series.values[: max(game_tick // max(series.interval, 1) + 1, 0)]})
