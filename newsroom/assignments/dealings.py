"""Finds what one person did to another at one remove: killed their kin, felled their attacker, or put them in art."""

from collections.abc import Iterator

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.episodes import Episode
from newsroom.assignments.occasion import Occasion
from studio_schemas.catalogue.event import MOMENT_TICKS
from studio_schemas.clock import TICKS_PER_HOUR

AVENGING = "avenging"
_AN_AVENGINGS_VALUE = 52
_FALLS = ("downed", "death")


def avengings(episode: Episode) -> Iterator[Occasion]:
    """Its subject felled the third, who had felled its object."""
    falls = [each for each in episode.occasions if each.topic in _FALLS and each.subject and each.object]
    for loss in (each for each in falls if "on_us" in each.marks):
        answers = (each for each in falls if each.subject is loss.object and each.tick >= loss.tick)
        answer = next(answers, None)
        if answer and "by_us" in answer.marks and answer.object is not loss.subject:
            pawns = [pawn for pawn in (answer.object, loss.subject, answer.subject) if pawn]
            details = {answer.topic: "yes", f"after_{loss.topic}": "yes"}
            records = [*answer.records, *loss.records]
            yield Occasion(
                records, AVENGING, answer.object, loss.subject, pawns, details, _AN_AVENGINGS_VALUE, answer.tick,
                third=answer.subject, restates=[answer, loss],
            )  # fmt: skip


def name_the_victims(chronicle: Chronicle) -> None:
    """A mourner's memory says who the killer was. The death at that moment says whom they killed."""
    for memory in chronicle.on("killed_kin"):
        mourner, killer = memory.subject, memory.object
        if not (mourner and killer and memory.dated):
            continue
        ties = {tie.pawn.ref: tie for tie in mourner.relations}
        for death in chronicle.about_between(killer, memory.tick - TICKS_PER_HOUR, memory.tick + TICKS_PER_HOUR):
            victim = death.subject if death.topic == "death" and death.object is killer else None
            if victim and (victim.id in ties or death.details.get("bonded") == mourner.short_name):
                tie = ties.get(victim.id)
                relation = chronicle.by_record.get(tie.record.ref) if tie else None
                memory.third, memory.restates = victim, [death]
                memory.records = [*memory.records, *death.records, *(relation.records if relation else ())]
                memory.details["tie"] = tie.label if tie else "bonded animal"
                memory.details |= {"foe": "yes"} if {"by_us", "attack"} <= death.marks else {}
                memory.marks.add("named")


def name_the_accidents(episode: Episode) -> None:
    """A death's record does not say that the shot was meant for someone else. The wound's does."""
    strays = [each for each in episode.occasions if each.topic == "wound" and "stray" in each.details]
    for death in (each for each in episode.occasions if each.topic == "death"):
        for shot in strays:
            if (shot.subject, shot.object) == (death.object, death.subject) and abs(
                death.tick - shot.tick
            ) <= MOMENT_TICKS:
                death.details["stray"] = "yes"
                death.records = [*death.records, *shot.records]


def link_the_artworks(chronicle: Chronicle) -> None:
    """Marks each event that a work depicts, and gives the making of the work the scene and whoever is in it."""
    for artwork in chronicle.on("artwork"):
        title, scene = artwork.details.get("title"), chronicle.by_record.get(artwork.details.get("depicts", ""))
        if not (title and scene and artwork.subject):
            continue
        scene.details["depicts"] = artwork.details["depicts"]
        for making in (*chronicle.on("art", artwork.subject), *chronicle.on("masterwork", artwork.subject)):
            if title in making.details.get("thing", "") and scene.subject:
                making.object, making.details["scene"] = scene.subject, scene.topic
                making.records = [*making.records, *artwork.records, *scene.records]
