"""Chooses what the body of a story tells."""

from dataclasses import replace
from itertools import pairwise

from newsroom.assignments.episodes import BLOWS, Episode, attacker_and_victim, threat_topics
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import PLAIN, topic_groups
from newsroom.assignments.surroundings import is_a_sequel
from newsroom.assignments.threads import wants_explaining
from newsroom.reporters.wire.plan.beats import (
    Beat,
    CanSay,
    beat_of,
)
from newsroom.reporters.wire.plan.fights import mark_reversals
from newsroom.reporters.wire.plan.focus import in_focus
from newsroom.reporters.wire.plan.narrative import ESSENTIAL, NOTABLE, in_order, narrate, sets_off_a_blow
from newsroom.reporters.wire.plan.shape_beats import shape_beat
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR

# Small things, which are worth their place in the order of events if they come at a turn of the story.
_TELLING_AT_A_TURN = ("insult", "slight", "drunk", "illness", "rescue")
# After this many, a fight reads like a catalogue.
_WEAPONS_NAMED = 3
# A story that stops short of one of these feels unfinished, though its lead has given it.
_END_A_RUN_UP = ("recruit", "downed")
_LAY_LOW = ("downed", "wound", "lost_part", "avenging", "pod_crash", "on_fire")
_A_LULL = 5 * TICKS_PER_HOUR


def is_a_sidelight(lead: Lead, occasion: Occasion) -> bool:
    """Whatever is small and came at no turn of the story, and what an arc's star has done since it ended."""
    if lead.shape.key == PLAIN or occasion in (*lead.core, *lead.chain) or occasion.topic in lead.shape.moves_on:
        return False
    if lead.episode and occasion in (*lead.episode.occasions, *lead.episode.aftermath):
        return False
    if not occasion.dated or is_a_sequel(lead, occasion):
        return True
    if sets_off_a_blow(lead, occasion):
        return False
    if (
        occasion.topic in topic_groups()["dealings"]
        and occasion.subject in lead.stars
        and occasion.object in lead.stars
    ):
        return False
    if any(wants_explaining(each) and abs(each.tick - occasion.tick) <= TICKS_PER_HOUR for each in lead.occasions):
        return False
    if occasion.topic in BLOWS or occasion.topic in threat_topics():
        return not lead.shape.grave and occasion.tick > lead.main.tick + TICKS_PER_DAY
    turns = (step[0] for step in lead.steps if len(step) == 1 and step[0].value >= NOTABLE)
    is_at_a_turn = occasion.topic in _TELLING_AT_A_TURN and any(0 <= each.day - occasion.day <= 2 for each in turns)
    return occasion.value < NOTABLE and not is_at_a_turn


def body_beats(
    finder: LeadFinder, lead: Lead, occasions: list[Occasion], told: list[Occasion], can_say: CanSay, most: int
) -> list[Beat]:
    """A step that the shape has its own words for is told in those, and the rest by their topics."""
    is_given_away = lead.main in told
    beats: list[Beat] = []
    # A step that sums up a run has no one place in time, so those come first, in the shape's order.
    summaries: list[Beat] = []
    # And one that could have come at any time goes last.
    afterthoughts: list[Beat] = []
    for number, (step, asks) in enumerate(zip(lead.steps, lead.shape.steps, strict=True), start=1):
        if not step or step[0].is_fact or not all(each in occasions for each in step):
            continue
        if _is_another_try(step, occasions):
            continue
        beat = replace(shape_beat(finder.chronicle, lead, f"step{number}", step), weight=2 * ESSENTIAL)
        if can_say(beat):
            if "~" in asks.flags:
                afterthoughts.append(replace(beat, when=None))
            elif _is_a_long_run(lead, step) and not _follows_an_event(lead, number, told):
                summaries.append(replace(beat, when=None))
            else:
                beats.append(beat)
        elif lead.episode and len(step) > 1 and lead.main in step and "by_us" in lead.main.marks:
            step = _without_a_name_to_remember(lead.episode, step)
        elif not _is_only_counted(lead, step):
            continue
        occasions = [each for each in occasions if each not in step]
        told = [*told, *step]
    clear = [each for each in occasions if each in lead.core or _would_be_understood(finder, lead, each)]
    clear, the_rest = in_focus(lead, clear)
    beats += [beat for beat in (*narrate(finder, lead, clear, told), *the_rest) if _has_words(lead, beat, can_say)]
    beats = _trimmed(in_order(finder, beats), most)
    beats = [beat for beat in beats if not _is_a_bare_setting(finder, lead, beat, beats)]
    _forget_what_was_cut(beats, told)
    _name_few_weapons(beats)
    _mark_bare_rescues(beats)
    for beat in beats if lead.episode and lead.shape.stars in ("", "*") else ():
        # With nobody to introduce, the lead has room for what began it.
        beat.unless_said = beat.source is not None and beat.source.topic in topic_groups()["upheaval"]
    is_one_scene = lead.shape.stars == "*" or not lead.shape.grave
    if lead.episode and (lead.main in told or lead.main.topic in BLOWS) and is_one_scene:
        _tell_as_one_scene(lead, lead.episode.opener.tick, beats)
    if is_given_away and (not lead.steps or len(lead.steps[lead.shape.main]) == 1):
        beats = _with_the_moment(lead, beats, can_say)
    mark_reversals(beats)
    _mark_consequences(beats)
    return [*summaries, *beats, *afterthoughts]


