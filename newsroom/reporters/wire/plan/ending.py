"""How a story ends: with how things stand at press time, and with a joke only where one would be decent."""

from dataclasses import replace

from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.episodes import BLOWS
from newsroom.assignments.lead import Lead
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.vetoes import is_lost
from newsroom.reporters.wire.plan.beats import (
    Beat,
    beat_of,
    distinct,
    with_details,
)
from newsroom.reporters.wire.plan.people import ABOUT_COUPLES, close_ties
from newsroom.reporters.wire.plan.standing import (
    couple,
    since_dead,
    standing,
    still_here,
    survivors,
    told_apart,
)
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn

_LAID_LOW = ("illness", "downed", "overdose", "heart_attack", "on_fire")
_A_FRESH_LOSS = 5 * TICKS_PER_DAY
_A_SMALL_COLONY, _STILL_FELT_DAYS = 4, 20


def how_things_stand(chronicle: Chronicle, lead: Lead, paragraphs: list[list[Beat]]) -> list[Beat]:
    """How things stand at press time, wherever the story so far would leave a reader with the wrong idea."""
    beats = [beat for paragraph in paragraphs for beat in with_details(paragraph)]
    cited = {id for beat in beats for id in beat.records}
    ends = max([lead.main.tick, *(beat.when.end.tick for beat in beats if beat.when)])
    ending = [beat for pawn in lead.stars for beat in standing(chronicle, pawn, cited, ends)]
    gone = [pawn for pawn in _dead_bystanders(chronicle, lead, beats) if standing(chronicle, pawn, cited, ends)]
    # An obituary names many who have died since, and a reader wonders only about the family.
    is_an_obituary = lead.shape.grave and lead.main.topic == "death"
    kin = {tie.pawn.ref for star in lead.stars for tie in star.relations}
    if gone := [pawn for pawn in gone if not is_an_obituary or pawn.id in kin]:
        ending += [since_dead(chronicle, gone)] if len(gone) > 1 else standing(chronicle, gone[0], cited, ends)
    ending += _what_became_of_captives(chronicle, lead, cited)
    mentioned = {each.id for beat in beats for each in beat.slots.values() if isinstance(each, Pawn)}
    for pawn in lead.stars:
        is_mourned = pawn is lead.cast.get(lead.shape.life) or (lead.shape.stars == "*" and lead.main.topic == "death")
        ending += survivors(chronicle, pawn, mentioned) if is_mourned else []
        ending += told_apart(chronicle, pawn)
    if lead.shape.angle in ABOUT_COUPLES and len(lead.stars) == 2:
        ending += couple(chronicle, lead, cited)
    told = [each for each in lead.occasions if not cited.isdisjoint(each.record_ids)]
    is_mended = any(beat.table in ("background:mended", "background:up_again") for beat in beats)
    in_doubt = {
        "stayed": _left_behind(chronicle) if lead.main.topic == "launch" else [],
        "spared": _fellow_patients(lead, told) if lead.shape.life else [],
        "alive": [] if is_mended else _last_seen_laid_low(lead, told, ends),
    }
    in_doubt["left"] = [] if in_doubt["spared"] else _left_to_carry_on(chronicle, lead)
    for pool, pawns in in_doubt.items():
        here = [pawn for pawn in distinct(pawns) if "here" in chronicle.kinds(pawn)]
        ending += [still_here(here, pool)] if here else []
    return ending


def _dead_bystanders(chronicle: Chronicle, lead: Lead, beats: list[Beat]) -> list[Pawn]:
    """Nobody takes a name in an old flashback for word that its bearer is still alive, so those are left out."""
    recent = (beat for beat in beats if beat.when and beat.when.end.tick > lead.main.tick - TICKS_PER_DAY)
    named = (beat.slots.get(letter) for beat in recent if beat.pools[0] != "outcome" for letter in "AB")
    others = distinct(pawn for pawn in named if isinstance(pawn, Pawn) and pawn not in lead.stars)
    return [pawn for pawn in others if is_one_of_us(pawn) and chronicle.is_dead(pawn)]


