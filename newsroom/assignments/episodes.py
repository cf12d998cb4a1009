"""Gathers all that belongs to one violent incident, so that no blow is ever told without its setting."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from newsroom.assignments.chronicle import Chronicle, is_one_of_us
from newsroom.assignments.occasion import Occasion
from studio_schemas.catalogue import all_events, row_cache
from studio_schemas.catalogue.event import MOMENT_TICKS
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.lexicon import lemma
from studio_schemas.pawn import Pawn

BLOWS = frozenset(("wound", "downed", "death"))
_A_RAGES_TICKS = 6 * TICKS_PER_HOUR
_LONGEST_TICKS = 2 * TICKS_PER_DAY


class EpisodeKind(NamedTuple):
    """A table of episodes.toml, which explains the fields."""

    name: str
    opens: list[str]
    fighters: str
    wait_hours: float
    lull_hours: float
    during: list[str] = []
    merges: bool = False
    needs_blows: bool = False
    setting: str = ""


class _Rules(NamedTuple):
    kinds: list[EpisodeKind]
    aftermath: dict[str, tuple[str, int]]
    natural_causes: list[str]
    rages: list[str]
    mechanoids: list[str]
    personal: dict[str, str]
    slow_to_start: dict[str, float]


@dataclass(eq=False)
class Episode:
    kind: EpisodeKind
    # In order of time. The first is what began it.
    occasions: list[Occasion]
    aftermath: list[Occasion] = field(default_factory=list)

    @property
    def opener(self) -> Occasion:
        return self.occasions[0]

    def opener_before(self, occasion: Occasion) -> Occasion:
        """Of several threats that ran together, the latest to have come."""
        if not self.kind.merges:
            return self.opener
        openers = [each for each in self.occasions if each.topic in self.kind.opens and each.tick <= occasion.tick]
        factions = {pawn.faction for pawn in occasion.pawns}
        theirs = [each for each in openers if each.details.get("faction", "") in factions]
        return (theirs or openers or [self.opener])[-1]


def attacker_and_victim(blow: Occasion) -> tuple[Pawn | None, Pawn | None]:
    return (blow.subject, blow.object) if blow.topic == "wound" else (blow.object, blow.subject)


def find_episodes(chronicle: Chronicle) -> list[Episode]:
    """Each occasion goes to one episode at most, and the kinds choose in the order of their file."""
    dated = [each for each in chronicle.occasions if each.dated]
    ticks = [each.tick for each in dated]
    taken: set[Occasion] = set()
    episodes = []
    for kind in _rules().kinds:
        openers = (each for topic in kind.opens for each in chronicle.on(topic) if each.dated)
        for opener in sorted(openers, key=lambda each: each.tick):
            if opener not in taken:
                later = (dated[index] for index in range(bisect_left(ticks, opener.tick - MOMENT_TICKS), len(dated)))
                episode = Episode(kind, [opener])
                _gather(chronicle, episode, (each for each in later if each not in taken and each is not opener))
                if not kind.needs_blows or any(_does_harm(kind, each) for each in episode.occasions):
                    taken.update(episode.occasions)
                    episodes.append(episode)
    for episode in episodes:
        _mark_sides(chronicle, episode)
        episode.aftermath = [each for each in _aftermath(chronicle, episode) if each not in taken]
    return episodes


def _does_harm(kind: EpisodeKind, occasion: Occasion) -> bool:
    if kind.fighters == "nobody":
        return occasion.topic in (*BLOWS, "on_fire")
    return occasion.topic in BLOWS and occasion.object is not None


def _gather(chronicle: Chronicle, episode: Episode, later: Iterator[Occasion]) -> None:
    kind = episode.kind
    ends = episode.opener.tick + _wait(kind, episode.opener)
    longest = ends + _LONGEST_TICKS
    has_begun = False
    for each in later:
        if each.tick > min(ends, longest):
            break
        if kind.merges and each.topic in kind.opens:
            ends = max(ends, each.tick + _wait(kind, each))
        elif each.topic in BLOWS and _is_part_of_the_fight(chronicle, episode, each):
            lull = each.tick + kind.lull_hours * TICKS_PER_HOUR
            ends, has_begun = lull if kind.fighters == "mechs" else max(ends, lull), True
        elif (
            each.topic not in kind.during
            or not _concerns(episode, each)
            or (kind.fighters == "mechs" and not has_begun)
        ):
            continue
        episode.occasions.append(each)


def _wait(kind: EpisodeKind, opener: Occasion) -> float:
    return _rules().slow_to_start.get(opener.topic, kind.wait_hours) * TICKS_PER_HOUR


def _is_part_of_the_fight(chronicle: Chronicle, episode: Episode, blow: Occasion) -> bool:
    attacker, victim = attacker_and_victim(blow)
    opener, fighters = episode.opener, episode.kind.fighters
    if victim is None or (attacker is None and blow.topic == "wound"):
        return False
    if blow.details.get("setting", episode.kind.setting) != episode.kind.setting and episode.kind.setting:
        return False
    if fighters == "pair":
        return {id(attacker), id(victim)} <= {id(opener.subject), id(opener.object), id(None)}
    if any(victim in each.pawns for each in episode.occasions if each.topic in BLOWS) and attacker is None:
        return not _is_natural(blow) or "infection" in blow.details.get("cause", "")
    if attacker is None and any(
        0 <= blow.tick - each.tick < _LONGEST_TICKS for each in chronicle.on("pod_crash", victim)
    ):
        # The crash is reason enough.
        return False
    parties = [pawn for pawn in (attacker, victim) if pawn]
    if fighters == "subject":
        return attacker is not None and any(pawn is opener.subject for pawn in parties)
    foes = [pawn for pawn in parties if not chronicle.was_ours(pawn, blow.tick)]
    if fighters == "prisoners":
        has_risen = any(pawn in opener.pawns for pawn in parties)
        return has_risen or any(_had_been_captured(chronicle, pawn, blow.tick) for pawn in foes)
    is_friendly = attacker is not None and not foes
    if is_friendly and any(_is_raging(chronicle, pawn, blow.tick) for pawn in parties):
        return False
    if fighters == "mechs":
        has_begun = len(episode.occasions) > 1
        # The save may have forgotten the attacker, and have only its kind.
        said = " ".join(pawn.name for pawn in foes if not pawn.named) if attacker else blow.details.get("account", "")
        is_by_one = any(kind in said for kind in _rules().mechanoids)
        is_with_one = any(pawn.being == "machine" and not pawn.humanlike for pawn in foes)
        return is_by_one or is_with_one or (is_friendly and has_begun)
    if fighters == "beasts" and is_friendly:
        return "execution" not in blow.details.get("cause", "")
    if fighters == "beasts":
        beast = opener.details.get("beast", "").lower()
        if attacker is None and "beast" in blow.details:
            return not beast or blow.details["beast"] in beast or beast in blow.details["beast"]
        return any(not pawn.humanlike and (not beast or _is_a(pawn, beast)) for pawn in foes)
    if fighters == "nobody":
        is_theirs = opener.topic != "mental_break" or victim is opener.subject or _wrecks_things(opener)
        return attacker is None and not foes and is_theirs and not _is_natural(blow)
    if attacker is None:
        # Nobody is named. It counts unless it befell a wild animal, or an illness did it.
        return all(pawn.humanlike for pawn in foes) and not _is_natural(blow)
    if "faction" in opener.details and not all(_may_have_come_with(episode, pawn) for pawn in foes):
        return False
    # A wild animal that strikes no blow is being hunted.
    return not foes or any(pawn.humanlike or pawn is attacker or pawn.faction for pawn in foes)


def _is_raging(chronicle: Chronicle, pawn: Pawn, tick: int) -> bool:
    """Blows to or from someone in a violent break are no accident of whatever else is going on."""
    breaks = (each for each in chronicle.on("mental_break", pawn) if each.subject is pawn)
    latest = (each.details.get("thing", "").lower() for each in breaks if 0 <= tick - each.tick < _A_RAGES_TICKS)
    return any(word in label for label in latest for word in _rules().rages)


def _wrecks_things(mental_break: Occasion) -> bool:
    return any(word in mental_break.details.get("thing", "").lower() for word in ("fire", "tantrum"))


def _is_natural(blow: Occasion) -> bool:
    cause = f"{blow.details.get('cause', '')} {blow.details.get('how', '')}".lower()
    return any(re.search(rf"\b{word}", cause) for word in _rules().natural_causes)


def _may_have_come_with(episode: Episode, pawn: Pawn) -> bool:
    """A person's faction may have changed since, but a creature is no part of a raid by people."""
    factions = {each.details.get("faction") for each in episode.occasions}
    folk = " ".join(each.details.get("folk", "") for each in episode.occasions).lower()
    return pawn.humanlike or pawn.faction in factions - {None} or "mech" in folk


