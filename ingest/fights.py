"""The blows of the battle log, and where a fight took place."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence

from ingest.cast import Member
from ingest.naming import race_of
from ingest.people.beings import being_of
from ingest.people.lives import Lives
from studio_schemas.catalogue import event_for
from studio_schemas.catalogue.labels import phrase
from studio_schemas.catalogue.templates import render
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, SLOTS, Record, Role, Subject

_FIELD = re.compile(
    rb"<(ticksAbs|logID|initiator|initiatorPawn|recipientPawn|originalTargetPawn|weaponDef|ownerDef|deflected)>([^<]{1,200})"
)
_COMBATANT = re.compile(rb"<(?:initiator|initiatorPawn|recipientPawn)>Thing_([^<]+)")
_HURT = re.compile(rb"<damagedParts>\s*<li")
# After this long, a blow between the same two belongs to another fight.
_LULL_TICKS = 2 * TICKS_PER_HOUR
_VIOLENCE = ("wound", "stray_shot", "downed", "death", "scar", "lost_part")
# By topic or by row: the setting that it proves, and for how long before and after it.
_SETTINGS = {
    "jailbreak": ("jailbreak", 0, 6 * TICKS_PER_HOUR),
    "raid": ("defence", 0, TICKS_PER_DAY),
    "siege": ("defence", 0, 2 * TICKS_PER_DAY),
    "ambush": ("ambush", 0, 6 * TICKS_PER_HOUR),
    "attack_begun": ("assault", 0, TICKS_PER_DAY // 2),
    "notice:defenders_attack": ("assault", TICKS_PER_HOUR, 6 * TICKS_PER_HOUR),
    "base_destroyed": ("assault", TICKS_PER_DAY // 2, 0),
}
_SIGNS_OF_TRAVEL = ("caravan_in", "attack_begun", "ambush", "base_destroyed")


def blow_records(lives: Lives) -> Iterator[Record]:
    """The first wounding blow that each fighter dealt another, and the first stray one."""
    last: dict[tuple[Member, Member, bool], int] = {}
    for tick, source_id, values in sorted(_blows(lives), key=lambda blow: blow[:2]):
        attacker, victim, target = (
            lives.cast.referred_to(reference)
            for reference in (
                values.get("initiator") or values.get("initiatorPawn"),
                values.get("recipientPawn"),
                values.get("originalTargetPawn"),
            )
        )
        # A hunt is no fight.
        if not (attacker and victim) or attacker is victim or _is_wild_animal(victim):
            continue
        stray = target is not None and target is not victim
        previous, last[attacker, victim, stray] = last.get((attacker, victim, stray)), tick
        if previous is None or tick - previous > _LULL_TICKS:
            weapon = values.get("weaponDef") or values.get("ownerDef")
            weapon = None if weapon == race_of(attacker.thing_id) else weapon
            yield _record(lives, source_id, tick, victim, attacker, target if stray else None, weapon)


def _is_wild_animal(victim: Member) -> bool:
    being = victim.being or being_of(race_of(victim.thing_id), victim.humanlike)
    return victim.name is None and being == "animal"


def _blows(lives: Lives) -> Iterator[tuple[int, int, dict[str, str]]]:
    for raw in lives.game.scan.parts["blow"]:
        ours = any(lives.cast.may_be_ours(each.decode(errors="replace")) for each in _COMBATANT.findall(raw))
        if ours and _HURT.search(raw):
            values = {name.decode(): value.decode(errors="replace") for name, value in _FIELD.findall(raw)}
            numbers = (values.get("ticksAbs", ""), values.get("logID", "0"))
            if values.get("deflected") != "True" and all(re.fullmatch(r"-?[0-9]{1,15}", each) for each in numbers):
                yield int(numbers[0]), int(numbers[1]), values


def _record(
    lives: Lives, source_id: int, tick: int, victim: Member, attacker: Member, target: Member | None, weapon: str | None
) -> Record:
    def_name = "Stray" if target else "Struck"
    outcome = "friendly" if target and all(_was_colonist(lives, each, tick) for each in (victim, attacker)) else None
    event = event_for("battle", def_name, outcome)
    assert event is not None
    subject = (
        Subject(kind="weapon", label=lives.game.labels.of("ThingDef", weapon), def_name=weapon) if weapon else None
    )
    text = render(event, victim.mention, attacker.mention, phrase(subject) if subject else None)
    parties = (victim, attacker)
    return lives.game.record(
        "battle",
        str(source_id),
        def_name,
        tick,
        f"{text} The shot was meant for {target.mention}." if target else text,
        outcome=outcome,
        pawns=[lives.cast.feature(member) for member in dict.fromkeys((*parties, target)) if member],
        roles=[
            Role(slot=slot, role=role, pawn=member.reference.ref, name=member.mention)
            for slot, role, member in zip(SLOTS, event.roles, parties, strict=True)
        ],
        subject=subject,
    )


def _was_colonist(lives: Lives, member: Member, tick: int) -> bool:
    """Today's colonist may have been that day's raider."""
    origin = lives.of[member].origin if member in lives.of else None
    if member.place != "colonist":
        return False
    if origin is None or origin.day is None:
        return not any(tale.tick > tick for topic in ("recruit", "capture") for tale in lives.told(topic, member)
                       if tale.pawns[-1].ref == member.reference.ref)  # fmt: skip
    return origin.how == "founder" or origin.day < lives.game.clock.day(tick)


def place_fights(records: Sequence[Record], pawns: Mapping[str, Pawn]) -> None:
    """Gives a violent record its setting, where another record proves one. The battle log itself names no place."""
    violent = sorted(filter(_is_violent, records), key=_tick)
    # A caravan's arrival is a letter only where it opens a map.
    travels = [each.tick for each in records if each.topic in _SIGNS_OF_TRAVEL and each.kind != "message"]
    proofs = [record for record in records if record.topic in _SETTINGS or record.event in _SETTINGS]
    # Those that name a pawn or a faction go first, being the surer.
    for proof in sorted(proofs, key=lambda each: (each.topic != "jailbreak", not each.factions, -each.tick)):
        setting, before, after = _SETTINGS.get(proof.topic or "") or _SETTINGS[proof.event or ""]
        # A raid can also come for a caravan that lingers at a site.
        if setting == "defence" and any(0 <= proof.tick - tick <= TICKS_PER_DAY for tick in travels):
            continue
        during = violent[bisect_left(violent, proof.tick - before, key=_tick) :]
        during = during[: bisect_right(during, proof.tick + after, key=_tick)]
        sure = [record for record in during if "setting" not in record.details and _fits(record, proof, pawns)]
        fighters = {pawn for record in sure for pawn in record.pawn_ids}
        for record in during if sure else ():
            near = sure[0].tick - TICKS_PER_HOUR <= record.tick <= sure[-1].tick + TICKS_PER_HOUR
            if near and "setting" not in record.details and not fighters.isdisjoint(record.pawn_ids):
                record.details = record.details | {"setting": setting, "setting_record": proof.id}


def _is_violent(record: Record) -> bool:
    """It takes two, since someone can die of the flu while a raid is on."""
    return record.topic in _VIOLENCE and record.dated and record.kind not in NOTICE_KINDS and len(record.roles) > 1


def _fits(record: Record, proof: Record, pawns: Mapping[str, Pawn]) -> bool:
    if proof.topic == "jailbreak":
        return proof.pawn_ids[0] in record.pawn_ids
    foes = [pawn for each in record.pawn_ids if (pawn := pawns.get(each)) and not pawn.ever_colonist]
    if proof.factions or proof.topic in ("raid", "siege"):
        return any(foe.faction in proof.factions for foe in foes)
    # The faction of a small site is deleted with it.
    return any(foe.place in ("enemy", "prisoner") or (foe.humanlike and foe.faction is None) for foe in foes)


def _tick(record: Record) -> int:
    return record.tick
