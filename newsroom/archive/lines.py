"""Works out, from the saves alone, which of them lie on one line of play and what lies off it. No I/O.

A head is a save that the player may be playing on from. Its line is every save that leads up to it.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from newsroom.archive.identity import game_id
from newsroom.archive.saves import Save
from studio_schemas.record import FACT_KINDS, MOVABLE_KINDS, NOTICE_KINDS, PERSONAL_KINDS, Standing

# Files written this close together count as copied in one batch, so that their order says nothing.
BATCH_SECONDS = 30
# The game numbers these as they happen. A letter can be numbered long before it is delivered.
_NUMBERED_ON_THE_SPOT = ("tale", "talk", "battle")
# The game drops these oldest first, so a save that holds an older one would hold a newer one too.
_DROPPED_IN_ORDER = ("letter", "talk")
# The date of a quest's expiry is fixed beforehand, and so is the same on two lines that have parted.
_NO_PROOF_OF_SHARED_PAST = ("quest", "change", *MOVABLE_KINDS, *PERSONAL_KINDS)
# As a count of letters or messages.
_LATE_IN_THE_GAME = 20


class _Id(NamedTuple):
    game_id: str
    kind: str
    serial: int | None


# Room for a few saves, which is enough: each shows much the same records as its neighbours.
@lru_cache(maxsize=30_000)
def _parsed(record_id: str) -> _Id:
    plain = game_id(record_id)
    kind, _, rest = plain.removeprefix("record-").partition("-")
    return _Id(plain, kind, int(rest) if re.fullmatch(r"\d{1,18}", rest) and kind not in FACT_KINDS else None)


def _shown(save: Save) -> Iterator[tuple[str, int, _Id]]:
    return zip(save.records, save.ticks, map(_parsed, save.records), strict=True)


class LineOfPlay:
    """Saves that agree with each other, in the order of game time."""

    def __init__(self, head: Save) -> None:
        self.head = head
        self.saves: list[Save] = []
        # Each record on the line, with the earliest tick at which the line shows it.
        self.ticks: dict[str, int] = {}
        self._holders: dict[str, str] = {}
        self.add(head)

    def add(self, save: Save) -> None:
        self.saves.insert(self._place(save), save)
        for record, tick, parsed in _shown(save):
            if tick < self.ticks.get(record, tick + 1):
                self.ticks[record] = tick
                self._holders[parsed.game_id] = record

    def fits(self, save: Save) -> bool:
        return self.parted_by(save) is None and not self.revived(save)

    def parted_by(self, save: Save) -> int | None:
        """A tick by which the save had provably left this line, or None if nothing proves that it has."""
        ticks = [
            min(tick, self.ticks[holder])
            for record, tick, parsed in _shown(save)
            if (holder := self._holders.get(parsed.game_id, record)) != record and _from_counter(parsed, save)
        ]
        for early, late in self._neighbours(save):
            ticks += _contradictions(early, late)
        return min(ticks, default=None)

    def revived(self, save: Save) -> set[str]:
        """Pawns who are dead and then alive, with nothing to tell a resurrection from a reload."""
        if self.ruling_on(save):
            return set()
        return {pawn for early, late in self._neighbours(save) for pawn in _unexplained_revivals(early, late)}

    def ruling_on(self, save: Save) -> bool | None:
        ruling = save.ruling
        return ruling.keep if ruling and any(each.id == ruling.under for each in self.saves) else None

    def standings_off_line(self, save: Save) -> Iterator[tuple[str, Standing]]:
        """The standing of each record that a save off this line holds and the line does not."""
        missing = [(record, tick) for record, tick, _ in _shown(save) if record not in self.ticks]
        bounds = [self.parted_by(save), self.head.tick + 1 if save.order > self.head.order else None]
        bounds += self._conspicuous_absences(save, missing)
        split = min((bound for bound in bounds if bound is not None), default=save.tick + 1)
        shared = _newest_shared(save, self.ticks.keys(), before=split)
        ruling = self.ruling_on(save)
        for record, tick in missing:
            if tick >= split:
                yield record, "abandoned"
            elif tick <= shared:
                yield record, "current"
            elif ruling is None:
                yield record, "doubtful"
            else:
                yield record, "current" if ruling else "abandoned"

    def _conspicuous_absences(self, save: Save, missing: Iterable[tuple[str, int]]) -> list[int]:
        """The ticks of records that the line's nearest save would still hold, had they happened on it."""
        witness = self.saves[min(self._place(save), len(self.saves) - 1)]
        oldest: dict[str, int] = {}
        for _, tick, parsed in _shown(witness):
            if parsed.kind in _DROPPED_IN_ORDER:
                oldest[parsed.kind] = min(tick, oldest.get(parsed.kind, tick))
        return [tick for record, tick in missing if tick > oldest.get(_parsed(record).kind, tick)]

    def _place(self, save: Save) -> int:
        return bisect(self.saves, save.order, key=lambda each: each.order)

    def _neighbours(self, save: Save) -> list[tuple[Save, Save]]:
        place = self._place(save)
        before, after = self.saves[max(place - 1, 0) : place], self.saves[place : place + 1]
        return [(early, save) for early in before] + [(save, late) for late in after]


