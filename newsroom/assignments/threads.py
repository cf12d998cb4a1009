"""Finds what else a reader needs to know about a story's people, whatever its shape: the turns in their lives."""

from collections.abc import Iterable, Sequence

from newsroom.assignments.chains import AT_ONCE
from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.dealings import AVENGING
from newsroom.assignments.episodes import BLOWS
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import topic_groups
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.pawn import Pawn

_WORTH_A_LINE = 40
_DAYS, _DAYS_AFTER = 35, 12
_MOST_TURNS = 3
_MOST_DEALINGS = 4
_MOST_HIGHLIGHTS = 3
# Topics that read alike in a list of what someone did.
_KIND_OF = {"joiner": "recruit", "new_lovers": "wedding", "engagement": "wedding", "refused_proposal": "rebuff"}
_THE_SAME_MOMENT = TICKS_PER_HOUR
# What every colony sees is this much less of a surprise.
_AN_ORDINARY_SHARE = 0.7
_WORTH_ITS_PLACE_IN_A_RUN = 26


def turns_in_love(chronicle: Chronicle, core: Sequence[Occasion], stars: Sequence[Pawn]) -> list[Occasion]:
    """Whom else the stars took up with, or split from, at about that time."""
    return _best(chronicle, (each for each in _nearby(chronicle, core, stars) if _is(each, "turn_in_love")))


def trials_of_a_couple(chronicle: Chronicle, core: Sequence[Occasion], stars: Sequence[Pawn]) -> list[Occasion]:
    """Anything remarkable that befell either of them at about that time, and anyone else who tried their luck."""
    nearby = _nearby(chronicle, core, stars)
    began = min(each.tick for each in core) - _DAYS_AFTER * TICKS_PER_DAY
    suitors = (each for each in nearby if each.topic == "rebuff" and each.object in stars and each.tick > began)
    trials = (
        each for each in nearby if _is(each, "remarkable") and each.subject in stars and each.topic != "lost_part"
    )
    return _best(chronicle, (*suitors, *trials))


def lost_loves(chronicle: Chronicle, news: Occasion, stars: Sequence[Pawn]) -> list[Occasion]:
    """The death of a partner, not long before one of them found another, or died too."""
    ties = (tie for star in stars for tie in star.relations if tie.pawn.ref in chronicle.pawns)
    partners = (tie for tie in ties if (fact := chronicle.by_record.get(tie.record.ref)) and _is(fact, "partner"))
    deaths = filter(None, (chronicle.death_of(chronicle.pawns[tie.pawn.ref]) for tie in partners))
    return [each for each in deaths if each.dated and 0 < news.tick - each.tick < 2 * _DAYS * TICKS_PER_DAY]


def triangle(chronicle: Chronicle, core: Sequence[Occasion], one: Pawn, other: Pawn) -> list[Occasion]:
    """The turns in love of someone who has lately been with, or courted by, both."""
    until = max(each.tick for each in core)
    lately = ([each for each in _nearby(chronicle, core, [pawn]) if each.tick <= until] for pawn in (one, other))
    theirs = [[each for each in turns if _is(each, "courtship")] for turns in lately]
    loves = [{pawn.id for each in turns for pawn in each.pawns} - {one.id, other.id} for turns in theirs]
    shared = loves[0] & loves[1]
    return [each for turns in theirs for each in turns if any(pawn.id in shared for pawn in each.pawns)]


def turns_in_life(chronicle: Chronicle, core: Sequence[Occasion], star: Pawn) -> list[Occasion]:
    """What has changed the star's life since the story began."""
    began = min(each.tick for each in core)
    since = (each for each in _nearby(chronicle, core, [star]) if each.tick >= began)
    return _best(chronicle, (each for each in since if _is(each, "turn_in_a_life") and each.topic != "lost_part"))


def between_them(chronicle: Chronicle, core: Sequence[Occasion], stars: Sequence[Pawn]) -> list[Occasion]:
    """What else passed between the stars and the others in the news, which `core` opens with."""
    principals = (*stars, core[0].subject, core[0].object, *(each.third for each in core))
    cast = {pawn.id for pawn in principals if pawn}
    until = max(each.tick for each in core) + _DAYS_AFTER * TICKS_PER_DAY
    nearby = (each for each in _nearby(chronicle, core, stars) if each.tick <= until)
    pairs = (each for each in nearby if each.subject and each.object and {each.subject.id, each.object.id} <= cast)
    return _best(chronicle, (each for each in pairs if each.topic != "conversion"))


def _nearby(chronicle: Chronicle, core: Sequence[Occasion], stars: Sequence[Pawn]) -> list[Occasion]:
    ticks = [each.tick for each in core]
    start, end = min(ticks) - _DAYS * TICKS_PER_DAY, max(ticks) + _DAYS * TICKS_PER_DAY
    return [
        each
        for each in dict.fromkeys(each for star in stars for each in chronicle.about_between(star, start, end))
        if each.dated and each.value >= _WORTH_A_LINE and each not in core
        if each.topic not in (*BLOWS, "killed_kin", "kin_sold", "missed", AVENGING)
        and any(star is each.subject or star is each.object for star in stars)
    ]


