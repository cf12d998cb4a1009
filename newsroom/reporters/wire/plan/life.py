"""The part of an obituary that tells the life: where they came from, and what they did."""

from collections import defaultdict
from collections.abc import Sequence

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.lead import Lead
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import topic_groups
from newsroom.assignments.threads import highlights
from newsroom.reporters.wire.plan import people
from newsroom.reporters.wire.plan.beats import Beat, CanSay, gist_of, receipts, slots_of
from newsroom.reporters.wire.plan.introductions import is_known_for_research
from studio_schemas.catalogue.lives import LIFETIME_PLACES
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn

_ARRIVALS = ("pod_crash", "capture", "recruit", "joiner", "man_in_black")
_COURTING = ("new_lovers", "engagement")
# What came this long before a death belongs to the life, and not to how it ended.
_LAST_DAYS = 6
_A_SCHOLARS_PROJECTS = 5
# In occasions.
_A_FULL_ACCOUNT = 5
# A total is worth telling at this many times the least that is kept on record.
_A_NOTABLE_TOTAL = 5


def before_the_end(lead: Lead, occasions: Sequence[Occasion]) -> list[Occasion]:
    """Whatever is long past, and all their work, however late."""
    if lead.shape.life not in lead.cast:
        return []
    began = lead.episode.opener.tick if lead.episode else lead.main.tick - _LAST_DAYS * TICKS_PER_DAY
    began = min([began, *(each.tick for each in lead.core if each.topic in ("illness", "downed"))])
    others = (each for each in occasions if each not in (*lead.core, *lead.chain))
    return [each for each in others if each.tick < began or each.topic in topic_groups()["work"]]


def life_story(chronicle: Chronicle, lead: Lead, past: Sequence[Occasion], most: int, can_say: CanSay) -> list[Beat]:
    """Who they were, how they came, their work, and then all the rest in one sentence."""
    pawn = lead.cast[lead.shape.life]
    is_arrival_told = chronicle.joining_of(pawn) in lead.occasions
    by_topic = defaultdict(list)
    # A match that did not last would read as if it had.
    loved = {tie.pawn.ref for tie in people.close_ties(chronicle, pawn)}
    pairings = topic_groups()["paired"]
    past = [each for each in past if each.topic not in pairings or any(one.id in loved for one in each.pawns)]
    is_married = any(each.topic == "wedding" for each in past)
    past = [each for each in past if not (is_married and each.topic in _COURTING)]
    for each in past:
        by_topic[each.topic].append(each)
    is_a_scholar = len(by_topic.get("research", ())) >= _A_SCHOLARS_PROJECTS
    is_known_for_it = is_known_for_research(chronicle, pawn)
    lines = [_line(alike, is_known_for_it) for topic, alike in by_topic.items() if topic != "research" or is_a_scholar]
    lines = [beat for beat in lines if can_say(beat) and not (is_known_for_it and beat.table == "mastery")]
    arrivals = [beat for beat in lines if beat.table in _ARRIVALS]
    arrivals.sort(key=lambda beat: chronicle.by_record[beat.records[0]].tick)
    deeds = sorted((beat for beat in lines if beat not in arrivals), key=lambda beat: -beat.weight)
    gists = {each: gist_of(each, pawn) for each in past if each.topic not in _ARRIVALS}
    adventures = highlights(chronicle, [each for each, gist in gists.items() if can_say(gist)])
    if len(adventures) > 1:
        deeds = [beat for beat in deeds if not can_say(gists[by_topic[beat.table][0]])]
        deeds.insert(0, Beat("portrait", ("deeds",), {"A": pawn, "deeds": [gists[each] for each in adventures]}, []))
    came = arrivals[-2:] or ([] if is_arrival_told else people.origin(chronicle, pawn))
    # What the game merely counts or lists is for a life of which little else is known.
    has_shown_skill = is_known_for_it or "mastery" in by_topic
    is_full = bool(deeds) or len(lead.occasions) > _A_FULL_ACCOUNT
    counted = [
        *people.virtues(chronicle, pawn, has_shown_skill or is_full),
        *([] if is_full else _total(chronicle, pawn)),
    ]
    deeds += list(filter(can_say, counted))[:1]
    return [people.past(chronicle, pawn), *came, *deeds[:most]]


def _line(alike: list[Occasion], is_known_for_research: bool) -> Beat:
    pool = "life" if len(alike) == 1 else "life_run"
    if alike[0].topic == "research" and is_known_for_research:
        # Their introduction has given the count.
        pool = "life_work"
    return Beat(alike[0].topic, (pool,), slots_of(alike), receipts(alike), weight=alike[0].value + 3 * len(alike))


def _total(chronicle: Chronicle, pawn: Pawn) -> list[Beat]:
    """What they did most of, by the game's own count."""

    def size(total: Occasion) -> float:
        return int(total.details["count"].replace(",", "")) / LIFETIME_PLACES[total.details["of"]][1]

    totals = filter(None, (chronicle.by_record.get(each.record.ref) for each in pawn.particulars_of("lifetime")))
    best = max(totals, key=size, default=None)
    if best is None or size(best) < _A_NOTABLE_TOTAL:
        return []
    return [Beat("lifetime", (best.details["of"],), slots_of([best]), best.record_ids)]