def _has_words(lead: Lead, beat: Beat, can_say: CanSay) -> bool:
    """The catalogue's bare wording will do only for what matters."""
    source = beat.source
    is_needed = source and (source.value >= NOTABLE or source not in lead.surroundings.explanations)
    return can_say(beat) or bool(is_needed)


def _forget_what_was_cut(beats: list[Beat], told: list[Occasion]) -> None:
    """Nothing happens "again" if the first time has been trimmed away."""
    for at, beat in enumerate(beats):
        earlier = [*(each.topic for each in told), *(each.source.topic for each in beats[:at] if each.source)]
        if beat.table not in earlier and beat.table != "burial":
            beat.pools = tuple(pool for pool in beat.pools if pool != "again")


def _name_few_weapons(beats: list[Beat]) -> None:
    for beat in beats:
        if beat.source and beat.table != "death" and not beat.source.marks.isdisjoint(("rampage", "brawl")):
            # The record has the weapon that they held, though a gun was used as a club.
            beat.slots = {name: value for name, value in beat.slots.items() if name != "weapon"}
    armed = [each for each in beats if each.table in ("downed", "death") and "weapon" in each.slots]
    weapons = [each.slots.get("weapon") for each in beats]
    repeats = [each for each in armed if each.slots["weapon"] in weapons[: beats.index(each)]]
    for beat in (*armed[_WEAPONS_NAMED:], *repeats):
        beat.slots = {name: value for name, value in beat.slots.items() if name != "weapon" or "hits" in beat.slots}


def _mark_bare_rescues(beats: list[Beat]) -> None:
    """Unless the story has laid someone low, carrying them to a bed reads as something else."""
    for at, beat in enumerate(beats):
        if (
            beat.source
            and beat.table == "rescue"
            and not any(beat.source.object in each.pawns for each in beats[:at] if each.table in _LAY_LOW)
        ):
            beat.pools = ("bare", *beat.pools)


def _without_a_name_to_remember(episode: Episode, kills: list[Occasion]) -> list[Occasion]:
    """Once the lead has counted someone's kills, only a foe who had felled one of ours is worth naming."""
    culprits = [each.object for each in episode.occasions if "on_us" in each.marks and each.topic != "wound"]
    return [each for each in kills if each.subject not in culprits]


def _is_a_bare_setting(finder: LeadFinder, lead: Lead, beat: Beat, beats: list[Beat]) -> bool:
    """A threat that came in only as the setting of something goes out with it."""
    threat = beat.source
    is_a_threat = threat is not None and threat.topic in (
        *topic_groups()["threat_any"],
        *topic_groups()["beast_threat"],
    )
    if threat is None or not is_a_threat or threat in lead.core or not lead.steps:
        return False
    episode = finder.episode_of.get(threat)
    ends = (episode.occasions[-1] if episode else threat).tick + _A_LULL
    news = [lead.main.tick] if len(lead.steps[lead.shape.main]) == 1 or episode is lead.episode else []
    told = [each.when.start.tick for each in beats if each.when and each is not beat and "span" not in each.slots]
    return not any(threat.tick - TICKS_PER_HOUR <= tick <= ends for tick in (*news, *told))


def _mark_consequences(beats: list[Beat]) -> None:
    """A remarkable thing shares a sentence with what happened at that very moment, and so explains it."""
    for earlier, later in pairwise(beats):
        is_at_once = earlier.when and later.when and later.when.start.tick - earlier.when.end.tick < TICKS_PER_HOUR // 2
        if is_at_once and later.source and wants_explaining(later.source) and earlier.table not in BLOWS:
            later.link = "and"


