"""Boils a fight's many blows down to what a witness would tell: who hurt whom, who fell, and by whose hand."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.episodes import Episode
from newsroom.assignments.occasion import Occasion
from newsroom.reporters.wire.plan.beats import Beat, Interval, beat_of, receipts, slots_of, span_of
from studio_schemas.pawn import Pawn

_MANY_HITS = 3
_A_FEW = 2


def fight_beats(
    chronicle: Chronicle, blows: Sequence[Occasion], told: Sequence[Occasion], stars: Sequence[Pawn]
) -> list[Beat]:
    """`told` are blows of the same fight that the lead has given away."""
    deaths = [each for each in blows if each.topic == "death"]
    # Where nobody is named for a death, the blow that brought them down is the nearest thing to its cause.
    dead = {id(each.subject) for each in (*deaths, *told) if each.topic == "death" and each.object}
    downed = {id(each.subject) for each in (*blows, *told) if each.topic == "downed" and "by_us" in each.marks}
    deaths = [each for each in deaths if each.object or id(each.subject) not in downed or each.subject in stars]
    downs = _firsts(each for each in blows if each.topic == "downed" and id(each.subject) not in dead)
    hits = [each for each in blows if each.topic == "wound" and each.subject and each.object]
    falls = (*deaths, *downs, *(each for each in told if each.topic != "wound"))
    felled_by = {(_identity(each.object), id(each.subject)) for each in falls}
    beats = [*_deaths(chronicle, deaths, hits), *_downs(downs, hits)]
    for group in _by(hits, _pair, lambda each: _pair(each) not in felled_by):
        if "friendly" in group[0].marks:
            beats.append(_hits(group, "stray", 50))
            _offer_their_tie(chronicle, beats[-1], group[0])
        elif "brawl" not in group[0].marks:
            beats.append(_hits(group, "hit", 34 if "on_us" in group[0].marks else 28))
    return beats


def offer_the_swarm(threat: Beat, episode: Episode | None) -> Beat:
    """The game announces the first sightstealer to be seen, however many there are."""
    if episode and threat.table == "sightstealers":
        seen = {pawn.id: each for each in episode.occasions for pawn in each.pawns if pawn.species == "sightstealer"}
        if len(seen) > 1:
            threat.offer({"swarm": "yes"}, receipts(list(seen.values())[:_A_FEW]))
    return threat


def _offer_their_tie(chronicle: Chronicle, beat: Beat, hit: Occasion) -> None:
    if hit.subject and hit.object and (tie := chronicle.tie_at(hit.subject, hit.object, hit.tick)):
        beat.offer({"tie": tie.label}, [tie.record.ref])


def _deaths(chronicle: Chronicle, deaths: list[Occasion], hits: list[Occasion]) -> list[Beat]:
    """Each of our people and pets has a sentence. The enemy's dead go by who killed them, and livestock by how."""
    singly, by_killer, livestock = [], defaultdict(list), []
    for death in deaths:
        kinds = chronicle.kinds(death.subject) if death.subject else frozenset()
        if {"animal", "on_us"} <= {*kinds, *death.marks} and "pet" not in kinds:
            livestock.append(death)
        elif "by_us" in death.marks:
            by_killer[id(death.object)].append(death)
        elif death.subject:
            singly.append(death)
    beats = []
    for group in _by(singly, lambda each: each.details.get("cause"), lambda each: not each.object):
        if len(group) > _A_FEW or (group[1:] and not any(each.details for each in group)):
            singly = [each for each in singly if each not in group]
            beats.append(Beat("death", ("group",), slots_of(group), receipts(group), _at_end(group), 90))
    beats += [_fall(death, hits) for death in singly]
    for group in (*by_killer.values(), *filter(None, [livestock])):
        if len(group) == 1:
            beats.append(_fall(group[0], hits))
        else:
            pools = (
                ("livestock",) if group is livestock else ("toll",) if len(group) <= _A_FEW else ("big_toll", "toll")
            )
            beats.append(Beat("death", pools, slots_of(group), receipts(group), _at_end(group), 60))
    return beats


