"""Works out which saves the player may be playing on from: the heads. No I/O.

The saves themselves show where lines of play part. Only their files' dates say which line was played last, and a
date can be wrong: a copy gets a new one, and a clock can run ahead.
"""

from collections.abc import Sequence

from newsroom.archive.lines import BATCH_SECONDS, LineOfPlay, batches, line_to
from newsroom.archive.saves import Save


def possible_heads(saves: Sequence[Save]) -> list[Save]:
    """One, unless the saves cannot settle where the player is."""
    in_play = [save for save in saves if not save.passed_over]
    dated = _heads_by_date([save for save in in_play if save.is_dated], saves)
    # Files from one wrong clock are still in order among themselves.
    undated = _heads_by_date([save for save in in_play if not save.is_dated], saves)
    undated = [one for one in undated if not any(_outweighs(other, one, saves) for other in dated)]
    dated = [one for one in dated if not any(_has_overtaken(other, one, in_play) for other in undated)]
    return sorted([*dated, *undated], key=lambda head: head.order)


def _heads_by_date(candidates: Sequence[Save], saves: Sequence[Save]) -> list[Save]:
    in_order = batches(candidates)
    # Nothing that came before matters once a batch lies wholly beyond it in game time, unless that batch is the last.
    start, furthest = 0, -1
    for index, batch in enumerate(in_order[:-1]):
        start = index if batch[-1].tick >= furthest else start
        furthest = max(furthest, batch[0].tick)
    heads: list[Save] = []
    for batch in in_order[start:]:
        tips = _tips(batch)
        heads = tips + [head for head in heads if any(_may_be_a_copy(tip, head, saves) for tip in tips)]
    return heads


def _tips(batch: list[Save]) -> list[Save]:
    """The ends of the lines in one batch."""
    tips: list[Save] = []
    rest = batch
    while rest:
        tips.append(rest[0])
        covered = {save.id for save in line_to(rest[0], batch).saves} if len(rest) > 1 else {rest[0].id}
        rest = [save for save in rest if save.id not in covered]
    # A file that was written after another had been read did not come in one batch with it.
    return [
        tip
        for tip in tips
        if not any(other.is_dated and other.written_at > tip.seen_at for other in tips if other is not tip)
    ] or tips


def _may_be_a_copy(save: Save, head: Save, saves: Sequence[Save]) -> bool:
    """For a save written after the head: whether it could be an old one with a new date, rather than a reload."""
    fits = LineOfPlay(head).fits(save)
    if fits and save.tick >= head.tick:
        return False
    known_then = [each for each in saves if each.written_at <= head.written_at + BATCH_SECONDS]
    played = line_to(head, known_then)
    if fits and played.fits(save):
        # From earlier on the same line.
        return True
    rival = line_to(save, saves)
    rival_own = _own_saves(rival, played)
    written_since = [each for each in rival_own if each.written_at > head.written_at + BATCH_SECONDS]
    # One date cannot overturn a line that was saved again and again. A second save, in its own time, does.
    if _moments(_own_saves(played, rival)) < 2 or len(batches(written_since)) > 1:
        return False
    was_left_before = len(written_since) < len(rival_own)
    return save.tick < head.tick or was_left_before


def _outweighs(dated: Save, undated: Save, saves: Sequence[Save]) -> bool:
    """Whether the dated head is where the player is, given that the other's date is no evidence."""
    if _continues(undated, dated, saves):
        return False
    if dated.written_at > undated.seen_at or _continues(dated, undated, saves):
        return True
    played, rival = line_to(dated, saves), line_to(undated, saves)
    is_alone = _moments(_own_saves(rival, played)) == 1
    return is_alone and (undated.tick < dated.tick or _moments(_own_saves(played, rival)) > 1)


def _has_overtaken(undated: Save, dated: Save, saves: Sequence[Save]) -> bool:
    """The undated save goes on from the dated one, and nothing shows that the player has gone back to that since."""
    is_a_step_back = dated.written_at > undated.seen_at or any(
        each.is_dated and each.tick > dated.tick and each.written_at < dated.written_at - BATCH_SECONDS
        for each in line_to(undated, saves).saves
    )
    return _continues(undated, dated, saves) and not is_a_step_back


def _continues(later: Save, earlier: Save, saves: Sequence[Save]) -> bool:
    return later.order > earlier.order and any(save.id == earlier.id for save in line_to(later, saves).saves)


def _own_saves(line: LineOfPlay, other: LineOfPlay) -> list[Save]:
    """Those from after the two lines parted."""
    shared = {save.id for save in other.saves}
    return [save for save in line.saves if save.id not in shared and not other.fits(save)] or [line.head]


def _moments(saves: Sequence[Save]) -> int:
    """One moment of play can be saved twice, or read twice."""
    return len({save.tick for save in saves})
