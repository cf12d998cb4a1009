"""Writes saves in the game's 1.6 format, for the sample colony and for tests.

    game = SaveBuilder("Lowmarsh")
    ada, bo = game.person("Adaline", "Voss", nick="Ada", gender="Female"), game.person("Bo", "Hale")
    game.at(day=9, hour=7).tale("Breakup", ada, bo)
    game.write(folder / "day9.rws")
    reloaded = game.fork()  # Goes on from here on its own, and hands out the same ids again.
    game.at(day=12).kill(bo, by=ada, cause="Stab")
    game.write(folder / "day12.rws")

Each event happens at the builder's clock, which `at` sets. Each method returns the id that its record will have.
"""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

from ingest.maps.spec import MapSpec
from ingest.savefile import NULL, Node, PawnSpec, document, snapshot_node, typed
from studio_schemas.catalogue import event_for
from studio_schemas.clock import FIRST_HOUR, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_YEAR

PLAYER = "Faction_9"
_ONE_WAY = ("Parent", "ParentBirth")
_DEF_TYPES = {
    "project": "Verse.ResearchProjectDef",
    "illness": "Verse.HediffDef",
    "skill": "RimWorld.SkillDef",
    "training": "RimWorld.TrainableDef",
    "capacity": "Verse.PawnCapacityDef",
}
_THING_TALES = ("CraftedArt", "ReadBook", "StruckMineable")
_CONVERSION = {"accepted": "Success", "rejected": "Fail", "resented": "FailResentment", "fight": "FailSocialFight"}


