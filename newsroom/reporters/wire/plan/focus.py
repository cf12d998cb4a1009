"""Keeps a fight to the story that it is told for. The rest of it comes down to who fell, and how it ended."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from newsroom.assignments.episodes import BLOWS, Episode
from newsroom.assignments.lead import Lead
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.shapes import word_list
from newsroom.reporters.wire.plan.beats import Beat, Filler, Interval, receipts, slots_of, span_of
from newsroom.reporters.wire.plan.narrative import ESSENTIAL

# What befalls somebody in most fights, and matters only if the story is theirs.
_THE_USUAL = (*BLOWS, "capture", "rescue", "illness", "lost_part", "burial", "recruit", "on_fire", "roof_collapse")
_A_FEW = 2


def in_focus(lead: Lead, occasions: Sequence[Occasion]) -> tuple[list[Occasion], list[Beat]]:
    """The occasions to tell one by one, and the beats that sum up the others."""
    if (episode := lead.episode) is None:
        return list(occasions), []
    cast = {id(pawn) for pawn in (*lead.stars, *lead.cast.values(), lead.main.subject, lead.main.object) if pawn}
    cast = cast if lead.shape.stars else set()
    in_the_fight = {*episode.occasions, *episode.aftermath}
    others = [each for each in occasions if each in in_the_fight and not _matters(lead, each, cast)]
    summaries = [*_the_fallen(episode, others), *_the_outcome(episode, others), *_the_rescues(others)]
    summed_up = {id for beat in summaries for each in beat.details for id in each.records}
    return [each for each in occasions if each not in others and summed_up.isdisjoint(each.record_ids)], summaries


def _matters(lead: Lead, occasion: Occasion, cast: set[int]) -> bool:
    subject = occasion.subject
    if occasion.topic not in _THE_USUAL or occasion in (*lead.core, *lead.chain) or "friendly" in occasion.marks:
        return True
    match occasion.topic:
        case "wound":
            return not occasion.marks.isdisjoint(("brawl", "rampage"))
        case "death" | "downed" if "by_us" in occasion.marks:
            is_by_a_principal = occasion.object in (lead.main.subject, lead.main.object) and id(occasion.object) in cast
            return id(subject) in cast or is_by_a_principal
        case "death":
            return "on_us" in occasion.marks or (subject is not None and subject.named and not subject.faction)
        case "burial":
            return occasion.object is not None and (occasion.object.ever_colonist or id(occasion.object) in cast)
        case "lost_part":
            return occasion.details.get("organ") in word_list("big_parts") or (
                id(subject) in cast and not lead.shape.grave
            )
        case "recruit":
            return id(subject) in cast
        case "roof_collapse":
            return bool(lead.shape.life) or "mishap" in occasion.marks
        case "on_fire":
            return subject is not None and subject.humanlike
    return not cast.isdisjoint((id(subject), id(occasion.object)))


def _the_fallen(episode: Episode, others: Sequence[Occasion]) -> list[Beat]:
    """Those of ours who went down."""
    falls = (each for each in episode.occasions if each.topic in ("downed", "death") and each not in others)
    told_of = {id(each.subject) for each in falls}
    ours = (each for each in reversed(others) if each.topic == "downed" and "on_us" in each.marks)
    firsts = {pawn.id: each for each in ours if (pawn := each.subject) and pawn.named and id(pawn) not in told_of}
    fallen = sorted(firsts.values(), key=lambda each: each.tick)
    if not fallen:
        return []
    # The sentence has one place in time, so it leaves out whoever fell to an earlier threat of the same day.
    threat = Counter(map(episode.opener_before, fallen)).most_common(1)[0][0]
    fallen = [each for each in fallen if episode.opener_before(each) is threat]
    weight = ESSENTIAL if len(fallen) > _A_FEW else 50
    return [Beat("downed", ("casualties",), slots_of(fallen), receipts(fallen), span_of(fallen[:1]), weight)]


def _the_outcome(episode: Episode, others: Sequence[Occasion]) -> list[Beat]:
    """The enemy's dead, where the story has not named them all, and whether the rest were taken or ran."""
    kills = [each for each in episode.occasions if each.topic == "death" and "by_us" in each.marks]
    if not any(each in others for each in kills):
        return []
    ending = [each for each in episode.occasions if each.topic == "retreat" and "allies" not in each.marks][-1:]
    blows = (each for each in episode.occasions if each.topic in (*BLOWS, "lost_part") and each.object)
    last = max((*kills, *ending, *blows), key=lambda each: each.tick).timed
    pools = ("outcome", "outcome_roughly") if len(kills) > 1 else ("one",)
    beat = Beat("death", pools, slots_of(kills), receipts(kills), Interval(last, last), ESSENTIAL)
    opener = episode.opener_before(kills[-1])
    if opener.topic in ("raid", "siege") and all(each.subject and each.subject.humanlike for each in kills):
        beat.offer({"raiders": "yes"}, opener.record_ids)
    if captures := [each for each in others if each.topic == "capture"]:
        beat.offer({"prisoners" if len(captures) > 1 else "prisoner": "yes"}, receipts(captures))
    beat.details = [Beat("retreat", ("rest",), slots_of([each]), each.record_ids, link="and") for each in ending]
    if isinstance(most := beat.slots.get("n_topB"), int) and most > _A_FEW:
        theirs = [each for each in kills if each.object is beat.slots["topB"]]
        if all(each in others for each in theirs):
            beat.details.append(Beat("death", ("top_scorer",), slots_of(theirs), receipts(theirs)))
    if bled := [each for each in others if _is_an_enemy_who_bled_out(episode, each)]:
        slots: dict[str, Filler] = {"n": len(bled)} if len(bled) > 1 else {}
        beat.details.insert(0, Beat("death", ("bled",), slots, receipts(bled)))
    return [beat]


def _is_an_enemy_who_bled_out(episode: Episode, death: Occasion) -> bool:
    if death.topic != "death" or death.object or death.details.get("cause") != "blood loss":
        return False
    return any(
        each.topic == "downed" and each.subject is death.subject and "by_us" in each.marks for each in episode.occasions
    )


def _the_rescues(others: Sequence[Occasion]) -> list[Beat]:
    """Whoever carried several of the fallen to bed."""
    by_rescuer = defaultdict(list)
    for each in others:
        if each.topic == "rescue" and each.object and each.object.ever_colonist:
            by_rescuer[id(each.subject)].append(each)
    most = max(by_rescuer.values(), key=len, default=[])
    return [Beat("rescue", ("run",), slots_of(most), receipts(most), span_of(most[-1:]), 48)] if len(most) > 1 else []