def _is_another_try(step: list[Occasion], occasions: list[Occasion]) -> bool:
    """The shape's words would tell it as the first, and its topic has words for "again"."""
    last = step[-1]
    earlier = (each for each in occasions if each.tick < last.tick and each.topic == last.topic == "rebuff")
    return len(step) == 1 and any(each.subject is last.subject and each.object is last.object for each in earlier)


def _is_a_long_run(lead: Lead, step: list[Occasion]) -> bool:
    return lead.episode is None and step[-1].tick - step[0].tick > _A_LULL


def _follows_an_event(lead: Lead, number: int, told: list[Occasion]) -> bool:
    return any(len(step) == 1 and step[0].dated and step[0] not in told for step in lead.steps[: number - 1])


def _is_only_counted(lead: Lead, step: list[Occasion]) -> bool:
    """The lead has said how many there were of some small thing, and there is no more to say."""
    is_one_small_thing = (
        step[0].value < NOTABLE
        and step[0].topic not in BLOWS
        and len({(each.topic, each.details.get("thing")) for each in step}) == 1
    )
    return len(step) > 1 and lead.main in step and is_one_small_thing


def _would_be_understood(finder: LeadFinder, lead: Lead, occasion: Occasion) -> bool:
    """Not a blow whose setting is unknown, or one to somebody whom the paper cannot place, who might be a cat."""
    if lead.shape.key == PLAIN or lead.shape.grave or occasion.topic not in BLOWS or occasion in lead.chain:
        return True
    victim = attacker_and_victim(occasion)[1]
    is_a_stranger = victim is not None and victim.humanlike and not (victim.ever_colonist or victim.faction)
    is_a_guest = victim is not None and "guest" in finder.chronicle.kinds(victim)
    return occasion in finder.episode_of and (is_a_guest or not is_a_stranger)


def _with_the_moment(lead: Lead, beats: list[Beat], can_say: CanSay) -> list[Beat]:
    """Where the body runs on past the news that the lead gave, it says at what point that came."""
    main = lead.main
    # How a fight came out is told after all that happened in it.
    ticks = (beat.when.start.tick + TICKS_PER_HOUR * (beat.pools[0] == "outcome") for beat in beats if beat.when)
    at = sum(tick <= main.tick for tick in ticks)
    if main.topic == "death":
        soon_after = [each for each in beats[at:] if each.when and each.when.start.tick < main.tick + 2 * _A_LULL]
        is_still_going_on = any(main.object is None or main.object in each.pawns for each in soon_after)
        is_explained = not lead.episode and any(
            each.when and 0 <= main.tick - each.when.end.tick < TICKS_PER_HOUR for each in beats
        )
        is_lost = (at > 1 and (is_still_going_on or "by_us" in main.marks)) or is_explained
    else:
        is_lost = at > 0 and (at < len(beats) or main.topic in _END_A_RUN_UP)
    if is_lost and main.topic in topic_groups()["courtship"]:
        # The lead has dated it, and a date on what follows is enough.
        beats[at - 1].strays = True
        return beats
    if main.topic == "kidnapping" and not any(each.table in BLOWS for each in beats[:at]):
        return beats
    is_at_once = any(each.when and 0 <= main.tick - each.when.start.tick < _A_LULL for each in beats)
    pools = ("moment_at_once", "moment") if is_at_once else ("one",) if "by_us" in main.marks else ("moment",)
    # Where the topic has no words for a return to it, it is told again only if the story goes on.
    goes_on = at < len(beats) or main.topic == "death"
    moment = replace(beat_of(main, (*pools, "one") if goes_on else pools), details=[], source=None)
    return [*beats[:at], moment, *beats[at:]] if is_lost and can_say(moment) else beats


def _tell_as_one_scene(lead: Lead, began: int, beats: list[Beat]) -> None:
    """The lead has dated the fight, so it needs no clock but after a lull."""
    last = None
    for beat in beats:
        if beat.when is None or not began <= beat.when.start.tick <= lead.main.tick + _A_LULL:
            continue
        if last is None or beat.when.start.tick < lead.main.tick or beat.when.start.tick - last < _A_LULL:
            last, beat.is_timeless = beat.when.start.tick, True


def _trimmed(beats: list[Beat], most: int) -> list[Beat]:
    """What is essential counts for half, so that it does not crowd out all the rest."""
    essential = sum(beat.weight >= ESSENTIAL for beat in beats)
    room = min(max(most + essential // 2, essential), 2 * most)
    kept = set(sorted(beats, key=lambda beat: -beat.weight)[:room])
    return [beat for beat in beats if beat in kept]
