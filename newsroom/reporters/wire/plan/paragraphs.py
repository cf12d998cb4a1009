"""Sets a story's body out: how it opens, where it turns, and where each paragraph starts."""

from itertools import pairwise

from newsroom.assignments.episodes import BLOWS
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.shapes import topic_groups
from newsroom.reporters.wire.plan.beats import (
    Beat,
    CanSay,
    Interval,
    with_details,
)
from newsroom.reporters.wire.plan.narrative import NOTABLE
from newsroom.reporters.wire.plan.shape_beats import turn_of
from studio_schemas.clock import TICKS_PER_DAY

_A_PARAGRAPH = 4


def mark_the_beginning(finder: LeadFinder, lead: Lead, beats: list[Beat]) -> None:
    """If the body goes back to what led to the news, it says that this is how it began."""
    first, main = next(iter(beats), None), lead.main
    if first is None or first.when is None or first.when.end.colony_day > first.when.start.colony_day:
        return
    # A date is enough where the story goes straight on about its star.
    if main.record_ids[0] in first.records or (
        first.slots.get("A") in lead.stars and first.when.start.colony_day < main.day
    ):
        return
    start = first.when.start
    blows = (each for each in lead.core if each in finder.episode_of and each.topic in (*BLOWS, "lost_part"))
    causes = [*lead.core, *(finder.episode_of[each].opener_before(each) for each in blows)]
    causes += [*lead.surroundings.causes, *([lead.episode.opener_before(main)] if lead.episode else [])]
    is_a_cause = any(start.id in each.record_ids for each in causes)
    if start.tick < main.tick and is_a_cause:
        pools = ("began_that_day", "began") if start.colony_day == main.day else ("began",)
        first.lead_in = Beat("lead_in", pools, {"day": start}, [])
        if lead.shape.stars != "*":
            first.lead_in.offer({"gap": Interval(start, main.timed)}, main.record_ids)
        first.lead_in.slots |= {} if lead.shape.grave else {"light": "yes"}
        first.lead_in.slots |= {"trouble": "yes"} if first.table in topic_groups()["trouble"] else {}


def with_turns(lead: Lead, beats: list[Beat], can_say: CanSay) -> list[Beat]:
    """Puts the shape's word to the reader, if it has one, after the scene that comes before the turn."""
    for number, (before, step) in enumerate(pairwise(lead.steps), start=2):
        if step and can_say(turn := turn_of(lead, number)):
            scene_ends = min(before[-1].tick + TICKS_PER_DAY, step[0].tick) if before else step[0].tick
            at = next((at for at, beat in enumerate(beats) if beat.when and beat.when.start.tick >= scene_ends), 0)
            beats = [*beats[:at], turn, *beats[at:]] if at else beats
    return beats


def in_paragraphs(beats: list[Beat]) -> list[list[Beat]]:
    """A new one starts where the story turns or time jumps, or where the last has grown long."""
    paragraphs: list[list[Beat]] = []
    last_tick = None
    for beat in beats:
        jumps = beat.when is not None and last_tick is not None and beat.when.start.tick - last_tick > TICKS_PER_DAY
        so_far = [each for each in with_details(paragraphs[-1] if paragraphs else []) if "more" not in each.pools[0]]
        can_open_one = beat.weight >= NOTABLE or len(so_far) > _A_PARAGRAPH + 1
        is_full = len(so_far) >= _A_PARAGRAPH and beat.link is None and beat.when is not None and can_open_one
        if not paragraphs or (
            len(so_far) > 1 and (jumps or beat.is_aside or is_full) and not paragraphs[-1][-1].is_aside
        ):
            paragraphs.append([])
        paragraphs[-1].append(beat)
        last_tick = beat.when.end.tick if beat.when else last_tick
    return paragraphs
