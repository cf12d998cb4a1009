"""The XML that `SaveBuilder` writes, laid out and abridged by the game's own rules."""

import base64
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any

from studio_schemas.clock import TICKS_PER_YEAR

if TYPE_CHECKING:
    from ingest.builder import SaveBuilder

# A key that starts with "@" is an attribute. A list becomes `li` children.
Node = dict[str, Any]
NULL: Node = {"@IsNull": "True"}
_TICKS_PER_SECOND = 60
_AGE_STEP = 150
_CORE_TOTALS, _COLONIST_TIME = 67, 43
_MORE_TOTALS = {"ludeon.rimworld.biotech": 1, "ludeon.rimworld.anomaly": 2}
# The game writes these last, in this order.
_LATE_FIELDS = ("workSettings", "style", "genes", "creepjoiner", "duplicate", "wasLeftBehindStartingPawn")


@dataclass
class PawnSpec:
    thing_id: str
    race: str
    gender: str
    age: int
    born_at: int
    faction: str | None
    humanlike: bool = False
    name: dict[str, str] | None = None
    held_as: str | None = None
    on_map: bool = True
    died_at: int | None = None
    # False for a pawn that the game has deleted, which leaves only references to it.
    saved: bool = True
    seen_by_player: bool = True
    traits: list[tuple[str, int]] = field(default_factory=list)
    skills: dict[str, int] = field(default_factory=dict)
    relations: list[tuple[str, str]] = field(default_factory=list)
    # Each with the game tick at which it began.
    memories: list[tuple[Node, int]] = field(default_factory=list)
    conditions: list[tuple[Node, int]] = field(default_factory=list)
    # A pawn has lifetime totals only if it has joined, at this game tick.
    joined_at: int | None = None
    totals: dict[int, float] = field(default_factory=dict)
    # Any other fields, merged into the pawn's own: {"story": {"hairDef": "Mop"}}. Lists are joined.
    extra: Node = field(default_factory=dict)

    @property
    def reference(self) -> str:
        return f"Thing_{self.thing_id}"

    @property
    def id(self) -> str:
        """The id of its document."""
        return f"pawn-{self.thing_id}"


def typed(class_name: str, node: Node) -> Node:
    return {"@Class": class_name, **node} if class_name else node


def _name_node(pawn: PawnSpec) -> Node:
    return typed("NameTriple" if "first" in pawn.name else "NameSingle", dict(pawn.name)) if pawn.name else NULL


def snapshot_node(pawn: PawnSpec, player: str) -> Node:
    return {
        "pawn": pawn.reference,
        "kind": pawn.race,
        "faction": pawn.faction or "null",
        "gender": None if pawn.gender == "None" else pawn.gender,
        "age": pawn.age,
        "chronologicalAge": pawn.age,
        "everBeenColonistOrTameAnimal": pawn.faction == player and not pawn.held_as,
        "name": _name_node(pawn) if pawn.humanlike else NULL,
    }


def _pawn_node(game: "SaveBuilder", pawn: PawnSpec, player: str) -> Node:
    traits = [{"def": name, "degree": degree, "suppressedBy": "null"} for name, degree in pawn.traits]
    skills = [{"def": name, "level": level} for name, level in pawn.skills.items()]
    ties = [{"def": name, "otherPawn": f"Thing_{other}"} for name, other in pawn.relations]
    guest = {
        "hostFaction": player if pawn.held_as in ("Prisoner", "Guest") else "null",
        "guestStatus": None if pawn.held_as == "Guest" else pawn.held_as,
    }
    node: Node = {
        "def": pawn.race,
        "id": pawn.thing_id,
        "faction": pawn.faction,
        "kindDef": "Colonist" if pawn.humanlike else pawn.race,
        "gender": None if pawn.gender == "Male" else pawn.gender,
        "becameWorldPawnTickAbs": pawn.died_at,
        "name": _name_node(pawn),
        "story": {"traits": {"allTraits": traits}, "childhood": "Child1"} if pawn.humanlike else NULL,
        "ageTracker": {"ageBiologicalTicks": pawn.age * TICKS_PER_YEAR, "birthAbsTicks": pawn.born_at},
        "healthTracker": {"healthState": None if pawn.died_at is None else "Dead", "hediffSet": {"hediffs": []}},
        "guest": guest if pawn.humanlike else NULL,
        "social": {"directRelations": ties, "everSeenByPlayer": None if pawn.seen_by_player else "False"},
        "skills": {"skills": skills} if pawn.humanlike else NULL,
        "workSettings": NULL,
    }
    node = merged(merged(node, _aged(game, pawn)), pawn.extra)
    late = {name: node.pop(name) for name in _LATE_FIELDS if name in node}
    return node | late


