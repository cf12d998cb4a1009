"""The most memorable events of a stretch of days, for the anniversary column and the special editions' timelines."""

from collections import Counter

from newsroom.columns.register import OccasionSummary, Register, is_animal
from studio_schemas.catalogue.event import Event
from studio_schemas.columns import YEAR, Column, Item, Listing

_LEAST_VALUE = 20
# A life is told in smaller things, though not in small talk.
_LEAST_IN_A_LIFE = 2
# What an event loses for each earlier pick on its topic, so that a timeline is not all raids.
_SAMENESS = 14
# What an event loses for each earlier pick on its day, so that one battle cannot fill a year.
_CROWDING = 12
_MOST_ON_A_TOPIC = 3
_A_DEATH_AT_HOME = 110
_ROMANTIC_DEEDS = {"woo", "lover", "propose", "marry", "dump", "split", "engaged", "birth", "pregnant"}
# A line of these leaves out too much to be fair, such as whether a shot was meant, or that the game went on.
_NEEDS_A_STORY = {"wound", "downed", "stray_shot", "last_wound", "game_over"}
# Their records are worded as how things stand, which reads wrongly beside a day.
_STATES = {"scar", "lost_part", "prosthetic"}


def highlights(
    register: Register, first_day: int, last_day: int, most: int, about: str | None = None, in_order: bool = True
) -> list[Item]:
    """Oldest first, or else the biggest first. `about` is the id of a pawn, and keeps to their part."""
    least = _LEAST_IN_A_LIFE if about else _LEAST_VALUE
    found = register.occasions(lambda event: _is_notable(event, least), first_day, last_day)
    if about:
        # Many go to one party, and only this pawn's record of it will do.
        parts = ([each for each in occasion.summaries if about in (each.first, each.second)] for occasion in found)
        found = [OccasionSummary(theirs) for theirs in parts if theirs]
    # Where one thing happened again and again, the latest time stands for all.
    distinct = {(each.event.topic, *each.pawn_ids, _what_or_when(each)): each for each in found}
    worth = [(_worth(register, each), each) for each in distinct.values()]
    candidates = [(value, each) for value, each in worth if value]
    topics: Counter[str | None] = Counter()
    days: Counter[int] = Counter()
    picked: list[tuple[int, Item]] = []

    def appeal(candidate: tuple[int, OccasionSummary]) -> int:
        value, each = candidate
        if value == _A_DEATH_AT_HOME:
            return value - topics[each.event.topic] * _SAMENESS // 2
        return value - _SAMENESS * topics[each.event.topic] - _CROWDING * days[each.main.day]

    while candidates and len(picked) < most:
        candidates.remove(best := max(candidates, key=appeal))
        occasion = best[1]
        if topics[occasion.event.topic] >= _MOST_ON_A_TOPIC and best[0] != _A_DEATH_AT_HOME:
            continue
        if (item := _told(register, occasion)) and item.text not in (each.text for _, each in picked):
            picked.append((occasion.main.tick, item))
            topics[occasion.event.topic] += 1
            days[occasion.main.day] += 1
    return [item for _, item in (sorted(picked, key=lambda pick: pick[0]) if in_order else picked)]


def a_year_ago(register: Register) -> Column:
    """To the day if anything happened on it, and otherwise to the week."""
    then = register.today - YEAR
    title, items = "A Year Ago Today", highlights(register, then, then, 3) if then > 0 else []
    if not items and then > 0:
        title, items = "A Year Ago This Week", highlights(register, then - 3, then + 3, 3)
    return Column(key="a-year-ago", title=title, listings=[Listing(items=items)], small_print="A year here is 60 days")


def _is_notable(event: Event, least: int) -> bool:
    return bool(event.text) and not event.noise and event.value > least and event.topic not in _NEEDS_A_STORY | _STATES


def _what_or_when(occasion: OccasionSummary) -> int | str | None:
    """Two raids are two events, and so are two breakthroughs. A feud is one, whatever was said each time."""
    if not occasion.pawn_ids:
        return occasion.main.day
    return occasion.main.subject if len(occasion.pawn_ids) == 1 else None


def _worth(register: Register, occasion: OccasionSummary) -> int:
    """Its news value for the colony's own history. 0 keeps it out."""
    event, pawn_ids = occasion.event, occasion.pawn_ids
    residents = [register.residents[id] for id in pawn_ids if id in register.residents]
    if (dead := register.residents.get(occasion.dead or "")) and dead.place not in ("lodger", "former colonist"):
        return _A_DEATH_AT_HOME if dead.humanlike else 45
    if any(map(is_animal, register.pawns(filter(None, [occasion.dead])))):
        return 0
    if event.topic == "threat" and not occasion.main.subject:
        return 0
    if event.roles and not any(pawn.humanlike for pawn in residents) and (pawn_ids or event.dead):
        return 0
    romantic = pawn_ids[:1] if event.topic == "birth" else pawn_ids
    if any(act.deed in _ROMANTIC_DEEDS for act in event.deeds) and not register.are_adults(romantic, occasion.main.day):
        return 0
    if event.topic == "birth" and any(pawn.status == "dead" for pawn in register.pawns(pawn_ids[1:])):
        return 0
    # The catalogue rates a death as if it were a colonist's.
    return min(event.value, 40) if event.dead else event.value


def _told(register: Register, occasion: OccasionSummary) -> Item | None:
    if dead := register.residents.get(occasion.dead or ""):
        item = register.death_of(dead)
        return item if item and item.day == occasion.main.day else None
    return register.retold(occasion)