def _is_a(pawn: Pawn, beast: str) -> bool:
    """A letter says "ibex doe" or "geese" where the pawn is an "ibex" or a "goose"."""
    return not set(map(_singular, (pawn.species or pawn.name).lower().split())).isdisjoint(
        map(_singular, beast.split())
    )


def _singular(word: str) -> str:
    """No dictionary has "wargs" or "boomrats"."""
    return lemma(word).removesuffix("s")


def _had_been_captured(chronicle: Chronicle, pawn: Pawn, tick: int) -> bool:
    captures = chronicle.on("capture", pawn)
    return pawn.status == "prisoner" or any(each.object is pawn and each.tick <= tick for each in captures)


def _concerns(episode: Episode, occasion: Occasion) -> bool:
    """A capture, a rescue or a lost limb belongs only if that person was in the fight, or came with the enemy."""
    if episode.opener.topic == "mental_break" and occasion.topic in ("fire", "on_fire"):
        return "fire" in episode.opener.details.get("thing", "").lower()
    if occasion.topic == "landing":
        # After the fight, it is the way home.
        return not any(each.topic in BLOWS for each in episode.occasions)
    part = _rules().personal.get(occasion.topic)
    pawn = getattr(occasion, part) if part else None
    if pawn is None or "account" in occasion.details:
        return True
    factions = {each.details.get("faction") for each in episode.occasions} - {None}
    return pawn.faction in factions or any(pawn in each.pawns for each in episode.occasions if each.topic in BLOWS)


