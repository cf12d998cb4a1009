"""The archive as the assignment editor sees it: each thing that happened, once, and how everyone stands today."""

import re
import sys
from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import attrgetter

from newsroom.assignments.callings import lines_of_work, says_something
from newsroom.assignments.occasion import Occasion, occasions_of
from studio_schemas.clock import TICKS_PER_DAY, Clock
from studio_schemas.colony import Colony
from studio_schemas.pawn import ADULT_AGE, Pawn, Relation
from studio_schemas.record import Record

PAIRINGS = ("new_lovers", "affair", "engagement", "wedding", "breakup")
_TICK = attrgetter("tick")
_A_BREAKS_TICKS = 30_000
_LITTLE_UNTIL, _YOUNG_UNTIL, _OLDER_FROM, _OLD_FROM = 15, 30, 50, 65
_A_GOOD_SKILL = 10
_ONLY_STAYING = ("lodger", "guest")


class Chronicle:
    def __init__(
        self, colony: Colony, pawns: dict[str, Pawn], records: Iterable[Record], moods: Sequence[Record] = ()
    ) -> None:
        self.colony = colony
        self.today = colony.current_day
        self.pawns = pawns
        # Memories of no event, such as of a bad night's sleep.
        self.moods = moods
        self.occasions = occasions_of(records, pawns)
        self.by_record = {record.id: each for each in self.occasions for record in each.records}
        self._by_topic: dict[tuple[str, str | None], list[Occasion]] = defaultdict(list)
        self._by_pawn: dict[str, list[Occasion]] = defaultdict(list)
        self._kinds: dict[str, frozenset[str]] = {}
        strangers = [pawn for pawn in pawns.values() if pawn.origin and pawn.origin.how == "man in black"]
        for each in self.occasions:
            if each.topic == "man_in_black" and not each.subject:
                # The letter gives no name.
                each.subject = next((pawn for pawn in strangers if pawn.origin and pawn.origin.day == each.day), None)
                each.pawns += filter(None, [each.subject])
            self._find_those_only_named(each)
            if each.day == 1:
                each.marks.add("first_day")
            self.index(each)
        self._mark_deeds_done_in_a_break()
        self._mark_those_won_back()
        self._name_the_ailments()

    def index(self, occasion: Occasion) -> None:
        """Makes it one that `on` and `about` find."""
        insort(self._by_topic[occasion.topic, None], occasion, key=_TICK)
        for pawn in occasion.pawns:
            insort(self._by_topic[occasion.topic, pawn.id], occasion, key=_TICK)
            insort(self._by_pawn[pawn.id], occasion, key=_TICK)

    def _find_those_only_named(self, occasion: Occasion) -> None:
        """A notice may give a list of names, a spouse or a final straw as mere words, and the log an attacker."""
        details, by_name = occasion.details, self._people_by_name
        listed = [by_name.get(name) for name in details.get("listed", "").split(", ")]
        if all(listed) and occasion.subject is None:
            occasion.listed = list(filter(None, listed))
            occasion.subject = occasion.listed[0]
        if occasion.topic in ("raid", "siege") and occasion.object is None:
            # The letter names those of the attackers who have family in the colony.
            occasion.object = next(filter(self._is_kin_to_a_colonist, occasion.pawns), None)
        if occasion.topic == "affair":
            occasion.third = by_name.get(details.get("spouse", ""))
        if occasion.topic == "mental_break" and occasion.object is None:
            occasion.object = next(filter(None, map(by_name.get, details.get("straw", "").split()[1:])), None)
        if occasion.topic in ("death", "lost_part") and occasion.object is None:
            account = details.get("account", "").lower()
            if beast := next(
                (kind for kind in self._creatures if re.match(rf"the {re.escape(kind)}\b", account)), None
            ):
                details["beast"] = beast
        named = (*occasion.listed, occasion.object)
        occasion.pawns += [pawn for pawn in named if pawn and pawn not in occasion.pawns]

    def _is_kin_to_a_colonist(self, pawn: Pawn) -> bool:
        kin = (self.pawns.get(tie.pawn.ref) for tie in pawn.relations)
        # The letter may name a prisoner too, as the kin of an attacker.
        is_a_stranger = pawn.humanlike and not pawn.ever_colonist and pawn.place in ("enemy", "stranger")
        return is_a_stranger and any(each and is_one_of_us(each) for each in kin)

    @cached_property
    def _creatures(self) -> list[str]:
        """Every kind that the colony has met, the longest name first."""
        seen = {pawn.species for pawn in self.pawns.values() if not pawn.humanlike}
        announced = {each.details.get("beast") for each in self.occasions}
        return sorted((kind.lower() for kind in seen | announced if kind), key=lambda kind: (-len(kind), kind))

    @cached_property
    def _people_by_name(self) -> dict[str, Pawn]:
        """The colony's own before strangers. A name that two of either have shared means nobody."""
        people = [pawn for pawn in self.pawns.values() if pawn.named and not is_a_copy(pawn)]
        found: dict[str, Pawn] = {}
        for group in (people, [pawn for pawn in people if pawn.ever_colonist]):
            bearers = Counter(pawn.short_name for pawn in group)
            found |= {pawn.short_name: pawn for pawn in group if bearers[pawn.short_name] == 1}
        return found

    def _mark_those_won_back(self) -> None:
        """A colonist who was arrested, ran wild or was carried off is recruited like any prisoner."""
        for each in self.on("recruit"):
            if pawn := each.subject:
                is_a_first = each is self.joining_of(pawn) and "founder" not in self.kinds(pawn)
                if not is_a_first or self._was_arrested(pawn, each.tick):
                    each.marks.add("back")

    def _name_the_ailments(self) -> None:
        """So that a death or a collapse is put down to the illness that caused it, and not to another."""
        for illness in self.on("illness"):
            if name := illness.details.get("thing", "").lower().removeprefix("an "):
                illness.details["ailment"] = name
                theirs = self.about(illness.subject) if illness.subject else ()
                for fall in (each for each in theirs if each.topic in ("death", "downed")):
                    fall.details |= {"ailment": name} if name in fall.details.get("cause", "").lower() else {}

    def _was_arrested(self, pawn: Pawn, before: int) -> bool:
        """Taken prisoner in the middle of a mental break, which the game announces only of our own."""
        captures = [each.tick for each in self.on("capture", pawn) if each.object is pawn and each.tick < before]
        breaks = (each.tick for each in self.on("mental_break", pawn) if each.subject is pawn)
        return any(0 <= captures[0] - tick < _A_BREAKS_TICKS for tick in breaks) if captures else False

    def _mark_deeds_done_in_a_break(self) -> None:
        """Insults during an insulting spree are the break's, and no feud."""
        for spree in self.on("mental_break"):
            last = spree.tick + _A_BREAKS_TICKS - 1
            for each in self.about_between(spree.subject, spree.tick, last) if spree.subject else ():
                if each.subject is spree.subject and each is not spree:
                    each.marks.add("in_break")

    def on(self, topic: str, pawn: Pawn | None = None) -> list[Occasion]:
        """Oldest first, and only those with that pawn in them if one is given."""
        return self._by_topic.get((topic, pawn.id if pawn else None), [])

    def about(self, pawn: Pawn) -> list[Occasion]:
        return self._by_pawn.get(pawn.id, [])

    def about_between(self, pawn: Pawn, first_tick: int, last_tick: int) -> list[Occasion]:
        return _between(self.about(pawn), first_tick, last_tick)

    def between(self, first_tick: int, last_tick: int) -> list[Occasion]:
        return _between(self.occasions, first_tick, last_tick)

    def death_of(self, pawn: Pawn) -> Occasion | None:
        return next((each for each in reversed(self.on("death", pawn)) if each.subject is pawn), None)

    def joining_of(self, pawn: Pawn) -> Occasion | None:
        joinings = (each for topic in ("recruit", "joiner") for each in self.on(topic, pawn) if each.subject is pawn)
        joinings = (each for each in joinings if "back" not in each.marks)
        return min(joinings, key=lambda each: each.tick, default=None)

    def tie_at(self, pawn: Pawn, other: Pawn, tick: int) -> Relation | None:
        """What `other` is to `pawn` today, unless it has changed since that tick."""
        changes = (each for topic in PAIRINGS for each in self.on(topic, pawn) if other in each.pawns)
        if any(each.tick >= tick for each in changes):
            return None
        return next((tie for tie in pawn.relations if tie.pawn.ref == other.id), None)

    def is_dead(self, pawn: Pawn) -> bool:
        """The latest save decides. For someone whom it does not show, the records do."""
        if pawn.status == "unknown":
            return self.death_of(pawn) is not None
        return pawn.status == "dead"

    def was_ours(self, pawn: Pawn, tick: int) -> bool:
        """Whether they were then on the colony's side: a colonist, a guest or one of its animals."""
        if self._has_changed_sides(pawn, tick):
            return False
        joining = self.joining_of(pawn)
        if joining and joining.dated and tick < joining.tick and "founder" not in self.kinds(pawn):
            return False
        if pawn.origin and pawn.origin.exact and pawn.origin.day and pawn.origin.how == "recruit":
            return joining is not None or self._was_arrested(pawn, sys.maxsize) or self._day(tick) >= pawn.origin.day
        return pawn.ever_colonist or "guest" in self.kinds(pawn)

    def _has_changed_sides(self, pawn: Pawn, tick: int) -> bool:
        """They turned on the colony, or were carried off and next came home as a prisoner or not at all."""

        def since(topic: str, start: int, part: str) -> list[int]:
            return [each.tick for each in self.on(topic, pawn) if getattr(each, part) is pawn and each.tick >= start]

        turned = [each for each in since("betrayal", 0, "subject") if each <= tick]
        taken = [each for each in since("kidnapping", 0, "object") if each < tick - TICKS_PER_DAY]
        if not (turned or taken):
            return False
        left = max(*turned, *taken, 0)
        if any(each <= tick for each in since("recruit", left, "subject")):
            return False
        return left in turned or pawn.place in ("enemy", "kidnapped") or bool(since("capture", left, "object"))

    def kinds(self, pawn: Pawn) -> frozenset[str]:
        """The words by which a shape can ask for someone, as things stand at press time."""
        if pawn.id not in self._kinds:
            kinds = [kind for kind, holds in self._tests(pawn).items() if holds]
            kinds += [trait.replace(" ", "_") for trait in pawn.traits]
            kinds += [pawn.species.replace(" ", "_")] if pawn.species and not pawn.humanlike else []
            kinds += [f"good_at_{skill.label}" for skill in pawn.skills if skill.level >= _A_GOOD_SKILL]
            kinds += [f"was_a_{line}" for line in lines_of_work(self.backstory(pawn).get("adulthood", ""))]
            self._kinds[pawn.id] = frozenset(kinds)
        return self._kinds[pawn.id]

    def backstory(self, pawn: Pawn) -> dict[str, str]:
        """Their "childhood" and "adulthood", but for a title that tells a reader nothing."""
        told = (self.by_record.get(each.record.ref) for each in pawn.particulars_of("backstory"))
        details = next((each.details for each in told if each), {})
        return {stage: details[stage] for stage in ("childhood", "adulthood") if says_something(details.get(stage, ""))}

    def _tests(self, pawn: Pawn) -> dict[str, object]:
        is_colonist = is_one_of_us(pawn)
        is_kept = not pawn.humanlike and pawn.ever_colonist
        is_dead = self.is_dead(pawn)
        has_own_name = pawn.named and not pawn.name[-1:].isdigit()
        age = (pawn.age or 0) if pawn.humanlike and pawn.being != "machine" else 0
        return {
            "person": pawn.humanlike,
            "adult": pawn.humanlike and not pawn.is_minor,
            "child": pawn.is_minor,
            "little": pawn.is_minor and age < _LITTLE_UNTIL,
            "man": pawn.humanlike and pawn.gender == "Male",
            "woman": pawn.humanlike and pawn.gender == "Female",
            "young": ADULT_AGE <= age < _YOUNG_UNTIL,
            "older": age >= _OLDER_FROM,
            "old": age >= _OLD_FROM,
            "gifted": any(skill.level >= _A_GOOD_SKILL for skill in pawn.skills),
            "machine": pawn.being == "machine",
            "undead": pawn.being == "undead",
            "colonist": is_colonist,
            "founder": pawn.origin and pawn.origin.how == "founder",
            "man_in_black": pawn.origin and pawn.origin.how == "man in black",
            "duplicate": is_a_copy(pawn),
            "guest": pawn.place in _ONLY_STAYING or (self.on("guests_arrive", pawn) and not is_colonist),
            "slave": pawn.place == "slave",
            "visitor": pawn.place == "visitor",
            "prisoner": "prisoner" in (pawn.status, pawn.place),
            "outsider": pawn.humanlike and not is_colonist,
            "animal": not pawn.humanlike,
            "pet": is_kept and has_own_name,
            "livestock": is_kept and not has_own_name and pawn.being != "machine",
            "wild": not pawn.humanlike and not pawn.ever_colonist,
            "dead": is_dead,
            "living": not is_dead,
            "here": pawn.status in ("colonist", "prisoner", "slave", "colony animal", "colony ghoul"),
            "gone": not is_dead and pawn.place == "former colonist",
            "last": pawn is self._last_to_die,
            "revived": not is_dead and pawn.status != "unknown" and self.death_of(pawn),
        }

    @cached_property
    def colonists(self) -> list[Pawn]:
        """The living and the dead."""
        return [pawn for pawn in self.pawns.values() if is_one_of_us(pawn)]

    @property
    def has_ended(self) -> bool:
        return self._last_to_die is not None

    @cached_property
    def _last_to_die(self) -> Pawn | None:
        """If the colony has nobody left."""
        if any(not self.is_dead(pawn) and pawn.status not in ("outsider", "unknown") for pawn in self.colonists):
            return None
        deaths = filter(None, map(self.death_of, self.colonists))
        last = max(deaths, key=lambda death: death.tick, default=None)
        if last is None:
            return None
        # Whoever was launched or carried off afterwards outlived them.
        later = self.between(last.tick + 1, sys.maxsize)
        return None if any(each.topic in ("launch", "kidnapping") and each.dated for each in later) else last.subject

    def _day(self, tick: int) -> int:
        return Clock(self.colony.start_tick or 0).day(tick)


def is_one_of_us(pawn: Pawn) -> bool:
    """A colonist, now or once. The game also counts a quest's lodgers, and we do not."""
    return pawn.humanlike and pawn.ever_colonist and pawn.place not in (*_ONLY_STAYING, "visitor", "stranger", "enemy")


def is_a_copy(pawn: Pawn) -> bool:
    return pawn.origin is not None and pawn.origin.how == "duplicate"


def _between(occasions: list[Occasion], first_tick: int, last_tick: int) -> list[Occasion]:
    return occasions[bisect_left(occasions, first_tick, key=_TICK) : bisect_right(occasions, last_tick, key=_TICK)]