def _from_counter(parsed: _Id, save: Save) -> bool:
    """Whether the id came from one of the game's counters, and so is unique on its line of play."""
    if parsed.serial == 0 and parsed.kind in NOTICE_KINDS:
        # A mod's unnumbered letter gets 0 too, however late in the game.
        return save.next_ids.get(parsed.kind, 0) < _LATE_IN_THE_GAME
    return parsed.serial is not None or parsed.kind == "quest"


def _contradictions(early: Save, late: Save) -> list[int]:
    """Ticks at which the game's counters say that `late` did not grow out of `early`."""
    if (early.play_time or 0) > (late.play_time or float("inf")):
        ticks = [early.tick]
    else:
        ticks = [early.tick for kind, free in early.next_ids.items() if free > late.next_ids.get(kind, free)]
    # Counters that stand still while events come in belong to an edited save, and prove nothing.
    if early.next_ids == late.next_ids:
        return ticks
    held = set(early.records)
    for record, tick, (_, kind, serial) in _shown(late):
        free = early.next_ids.get(kind)
        # An id that is not below its own save's counter was drawn at random, or from a Multiplayer block.
        if record in held or serial is None or free is None or serial >= late.next_ids.get(kind, 0):
            continue
        # A letter with no date is dated at the start of the game.
        if serial >= free and (late.colony.start_tick or 0) < tick < early.tick:
            ticks.append(tick)
        elif serial < free and tick > early.tick and kind in _NUMBERED_ON_THE_SPOT:
            ticks.append(early.tick)
    return ticks


def _unexplained_revivals(early: Save, late: Save) -> list[str]:
    alive = set(late.alive)
    revived = [death for death in early.dead if death.pawn in alive]
    shared = _newest_shared(early, late.records, before=early.tick + 1) if revived else 0
    return [death.pawn for death in revived if shared < death.tick]


def _newest_shared(save: Save, others: Iterable[str], before: int) -> int:
    """The tick up to which the save provably has the same past as the holder of the other records."""
    common = set(save.records).intersection(others)
    proofs = (
        tick
        for record, tick, parsed in _shown(save)
        if record in common and tick < before and parsed.kind not in _NO_PROOF_OF_SHARED_PAST
    )
    return max(proofs, default=-1)


def batches(saves: Iterable[Save]) -> list[list[Save]]:
    """Groups the saves that were written close together, oldest group first and furthest in play first."""
    found: list[list[Save]] = []
    for save in sorted(saves, key=lambda save: save.written_at):
        if not found or save.written_at - found[-1][-1].written_at > BATCH_SECONDS:
            found.append([])
        found[-1].append(save)
    return [sorted(batch, key=lambda save: save.order, reverse=True) for batch in found]


def line_to(head: Save, saves: Sequence[Save]) -> LineOfPlay:
    """The line of play that ends at `head`. Of two saves that disagree, the later written one joins it."""
    line = LineOfPlay(head)
    # Dates in the future cannot be compared with the others. Those from the head's own clock come first.
    alike = [save for save in saves if save.is_dated == head.is_dated]
    unlike = [save for save in saves if save.is_dated != head.is_dated]
    for batch in reversed([*batches(unlike), *batches(alike)]):
        for save in batch:
            if save.id != head.id and save.order <= head.order and line.fits(save):
                line.add(save)
    return line


def standings(lines: Sequence[LineOfPlay], saves: Sequence[Save]) -> dict[str, Standing]:
    """Each record's standing.

    A record is current or abandoned only if it is so whichever of these lines the player is on.
    """
    first, *others = (_standings_on(line, saves) for line in lines)
    return {
        record: standing if all(other[record] == standing for other in others) else "doubtful"
        for record, standing in first.items()
    }


def _standings_on(line: LineOfPlay, saves: Sequence[Save]) -> dict[str, Standing]:
    found: dict[str, Standing] = dict.fromkeys(line.ticks, "current")
    on_line = {save.id for save in line.saves}
    for save in saves:
        if save.id not in on_line:
            for record, standing in line.standings_off_line(save):
                # Each save bounds the parting from its own side, and any proof beats a doubt.
                if found.get(record, "doubtful") == "doubtful" or standing == "abandoned":
                    found[record] = standing
    return found