def _aged(game: "SaveBuilder", pawn: PawnSpec) -> Node:
    """What grows older with the pawn. Death stops it, and erases the memories."""
    now = game.game_tick if pawn.died_at is None else pawn.died_at - game.start_tick
    conditions = [{"ageTicks": now - began} | node for node, began in pawn.conditions]
    aged: Node = {"healthTracker": {"hediffSet": {"hediffs": conditions}}}
    if pawn.joined_at is not None:
        length = _CORE_TOTALS + sum(added for name, added in _MORE_TOTALS.items() if name in game.mods)
        totals = {_COLONIST_TIME: now - pawn.joined_at} | pawn.totals
        aged["records"] = {"records": {"vals": [str(totals.get(place, 0)) for place in range(length)]}}
    if pawn.memories and pawn.died_at is None:
        # As in the game, an age lags by up to a step.
        memories = [node | {"age": (now - began) // _AGE_STEP * _AGE_STEP} for node, began in pawn.memories]
        aged["needs"] = {"needs": [{"def": "Mood", "thoughts": {"memories": {"memories": memories}}}]}
    return aged


def merged(node: Node, more: Node) -> Node:
    result = dict(node)
    for key, value in more.items():
        known = result.get(key)
        if isinstance(known, dict) and known != NULL and isinstance(value, dict):
            value = merged(known, value)
        elif isinstance(known, list):
            value = [*known, *value]
        result[key] = value
    return result


def document(game: "SaveBuilder", player: str) -> bytes:
    saved = [(pawn, _pawn_node(game, pawn, player)) for pawn in game.pawns.values() if pawn.saved]
    dead = [node for pawn, node in saved if pawn.died_at is not None]
    away = [node for pawn, node in saved if pawn.died_at is None and not pawn.on_map]
    here = [typed("Pawn", node) for pawn, node in saved if pawn.died_at is None and pawn.on_map]
    gone = {pawn.reference for pawn in game.pawns.values() if pawn.died_at is not None or not pawn.saved}
    recorders = [{"def": name, "recordsDeflate": _packed(values)} for name, values in game.graphs.items()]
    body = {
        "info": {"realPlayTimeInteracting": game.game_tick / _TICKS_PER_SECOND, "startingTile": "1000,0"}
        | {
            "startingAndOptionalPawns": [pawn.reference for pawn in game.founders if pawn.reference not in gone] or None
        },
        "scenario": {"playerFaction": {"def": "PlayerFaction", "factionDef": "PlayerColony"}},
        "tickManager": {"ticksGame": game.game_tick, "gameStartAbsTick": game.start_tick, "startingYear": 5500},
        "storyWatcher": {"statsRecord": dict(game.totals)},
        "history": {
            "archive": {"archivables": [_without_targets(notice, gone) for notice in game.notices]},
            "autoRecorderGroups": [{"def": "Colony", "recorders": recorders}],
        },
        "taleManager": {"tales": game.tales},
        "playLog": {"entries": game.talks[::-1]},
        "battleLog": {"battles": [{"entries": game.battles[::-1]}] if game.battles else []},
        "uniqueIDsManager": {f"next{counter}ID": value for counter, value in game.next_ids.items()},
        "questManager": {"quests": game.quests},
        "world": _world(game, player, {"pawnsAlive": away, "pawnsMothballed": [], "pawnsDead": dead}),
        "maps": [_map(game, here)],
    }
    meta = {"gameVersion": game.version, "modIds": game.mods, "modNames": game.mods}
    lines = _lines("savegame", {"meta": meta | {"inventedForTattler": game.invented}, "game": body}, 0)
    return "\n".join(('<?xml version="1.0" encoding="utf-8"?>', *lines)).encode("utf-8-sig")


def _map(game: "SaveBuilder", pawns: list[Node]) -> Node:
    scenery, things = (game.map.node(), game.map.things) if game.map else ({}, [])
    return merged(scenery, {"mapInfo": {"parent": "WorldObject_1"}, "things": (*things, *pawns, *game.things)})


def _world(game: "SaveBuilder", player: str, world_pawns: Node) -> Node:
    others = list(enumerate(game.factions, int(player.removeprefix("Faction_")) + 1))
    relations = [{"other": f"Faction_{number}", "kind": hostile and "Hostile"} for number, (_, hostile) in others]
    factions: list[Node] = [
        {"def": "PlayerColony", "name": game.faction_name, "loadID": player.removeprefix("Faction_")}
        | {"relations": relations},
        *(
            {"def": "Pirate" if hostile else "OutlanderCivil", "name": name, "loadID": n}
            | {"kidnapped": {"kidnappedPawns": game.kidnapped.get(f"Faction_{n}", [])}}
            for n, (name, hostile) in others
        ),
    ]
    home = {"def": "Settlement", "ID": 1, "faction": player, "nameInt": game.name or "Colony"}
    places = [typed("Settlement", home | {"namedByPlayer": bool(game.name)})]
    if game.caravan:
        members = {"innerList": [pawn.reference for pawn in game.caravan]}
        places.append(typed("Caravan", {"def": "Caravan", "ID": 2, "faction": player, "pawns": members}))
    return {
        "info": {"seedString": game.seed, "persistentRandomValue": zlib.crc32(game.seed.encode()) >> 1},
        "factionManager": {"allFactions": factions},
        "ideoManager": {"ideos": game.faiths},
        "worldPawns": world_pawns,
        "worldObjects": {"worldObjects": places},
    }


def _without_targets(notice: Node, gone: set[str]) -> Node:
    """Blanks a notice's dead targets, as the game does by writing "null"."""
    targets = notice.get("lookTargets", {}).get("targets")
    if not targets:
        return notice
    return notice | {"lookTargets": {"targets": ["null" if target in gone else target for target in targets]}}


def _packed(values: list[float]) -> str:
    return base64.encodebytes(zlib.compress(struct.pack(f"<{len(values)}f", *values), wbits=-15)).decode()


def _lines(tag: str, value: Any, depth: int) -> Iterator[str]:
    indent = "\t" * depth
    if not isinstance(value, dict | list | tuple):
        # As in the game, nothing is written for None, False, 0 or no text.
        if value:
            yield f"{indent}<{tag}>{escape(str(value), quote=False)}</{tag}>"
        return
    if isinstance(value, dict):
        attributes = "".join(f' {key[1:]}="{text}"' for key, text in value.items() if key[0] == "@")
        children = [(key, child) for key, child in value.items() if key[0] != "@"]
    else:
        attributes, children = "", [("li" if isinstance(value, list) else "thing", child) for child in value]
    inner = [line for key, child in children for line in _lines(key, child, depth + 1)]
    if inner:
        yield from (f"{indent}<{tag}{attributes}>", *inner, f"{indent}</{tag}>")
    else:
        yield f"{indent}<{tag}{attributes} />"
