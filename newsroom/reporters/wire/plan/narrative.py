"""Turns a story's occasions into beats in order of time, with like facts joined."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from newsroom.assignments.chronicle import is_one_of_us
from newsroom.assignments.episodes import BLOWS, attacker_and_victim
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.reporters.wire.plan.beats import Beat, beat_of, receipts, slots_of, span_of
from newsroom.reporters.wire.plan.fights import fight_beats, offer_the_swarm
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR

# From this news value up, a thing moves a story on, and each of a few repeats is told by itself.
NOTABLE = 40
_A_FEW = 3
_TOLD_ALONE = 80
_ABOUT_THEIR_OBJECT = ("grave_visit", "grief", "recruit_attempt", "death", "downed")
# Added to the weight of a beat that the story's shape asks for, or that gives a fight its setting.
ESSENTIAL = 100
_FALLS = ("downed", "death")


def narrate(finder: LeadFinder, lead: Lead, occasions: Sequence[Occasion], told: Sequence[Occasion]) -> list[Beat]:
    """`told` are those that the story has already given."""
    fights, topics = defaultdict(list), defaultdict(list)
    for each in sorted(occasions, key=lambda each: each.tick):
        if _goes_without_saying(finder, lead, each):
            continue
        if each.topic in BLOWS and each in finder.episode_of:
            fights[finder.episode_of[each]].append(each)
        else:
            topics[each.topic, each.id if sets_off_a_blow(lead, each) else ""].append(each)
    beats = []
    for episode, blows in fights.items():
        beats += fight_beats(finder.chronicle, blows, [each for each in told if each in episode.occasions], lead.stars)
    turns = sorted(
        each.tick
        for each in (*lead.core, *occasions)
        if each.dated and (each is lead.main or (each.topic not in BLOWS and each.value >= NOTABLE))
    )
    aftermath = lead.episode.aftermath if lead.episode else []
    for (topic, _), alike in topics.items():
        beats += _joined(alike, turns, [each for each in told if each.topic == topic], aftermath)
    settings = [episode.opener_before(blow) for episode, blows in fights.items() for blow in blows]
    needed = set(receipts([*lead.core, *lead.chain, *settings, *([lead.episode.opener] if lead.episode else [])]))
    for beat in beats:
        is_the_burial = beat.table == "burial" and lead.main.topic == "death" and lead.main.subject in beat.pawns
        beat.weight += ESSENTIAL * (is_the_burial or not needed.isdisjoint(beat.records))
        beat.weight += NOTABLE * (beat.table in _FALLS and any(pawn in lead.stars for pawn in beat.pawns))
        if beat.source and "n" not in beat.slots:
            beat.pools = (*_standpoints(finder, lead, beat.source), *beat.pools)
            beat.weight += NOTABLE * ("allies" in beat.source.marks)
            offer_the_swarm(beat, finder.episode_of.get(beat.source))
    _say_each_straw_once(lead, beats)
    return beats


def sets_off_a_blow(lead: Lead, occasion: Occasion) -> bool:
    """It is the mental break behind a blow that the story tells, which would otherwise look like malice."""
    blows = (each for each in lead.occasions if "rampage" in each.marks and each.topic in _FALLS)
    is_a_rage = occasion.topic == "mental_break" and "rampage" in occasion.marks
    return is_a_rage and any(
        occasion.subject in each.pawns and 0 <= each.tick - occasion.tick < TICKS_PER_DAY for each in blows
    )


def _say_each_straw_once(lead: Lead, beats: list[Beat]) -> None:
    said = {_straw_of(lead.main)} if lead.main.object in lead.cast.values() else set()
    dead = [part.subject for each in lead.occasions for part in (each, *each.restates) if part.topic == "death"]
    for beat in beats:
        if beat.source and beat.table == "mental_break" and "n" not in beat.slots:
            straw = _straw_of(beat.source)
            if straw and straw in said:
                beat.details = []
            elif beat.source.object in dead:
                beat.details = [replace(each, pools=("more_known", "more")) for each in beat.details]
            said.add(straw)


def _straw_of(mental_break: Occasion) -> str | None:
    """One death is one straw, whether it is of "my lover" or "my friend"."""
    straw = mental_break.details.get("straw")
    return mental_break.object.id if mental_break.object and straw and "died" in straw else straw


def _standpoints(finder: LeadFinder, lead: Lead, occasion: Occasion) -> list[str]:
    """How it stands to the story. A topic that is worded differently from one of these has a pool of that name."""
    holds = {
        "allies": "allies" in occasion.marks,
        "away": lead.episode is not None and lead.episode.kind.name in ("drop", "away"),
        "aftermath": lead.episode is not None and occasion in lead.episode.aftermath,
        "too": _is_ours(occasion) and any(_came_just_before(each, occasion) for each in lead.occasions),
        "fellow": any(each.topic == "illness" and each.subject is not occasion.subject for each in lead.core),
        "known": any(each.topic == "wedding" and occasion.third in each.pawns for each in lead.occasions),
        "on_ours": occasion.object is not None and finder.chronicle.was_ours(occasion.object, occasion.tick - 1),
        "again": occasion.topic == "burial" and any(_is_an_earlier(each, occasion) for each in lead.occasions),
        "back": "back" in occasion.marks,
        "ours": _is_ours(occasion),
    }
    return [name for name, is_so in holds.items() if is_so]


def _is_an_earlier(other: Occasion, occasion: Occasion) -> bool:
    return other.topic == occasion.topic and other.object is occasion.object and other.tick < occasion.tick


def _came_just_before(other: Occasion, occasion: Occasion) -> bool:
    return other.topic == occasion.topic and 0 < occasion.tick - other.tick < TICKS_PER_DAY // 8 and _is_ours(other)


def _is_ours(occasion: Occasion) -> bool:
    return occasion.subject is not None and is_one_of_us(occasion.subject)


def _goes_without_saying(finder: LeadFinder, lead: Lead, occasion: Occasion) -> bool:
    """Such as that the raiders attacked, that still more help came, or that a killer first wounded the dead."""
    episode = finder.episode_of.get(occasion)
    was_downed = any(each.topic == "downed" and each.subject is occasion.object for each in lead.chain)
    is_the_cause = occasion in lead.chain and (
        episode is not lead.episode or (occasion.topic == "wound" and not was_downed)
    )
    if occasion.topic == "wound" and was_downed and occasion in lead.chain and occasion not in lead.core:
        return True
    if (
        occasion.topic in ("wound", "downed")
        and not (is_the_cause or occasion in lead.core)
        and lead.main.topic == "death"
    ):
        attacker, victim = attacker_and_victim(occasion)
        if victim is lead.main.subject and (
            attacker in (None, lead.main.object) or (occasion.topic == "wound" and not lead.main.object)
        ):
            return True
    if episode is None or occasion in lead.core:
        return False
    striker = occasion.object if occasion.topic in _FALLS and "by_us" in occasion.marks else None
    strikers_end = striker and finder.chronicle.death_of(striker)
    if strikers_end and strikers_end in episode.occasions and strikers_end.tick <= occasion.tick:
        # A shot that lands as its owner dies would read as the dead fighting on.
        return True
    if occasion.topic == "friendlies":
        return occasion is not next(each for each in episode.occasions if each.topic == "friendlies")
    if occasion.topic == "assault":
        return episode.kind.name == "attack"
    blows = [each for each in episode.occasions if each.topic in BLOWS]
    is_a_threat = occasion.topic in episode.kind.opens and episode.kind.merges
    return is_a_threat and bool(blows) and all(episode.opener_before(blow) is not occasion for blow in blows)


def sidelights(occasions: Sequence[Occasion]) -> list[Beat]:
    """Small things that colour the story and do not move it on. They are told without dates, or not at all."""
    groups = defaultdict(list)
    for each in sorted(occasions, key=lambda each: each.tick):
        about = each.object if each.topic in _ABOUT_THEIR_OBJECT else each.subject
        groups[each.topic, id(about), "attack" in each.marks].append(each)
    beats = []
    for alike in groups.values():
        pool = "also" if len(alike) == 1 else "also_run"
        beat = Beat(alike[0].topic, (pool,), slots_of(alike), receipts(alike), weight=alike[0].value + 4 * len(alike))
        beat.slots |= {mark: mark for mark in set.intersection(*(each.marks for each in alike)) - beat.slots.keys()}
        beats.append(beat)
    return sorted(beats, key=lambda beat: -beat.weight)


def in_order(finder: LeadFinder, beats: Sequence[Beat]) -> list[Beat]:
    """Of two things at one tick, the smaller led to the bigger."""
    return sorted(beats, key=lambda beat: (tick_of(finder, beat), beat.source.value if beat.source else NOTABLE))


def tick_of(finder: LeadFinder, beat: Beat) -> int:
    """An undated beat is placed by the save that showed it, which is after all that it could have followed."""
    tick = beat.when.start.tick if beat.when else finder.chronicle.by_record[beat.records[0]].tick
    # A toll is told at its last death, and after the rout it would read as a shooting of those who ran.
    return tick + TICKS_PER_HOUR * (beat.table == "retreat") + (beat.pools[0] == "outcome")


def _joined(alike: list[Occasion], turns: list[int], told: list[Occasion], aftermath: list[Occasion]) -> list[Beat]:
    """One topic's occasions, as few beats: several people at one time, or one person several times."""
    are_livestock = alike[0].topic == "death" and all(map(_befell_livestock, alike))
    if len(alike) > 1 and (alike[0].topic == "recruit_attempt" or are_livestock):
        return [_beat(alike, "group")]
    if len(alike) > 1 and alike[0].topic == "mental_break" and _are_over_one_loss(alike):
        return [replace(_beat(alike, "grief"), details=[])]
    if len(alike) > 1 and alike[0].topic == "recruit" and all(each in aftermath for each in alike):
        return [_beat(alike, "aftermath")]
    if len(alike) > 1 and alike[0].topic == "burial" and len({id(each.object) for each in alike}) == len(alike):
        return [replace(_beat(alike, "group"), when=None)]
    beats = []
    by_subject: defaultdict[int, list[Occasion]] = defaultdict(list)
    for group in _at_one_time(alike):
        if len({id(each.subject) for each in group}) > 1:
            beats.append(_beat(group, "group"))
        else:
            by_subject[id(group[0].subject)] += group
    if len(by_subject) > 2 and alike[0].value < NOTABLE:
        # Many people doing one small thing are a list, but for whoever did the most of it.
        busiest = max(by_subject.values(), key=len)
        rest = [each for group in by_subject.values() if group is not busiest or len(group) < _A_FEW for each in group]
        beats.append(_beat(sorted(rest, key=lambda each: each.tick), "group"))
        by_subject = defaultdict(list, {0: busiest} if len(busiest) >= _A_FEW else {})
    for run in by_subject.values():
        earlier = [each for each in told if each.subject is run[0].subject and each.tick < run[0].tick]
        is_all_at_once = run[-1].tick - run[0].tick < TICKS_PER_HOUR
        is_monotonous = len(run) >= _A_FEW and "thing" in slots_of(run)
        if (
            is_monotonous
            or len(run) > _A_FEW + (run[0].value >= NOTABLE)
            or (len(run) > 1 and (run[0].value < NOTABLE or is_all_at_once))
        ):
            beats += [_beat(part, "run", is_repeat=bool(index)) for index, part in enumerate(_split_at(run, turns))]
        else:
            for index, each in enumerate(run):
                is_the_same = index > 0 and run[index - 1].details.get("thing") == each.details.get("thing")
                is_repeat = (is_the_same or not index) and any(
                    other.object is each.object for other in (*earlier, *run[:index])
                )
                beats.append(beat_of(each, ("again", "one") if is_repeat else ("one",)))
                if len(so_far := [other for other in (*earlier, *run[:index]) if other.object is each.object]) > 1:
                    beats[-1].offer({"nth": len(so_far) + 1}, receipts(so_far))
    return beats


