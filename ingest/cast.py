"""The pawns that matter, each put together from its own entry and from the snapshots that tales took of it."""

from dataclasses import dataclass, field
from functools import cached_property

from ingest import limits
from ingest.cursor import Damaged, Element, by_tag, fields
from ingest.game import Game, whole
from ingest.naming import Name, race_of, read_name, safe_id
from ingest.people.beings import being_of
from ingest.people.character import best_skills, traits_of
from studio_schemas.base import Reference, reference
from studio_schemas.catalogue.labels import with_article
from studio_schemas.clock import TICKS_PER_YEAR
from studio_schemas.minors import fit_traits
from studio_schemas.pawn import ADULT_AGE, Being, Gender, Place, Skill, Status

_GENDERS: dict[str, Gender] = {"Male": "Male", "Female": "Female", "None": "None"}
_COLONISTS = ("colonist", "jailed colonist", "kidnapped")


@dataclass(eq=False)
class Member:
    thing_id: str
    species: str
    humanlike: bool
    name: Name | None = None
    former_names: list[Name] = field(default_factory=list)
    gender: Gender | None = None
    age: int | None = None
    age_ticks: int | None = None
    faction: str | None = None
    status: Status = "unknown"
    status_in_life: Status = "unknown"
    being: Being | None = None
    place: Place | None = None
    # Whether the save holds the pawn itself, and not only traces of it.
    present: bool = False
    ever_colonist: bool = False
    # One of the colony's people, animals or captives, or one when they died.
    of_colony: bool = False
    # False for someone whom the game has made up, and the player has never met.
    met: bool = True
    # The game's social tab leaves out a relative whom the player has never met, and some whom they have.
    shown: bool = True
    traits: list[str] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)
    # The def of each stored relation, and the thing id of the other pawn.
    ties: list[tuple[str, str]] = field(default_factory=list)
    birth_tick: int | None = None
    # More than one source may date a death, and the dead can be raised.
    died_at: set[int] = field(default_factory=set)
    snapshot_tick: int | None = None
    # The pawn's own entry, if the save holds it.
    element: Element | None = None

    @cached_property
    def reference(self) -> Reference:
        return reference(f"pawn-{safe_id(self.thing_id)}")

    @property
    def mention(self) -> str:
        """How a sentence refers to the pawn."""
        return self.name.full if self.name else with_article(self.noun)

    @property
    def is_dead(self) -> bool:
        return self.status == "dead"

    @property
    def noun(self) -> str:
        return "person" if self.species == "human" else self.species


