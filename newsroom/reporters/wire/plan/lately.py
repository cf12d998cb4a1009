"""Puts what else has just befallen a star into one sentence, apart from the story's own chain of events."""

from newsroom.assignments.lately import Lately
from newsroom.assignments.lead import Lead
from newsroom.assignments.shapes import topic_groups
from newsroom.reporters.wire.plan.beats import Beat, CanSay, Interval, gist_of, receipts, slots_of


def lately_beats(lead: Lead, is_before: bool, familiar: set[str], can_say: CanSay) -> list[Beat]:
    """A sentence for each star, but one for two who had both just joined."""
    stretches = [each for each in lead.lately if each.is_before == is_before]
    occasions = sorted((each for stretch in stretches for each in stretch.occasions), key=lambda each: each.tick)
    if is_before and len(stretches) == 2 and all(each.topic in topic_groups()["joined"] for each in occasions):
        return [Beat("lately", ("both_new",), slots_of(occasions), receipts(occasions), strays=True)]
    return list(filter(None, (_beat(lead, each, familiar, can_say) for each in stretches)))


def _beat(lead: Lead, lately: Lately, familiar: set[str], can_say: CanSay) -> Beat | None:
    """Without what the reader has just had in another story."""
    gists = {each: gist_of(each, lately.star) for each in lately.occasions if each.timed.id not in familiar}
    gists = {each: gist for each, gist in gists.items() if can_say(gist)}
    if not gists:
        return None
    pool = "since" if not lately.is_before else "last_days" if lead.shape.life else "before"
    beat = Beat("lately", (pool,), {"A": lately.star, "deeds": list(gists.values())}, [], strays=True)
    if lately.is_before:
        name = "gap" if len(gists) == 1 else "stretch"
        beat.offer({name: Interval(next(iter(gists)).timed, lead.main.timed)}, lead.main.record_ids)
    return beat