def _mark_sides(chronicle: Chronicle, episode: Episode) -> None:
    allies = {each.details.get("faction") for each in episode.occasions if each.topic == "friendlies"}
    for each in episode.occasions:
        each.marks.add(episode.kind.name)
        if each.topic == "retreat" and each.details.get("faction", "") in allies:
            each.marks.add("allies")
            for arrival in episode.occasions:
                if arrival.topic == "friendlies" and arrival.details.get("faction") == each.details["faction"]:
                    arrival.marks.add("fled")
    for blow in episode.occasions:
        attacker, victim = attacker_and_victim(blow)
        if blow.topic == "lost_part" and victim and chronicle.was_ours(victim, blow.tick):
            blow.marks.add("on_us")
        if blow.topic not in BLOWS or victim is None:
            continue
        by_us = attacker is not None and chronicle.was_ours(attacker, blow.tick)
        on_us = chronicle.was_ours(victim, blow.tick)
        if victim.short_name == episode.opener_before(blow).details.get("leader"):
            blow.marks.add("leader")
        if by_us and on_us and episode.kind.fighters not in ("pair", "subject") and episode.kind.name != "mutiny":
            blow.marks.add("friendly")
        elif by_us != on_us:
            blow.marks.add("by_us" if by_us else "on_us")


def _aftermath(chronicle: Chronicle, episode: Episode) -> list[Occasion]:
    """What came of it for those who were hurt or taken."""
    end = episode.occasions[-1].tick
    victims = [attacker_and_victim(each)[1] for each in episode.occasions if each.topic in BLOWS]
    hurt = {pawn.id: pawn for pawn in victims if pawn and pawn.named}
    hurt |= {each.object.id: each.object for each in episode.occasions if each.topic == "capture" and each.object}
    found: dict[Occasion, None] = {}
    for topic, (part, days) in _rules().aftermath.items():
        for pawn in hurt.values() if part != "anyone" else [None]:
            fitting = (each for each in chronicle.on(topic, pawn) if part == "anyone" or getattr(each, part) is pawn)
            soon = (
                each for each in fitting if each.dated and episode.opener.tick < each.tick and "back" not in each.marks
            )
            if (first := next(soon, None)) and first.tick <= end + days * TICKS_PER_DAY:
                found[first] = None
    mourned = any(each.topic == "death" and each.subject and is_one_of_us(each.subject) for each in episode.occasions)
    died = [each.subject for each in (*episode.occasions, *found) if each.topic == "death"]
    found = {each: None for each in found if each.topic != "burial" or each.object in died}
    return [each for each in found if mourned or _rules().aftermath[each.topic][0] != "anyone"]


def threat_topics() -> set[str]:
    """Whatever the catalogue files with threats, so that a new kind of attack needs only its row."""
    return {row.topic for row in all_events().values() if row.topic and row.same_as == "threat" and not row.weather}


@row_cache
def _rules() -> _Rules:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    claimed = {topic for fields in tables["kinds"].values() for topic in fields["opens"]}
    tables["kinds"]["attack"]["opens"] += sorted(threat_topics() - claimed)
    tables["kinds"] = [EpisodeKind(**{"name": name} | fields) for name, fields in tables["kinds"].items()]
    return _Rules(**tables)
