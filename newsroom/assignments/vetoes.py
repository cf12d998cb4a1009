"""The reasons for which a match of a shape is no story: it would mislead, or it would be in bad taste."""

from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.episodes import BLOWS, Episode
from newsroom.assignments.lead import Lead
from newsroom.assignments.shapes import topic_groups
from studio_schemas.clock import TICKS_PER_DAY
from studio_schemas.pawn import Pawn

_HELD = ("prisoner", "slave")
_FOR_ADULTS = ("romance", "heartbreak", "scandal")
_A_CHILDS_SEASON = 15


def can_be_told(chronicle: Chronicle, lead: Lead, fight: Episode | None) -> bool:
    """`fight` is the one that its news came in."""
    return not (
        _steps_disagree(lead, fight)
        or _has_another_beginning(lead, fight)
        or _were_not_yet_a_couple(chronicle, lead)
        or _is_a_death_undone(chronicle, lead)
        or _passes_over_a_loss(lead)
        or (not lead.shape.grave and _is_idle_gossip(chronicle, lead))
        or _is_out_of_date(chronicle, lead)
        or (lead.shape.angle in _FOR_ADULTS and any(pawn.is_minor for pawn in lead.cast.values()))
    )


def is_lost(chronicle: Chronicle, pawn: Pawn) -> bool:
    return chronicle.is_dead(pawn) or pawn.place == "kidnapped"


def _steps_disagree(lead: Lead, fight: Episode | None) -> bool:
    same = lead.shape.same
    values: set[str | None] = {each.details[same] for each in lead.core if same in each.details}
    if fight and same == "faction":
        # A raid that only came before a blow is not the raid that the blow was struck in.
        values.add(fight.opener_before(lead.main).details.get(same))
    return len(values) > 1


def _has_another_beginning(lead: Lead, fight: Episode | None) -> bool:
    """The step before its blow is a raid or a rage, and the blow was struck in a different one."""
    if fight is None or lead.main.topic not in BLOWS or not lead.shape.main:
        return False
    before = lead.steps[lead.shape.main - 1][-1:]
    return any(each.topic in fight.kind.opens and each not in fight.occasions for each in before)


def _were_not_yet_a_couple(chronicle: Chronicle, lead: Lead) -> bool:
    """It rests on a tie that holds today, and began after its news."""
    ties = (each for step in lead.steps for each in step if each.topic in topic_groups()["partner"])
    beginnings = (each for tie in ties for each in chronicle.on("new_lovers", tie.subject) if tie.object in each.pawns)
    return any(each.dated and each.tick > lead.main.tick for each in beginnings)


def _is_a_death_undone(chronicle: Chronicle, lead: Lead) -> bool:
    dead = lead.main.subject if lead.main.topic == "death" else None
    return dead is not None and dead.named and lead.main is not chronicle.death_of(dead)


def _passes_over_a_loss(lead: Lead) -> bool:
    """A fight that cost a colonist is told only as that, and not as a pet's death or someone's fine hour."""
    fight = lead.episode.occasions if lead.episode else ()
    lost = (each.lost for each in fight)
    is_sober = lead.shape.grave and (lead.main.subject is None or lead.main.subject.humanlike)
    return not is_sober and any(map(is_one_of_us, filter(None, lost)))


def _is_idle_gossip(chronicle: Chronicle, lead: Lead) -> bool:
    """It is about strangers, or about those whom the colony has lost."""
    if chronicle.has_ended or lead.shape.episodes:
        return chronicle.has_ended
    cast = lead.cast.values()
    if cast and not any(pawn.ever_colonist or pawn.status in _HELD for pawn in cast):
        return True
    is_about_the_loss = any(each.topic == "kidnapping" for each in lead.core)
    lost = (pawn for pawn in lead.stars if pawn.ever_colonist and is_lost(chronicle, pawn))
    return any(chronicle.is_dead(pawn) or not is_about_the_loss for pawn in lost)


def _is_out_of_date(chronicle: Chronicle, lead: Lead) -> bool:
    """It turns on the age of a child who has grown, or is a kidnapping or a romance overtaken by another."""
    is_of_a_child = any(word in ("child", "little") for wanted in lead.shape.who.values() for word in wanted.split())
    if is_of_a_child and chronicle.today - lead.main.day > _A_CHILDS_SEASON:
        return True
    if taken := {"kidnapping": lead.main.object, "ransom": lead.main.subject}.get(lead.main.topic):
        since = lead.main.tick + TICKS_PER_DAY * (lead.main.topic == "kidnapping")
        return any(each.tick > since for each in chronicle.on("kidnapping", taken))
    affairs = (each for pawn in lead.stars for each in chronicle.on("affair", pawn) if each.subject is pawn)
    return lead.shape.angle == "romance" and any(each.tick > lead.main.tick for each in affairs)