class SaveBuilder:
    def __init__(
        self,
        name: str | None = "Testville",
        *,
        faction: str | None = None,
        seed: str = "tattler",
        start_tick: int = 317_500,
        version: str = "1.6.4633 rev1261",
        mods: Sequence[str] = ("ludeon.rimworld",),
        invented: bool = False,
    ) -> None:
        self.name, self.faction_name, self.seed, self.start_tick = name, faction, seed, start_tick
        self.version, self.mods, self.invented = version, list(mods), invented
        # The game tick of the next event. The save is made at the latest tick that the clock has shown.
        self.tick = 0
        self.pawns: dict[str, PawnSpec] = {}
        self.factions: list[tuple[str, bool]] = []
        self.tales: list[Node] = []
        self.notices: list[Node] = []
        self.talks: list[Node] = []
        self.battles: list[Node] = []
        self.quests: list[Node] = []
        # What lies on the map besides its pawns.
        self.things: list[Node] = []
        self.faiths: list[Node] = []
        # By faction, references to the pawns whom it holds.
        self.kidnapped: dict[str, list[str]] = {}
        # Off the map, and yet still in play.
        self.caravan: list[PawnSpec] = []
        # The game lists them from 1.5.
        self.founders: list[PawnSpec] = []
        # Samples for "Wealth_Total", "FreeColonists" and "ColonistMood", two to a day.
        self.graphs: dict[str, list[float]] = {}
        # The game's counters, such as "numRaidsEnemy".
        self.totals: dict[str, int] = {}
        self.map: MapSpec | None = None
        self.next_ids: Counter[str] = Counter({"Thing": 100})
        self._latest_tick = 0

    def at(self, day: int, hour: int = FIRST_HOUR) -> Self:
        """A colony day runs from 06:00 to 05:59, so hour 2 comes after hour 23."""
        self.tick = (day - 1) * TICKS_PER_DAY + (hour - FIRST_HOUR) % 24 * TICKS_PER_HOUR
        self._latest_tick = max(self._latest_tick, self.tick)
        return self

    def fork(self) -> Self:
        """The same game, as if loaded from a save made now. Pawns made before the fork work in both."""
        return copy.deepcopy(self)

    def forget(self) -> None:
        """Throws the history away, as the game does over time."""
        self.tales, self.notices, self.talks, self.battles = [], [], [], []

    def faction(self, name: str, *, hostile: bool = False) -> str:
        self.factions.append((name, hostile))
        return f"Faction_{len(self.factions) + 9}"

    def person(
        self,
        first: str,
        last: str = "",
        *,
        nick: str | None = None,
        gender: str = "Male",
        age: int = 30,
        faction: str | None = PLAYER,
        held_as: str | None = None,
        race: str = "Human",
        traits: Iterable[str | tuple[str, int]] = (),
        skills: Mapping[str, int] | None = None,
        on_map: bool = True,
    ) -> PawnSpec:
        """`held_as` is "Prisoner", "Slave" or "Guest". A trait is a def, or a def and a degree."""
        pawn = self._pawn(race, gender, age, faction)
        pawn.name = {"first": first, "nick": first if nick is None else nick, "last": last}
        pawn.humanlike, pawn.held_as, pawn.on_map, pawn.skills = True, held_as, on_map, dict(skills or {})
        pawn.traits = [(trait, 0) if isinstance(trait, str) else trait for trait in traits]
        return pawn

    def animal(self, race: str, name: str | None = None, *, gender: str = "Male", age: int = 3) -> PawnSpec:
        """With a name it is the colony's, and without one it is wild."""
        pawn = self._pawn(race, gender, age, PLAYER if name else None)
        pawn.name = {"name": name, "numerical": "True" if name[-1].isdigit() else ""} if name else None
        return pawn

    def own(self, pawn: PawnSpec) -> PawnSpec:
        """This game's copy of a pawn, to change after a fork: `game.own(ada).name["nick"] = "Addy"`."""
        return self.pawns[pawn.thing_id]

    def relate(self, pawn: PawnSpec, def_name: str, other: PawnSpec) -> None:
        """`other` is the pawn's Parent, Spouse, Lover, Bond and so on."""
        self.own(pawn).relations.append((def_name, other.thing_id))
        if def_name not in _ONE_WAY:
            self.own(other).relations.append((def_name, pawn.thing_id))

    def tale(
        self,
        def_name: str,
        first: PawnSpec | None = None,
        second: PawnSpec | None = None,
        subject: str | None = None,
        *,
        title: str | None = None,
        hidden: bool = False,
    ) -> str:
        """Pawns go in the game's order. `subject` is a def, or the label of a threat, or the name of a trader."""
        event = event_for("tale", def_name)
        kind = event.subject if event else None
        two = second is not None or (event is not None and len(event.roles) == 2)
        class_name = "Tale_DoublePawn" if two else "Tale_SinglePawn"
        node: Node = {"def": def_name, "id": self.next_id("Tale"), "date": self._absolute(), "surroundings": NULL}
        node["hidden"] = hidden
        if first:
            node["firstPawnData" if two else "pawnData"] = self._snapshot(first)
        if two:
            node["secondPawnData"] = self._snapshot(second) if second else NULL
        if first is None:
            class_name, node["customLabel"] = "", subject
        elif kind == "trader":
            class_name, node["traderData"] = f"{class_name}AndTrader", {"name": subject}
        elif def_name in _THING_TALES:
            thing = {"thingID": self.next_id("Thing"), "thingDef": subject, "title": title, "quality": "Normal"}
            class_name, node["thingData"] = f"{class_name}AndThing", thing
        elif kind or subject:
            def_type = _DEF_TYPES.get(kind or "", "Verse.ThingDef") if subject else None
            class_name, node["defData"] = f"{class_name}AndDef", {"defName": subject, "defType": def_type}
        self.tales.append(typed("Tale_DoublePawnKilledBy" if def_name == "KilledBy" else class_name, node))
        return f"record-tale-{node['id']}"

    def talk(
        self, def_name: str, speaker: PawnSpec, listener: PawnSpec | None = None, outcome: str | None = None
    ) -> str:
        """`outcome` is "accepted", "rejected", "split", "resented" or "fight"."""
        node: Node = {"ticksAbs": self._absolute(), "logID": self.next_id("Log"), "intDef": def_name}
        node |= {"initiator": speaker.reference, "recipient": listener and listener.reference}
        node["extras"] = [f"Sentence_{extra}" for extra in _extras(def_name, outcome)]
        self.talks.append(typed("PlayLogEntry_Interaction" + ("" if listener else "SinglePawn"), node))
        return f"record-talk-{node['logID']}"

    def letter(
        self,
        label: str,
        text: str,
        def_name: str = "NeutralEvent",
        *,
        about: Iterable[PawnSpec] = (),
        faction: str | None = None,
    ) -> str:
        node: Node = {"ID": self.next_id("Letter"), "def": def_name, "label": label, "lookTargets": _targets(about)}
        node |= {"relatedFaction": faction or "null", "arrivalTick": self.tick, "text": text, "quest": "null"}
        self.notices.append(typed("DeathLetter" if def_name == "Death" else "StandardLetter", node))
        return f"record-letter-{node['ID']}"

    def message(self, text: str, def_name: str = "NeutralEvent", *, about: Iterable[PawnSpec] = ()) -> str:
        node: Node = {"def": def_name, "ID": self.next_id("Message"), "text": text, "startingTick": self.tick}
        self.notices.append(typed("Message", node | {"lookTargets": _targets(about), "quest": "null"}))
        return f"record-message-{node['ID']}"

    def dialog(self, text: str) -> str:
        node: Node = {"ID": self.next_id("ArchivedDialog"), "text": text, "createdTick": self.tick}
        self.notices.append(typed("ArchivedDialog", node | {"relatedFaction": "null"}))
        return f"record-dialog-{node['ID']}"

    def down(self, victim: PawnSpec, by: PawnSpec | None = None, cause: str | None = None) -> str:
        return self._transition("Transition_Downed", victim, by, cause)

    def kill(self, victim: PawnSpec, by: PawnSpec | None = None, cause: str | None = None) -> str:
        """Writes the battle log's entry and leaves the pawn dead. Tales and letters are yours to add."""
        self.own(victim).died_at = self._absolute()
        return self._transition("Transition_Died", victim, by, cause)

    def quest(
        self,
        name: str,
        *,
        accepted_day: int | None = None,
        ended_day: int | None = None,
        outcome: str | None = None,
        hidden: bool = False,
    ) -> str:
        """Offered now. `outcome` is "Success" or "Fail". With an end but no acceptance, the offer expired."""
        accepted, ended = (None if day is None else str(self._tick_on(day)) for day in (accepted_day, ended_day))
        node: Node = {"id": self.next_id("Quest"), "name": name, "appearanceTick": str(self.tick)}
        node |= {"acceptanceTick": accepted, "ended": bool(accepted and (ended or outcome)), "endOutcome": outcome}
        self.quests.append(node | {"cleanupTick": ended, "hidden": hidden, "parts": []})
        return f"record-quest-{node['id']}-offered"

    @property
    def game_tick(self) -> int:
        return max(self._latest_tick, self.tick)

    def to_bytes(self) -> bytes:
        return document(self, PLAYER)

    def write(self, path: Path) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.to_bytes())
        return path

    def next_id(self, counter: str) -> int:
        self.next_ids[counter] += 1
        return self.next_ids[counter] - 1

    def _absolute(self) -> int:
        return self.start_tick + self.tick

    def _tick_on(self, day: int) -> int:
        """At this hour on another day."""
        tick = (day - 1) * TICKS_PER_DAY + self.tick % TICKS_PER_DAY
        self._latest_tick = max(self._latest_tick, tick)
        return tick

    def _pawn(self, race: str, gender: str, age: int, faction: str | None) -> PawnSpec:
        number = self.next_id("Thing")
        born = self._absolute() - age * TICKS_PER_YEAR - number
        pawn = PawnSpec(f"{race}{number}", race, gender, age, born, faction)
        self.pawns[pawn.thing_id] = pawn
        return pawn

    def _snapshot(self, pawn: PawnSpec) -> Node:
        return snapshot_node(self.own(pawn), PLAYER)

    def _transition(self, def_name: str, victim: PawnSpec, by: PawnSpec | None, cause: str | None) -> str:
        node: Node = {"ticksAbs": self._absolute(), "logID": self.next_id("Log"), "transitionDef": def_name}
        node |= {"subjectPawn": victim.reference, "initiator": by.reference if by else "null"}
        self.battles.append(typed("BattleLogEntry_StateTransition", node | {"culpritHediffDef": cause}))
        return f"record-battle-{node['logID']}"


def _targets(pawns: Iterable[PawnSpec]) -> Node:
    targets = [pawn.reference for pawn in pawns]
    return {"targets": targets} if targets else NULL


def _extras(def_name: str, outcome: str | None) -> list[str]:
    if outcome is None:
        return []
    if def_name == "ConvertIdeoAttempt":
        return [def_name + _CONVERSION[outcome]]
    if outcome == "fight":
        return ["SocialFightStarted"]
    if outcome == "split":
        return ["MarriageProposalRejected", "MarriageProposalRejectedBrokeUp"]
    family = def_name if def_name in ("RomanceAttempt", "MarriageProposal") else "RecruitAttempt"
    return [family + outcome.capitalize()]
