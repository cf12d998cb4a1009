"""Who each person in a story is: the phrase that goes with their name, and a line on the star."""

from collections.abc import Iterator, Sequence
from itertools import product

from newsroom.assignments.chronicle import PAIRINGS, Chronicle
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.reporters.wire.plan.beats import Beat, Filler, receipts, span_of
from newsroom.reporters.wire.plan.people import ABOUT_COUPLES, about, close_ties, kin_of, on_file
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn

_A_BODY_OF_WORK = 12
_STILL_A_NEWCOMER_DAYS = 15


def ways_to_introduce(finder: LeadFinder, lead: Lead, pawn: Pawn, others: Sequence[Pawn]) -> list[Beat]:
    """What matters to this story first: a tie to someone in it, which side they were on, and then who they are."""
    chronicle = finder.chronicle
    kinds = chronicle.kinds(pawn)
    if "animal" in kinds:
        profile = [pawn.profile.ref] if pawn.profile else []
        bonds = [
            Beat("intro", ("bonded",), tie.slots | {"species": pawn.species or ""}, [*tie.records, *profile])
            for tie in _ties_to(chronicle, lead, pawn, [*others, *kin_of(chronicle, pawn)])
        ]
        is_told_of = any(each.topic == "bond" and pawn in each.pawns for each in lead.occasions)
        return (
            [*([] if is_told_of else bonds), about(chronicle, pawn, "intro", "pet")]
            if "pet" in kinds
            else [about(chronicle, pawn, "intro", "creature")] * (not pawn.name[-1:].isdigit())
        )
    if "duplicate" in kinds:
        copies = (each for each in chronicle.on("duplicate", pawn) if each.subject is pawn and each.object)
        return [
            Beat("intro", ("duplicate",), {"of": original}, each.record_ids)
            for each in copies
            if (original := each.object) and original.short_name != pawn.short_name
        ]
    told = [*lead.occasions, *(each for background in finder.background(lead) for each in background.found)]
    is_mourned = lead.shape.grave and any(each.topic == "death" and each.subject is pawn for each in told)
    is_star = is_mourned or any(pawn is star for star in lead.stars)
    found = list(_ties_to(chronicle, lead, pawn, others))
    found += _side(finder, lead, pawn)
    if pawn.place == "slave" and lead.main.topic == "enslavement":
        return found
    if pawn.place == "slave":
        enslaved = [each for each in chronicle.on("enslavement", pawn) if each.object is pawn]
        return [*found, about(chronicle, pawn, "intro", "slave", receipts(enslaved[-1:]) or on_file(pawn))]
    if "guest" in kinds:
        found.append(about(chronicle, pawn, "intro", "guest", receipts(chronicle.on("guests_arrive", pawn)[:1])))
    if "colonist" not in kinds:
        is_taken_in_the_story = any(each.topic == "capture" and each.object is pawn for each in lead.occasions)
        place = "outsider" if is_taken_in_the_story else pawn.place or pawn.status
        began = min((each.tick for each in lead.occasions if pawn in each.pawns), default=0)
        if captures := [each for each in chronicle.on("capture", pawn) if each.object is pawn and each.tick < began]:
            found.append(about(chronicle, pawn, "intro", "foe_prison_break", receipts(captures[-1:])))
        return [
            *found,
            about(chronicle, pawn, "intro", place),
            about(chronicle, pawn, "intro", "outsider"),
        ]
    research = [each for each in chronicle.on("research", pawn) if each.subject is pawn]
    if is_star and lead.shape.life and is_known_for_research(chronicle, pawn):
        found.append(about(chronicle, pawn, "intro", "researcher", receipts(research)))
        found[-1].slots["n"] = len(research)
    is_a_noted_founder = "founder" in kinds and (lead.shape.grave or pawn.place != "colonist")
    if "man_in_black" in kinds or (is_star and (is_a_noted_founder or "machine" in kinds)):
        found.append(about(chronicle, pawn, "intro", "notable"))
    if is_star or "child" in kinds:
        found += [about(chronicle, pawn, "intro", pool) for pool in ("colonist", "in_passing")]
    if pawn.place == "jailed colonist":
        # "Under arrest" holds only from then on.
        for way in (way for way in found if "epithet" in way.slots):
            way.when = span_of(chronicle.on("capture", pawn)[-1:] or [lead.main])
    return found


def is_known_for_research(chronicle: Chronicle, pawn: Pawn) -> bool:
    projects = sum(each.subject is pawn for each in chronicle.on("research", pawn))
    return projects >= _A_BODY_OF_WORK and "founder" not in chronicle.kinds(pawn)


