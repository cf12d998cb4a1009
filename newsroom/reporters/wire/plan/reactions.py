"""How people took a story's events: their thoughts, quoted, and who mourns the dead."""

from newsroom.assignments.chronicle import Chronicle
from newsroom.assignments.lead import Lead
from newsroom.assignments.thoughts import holder_of, is_of_a_friend_or_rival, mourning_for, thoughts_on
from newsroom.reporters.wire.plan.beats import Beat, CanSay, Filler
from newsroom.reporters.wire.plan.people import kin_of
from studio_schemas.pawn import Pawn

_MOST_QUOTED = 2


def quote_thoughts(
    chronicle: Chronicle, lead: Lead, body: list[Beat], familiar: set[str], can_say: CanSay
) -> list[Beat]:
    """Each goes after the beat that tells its event. Returns those whose event the body does not tell."""
    unplaced: list[Beat] = []
    quoted: dict[str, str] = {}
    news = [part for each in lead.core for part in (each, *each.restates)]
    # An aside about somebody's other troubles would lose the thread.
    theirs = (each for each in lead.context if lead.stars[:1] == [each.subject] and each.timed.id not in familiar)
    for occasion in (*sorted(news, key=lambda each: (-each.value, -each.tick)), *theirs):
        thoughts = iter(sorted(thoughts_on(chronicle, occasion), key=lambda each: each.holder not in lead.stars))
        if (thought := next(thoughts, None)) is None or len(quoted) == _MOST_QUOTED:
            continue
        slots: dict[str, Filler] = {"A": thought.holder, "thought": thought.memory.details["thought"]}
        beat = Beat("thought", (thought.about,), slots, [thought.memory.id])
        if thought.holder.id in quoted or slots["thought"] in quoted.values() or not can_say(beat):
            continue
        quoted[thought.holder.id] = thought.memory.details["thought"]
        tells_it = (
            each for each in body if occasion.timed.id in each.records and not (lead.shape.life or each.is_a_return)
        )
        host = next(tells_it, None)
        (host.details if host else unplaced).append(beat)
    return unplaced


def friends_and_rivals(chronicle: Chronicle, dead: Pawn) -> list[Beat]:
    kin = kin_of(chronicle, dead)
    memories = {
        holder.id: (holder, each)
        for each in filter(is_of_a_friend_or_rival, mourning_for(chronicle, dead))
        if (holder := holder_of(chronicle, each)) and "here" in chronicle.kinds(holder) and holder not in kin
    }
    beats = []
    for topic in ("grief", "rival_dead"):
        if alike := [(holder, memory) for holder, memory in memories.values() if memory.topic == topic]:
            holders = [holder for holder, _ in alike]
            slots: dict[str, Filler] = {"A": holders[0]} if len(holders) == 1 else {"As": holders}
            slots |= {"B": dead, **alike[0][1].details}
            beats.append(Beat(topic, ("friends",), slots, [memory.id for _, memory in alike]))
    return beats
