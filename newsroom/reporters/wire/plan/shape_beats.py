"""The lines that a story's shape has its own words for: the headline, the lead, a step, the last word."""

from collections.abc import Sequence
from dataclasses import replace

from newsroom.assignments.chronicle import PAIRINGS, Chronicle, is_one_of_us
from newsroom.assignments.lead import Lead
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Casting
from newsroom.assignments.shapes import PLAIN
from newsroom.assignments.threads import highlights
from newsroom.reporters.wire.plan import people
from newsroom.reporters.wire.plan.beats import (
    Beat,
    Filler,
    Interval,
    beat_of,
    distinct,
    gist_of,
    receipts,
    slots_of,
    span_of,
)
from newsroom.reporters.wire.plan.fights import offer_the_swarm

_A_FEW_DOWN = 3
_GOES_BEFORE_A_BIRTH = ("pregnancy", "labor")


def shape_beat(chronicle: Chronicle, lead: Lead, pool: str, step: Sequence[Occasion] = ()) -> Beat:
    """It rests on that step, or else on all of them. A slot of another step brings that step's receipts with it."""
    main = lead.main
    if lead.shape.key == PLAIN:
        return _plain_headline(lead) if pool == "head" else Beat(main.topic, (pool,), slots_of([main]), main.record_ids)
    told = step or list(dict.fromkeys([main, *(each for occasions in lead.steps for each in occasions)]))
    beat = Beat(f"shape:{lead.shape.key}", (pool,), {}, receipts(told), span_of(step or [main]))
    _add_setting(beat, lead)
    own = slots_of(step or lead.steps[lead.shape.main])
    beat.slots |= {name: value for name, value in own.items() if name not in ("A", "B")}
    _add_steps(beat, lead)
    add_cast(beat, chronicle, lead.cast, main)
    if others := distinct(
        pawn for each in lead.steps[lead.shape.main] for pawn in each.pawns if pawn not in lead.cast.values()
    ):
        beat.slots |= {"rest": others, "n_rest": len(others)}
    if lead.shape.varied:
        best = highlights(chronicle, lead.core)
        beat.slots = slots_of(best) | {"A": lead.stars[0], "deeds": [gist_of(each, lead.stars[0]) for each in best]}
        beat.records = receipts(best)
    # If none of the shape's words will do, the news is still told, in those of its topic.
    if len(step) == 1:
        beat.plainer = beat_of(step[0])
        beat.source, beat.details = step[0], beat.plainer.details
    elif pool == "head" and lead.episode and len(lead.steps[lead.shape.main]) > 1:
        # One blow of many is not the news.
        beat.plainer = _head(lead.episode.opener_before(main))
    elif pool == "head":
        beat.source = main
    elif pool == "lead":
        beat.plainer = beat_of(main)
    return beat


def _plain_headline(lead: Lead) -> Beat:
    """The news, with the biggest thing that led to it or came of it."""
    linked = [
        each
        for each in lead.occasions
        if each in lead.chain and each.topic not in (lead.main.topic, *_GOES_BEFORE_A_BIRTH)
    ]
    if not linked:
        return _head(lead.main)
    first, second = sorted((lead.main, max(linked, key=lambda each: each.value)), key=lambda each: each.tick)
    slots: dict[str, Filler] = {"first": [_head(first)], "second": [_head(second)]}
    return Beat("headline", ("linked",), slots, [], plainer=_head(lead.main))


def _head(occasion: Occasion) -> Beat:
    return Beat(occasion.topic, ("head",), slots_of([occasion]), occasion.record_ids, source=occasion)


def turn_of(lead: Lead, step: int) -> Beat:
    """The shape's word to the reader before that step."""
    return Beat(f"shape:{lead.shape.key}", (f"turn{step}",), {}, lead.main.record_ids, is_aside=True)


def _add_setting(beat: Beat, lead: Lead) -> None:
    if lead.episode:
        opener = lead.episode.opener_before(lead.main)
        # Away from home, it is the enemy's attack that says who they are.
        named = next((each for each in lead.episode.occasions if each.topic == "assault"), opener)
        for each in (named, opener):
            beat.offer({f"foe_{name}": value for name, value in each.details.items()}, each.record_ids)
        for name, threat in (("foe_news", _head(opener)), ("foe_what", replace(beat_of(opener), when=None))):
            beat.slots[name] = [offer_the_swarm(threat, lead.episode)]
        deaths = (each for each in lead.episode.occasions if each.topic == "death" and each not in lead.core)
        if ours := [each for each in deaths if _befell_a_colonist(each)]:
            beat.offer({"also_dead": distinct(each.subject for each in ours if each.subject)}, receipts(ours))
        if taken := [each for each in lead.episode.occasions if each.topic == "kidnapping" and each.object]:
            beat.offer({"also_taken": distinct(each.object for each in taken if each.object)}, receipts(taken))
        downs = [each for each in lead.episode.occasions if each.topic == "downed" and _befell_a_colonist(each)]
        if len(fallen := distinct(each.subject for each in downs if each.subject)) > _A_FEW_DOWN:
            beat.offer({"n_down": len(fallen)}, receipts(downs))
        since = Interval(opener.timed, lead.main.timed)
        beat.offer({f"in_{lead.episode.kind.name}": opener.topic, "since_threat": since}, opener.record_ids)


def _befell_a_colonist(occasion: Occasion) -> bool:
    return occasion.subject is not None and is_one_of_us(occasion.subject) and "by_us" not in occasion.marks


def _add_steps(beat: Beat, lead: Lead) -> None:
    previous: Sequence[Occasion] = ()
    for number, occasions in enumerate(lead.steps, start=1):
        if not occasions:
            continue
        beat.offer(slots_of(occasions, str(number)) | {f"step{number}": occasions[0].topic}, receipts(occasions))
        beat.slots[f"what{number}"] = [replace(beat_of(occasions[0]), when=None)]
        if span_of(occasions):
            # A run may have begun before the step that it follows.
            if previous and (following := next((each for each in occasions if each.tick >= previous[-1].tick), None)):
                gap = Interval(previous[-1].timed, following.timed)
                beat.offer({f"gap{number}": gap}, receipts([previous[-1], following]))
            previous = occasions
    dated = [each for each in lead.core if each.dated]
    if len(dated) > 1 and (whole := span_of(dated)):
        beat.offer({"whole": whole}, receipts(dated))


def add_cast(beat: Beat, chronicle: Chronicle, cast: Casting, news: Occasion) -> None:
    for letter, pawn in cast.items():
        beat.slots[letter] = pawn
        for name, (value, records) in people.particulars(chronicle, pawn).items():
            beat.offer({f"{name}_{letter}": value}, records)
        for other_letter, other in cast.items():
            # Today's "ex-husband" or "lover" was no such thing at the time, if that came after the news.
            turns = (each for topic in PAIRINGS for each in chronicle.on(topic, pawn) if other in each.pawns)
            if any(each.tick > news.tick for each in turns):
                continue
            for tie in (tie for tie in pawn.relations if tie.pawn.ref == other.id):
                beat.offer({f"{other_letter}_to_{letter}": tie.label}, [tie.record.ref])