class Cast:
    def __init__(self, game: Game, lodgers: set[str]) -> None:
        self._game = game
        self._lodgers = lodgers
        self._members: dict[str, Member] = {}
        self._room = limits.Allowance(limits.MAX_PAWNS, "pawns in the colony and its news")
        # Those who get a document.
        self.featured: dict[str, Member] = {}
        self._player_factions = {faction.encode() for faction in game.player_factions}
        for thing_id in sorted(game.scan.pawn_index.entries):
            if self.may_be_ours(thing_id) and (member := self.member(thing_id)).of_colony:
                self.feature(member)

    def feature(self, member: Member) -> Reference:
        self.featured[member.thing_id] = member
        return member.reference

    def may_be_ours(self, thing_id: str) -> bool:
        """Whether the pawn might belong to the colony: a quick test that spares parsing wild animals."""
        if member := self._members.get(thing_id):
            return member.of_colony or member.ever_colonist
        entry = self._game.scan.pawn_index.entries.get(thing_id)
        return entry is not None and not self._player_factions.isdisjoint(entry.factions)

    def member(self, thing_id: str) -> Member:
        """The pawn with this id.

        Never fails: a reference can point at nothing, and then the id still tells the race.
        """
        if thing_id not in self._members:
            self._room.spend()
            race = race_of(thing_id)
            member = Member(thing_id, self._game.labels.of("ThingDef", race), humanlike=race == "Human")
            if thing_id in self._game.scan.pawn_index.entries:
                try:
                    element = self._game.scan.pawn_index.element(thing_id, in_full=self.may_be_ours(thing_id))
                    member = self._read(thing_id, element)
                except Damaged as error:
                    self._game.skipped.append(f"pawn {safe_id(thing_id)}: {error}")
            self._members[thing_id] = member
        return self._members[thing_id]

    def referred_to(self, thing_reference: str | None) -> Member | None:
        if thing_reference and thing_reference.startswith("Thing_"):
            return self.member(thing_reference.removeprefix("Thing_"))
        return None

    def from_snapshot(self, snapshot: Element | None, tick: int) -> tuple[Member, str] | None:
        """The pawn in one slot of a tale, and what it was called then."""
        values = fields(snapshot)
        if snapshot is None or not (member := self.referred_to(values.get("pawn"))):
            return None
        name = read_name(snapshot.find("name"))
        member.ever_colonist |= values.get("everBeenColonistOrTameAnimal") == "True" and not (
            values.get("everBeenQuestLodger") == "True" or member.thing_id in self._lodgers
        )
        if not member.present and (member.snapshot_tick is None or tick >= member.snapshot_tick):
            member.age = whole(values["age"]) if "age" in values else None
            member.snapshot_tick, member.faction = tick, values.get("faction")
            # The opposite of the pawn's own default.
            member.gender = _GENDERS.get(values.get("gender", "None"))
            if name:
                earlier, member.name, member.humanlike = member.name, name, True
                self._add_former_name(member, earlier)
        self._add_former_name(member, name)
        return member, name.full if name else member.mention

    def _add_former_name(self, member: Member, name: Name | None) -> None:
        if name and name != member.name and name not in member.former_names:
            member.former_names.append(name)

    def _read(self, thing_id: str, pawn: Element) -> Member:
        game = self._game
        parts = by_tag(pawn.iterchildren(*_PARTS))
        values = fields(parts.values())
        race = values.get("def", "")
        name, ages, social = read_name(parts.get("name")), fields(parts.get("ageTracker")), fields(parts.get("social"))
        # Only a humanlike has had a childhood, whatever its race. Even a baby has one on file.
        humanlike = race == "Human" or "childhood" in fields(parts.get("story"))
        member = Member(
            thing_id,
            game.labels.of("ThingDef", race),
            humanlike,
            name,
            gender=_GENDERS.get(values.get("gender", "Male")),
            faction=values.get("faction"),
            present=True,
            element=pawn,
        )
        member.met = social.get("everSeenByPlayer") != "False" and not self._never_landed(thing_id, values)
        member.shown = member.met and social.get("hidePawnRelations") != "True"
        # A newborn's age is 0, which the game does not write.
        if "ageBiologicalTicks" in ages or "birthAbsTicks" in ages:
            member.age_ticks = whole(ages.get("ageBiologicalTicks", 0))
            member.age = member.age_ticks // TICKS_PER_YEAR
        if "birthAbsTicks" in ages:
            member.birth_tick = whole(ages["birthAbsTicks"])
        self._read_status(member, parts)
        # A pawn who dies is handed to the world at that moment. No other time of death is kept on it.
        if member.status == "dead" and "becameWorldPawnTickAbs" in values:
            member.died_at.add(whole(values["becameWorldPawnTickAbs"]))
        for tie in map(fields, pawn.iterfind("social/directRelations/li")):
            if "def" in tie and "otherPawn" in tie:
                member.ties.append((tie["def"], tie["otherPawn"].removeprefix("Thing_")))
        # A relative whom the game has deleted still makes two pawns siblings.
        for tie in map(fields, pawn.iterfind("social/virtualRelations/li")):
            if "def" in tie and "record" in tie:
                member.ties.append((tie["def"], tie["record"]))
        if humanlike:
            member.traits, member.skills = traits_of(pawn, game.labels), best_skills(pawn, game.labels, game.install)
            if member.being != "machine" and member.age is not None and member.age < ADULT_AGE:
                member.traits = fit_traits(member.traits)
        return member

    def _never_landed(self, thing_id: str, values: dict[str, str]) -> bool:
        """Whether this is a starting candidate whom the player left behind.

        A rejected starting candidate stays in the player's faction. The storyteller may bring one in later.
        """
        if values.get("wasLeftBehindStartingPawn") != "True":
            return False
        scan = self._game.scan
        return not (scan.is_on_map(thing_id) or thing_id.encode() in (scan.pawn_index.mentioned or ()))

    def _read_status(self, member: Member, parts: dict[str, Element]) -> None:
        game, guest = self._game, fields(parts.get("guest"))
        # The game also files the unmet, such as a colonist's made-up parents, under the player's faction.
        about = member.met or not member.humanlike or game.scan.is_on_map(member.thing_id)
        ours = about and member.faction in game.player_factions
        hosted = about and guest.get("hostFaction") in game.player_factions
        held_as = "Prisoner" if guest.get("prisoner") == "True" else guest.get("guestStatus")
        mutant = fields(parts.get("shambler")).get("shamblerType")
        member.of_colony = ours or (hosted and held_as == "Prisoner")
        member.being = being_of(race_of(member.thing_id), member.humanlike, mutant, parts.get("genes"))
        if mutant:
            member.species = game.labels.of("MutantDef", mutant)
        if hosted and held_as == "Prisoner":
            member.status, member.place = "prisoner", "jailed colonist" if ours else "prisoner"
        elif hosted:
            member.status, member.place = "visitor", "guest"
        elif not ours:
            visiting = member.humanlike and member.met and game.scan.is_on_map(member.thing_id) and member.faction
            if game.is_hostile(member.faction):
                member.status, member.place = "outsider", "enemy"
            else:
                member.status, member.place = ("visitor", "visitor") if visiting else ("outsider", "stranger")
        elif mutant or not member.humanlike:
            member.status, member.place = "colony ghoul" if member.humanlike else "colony animal", "kept"
        elif member.thing_id in game.captors:
            member.status, member.place = "outsider", "kidnapped"
        elif held_as == "Slave":
            member.status, member.place = "slave", "slave"
        elif member.thing_id in self._lodgers:
            member.status, member.place = "visitor", "lodger"
        else:
            member.status, member.place = "colonist", "colonist"
        if member.place == "jailed colonist" and member.thing_id in self._lodgers:
            member.place = "prisoner"
        member.ever_colonist = member.status == "colony animal" or member.place in _COLONISTS
        if fields(parts.get("healthTracker")).get("healthState") == "Dead":
            member.status, member.status_in_life = "dead", member.status


_PARTS = (
    "def", "faction", "gender", "becameWorldPawnTickAbs", "name", "story", "ageTracker", "healthTracker", "guest",
    "social", "shambler", "wasLeftBehindStartingPawn", "genes",
)  # fmt: skip
