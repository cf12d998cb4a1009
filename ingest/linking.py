"""Works out which pawn a name in a notice stands for. In doubt it links nobody, since a wrong link prints a lie."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ingest.cast import Cast, Member
from ingest.cursor import Damaged, parse
from ingest.game import Game
from ingest.naming import read_name
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_HOUR
from studio_schemas.names import Match, NameIndex, longest

# The dead are still spoken of for a while: a funeral, a corpse that rots.
_MOURNING_TICKS = 15 * TICKS_PER_DAY
# Words that open the game's notices and that are also given as nicknames.
_OPENERS = frozenset(
    {"Bill", "Cargo", "Cold", "Critical", "Death", "Disease", "Eclipse", "Aurora", "Fire", "Heat", "Mad", "Party"}
    | {"Quest", "Raid", "Research", "Trade", "Solar", "Psychic", "Toxic", "Rare", "Ship", "Summer", "Winter", "Spring"}
    | {"Fall", "Blight", "Flash", "Hunter", "Doctor", "Visitor", "Wanderer", "Will", "May", "The", "A", "An", "You"}
)
_SAID_OF_A_PAWN = re.compile(r"'s |, | (?:has|is|was|and) ")
_SAID_OF_THE_DEAD = re.compile(r" died\b|'s death\b")
_WORD_BEFORE = re.compile(r"\w ([^\W\d_]+) '?$")
_WORD_AFTER = re.compile(r"'? '?([^\W\d_])")
_LEADS_TO_A_PLACE = re.compile(r"\b(?:at|to|from|in|near|of|settlement) $")
_DEATH_HEADING = re.compile(r"(?:[^\n(]*[:：])?\s*")


class Bearer(NamedTuple):
    kind: str
    key: str


class Passage(NamedTuple):
    text: str
    tick: int
    # The names that the game itself marked as those of pawns, and of settlements.
    marked: set[str]
    marked_places: list[str]
    targets: list[str]
    is_death: bool


@dataclass
class Links:
    pawns: list[Member] = field(default_factory=list)
    deceased: tuple[Member, str] | None = None
    factions: list[str] = field(default_factory=list)
    settlements: list[str] = field(default_factory=list)


class Linker:
    def __init__(self, game: Game, cast: Cast, places: list[str]) -> None:
        self._game, self._cast = game, cast
        # Whoever the colony is known to have had dealings with, before any notice is read.
        self._familiar = set(cast.featured)
        names = [(name, Bearer("faction", name)) for name in game.faction_names.values()]
        names += [(name, Bearer("settlement", name)) for name in places]
        for thing_id, member in cast.featured.items():
            for known in filter(None, (member.name, *member.former_names)):
                names += [(spelling, Bearer("pawn", thing_id)) for spelling in known.called]
        for thing_id, entry in game.scan.pawn_index.entries.items():
            if entry.name_xml and thing_id not in self._familiar:
                with suppress(Damaged):
                    if name := read_name(parse(b"<name>%b</name>" % entry.name_xml)):
                        names += [(spelling, Bearer("pawn", thing_id)) for spelling in name.called]
        self._index = NameIndex(pair for pair in names if pair[0].strip())
        genders = {thing_id: member.gender or "" for thing_id, member in cast.featured.items()}
        # Every known name, with its bearer's gender unless the colony knows a man and a woman by it.
        self.names: dict[str, str] = {}
        for spelling, bearer in names:
            gender = genders.get(bearer.key, "")
            known_gender = self.names.setdefault(spelling, gender)
            self.names[spelling] = "" if gender and gender != known_gender else known_gender

    def link(self, passage: Passage) -> Links:
        links, text = Links(), passage.text
        the_dead = None
        for match in longest(match for match in self._index.candidates(text) if _spelled_alike(text, match)):
            spelling = text[match.start : match.end]
            thing_ids = [bearer.key for bearer in match.bearers if bearer.kind == "pawn"]
            targeted = [thing_id for thing_id in thing_ids if f"Thing_{thing_id}" in passage.targets]
            if not targeted and self._names_a_place(passage, match, thing_ids):
                links.factions += [bearer.key for bearer in match.bearers if bearer.kind == "faction"]
                links.settlements += [bearer.key for bearer in match.bearers if bearer.kind == "settlement"]
                continue
            sure = targeted or spelling in passage.marked
            if spelling == the_dead or (not sure and _may_be_a_word(text, match)):
                continue
            members = [self._cast.member(one) for one in targeted or self._plausible(passage, spelling, thing_ids)]
            # A notice of death opens with the dead pawn's name, and a living namesake is not meant.
            if passage.is_death and the_dead is None and _DEATH_HEADING.fullmatch(text, 0, match.start):
                the_dead, dying = spelling, self._dying(members, passage.tick)
                links.deceased = (dying[0], spelling) if len(dying) == 1 else None
                members = members if targeted else dying
            elif not targeted and not passage.is_death and _SAID_OF_THE_DEAD.match(text, match.end):
                members = [member for member in members if _dead_by(member, passage.tick) and not _is_numbered(member)]
            elif not targeted:
                members = self._about(members, passage, spelling)
            if len(members) == 1 and members[0] not in links.pawns:
                links.pawns.append(members[0])
                if targeted or links.deceased:
                    # Later notices may name the pawn in passing: "My wife Ada died".
                    self._familiar.add(members[0].thing_id)
        return links

    def pawn_at(self, target: str) -> Member | None:
        thing_id = target.removeprefix("Thing_")
        return self._cast.member(thing_id) if thing_id in self._game.scan.pawn_index.entries else None

    def _names_a_place(self, passage: Passage, match: Match[Bearer], thing_ids: list[str]) -> bool:
        """Whether the match is a settlement or faction, and not a pawn of the same name."""
        spelling = passage.text[match.start : match.end]
        if len(thing_ids) == len(match.bearers) or spelling in passage.marked:
            return False
        return (
            self._familiar.isdisjoint(thing_ids)
            or spelling in passage.marked_places
            or _LEADS_TO_A_PLACE.search(passage.text, max(match.start - 12, 0), match.start) is not None
        )

    def _plausible(self, passage: Passage, spelling: str, thing_ids: list[str]) -> list[str]:
        """The pawns who may be meant. Short names repeat, so a stranger needs a full or marked name."""
        vouched_for = " " in spelling or spelling in passage.marked or passage.is_death
        return [thing_id for thing_id in thing_ids if vouched_for or thing_id in self._familiar]

    def _dying(self, members: list[Member], tick: int) -> list[Member]:
        if on_time := [one for one in members if any(abs(tick - died) <= TICKS_PER_HOUR for died in one.died_at)]:
            return on_time
        return [
            member
            for member in members
            if member.thing_id in self._familiar
            and member.status in ("dead", "unknown")
            and (member.snapshot_tick or tick) <= tick
            # One who dies on a journey is dated by leaving the map.
            and all(0 <= tick - died <= _MOURNING_TICKS and not _is_numbered(member) for died in member.died_at)
        ]

    def _about(self, members: list[Member], passage: Passage, spelling: str) -> list[Member]:
        members = [member for member in members if self._could_be(member, passage, spelling)]
        return members if len(members) == 1 else [member for member in members if not _dead_by(member, passage.tick)]

    def _could_be(self, member: Member, passage: Passage, spelling: str) -> bool:
        if (member.birth_tick or passage.tick) > passage.tick or _dead_by(member, passage.tick - _MOURNING_TICKS):
            return False
        familiar = member.thing_id in self._familiar
        if _is_numbered(member):
            # The game blanks a target that has died, and gives its number to the next animal.
            return familiar and (member.status == "dead" or "null" not in passage.targets)
        is_full_name = member.name is not None and spelling != member.name.short and " " in spelling
        return familiar or is_full_name or (member.shown and self._game.scan.is_on_map(member.thing_id))


def _is_numbered(member: Member) -> bool:
    return member.name is not None and member.name.numbered


def _dead_by(member: Member, tick: int) -> bool:
    """Whether the pawn is known to have died before this tick."""
    return member.status == "dead" and max(member.died_at, default=tick) < tick


def _spelled_alike(text: str, match: Match[Bearer]) -> bool:
    """Whether the case fits a name, so that "hope" is not Hope. A sentence may capitalise "goat 1"."""
    found = text[match.start : match.end]
    return any(found in (name, name[0].upper() + name[1:]) for name in match.bearers.values())


def _may_be_a_word(text: str, match: Match[Bearer]) -> bool:
    """Whether a one-word name opens a stock phrase, or is part of somebody or something else's name."""
    spelling = text[match.start : match.end]
    if " " in spelling:
        return False
    opens_sentence = text[max(match.start - 2, 0) : match.start].rstrip(" ")[-1:] in ("", "\n", ".", "!", "?")
    if spelling in _OPENERS and opens_sentence:
        return spelling in ("Summer", "Winter", "Spring", "Fall") or not _SAID_OF_A_PAWN.match(text, match.end)
    before = _WORD_BEFORE.search(text, max(match.start - 40, 0), match.start)
    after = _WORD_AFTER.match(text, match.end)
    return bool((before and before[1][0].isupper()) or (after and after[1].isupper()))