def _left_to_carry_on(chronicle: Chronicle, lead: Lead) -> list[Pawn]:
    """After a recent loss in a small colony."""
    lost = lead.main.lost
    if (
        not (lost and is_one_of_us(lost) and is_lost(chronicle, lost))
        or chronicle.today - lead.main.day > _STILL_FELT_DAYS
    ):
        return []
    left = [pawn for pawn in chronicle.pawns.values() if pawn.status in ("colonist", "slave") and pawn.humanlike]
    left += [pawn for pawn in chronicle.colonists if pawn.place == "jailed colonist" and not chronicle.is_dead(pawn)]
    return left if len(left) <= _A_SMALL_COLONY else []


def _left_behind(chronicle: Chronicle) -> list[Pawn]:
    return [pawn for pawn in chronicle.colonists if not chronicle.on("launch", pawn)]


def _fellow_patients(lead: Lead, told: list[Occasion]) -> list[Pawn]:
    return [
        each.subject for each in told if each.topic == "illness" and each.subject and each.subject not in lead.stars
    ]


def _last_seen_laid_low(lead: Lead, told: list[Occasion], story_ends: int) -> list[Pawn]:
    """The stars whose illness or collapse is the news, or whom the story's last day leaves on the ground."""
    laid_low = (each for each in told if each.topic in _LAID_LOW and each.marks.isdisjoint(("by_us", "brawl")))
    last_day = story_ends - TICKS_PER_DAY
    last_heard = (
        each for each in laid_low if each.topic == lead.main.topic or (each.topic == "downed" and each.tick >= last_day)
    )
    return [each.subject for each in last_heard if each.subject and each.subject in lead.stars]


def _late_kin(chronicle: Chronicle, pawn: Pawn) -> list[Pawn]:
    kin = (chronicle.pawns[tie.pawn.ref] for tie in close_ties(chronicle, pawn))
    return [each for each in kin if each.ever_colonist and chronicle.is_dead(each)]


def may_joke(chronicle: Chronicle, lead: Lead) -> bool:
    """Not where it tells of a death of ours, a hurt child or a kidnapping, or a main figure is dead or bereaved."""
    if lead.shape.grave or any(each.topic == "kidnapping" for each in lead.context):
        return False
    deaths = (chronicle.death_of(kin) for star in lead.stars for kin in _late_kin(chronicle, star))
    if any(death and death.dated and death.tick > lead.main.tick - _A_FRESH_LOSS for death in deaths):
        return False
    for occasion in lead.occasions:
        for pawn in filter(None, (occasion.subject, occasion.object)):
            is_ours = pawn.ever_colonist or "guest" in chronicle.kinds(pawn)
            is_recent = occasion.tick > lead.main.tick - TICKS_PER_DAY
            is_more_than_a_mention = is_recent or pawn in lead.cast.values() or occasion.topic in BLOWS
            if is_ours and chronicle.is_dead(pawn) and is_more_than_a_mention:
                return False
            if pawn.is_minor and occasion.topic in BLOWS:
                return False
    return True


def _what_became_of_captives(chronicle: Chronicle, lead: Lead, cited: set[str]) -> list[Beat]:
    """Those whom the story leaves in their kidnappers' hands, other than its stars."""
    taken = [each for each in lead.occasions if each.topic == "kidnapping" and each.timed.id in cited]
    captives = distinct(each.object for each in taken if each.object and each.object not in lead.stars)
    beats = []
    for place, pool in (("kidnapped", "kidnapped"), ("colonist", "home_again")):
        if pawns := [pawn for pawn in captives if pawn.place == place and not chronicle.is_dead(pawn)]:
            beats.append(still_here(pawns, pool))
    for pawn in (pawn for pawn in captives if pawn.place not in ("kidnapped", "colonist")):
        since = max(each.tick for each in taken if each.object is pawn)
        landings = (each for each in chronicle.on("landing", pawn) if each.tick > since)
        if (home := next(landings, None)) and home.timed.id not in cited:
            beats.append(replace(beat_of(home, ("ransomed",)), details=[]))
    return beats
