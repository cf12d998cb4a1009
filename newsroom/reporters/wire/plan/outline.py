"""Lays a story out: the point, how it came about, what came of it, how things stand, and perhaps a last word."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import BRIEFS, PLAIN
from newsroom.reporters.wire.plan import life, people
from newsroom.reporters.wire.plan.beats import (
    Beat,
    CanSay,
    Outline,
    beat_of,
    distinct,
    receipts,
    with_details,
)
from newsroom.reporters.wire.plan.body import body_beats, is_a_sidelight
from newsroom.reporters.wire.plan.ending import how_things_stand, may_joke
from newsroom.reporters.wire.plan.introductions import give_the_ties, sketch, ways_to_introduce, who_they_are
from newsroom.reporters.wire.plan.narrative import in_order, narrate, sidelights
from newsroom.reporters.wire.plan.paragraphs import in_paragraphs, mark_the_beginning, with_turns
from newsroom.reporters.wire.plan.reactions import friends_and_rivals, quote_thoughts
from newsroom.reporters.wire.plan.shape_beats import shape_beat
from newsroom.reporters.wire.plan.standing import namesake
from newsroom.reporters.wire.plan.weaving import Weaver
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.desk import Steering
from studio_schemas.pawn import Pawn


class _Room(NamedTuple):
    """How many beats each part may have."""

    body: int
    life: int
    sidelights: int
    background: int
    arrivals: int


_ROOM = {"shorter": _Room(2, 0, 0, 0, 0), None: _Room(11, 3, 2, 7, 2), "longer": _Room(16, 7, 6, 12, 3)}
_MOURNING = ("burial", "funeral", "mental_break")
_HARM = ("downed", "lost_part", "illness", "abandoned", "swallowed")
_OLD_NEWS_DAYS = 45
_ROOM_FOR_TWO_JOKES, _A_FULL_STORY = 4, 9


def outline_for(
    finder: LeadFinder, lead: Lead, steering: Steering, is_gentle: bool, familiar: set[str], can_say: CanSay
) -> Outline:
    """`familiar` has the records that the last few stories cited."""
    if lead.shape.key == BRIEFS:
        return _briefs(finder, lead, steering.jokes)
    chronicle, shape, room = finder.chronicle, lead.shape, _ROOM[steering.length]
    told = _told_by_the_lead(lead)
    opening = beat_of(lead.main) if shape.key == PLAIN else shape_beat(chronicle, lead, "lead")
    opening.details = (
        beat_of(lead.main).details if lead.main in told and lead.main.object not in lead.cast.values() else []
    )
    past = life.before_the_end(lead, lead.occasions)
    rest = [each for each in lead.occasions if each not in told and each not in past and not _came_off(each, lead)]
    rest = [each for each in rest if not _is_an_old_epilogue(each, lead, familiar)]
    small = [each for each in rest if is_a_sidelight(lead, each)]
    body = body_beats(finder, lead, [each for each in rest if each not in small], told, can_say, room.body)
    is_joking = steering.jokes and may_joke(chronicle, lead)
    weaver = Weaver(finder, lead, opening, body, can_say)
    weaver.weave(room.background, is_joking, is_gentle)
    mourning = [beat for beat in body if shape.life and _is_mourning(beat, lead)]
    reactions = quote_thoughts(chronicle, lead, body, familiar, can_say) if room.sidelights else []
    if shape.life in lead.cast and room.sidelights:
        reactions += friends_and_rivals(chronicle, lead.cast[shape.life])
    body[:] = [beat for beat in body if beat not in mourning]
    if steering.jokes and room.background:
        weaver.mark_a_turn(is_joking)
    mark_the_beginning(finder, lead, body)
    give_the_ties(chronicle, lead, [opening, *body])
    paragraphs = [[opening], *in_paragraphs(with_turns(lead, body, can_say) if is_joking else body)]
    if shape.life in lead.cast and room.life:
        paragraphs.append(
            [*life.life_story(chronicle, lead.cast[shape.life], past, room.life, can_say), *weaver.character]
        )
        weaver.character = []
    closing = [beat for beat in weaver.closing if not (beat.records and familiar.issuperset(beat.records))]
    colour = [*closing, *list(filter(can_say, sidelights(small)))[: room.sidelights]]
    known = familiar | set(receipts(lead.occasions))
    in_the_story = distinct(pawn for beat in with_details(chain(*paragraphs)) for pawn in beat.pawns)
    stars = lead.stars[:1] if shape.stars != "*" else []
    victims = [each.subject for each in lead.core if each.topic in _HARM]
    nut = [beat for star in stars for beat in who_they_are(chronicle, star, known, in_the_story, star in victims)]
    paragraphs[0] += nut[: room.arrivals]
    is_short = sum(map(len, (*paragraphs, colour))) < _A_FULL_STORY
    if is_short and room.arrivals and not (nut or shape.life or shape.grave or shape.angle == "newcomer"):
        paragraphs[0] += [beat for star in stars for beat in sketch(chronicle, star, known, in_the_story)]
    colour += _portraits(chronicle, lead, weaver.described, is_gentle) if room.sidelights else []
    paragraphs = list(filter(None, [*paragraphs, [*mourning, *reactions, *colour]]))
    ending = how_things_stand(chronicle, lead, paragraphs)
    paragraphs[-1] += [*ending, *weaver.character]
    dek = shape_beat(chronicle, lead, "dek")
    if is_joking and not any("late" in beat.slots for beat in ending):
        has_a_last_word = any(beat.is_aside for beat in with_details(paragraphs[-1][-1:]))
        joke = replace(shape_beat(chronicle, lead, "aside"), is_aside=True, when=None)
        if not has_a_last_word:
            paragraphs[-1].append(joke)
        elif not can_say(dek):
            dek = joke
        elif len(body) >= _ROOM_FOR_TWO_JOKES:
            paragraphs[0].append(joke)
    elif steering.jokes and not any(beat.table == "death" for beat in ending):
        paragraphs[-1].append(replace(shape_beat(chronicle, lead, "last_word"), is_aside=True, when=None))
    cast = distinct(pawn for beat in with_details(chain(*paragraphs)) for pawn in beat.pawns if pawn.named)
    introductions = {pawn.id: ways_to_introduce(finder, lead, pawn, cast) for pawn in cast}
    for beat in (beat for beat in paragraphs[0] if beat.pools == ("place",)):
        for way in introductions[beat.pawns[0].id]:
            way.slots.pop("forte", None)
    for way in (way for pawn in weaver.callings_given for way in introductions.get(pawn, ())):
        way.slots = {name: value for name, value in way.slots.items() if name not in ("calling", "epithet")}
    return Outline(
        headline=shape_beat(chronicle, lead, "head"),
        dek=dek,
        paragraphs=paragraphs,
        introductions=introductions,
        stars=lead.stars,
        namesakes={pawn.id for pawn in cast if namesake(chronicle, pawn)},
        looks_back=lead.main.dated and chronicle.today - max(each.day for each in lead.core) > _OLD_NEWS_DAYS,
    )


def _came_off(occasion: Occasion, lead: Lead) -> bool:
    """ "Has tried to recruit" would say that someone who joined is still holding out."""
    joiners = (each.subject for each in lead.occasions if each.topic == "recruit")
    return occasion.topic == "recruit_attempt" and occasion not in lead.core and occasion.object in joiners


def _is_an_old_epilogue(occasion: Occasion, lead: Lead, familiar: set[str]) -> bool:
    """It came after the news and not of it, and the reader has had it in another story."""
    is_its_own = occasion in (*lead.core, *lead.chain) or (lead.episode and occasion in lead.episode.occasions)
    is_later = occasion.tick > lead.main.tick + TICKS_PER_DAY
    return is_later and not (is_its_own or lead.shape.life) and occasion.timed.id in familiar


def _is_mourning(beat: Beat, lead: Lead) -> bool:
    """Whatever came once the death, and the fight that it was in, were over."""
    ended = max(each.tick for each in (lead.main, *(lead.episode.occasions if lead.episode else ())))
    return beat.table in _MOURNING if beat.when is None else beat.when.start.tick > ended + TICKS_PER_HOUR


def _told_by_the_lead(lead: Lead) -> list[Occasion]:
    if lead.shape.key == PLAIN:
        return [lead.main]
    return [each for number in lead.shape.told_by_the_lead for each in lead.steps[number - 1]]


def _portraits(chronicle: Chronicle, lead: Lead, described: set[str], is_gentle: bool) -> list[Beat]:
    """In a story of who somebody is: where they came from, and what they are like."""
    letters = lead.shape.portrait
    beats = []
    for pawn in lead.stars if letters == "*" else [lead.cast[each] for each in letters if each in lead.cast]:
        beats.append(people.past(chronicle, pawn))
        beats += [] if is_gentle or pawn.id in described else people.portrait(chronicle, pawn)
    return beats


def _briefs(finder: LeadFinder, lead: Lead, may_joke_at_all: bool) -> Outline:
    by_topic = defaultdict(list)
    for each in lead.occasions:
        by_topic[each.topic].append(each)
    items = [_brief(finder, alike, may_joke_at_all) for alike in by_topic.values()]
    named: list[Pawn] = distinct(pawn for item in items for beat in item for pawn in beat.pawns if pawn.named)
    not_colonists = [pawn for pawn in named if "colonist" not in finder.chronicle.kinds(pawn)]
    first = items[0][0].source or lead.main
    headline = Beat(first.topic, ("head",), items[0][0].slots, first.record_ids, source=first)
    if thin := finder.one_liners.get(lead.main):
        headline = shape_beat(finder.chronicle, thin, "head")
    return Outline(
        headline=headline,
        dek=None,
        paragraphs=items,
        introductions={pawn.id: ways_to_introduce(finder, lead, pawn, []) for pawn in not_colonists},
        stars=[],
        namesakes={pawn.id for pawn in named if namesake(finder.chronicle, pawn)},
        is_a_list=True,
    )


def _brief(finder: LeadFinder, alike: list[Occasion], may_joke_at_all: bool) -> list[Beat]:
    if (thin := finder.one_liners.get(alike[0])) is None:
        return in_order(finder, narrate(finder, finder.plain(alike[0]), alike, []))[-1:]
    line = shape_beat(finder.chronicle, thin, "lead")
    if may_joke_at_all and may_joke(finder.chronicle, thin):
        line.details = [replace(line, pools=("aside",), is_aside=True, when=None, plainer=None)]
    return [line]