def _are_over_one_loss(breaks: list[Occasion]) -> bool:
    """Several people's, over one death."""
    is_grief = all(each.object is breaks[0].object and "died" in each.details.get("straw", "") for each in breaks)
    return is_grief and breaks[0].object is not None and len({id(each.subject) for each in breaks}) > 1


def _befell_livestock(occasion: Occasion) -> bool:
    pawn = occasion.subject
    return pawn is not None and pawn.ever_colonist and not pawn.humanlike and pawn.name[-1:].isdigit()


def _at_one_time(alike: list[Occasion]) -> list[list[Occasion]]:
    groups: list[list[Occasion]] = []
    for each in alike:
        first = groups[-1][0] if groups else None
        is_close = first is not None and each.tick - first.tick < TICKS_PER_DAY // 2 and each.value < _TOLD_ALONE
        if (
            first
            and is_close
            and each.object is first.object
            and each.details.get("thing") == first.details.get("thing")
        ):
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


def _split_at(run: list[Occasion], turns: list[int]) -> list[list[Occasion]]:
    """A run that spans the story's turning point is not all put before it."""
    inside = [tick for tick in turns if run[0].tick < tick < run[-1].tick and all(each.tick != tick for each in run)]
    if not inside:
        return [run]
    return [[each for each in run if each.tick < inside[-1]], [each for each in run if each.tick > inside[-1]]]


def _beat(occasions: list[Occasion], pool: str, is_repeat: bool = False) -> Beat:
    if len(occasions) == 1:
        return beat_of(occasions[0], ("again", "one") if is_repeat else ("one",))
    weight = max(each.value for each in occasions) + 2 * min(len(occasions), 6)
    slots = slots_of(occasions)
    beat = Beat(
        occasions[0].topic, (pool,), slots, receipts(occasions), span_of(occasions), weight, source=occasions[-1]
    )
    beat.details = [Beat(beat.table, (f"{pool}_more",), slots, beat.records)]
    return beat
