"""Lays a story out: the point, how it came about, what came of it, how things stand, and perhaps a last word."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.episodes import BLOWS, threat_topics
from newsroom.assignments.leads import Lead, LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import BRIEFS, PLAIN
from newsroom.reporters.wire.plan import people
from newsroom.reporters.wire.plan.beats import (
    Beat,
    Outline,
    beat_of,
    distinct,
    receipts,
    slots_of,
)
from newsroom.reporters.wire.plan.fights import mark_reversals
from newsroom.reporters.wire.plan.narrative import ESSENTIAL, NOTABLE, in_order, narrate, sidelights
from newsroom.reporters.wire.plan.shape_beats import shape_beat
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.desk import Steering
from studio_schemas.pawn import Pawn

_MOST_BEATS = {"shorter": 3, None: 10, "longer": 15}
_A_LIFES_BEATS = {"shorter": 1, None: 4, "longer": 7}
_MOST_SIDELIGHTS = {None: 2, "longer": 6}
_ARRIVALS = ("pod_crash", "recruit", "joiner", "man_in_black")
_OLD_NEWS_DAYS = 40
# What came this long before a death belongs to the life, and not to how it ended.
_LAST_DAYS = 6
_A_PARAGRAPH = 3
_ABOUT_COUPLES = ("romance", "heartbreak")


# Whether the phrase book has words for a beat. It is all that the plan knows of any language.
CanSay = Callable[[Beat], bool]


def outline_for(finder: LeadFinder, lead: Lead, steering: Steering, is_gentle: bool, can_say: CanSay) -> Outline:
    if lead.shape.key == BRIEFS:
        return _briefs(finder, lead)
    chronicle, shape = finder.chronicle, lead.shape
    told = _told_by_the_lead(lead)
    opening = beat_of(lead.main) if shape.key == PLAIN else shape_beat(finder.chronicle, lead, "lead")
    opening.details = beat_of(lead.main).details if lead.main in told else []
    rest = [each for each in lead.occasions if each not in told]
    life = _life_before(lead, rest)
    small = [each for each in rest if each not in life and _is_a_sidelight(lead, each)]
    beats = _body(finder, lead, [each for each in rest if each not in life and each not in small], told, can_say)
    body = _trimmed([beat for beat in beats if beat.source or can_say(beat)], _MOST_BEATS[steering.length])
    mark_reversals(body)
    paragraphs = [[opening], *_paragraphs(body)]
    if shape.life in lead.cast:
        _add_life(chronicle, lead, paragraphs, list(filter(can_say, _life(life)))[: _A_LIFES_BEATS[steering.length]])
    if steering.length != "shorter":
        portrayed = _portrayed(lead)
        colour = list(filter(can_say, sidelights(small)))[: _MOST_SIDELIGHTS[steering.length]]
        colour += [beat for pawn in portrayed if not is_gentle for beat in people.portrait(chronicle, pawn)]
        paragraphs.append(colour)
    paragraphs = list(filter(None, paragraphs))
    paragraphs[-1] += _ending(chronicle, lead, paragraphs)
    if steering.jokes and _may_joke(chronicle, lead):
        paragraphs[-1].append(replace(shape_beat(finder.chronicle, lead, "aside"), is_aside=True, when=None))
    cast = distinct(pawn for paragraph in paragraphs for beat in paragraph for pawn in beat.pawns if pawn.named)
    return Outline(
        headline=shape_beat(finder.chronicle, lead, "head"),
        dek=shape_beat(finder.chronicle, lead, "dek"),
        paragraphs=paragraphs,
        introductions={pawn.id: people.introductions(finder, lead, pawn, cast) for pawn in cast},
        stars=lead.stars,
        namesakes={pawn.id for pawn in cast if people.namesake(chronicle, pawn)},
        looks_back=lead.main.dated and chronicle.today - max(each.day for each in lead.core) > _OLD_NEWS_DAYS,
    )


def _told_by_the_lead(lead: Lead) -> list[Occasion]:
    if lead.shape.key == PLAIN:
        return [lead.main]
    return [each for number in lead.shape.lead_tells for each in lead.steps[number - 1]]


def _portrayed(lead: Lead) -> list[Pawn]:
    if lead.shape.portrait == "*":
        return distinct(each.subject for each in lead.core if each.subject)
    return [lead.cast[letter] for letter in lead.shape.portrait if letter in lead.cast]


def _is_a_sidelight(lead: Lead, occasion: Occasion) -> bool:
    """Whatever is small, and came at no turn of the story."""
    if lead.shape.key == PLAIN or occasion in lead.core or occasion.topic in lead.shape.moves_on:
        return False
    if lead.episode and occasion in (*lead.episode.occasions, *lead.episode.aftermath):
        return False
    is_part_of_a_fight = occasion.topic in BLOWS or occasion.topic in threat_topics()
    return not occasion.dated or (occasion.value < NOTABLE and not is_part_of_a_fight)


def _body(
    finder: LeadFinder, lead: Lead, occasions: list[Occasion], told: list[Occasion], can_say: CanSay
) -> list[Beat]:
    """A step that the shape has its own words for is told in those, and the rest by their topics."""
    beats: list[Beat] = []
    # A step that sums up a run has no one place in time, so those come first, in the shape's order.
    summaries: list[Beat] = []
    for number, step in enumerate(lead.steps, start=1):
        if step and not step[0].is_fact and all(each in occasions for each in step):
            beat = shape_beat(finder.chronicle, lead, f"step{number}", step)
            if can_say(beat):
                asks = lead.shape.steps[number - 1]
                (summaries if (asks.at_least and len(step) > 1) or "~" in asks.flags else beats).append(beat)
                beat.weight = 2 * ESSENTIAL
                occasions = [each for each in occasions if each not in step]
                told = [*told, *step]
    beats += narrate(finder, lead, occasions, told)
    for beat in beats:
        if lead.episode and beat.source in lead.episode.aftermath and beat.source.topic == "recruit":
            beat.pools = ("since", *beat.pools)
    return [*(replace(beat, when=None) for beat in summaries), *in_order(finder, beats)]


def _life(occasions: list[Occasion]) -> list[Beat]:
    """The biggest things first, but for how they came, which opens it."""
    by_topic = defaultdict(list)
    for each in occasions:
        by_topic[each.topic].append(each)
    beats = [
        Beat(
            topic,
            ("life" if len(alike) == 1 else "life_run",),
            slots_of(alike),
            receipts(alike),
            weight=alike[0].value + 3 * len(alike),
        )
        for topic, alike in by_topic.items()
    ]
    return sorted(beats, key=lambda beat: (beat.table not in _ARRIVALS, -beat.weight))


def _life_before(lead: Lead, occasions: Sequence[Occasion]) -> list[Occasion]:
    if lead.shape.life not in lead.cast:
        return []
    began = lead.episode.opener.tick if lead.episode else lead.main.tick - _LAST_DAYS * TICKS_PER_DAY
    return [each for each in occasions if each.tick < began and each not in lead.core]


def _add_life(chronicle: Chronicle, lead: Lead, paragraphs: list[list[Beat]], past: list[Beat]) -> None:
    """Where they came from and what they did goes after how they died, and before the mourning."""
    pawn = lead.cast[lead.shape.life]
    has_arrived = any(beat.table in _ARRIVALS for paragraph in (*paragraphs, past) for beat in paragraph)
    life = [*([] if has_arrived else people.origin(chronicle, pawn)), *past, *people.totals(chronicle, pawn)]
    ended = (lead.episode.occasions[-1] if lead.episode else lead.main).tick
    starts = [paragraph[0].when.start.tick if paragraph[0].when else ended for paragraph in paragraphs]
    place = next((index for index, start in enumerate(starts) if index and start > ended), len(paragraphs))
    paragraphs[place:place] = [life] if life else []


def _ending(chronicle: Chronicle, lead: Lead, paragraphs: list[list[Beat]]) -> list[Beat]:
    """How things stand at press time, wherever the story so far would leave a reader with the wrong idea."""
    beats = [beat for paragraph in paragraphs for beat in paragraph]
    cited = {id for beat in beats for id in beat.records}
    stars = lead.stars
    ending = [beat for pawn in stars for beat in people.standing(chronicle, pawn, cited)]
    doers = (each.subject for each in lead.occasions if not cited.isdisjoint(each.record_ids))
    others = distinct(pawn for pawn in doers if pawn and is_one_of_us(pawn) and all(pawn is not star for star in stars))
    gone = [pawn for pawn in others if chronicle.is_dead(pawn) and people.standing(chronicle, pawn, cited)]
    if gone:
        ending += [people.since_dead(chronicle, gone)] if len(gone) > 1 else people.standing(chronicle, gone[0], cited)
    for pawn in filter(chronicle.is_dead, stars):
        ending += people.survivors(chronicle, pawn) if lead.shape.life else []
        if (other := people.namesake(chronicle, pawn)) and not chronicle.is_dead(other):
            ending.append(people.lives_on(chronicle, other))
    if lead.shape.angle in _ABOUT_COUPLES and len(stars) == 2:
        ending += people.couple(chronicle, stars[0], stars[1], cited)
    if lead.shape.angle == "sickbay":
        patients = distinct(each.subject for each in lead.core if each.subject and each.topic == "illness")
        if pulled_through := [pawn for pawn in patients if "here" in chronicle.kinds(pawn)]:
            ending.append(people.still_here(pulled_through))
    return ending


def _may_joke(chronicle: Chronicle, lead: Lead) -> bool:
    """Not where one of our own in the story is dead, whenever that came, or where a child is hurt."""
    if lead.shape.grave:
        return False
    for occasion in lead.occasions:
        for pawn in filter(None, (occasion.subject, occasion.object)):
            is_ours = pawn.ever_colonist or "guest" in chronicle.kinds(pawn)
            if (is_ours and chronicle.is_dead(pawn)) or (pawn.is_minor and occasion.topic in BLOWS):
                return False
    return True


def _trimmed(beats: list[Beat], most: int) -> list[Beat]:
    best = sorted(beats, key=lambda beat: -beat.weight)
    kept = {*best[:most], *(beat for beat in best[: 2 * most] if beat.weight >= ESSENTIAL)}
    return [beat for beat in beats if beat in kept]


def _paragraphs(beats: list[Beat]) -> list[list[Beat]]:
    """A new one starts where time jumps, or where the last has grown long."""
    paragraphs: list[list[Beat]] = []
    last_tick = None
    for beat in beats:
        jumps = beat.when is not None and last_tick is not None and beat.when.start.tick - last_tick > TICKS_PER_DAY
        length = len(paragraphs[-1]) if paragraphs else 0
        if not paragraphs or (jumps and length > 1) or (length >= _A_PARAGRAPH and beat.link is None):
            paragraphs.append([])
        paragraphs[-1].append(beat)
        last_tick = beat.when.end.tick if beat.when else last_tick
    return paragraphs


def _briefs(finder: LeadFinder, lead: Lead) -> Outline:
    by_topic = defaultdict(list)
    for each in lead.occasions:
        by_topic[each.topic].append(each)
    items = [in_order(finder, narrate(finder, finder.plain(alike[0]), alike, []))[-1:] for alike in by_topic.values()]
    named: list[Pawn] = distinct(pawn for item in items for beat in item for pawn in beat.pawns if pawn.named)
    not_colonists = [pawn for pawn in named if "colonist" not in finder.chronicle.kinds(pawn)]
    first = items[0][0].source or lead.main
    return Outline(
        headline=Beat(first.topic, ("head",), slots_of([first]), first.record_ids, source=first),
        dek=None,
        paragraphs=items,
        introductions={pawn.id: people.introductions(finder, lead, pawn, []) for pawn in not_colonists},
        stars=[],
        namesakes={pawn.id for pawn in named if people.namesake(finder.chronicle, pawn)},
        is_a_list=True,
    )