def _downs(downs: list[Occasion], hits: list[Occasion]) -> list[Beat]:
    """The enemies whom one of ours brought down share a sentence, unless they struck a blow or joined us later."""
    strikers = {id(each.subject) for each in hits} | {id(each.object) for each in downs}

    def is_an_extra(down: Occasion) -> bool:
        return (
            "by_us" in down.marks
            and id(down.subject) not in strikers
            and not (down.subject and down.subject.ever_colonist)
        )

    tolls = [group for group in _by(downs, lambda each: id(each.object), is_an_extra) if len(group) > 1]
    tolls += [group for group in _by(downs, lambda each: _identity(each.object), _is_one_of_ours) if len(group) > 1]
    singly = [each for each in downs if each.subject and not any(each in group for group in tolls)]
    beats = [Beat("downed", ("toll",), slots_of(group), receipts(group), _at_end(group), 56) for group in tolls]
    return [*beats, *(_fall(down, hits) for down in singly)]


def _is_one_of_ours(down: Occasion) -> bool:
    return "on_us" in down.marks and down.subject is not None and down.subject.named


def _fall(fall: Occasion, hits: list[Occasion]) -> Beat:
    beat = beat_of(fall, ("by_us", "one") if "by_us" in fall.marks else ("one",))
    beat.weight = (75 if fall.topic == "death" else 45) + (10 if "on_us" in fall.marks else 0)
    before = [each for each in hits if each.subject is fall.object and each.object is fall.subject]
    if "friendly" in fall.marks:
        beat.pools, beat.weight = ("stray", "one"), 90
    if fall.object and fall.object.ever_colonist and fall.object.place == "stranger":
        # A guest who has moved on, and whom the paper can no longer introduce.
        beat.slots.pop("B")
    if before and "weapon" not in beat.slots and (weapon := before[-1].details.get("weapon")):
        beat.slots["weapon"] = weapon
        beat.slot_records["weapon"] = before[-1].record_ids
    if len(before) >= _MANY_HITS:
        beat.slots["hits"] = len(before)
        beat.slot_records["hits"] = receipts(before)
    return beat


def _hits(hits: list[Occasion], pool: str, weight: int) -> Beat:
    """All on one victim, by one attacker or one kind of creature."""
    slots = slots_of(hits)
    if hits[0].subject and not hits[0].subject.humanlike:
        slots["creature"] = "yes"
    return Beat("wound", (pool, "hit"), slots, receipts(hits), span_of(hits[:1]), weight)


def mark_reversals(beats: Sequence[Beat]) -> None:
    """Where someone who has just dealt a blow takes one, the two beats make a turn: "..., but"."""
    for earlier, later in pairwise(beats):
        striker, struck = _striker(earlier), later.slots.get("A" if later.table != "wound" else "B")
        if striker and struck is striker and later.table in ("downed", "death") and _striker(later):
            later.link = "and" if earlier.table == "death" else "but"


def _striker(beat: Beat) -> Pawn | None:
    striker = beat.slots.get({"wound": "A", "downed": "B", "death": "B"}.get(beat.table, ""))
    return striker if isinstance(striker, Pawn) else None


def _at_end(occasions: list[Occasion]) -> Interval | None:
    span = span_of(occasions)
    return Interval(span.end, span.end) if span else None


def _firsts(downs: Iterable[Occasion]) -> list[Occasion]:
    return list({id(each.subject): each for each in reversed(list(downs))}.values())[::-1]


def _by(
    hits: list[Occasion], key: Callable[[Occasion], Hashable], wanted: Callable[[Occasion], bool]
) -> list[list[Occasion]]:
    groups = defaultdict(list)
    for each in filter(wanted, hits):
        groups[key(each)].append(each)
    return list(groups.values())


def _pair(hit: Occasion) -> Hashable:
    return _identity(hit.subject), id(hit.object)


def _identity(pawn: Pawn | None) -> str | None:
    """Nameless creatures of one kind are told together."""
    return None if pawn is None else pawn.id if pawn.named else pawn.name