def _side(finder: LeadFinder, lead: Lead, pawn: Pawn) -> list[Beat]:
    """That they fought against the colony. In a lead about something later, that is what they once were."""
    chronicle = finder.chronicle
    is_ours = "colonist" in chronicle.kinds(pawn)
    blows = [each for each in chronicle.about(pawn) if each.marks & {"by_us", "on_us"} or _is_a_snatch(each, pawn)]
    told = {part for each in lead.occasions for part in (each, *each.restates)}
    fought = next((each for each in blows if each in told), blows[-1] if blows and not is_ours else None)
    if fought is None or chronicle.was_ours(pawn, fought.tick):
        return []
    episode = finder.episode_of[fought]
    opener = episode.opener_before(fought)
    pool = f"foe_{opener.topic}"
    is_over = lead.main.tick > episode.occasions[-1].tick + TICKS_PER_DAY
    if is_over and (fought not in told or pawn in (*lead.stars, lead.main.subject, lead.main.object)):
        is_given_away = lead.main.topic == "recruit" or not is_ours
        pool = "former_foe" if opener.topic == "raid" and not is_given_away else pool
        if pool != "former_foe" and (is_ours or pawn.place in ("slave", "prisoner") or chronicle.on("capture", pawn)):
            return []
    elif is_ours and pawn in lead.stars:
        return []
    pools = (pool, "foe_threat") if episode.kind.name == "attack" and pool != "former_foe" else (pool,)
    return [about(chronicle, pawn, "intro", each, [*opener.record_ids, *fought.record_ids]) for each in pools]


def _is_a_snatch(occasion: Occasion, by: Pawn) -> bool:
    return occasion.topic == "kidnapping" and occasion.subject is by and "attack" in occasion.marks


def _ties_to(chronicle: Chronicle, lead: Lead, pawn: Pawn, others: Sequence[Pawn]) -> Iterator[Beat]:
    """A couple's tie holds only from when it last changed, which is the beat's time. The stars' come first."""
    for other in sorted(others, key=lambda other: other not in lead.stars):
        for tie in (tie for tie in other.relations if tie.pawn.ref == pawn.id and other.humanlike):
            changes = (each for topic in PAIRINGS for each in chronicle.on(topic, pawn) if other in each.pawns)
            latest = sorted(changes, key=lambda each: each.tick)[-1:]
            if all(each.tick < lead.main.tick for each in latest):
                since = span_of(latest) if latest else None
                yield Beat("intro", ("tie",), {"of": other, "tie": tie.label}, [tie.record.ref], since)


def who_they_are(
    chronicle: Chronicle, pawn: Pawn, known: set[str], cast: Sequence[Pawn], is_a_victim: bool
) -> list[Beat]:
    """How they came, if that makes a story and is not `known`, and whose kin a victim is, if none is in the `cast`."""
    if not pawn.humanlike or ("here" not in chronicle.kinds(pawn) and pawn.place != "kidnapped"):
        return []
    beats = []
    if (joining := chronicle.joining_of(pawn)) and known.isdisjoint(joining.record_ids):
        before = (each for each in chronicle.about_between(pawn, 0, joining.tick) if each.subject is pawn)
        ways_in = [each for each in before if each.topic == "pod_crash" or "by_us" in each.marks]
        is_new = chronicle.today - joining.day <= _STILL_A_NEWCOMER_DAYS
        ways_in = [each for each in ways_in if is_new or each.topic != "pod_crash"]
        if ways_in and known.isdisjoint(receipts(ways_in)):
            how = ways_in[0]
            pool = "fell" if how.topic == "pod_crash" else "fought"
            beats.append(Beat("arrival", (pool,), {"A": pawn}, receipts([how, joining]), strays=True))
    kin = [other for other in kin_of(chronicle, pawn) if other.humanlike]
    has_kin_in_the_story = any(tie.pawn.ref == other.id for tie in pawn.relations for other in cast)
    if kin and is_a_victim and not has_kin_in_the_story:
        tie = next(tie for tie in kin[0].relations if tie.pawn.ref == pawn.id)
        if tie.record.ref not in known:
            beats.append(Beat("arrival", ("kin",), {"A": pawn, "B": kin[0], "tie": tie.label}, [tie.record.ref]))
    return beats


def give_the_ties(chronicle: Chronicle, lead: Lead, beats: Sequence[Beat]) -> None:
    """Whoever is close to a star is said to be so where they first come in, if their introduction did not."""
    if not lead.stars or lead.shape.stars == "*" or lead.shape.angle in ABOUT_COUPLES:
        return
    met = set()
    for star, beat in product(lead.stars[: 2 if lead.shape.life else 1], beats):
        for other in (pawn for letter in "ABC" if isinstance(pawn := beat.slots.get(letter), Pawn)):
            tick = beat.when.start.tick if beat.when else lead.main.tick
            tie = chronicle.tie_at(star, other, tick) if (star.id, other.id) not in met else None
            met |= {(star.id, other.id), (other.id, star.id)}
            is_told = any(
                each.topic in (*PAIRINGS, "birth") and other in each.pawns and star in each.pawns
                for each in lead.occasions
            )
            if tie and tie in close_ties(chronicle, star) and star.humanlike and other.humanlike and not is_told:
                pool = "was" if chronicle.is_dead(star) or chronicle.is_dead(other) else "is"
                slots: dict[str, Filler] = {"A": other, "B": star, "tie": tie.label}
                beat.details.insert(0, Beat("tie", (pool,), slots, [tie.record.ref], unless_said=True, explains=other))
