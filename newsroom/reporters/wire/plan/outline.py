"""Lays a story out: the point, how it came about, what came of it, how things stand, and perhaps a last word."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.ranking import OLD_NEWS_DAYS
from newsroom.assignments.shapes import BRIEFS, PLAIN
from newsroom.assignments.surroundings import is_a_sequel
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
from newsroom.reporters.wire.plan.briefs import briefs_outline
from newsroom.reporters.wire.plan.ending import how_things_stand, may_joke
from newsroom.reporters.wire.plan.introductions import give_the_ties, ways_to_introduce, who_they_are
from newsroom.reporters.wire.plan.lately import lately_beats
from newsroom.reporters.wire.plan.narrative import sidelights
from newsroom.reporters.wire.plan.paragraphs import in_paragraphs, mark_the_beginning, with_turns
from newsroom.reporters.wire.plan.people import ABOUT_COUPLES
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
_IN_A_FIGHT = ("attack", "beasts", "away")
_HARM = ("downed", "lost_part", "illness", "abandoned", "swallowed")
# In beats.
_A_FULL_STORY = 9


def outline_for(
    finder: LeadFinder, lead: Lead, steering: Steering, is_gentle: bool, familiar: set[str], can_say: CanSay
) -> Outline:
    """`familiar` has the records that the last few stories cited."""
    if lead.shape.key == BRIEFS:
        return briefs_outline(finder, lead, steering.jokes)
    return _Planner(finder, lead, steering, is_gentle, familiar, can_say).outline()


@dataclass
class _Planner:
    finder: LeadFinder
    lead: Lead
    steering: Steering
    is_gentle: bool
    familiar: set[str]
    can_say: CanSay

    def __post_init__(self) -> None:
        self._chronicle, self._shape, self._room = self.finder.chronicle, self.lead.shape, _ROOM[self.steering.length]
        self._is_joking = self.steering.jokes and may_joke(self._chronicle, self.lead)
        self._late = self.lead.cast.get(self._shape.life)

    def outline(self) -> Outline:
        chronicle, lead, room = self._chronicle, self.lead, self._room
        told = _told_by_the_lead(lead)
        past = life.before_the_end(lead, lead.occasions)
        rest = [each for each in lead.occasions if each not in (*told, *past) and self._is_worth_telling(each)]
        small = [each for each in rest if is_a_sidelight(lead, each)]
        body = body_beats(
            self.finder, lead, [each for each in rest if each not in small], told, self.can_say, room.body
        )
        weaver = Weaver(self.finder, lead, self._opening(told), body, self.can_say)
        weaver.weave(room.background, self._is_joking, self.is_gentle)
        colour = self._colour(weaver, small)
        paragraphs, mourning = self._narrative(weaver)
        if self._late and room.life:
            story = life.life_story(chronicle, lead, past, room.life, self.can_say)
            story += [*weaver.character, *self._lately(is_before=True)]
            weaver.character = []
            # A funeral makes an ending. A long aftermath has to follow straight on from the death.
            aftermath = [*mourning[:-1], [*chain(*mourning[-1:]), *colour]]
            paragraphs += [story, *aftermath] if len(mourning) < 2 else [*aftermath, story]
        else:
            paragraphs += [*mourning, colour]
            paragraphs[0] += self._lately(is_before=True)
        paragraphs = list(filter(None, paragraphs))
        paragraphs[0] += self._who_the_star_is(paragraphs)
        ending = how_things_stand(chronicle, lead, paragraphs)
        ending = [beat for beat in ending if beat.pools != ("left",) or not self.familiar.issuperset(beat.records)]
        paragraphs += [[]] if self._late and len(ending) > 1 else []
        paragraphs[-1] += [*ending, *weaver.character]
        dek = self._add_the_last_word(paragraphs, ending) or shape_beat(chronicle, lead, "dek")
        cast = distinct(pawn for beat in with_details(chain(*paragraphs)) for pawn in beat.pawns if pawn.named)
        return Outline(
            headline=shape_beat(chronicle, lead, "head"),
            dek=dek,
            paragraphs=paragraphs,
            introductions=self._introductions(cast, weaver.callings_given),
            stars=lead.stars,
            namesakes={pawn.id for pawn in cast if namesake(chronicle, pawn)},
            looks_back=lead.main.dated and chronicle.today - max(each.day for each in lead.core) > OLD_NEWS_DAYS,
        )

    def _is_worth_telling(self, occasion: Occasion) -> bool:
        return not (_came_off(occasion, self.lead) or _is_told_elsewhere(occasion, self.lead, self.familiar))

    def _opening(self, told: list[Occasion]) -> Beat:
        lead, main = self.lead, self.lead.main
        opening = beat_of(main) if self._shape.key == PLAIN else shape_beat(self._chronicle, lead, "lead")
        opening.details = beat_of(main).details if main in told and main.object not in lead.cast.values() else []
        return opening

    def _narrative(self, weaver: Weaver) -> tuple[list[list[Beat]], list[list[Beat]]]:
        """The first sentence and what happened, in order, and apart from it what came after a death."""
        lead, body = self.lead, weaver.body
        if self.steering.jokes and self._room.background and lead.main.topic != "death":
            weaver.mark_a_turn(self._is_joking)
        mark_the_beginning(self.finder, lead, body)
        give_the_ties(self._chronicle, lead, [weaver.opening, *body])
        mourning = [beat for beat in body if self._late and _is_mourning(beat, lead)]
        body = [beat for beat in body if beat not in mourning]
        body = with_turns(lead, body, self.can_say) if self._is_joking else body
        return [[weaver.opening], *in_paragraphs(body)], in_paragraphs(mourning)

    def _colour(self, weaver: Weaver, small: list[Occasion]) -> list[Beat]:
        """How people took it, what has come of it, and the small things that go with it."""
        chronicle, lead, most = self._chronicle, self.lead, self._room.sidelights
        if not most:
            return []
        # They are told as things that someone "has done".
        of_the_living = [each for each in small if not (each.subject and chronicle.is_dead(each.subject))]
        of_the_living = [each for each in of_the_living if each.topic != "rescue" or is_a_sequel(lead, each)]
        return [
            *quote_thoughts(chronicle, lead, weaver.body, self.familiar, self.can_say),
            *(friends_and_rivals(chronicle, self._late) if self._late else ()),
            # What the reader has just had is worth repeating only for its joke.
            *(beat for beat in weaver.closing if beat.details or not self.familiar.issuperset(beat.records)),
            *self._lately(is_before=False),
            *list(filter(self.can_say, sidelights(of_the_living)))[:most],
            *_portraits(chronicle, lead, weaver.described, self.is_gentle),
        ]

    def _who_the_star_is(self, paragraphs: list[list[Beat]]) -> list[Beat]:
        lead, shape = self.lead, self._shape
        if not lead.stars or shape.stars == "*":
            return []
        told = (*lead.occasions, *(each for stretch in lead.lately for each in stretch.occasions))
        star, known = lead.stars[0], self.familiar | set(receipts(told))
        cast = distinct(pawn for beat in with_details(chain(*paragraphs)) for pawn in beat.pawns)
        is_a_victim = any(each.subject is star and each.topic in _HARM for each in lead.core)
        return who_they_are(self._chronicle, star, known, cast, is_a_victim)[: self._room.arrivals]

    def _add_the_last_word(self, paragraphs: list[list[Beat]], ending: list[Beat]) -> Beat | None:
        """If the story has no room at its end, returns the shape's joke for a dek."""
        is_joking = self._is_joking and not any("late" in beat.slots for beat in ending)
        if not (is_joking or (self.steering.jokes and all(beat.table != "death" for beat in ending))):
            return None
        word = shape_beat(self._chronicle, self.lead, "aside" if is_joking else "last_word")
        word = replace(word, is_aside=True, when=None)
        # After a word on something else, it would be taken for a joke about that.
        if not any(beat.is_aside or beat.table == "lately" for beat in with_details(paragraphs[-1][-1:])):
            paragraphs[-1].append(word)
        elif not self.can_say(shape_beat(self._chronicle, self.lead, "dek")):
            return word
        elif sum(map(len, paragraphs)) >= _A_FULL_STORY:
            paragraphs[0].append(word)
        return None

    def _introductions(self, cast: list[Pawn], callings_given: set[str]) -> dict[str, list[Beat]]:
        """None gives an old calling or an age that the story tells of in a sentence of its own."""
        ways = {pawn.id: ways_to_introduce(self.finder, self.lead, pawn, cast) for pawn in cast}
        for way in (way for pawn in callings_given for way in ways.get(pawn, ())):
            way.slots = {name: value for name, value in way.slots.items() if name not in ("calling", "epithet")}
        for way in ways.get(self._late.id, ()) if self._late else ():
            way.slots.pop("age", None)
        return ways

    def _lately(self, is_before: bool) -> list[Beat]:
        return lately_beats(self.lead, is_before, self.familiar, self.can_say)[: self._room.sidelights]


def _came_off(occasion: Occasion, lead: Lead) -> bool:
    """ "Has tried to recruit" would say that someone who joined is still holding out."""
    joiners = (each.subject for each in lead.occasions if each.topic == "recruit")
    return occasion.topic == "recruit_attempt" and occasion not in lead.core and occasion.object in joiners


def _is_told_elsewhere(occasion: Occasion, lead: Lead, familiar: set[str]) -> bool:
    """The reader has had it in another story, and this one can do without: it came later, or befell other people."""
    if occasion.timed.id not in familiar or occasion in lead.core:
        return False
    if lead.shape.angle in ABOUT_COUPLES and occasion.tick < lead.main.tick and occasion.marks.isdisjoint(_IN_A_FIGHT):
        # The last instalment had it.
        return True
    if occasion in lead.chain:
        return False
    if lead.episode and occasion in lead.episode.occasions:
        is_others = bool(occasion.pawns) and not any(pawn in occasion.pawns for pawn in lead.stars)
        return bool(lead.shape.life) and is_others
    return occasion.tick > lead.main.tick + TICKS_PER_DAY and not lead.shape.life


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