def _is(occasion: Occasion, group: str) -> bool:
    return occasion.topic in topic_groups()[group]


def _best(chronicle: Chronicle, occasions: Iterable[Occasion]) -> list[Occasion]:
    return sorted(occasions, key=lambda each: -surprise(chronicle, each))[:_MOST_TURNS]


def history_of(chronicle: Chronicle, people: Sequence[Pawn], news: Occasion) -> list[Occasion]:
    """The most that any of them had done to another, for good or ill, and have done in the weeks since."""
    ids = {pawn.id for pawn in people}
    until = news.tick + _DAYS * TICKS_PER_DAY
    dealings = [
        each
        for each in dict.fromkeys(each for pawn in people for each in chronicle.about_between(pawn, 0, until))
        if each.dated and each.subject and each.object and {each.subject.id, each.object.id} <= ids
        if _is(each, "dealings") or (each.topic == "downed" and each.marks & {"by_us", "on_us"})
        if each is not news and (each.topic != "killed_kin" or each.third)
    ]
    dealings.sort(key=lambda each: (-each.value, -each.tick))
    # One of each kind for each pair: a second rescue adds only its setting.
    earlier = {(each.topic, id(each.subject)): each for each in reversed(dealings) if each.tick <= news.tick}
    before = [each for each in dealings if each in earlier.values()][: _MOST_DEALINGS + len(people) - 2]
    return [*before, *[each for each in dealings if each.tick > news.tick][:_MOST_TURNS]]


def coincidences(chronicle: Chronicle, occasions: Iterable[Occasion]) -> list[Occasion]:
    """What explains a remarkable event: a threat at that very moment, or what else then befell its people."""
    found = []
    for event in (each for each in occasions if each.dated and wants_explaining(each)):
        for each in chronicle.between(event.tick - _THE_SAME_MOMENT, event.tick + _THE_SAME_MOMENT):
            if "attack" in event.marks - each.marks:
                # What came in an attack is explained by that.
                continue
            is_upheaval = each.topic in topic_groups()["upheaval"] and each.tick <= event.tick + AT_ONCE
            # The game's bare "major threat" explains nothing.
            is_upheaval = is_upheaval and each.topic != "threat"
            is_theirs = event.subject in each.pawns and each.value >= _WORTH_ITS_PLACE_IN_A_RUN
            is_theirs = is_theirs and each.topic not in ("kin_sold", "killed_kin", "grief")
            is_theirs = is_theirs and (each.topic != "lost_part" or each.subject is event.subject)
            is_another_blow = "by_us" in each.marks or (each.topic in BLOWS and event.topic == "death")
            if each.dated and (is_upheaval or (is_theirs and not is_another_blow)):
                found.append(each)
    return found


def wants_explaining(occasion: Occasion) -> bool:
    is_our_death = occasion.topic == "death" and occasion.subject is not None and is_one_of_us(occasion.subject)
    return occasion.topic in topic_groups()["remarkable"] or (is_our_death and "on_us" not in occasion.marks)


def surprise(chronicle: Chronicle, occasion: Occasion) -> float:
    """Its news value, less if it is ordinary, and less for each time that this colony has seen the like."""
    share = 1 if occasion.topic in topic_groups()["remarkable"] else _AN_ORDINARY_SHARE
    rarity: float = len(chronicle.on(occasion.topic)) ** -0.12
    return occasion.value * share * rarity


def highlights(chronicle: Chronicle, occasions: Sequence[Occasion]) -> list[Occasion]:
    """The few that a reader would least expect, each of another kind and time, in order of time."""
    ranked = sorted(occasions, key=lambda each: surprise(chronicle, each))
    of_each_moment = {each.tick // TICKS_PER_HOUR: each for each in ranked}.values()
    of_each_kind = {_KIND_OF.get(each.topic, each.topic): each for each in sorted(of_each_moment, key=ranked.index)}
    best = sorted(of_each_kind.values(), key=ranked.index)
    return sorted(best[-_MOST_HIGHLIGHTS:], key=lambda each: each.tick)


def without_the_humdrum(chronicle: Chronicle, run: Sequence[Occasion]) -> list[Occasion]:
    """Its highlights, how they came, and whatever is worth a line from the first highlight on."""
    best = highlights(chronicle, run)
    kept = {*best, *(each for each in run if each.topic in topic_groups()["arrived"])}
    kept |= {
        each for each in run if each.tick > best[0].tick and surprise(chronicle, each) >= _WORTH_ITS_PLACE_IN_A_RUN
    }
    return [each for each in run if each in kept]
