"""How things stand with each person at press time: dead, gone, held, or still here."""

from collections.abc import Sequence
from dataclasses import replace

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.lead import Lead
from newsroom.reporters.wire.plan.beats import Beat, beat_of, receipts
from newsroom.reporters.wire.plan.people import PARTNERS, about, close_ties, on_file
from studio_schemas.pawn import Pawn


def _state(chronicle: Chronicle, pawn: Pawn, pool: str, records: Sequence[str] = ()) -> Beat:
    return about(chronicle, pawn, "standing", pool, [*records, *on_file(pawn)])


def survivors(chronicle: Chronicle, pawn: Pawn, mentioned: set[str]) -> list[Beat]:
    """Left unsaid if there is only one, whom the story has brought in."""
    left = [tie for tie in close_ties(chronicle, pawn) if "here" in chronicle.kinds(chronicle.pawns[tie.pawn.ref])]
    death = chronicle.death_of(pawn)
    left = [
        tie for tie in left if not (death and _was_born_after(chronicle, chronicle.pawns[tie.pawn.ref], death.tick))
    ]
    left = list({tie.pawn.ref: tie for tie in left}.values()) if pawn.humanlike else []
    # Each count has its own words, since a list that left someone out would read as if they had died.
    beat = Beat(
        "standing",
        (f"survivors{len(left)}", "survivors"),
        {"A": pawn},
        receipts(filter(None, [death])),
    )
    for number, tie in enumerate(sorted(left, key=lambda tie: not chronicle.pawns[tie.pawn.ref].humanlike), start=1):
        beat.offer({f"B{number}": chronicle.pawns[tie.pawn.ref], f"tie{number}": tie.label}, [tie.record.ref])
    if left[1:] and len({tie.label for tie in left}) == 1:
        beat.pools = ("survivors_alike", *beat.pools)
    is_news = len(left) > 1 or any(tie.pawn.ref not in mentioned for tie in left)
    beat.offer({"Bs": [chronicle.pawns[tie.pawn.ref] for tie in left]}, [tie.record.ref for tie in left])
    return [beat] if is_news and chronicle.is_dead(pawn) else []


def _was_born_after(chronicle: Chronicle, pawn: Pawn, tick: int) -> bool:
    return any(each.object is pawn and each.tick > tick for each in chronicle.on("birth", pawn))


def since_dead(chronicle: Chronicle, pawns: list[Pawn]) -> Beat:
    records = [
        *receipts(filter(None, map(chronicle.death_of, pawns))),
        *(each.profile.ref for each in pawns if each.profile),
    ]
    return Beat("standing", ("dead",), {"As": pawns}, records)


def standing(chronicle: Chronicle, pawn: Pawn, cited: set[str], story_ends: int) -> list[Beat]:
    """What a reader must be told so as not to picture someone as they no longer are."""
    kinds, death = chronicle.kinds(pawn), chronicle.death_of(pawn)
    is_death_told = death is not None and not cited.isdisjoint(death.record_ids)
    if "dead" in kinds and not is_death_told:
        if death is None:
            return [_state(chronicle, pawn, "dead", [each.ref for each in pawn.death.records] if pawn.death else [])]
        beat = beat_of(death, ("since",) if death.tick > story_ends or not death.dated else ("meanwhile",))
        beat.when, beat.details = None, []
        return [beat]
    if "revived" in kinds and is_death_told and cited.isdisjoint(receipts(chronicle.on("revival", pawn))):
        return [_state(chronicle, pawn, "revived", [each.record.ref for each in pawn.particulars_of("revived")])]
    if launches := chronicle.on("launch", pawn):
        return [replace(beat_of(launches[0], ("since",)), when=None)] if cited.isdisjoint(receipts(launches)) else []
    if "gone" in kinds:
        goings = [each for topic in ("gone", "former_colonist") for each in chronicle.on(topic, pawn)]
        return [_state(chronicle, pawn, "former colonist", receipts(goings[-1:]))]
    if "living" in kinds and pawn.place in ("jailed colonist", "prisoner", "kidnapped"):
        return [_state(chronicle, pawn, pawn.place)]
    if "living" in kinds and pawn.place == "slave" and cited.isdisjoint(receipts(chronicle.on("enslavement", pawn))):
        return [_state(chronicle, pawn, pawn.place)]
    return []


def couple(chronicle: Chronicle, lead: Lead, cited: set[str]) -> list[Beat]:
    """Whether they survived a refusal, and who each is with today, if the story has not brought that person in."""
    one, other = lead.stars
    beats = []
    if lead.main.topic == "refused_proposal" and (theirs := chronicle.tie_at(one, other, lead.main.tick)):
        pool = "still_together" if theirs in close_ties(chronicle, one) else "parted"
        beats.append(Beat("standing", (pool,), {"A": one, "B": other, "tie": theirs.label}, [theirs.record.ref]))
    for pawn in lead.stars:
        for tie in close_ties(chronicle, pawn):
            partner, topic = chronicle.pawns[tie.pawn.ref], chronicle.by_record[tie.record.ref].topic
            is_new = all(partner not in each.pawns for each in lead.occasions) and tie.record.ref not in cited
            if topic in PARTNERS and is_new and not chronicle.is_dead(partner):
                beats.append(Beat("standing", (topic,), {"A": pawn, "B": partner}, [tie.record.ref]))
    return beats


def namesake(chronicle: Chronicle, pawn: Pawn) -> Pawn | None:
    """Another of the colony's own, living, who could be taken for this one."""
    for other in chronicle.pawns.values():
        is_a_copy = any("duplicate" in chronicle.kinds(each) for each in (pawn, other))
        if (
            other is not pawn
            and not is_a_copy
            and other.ever_colonist
            and other.named
            and other.short_name == pawn.short_name
        ):
            return other
    return None


def told_apart(chronicle: Chronicle, pawn: Pawn) -> list[Beat]:
    """Where one of two people with one name is dead, says of the other one how they stand."""
    other = namesake(chronicle, pawn)
    if other is None or not (pawn.humanlike and other.humanlike) or chronicle.is_dead(pawn) == chronicle.is_dead(other):
        return []
    living, dead = (other, pawn) if chronicle.is_dead(pawn) else (pawn, other)
    beat = _state(chronicle, living, "namesake_lives" if living is other else "namesake_died")
    for tie in close_ties(chronicle, living)[:1]:
        beat.offer({"B": chronicle.pawns[tie.pawn.ref], "tie": tie.label}, [tie.record.ref])
    for wedding in chronicle.on("wedding", living)[-1:]:
        beat.offer({"spouse": next(each for each in wedding.pawns if each is not living)}, wedding.record_ids)
    beat.offer({"late": dead}, receipts(filter(None, [chronicle.death_of(dead)])))
    return [beat]


def still_here(pawns: list[Pawn], pool: str) -> Beat:
    """Or still anywhere else that the pool speaks of."""
    records = [id for pawn in pawns for id in (on_file(pawn) if pawn.place == "kidnapped" else on_file(pawn)[:1])]
    return Beat("standing", (pool,), {"A": pawns[0]} if len(pawns) == 1 else {"As": pawns}, records)
