"""Adds to a `SaveBuilder`'s pawns what their own entries hold: memories, wounds, pasts, faiths and works.

    lives = LifeBuilder(game)
    game.at(day=9)
    lives.remember(bo, "RebuffedMyRomanceAttempt", ada)
    lives.wound(bo, "Gunshot", part=46, account="Ada shot Bo in the left leg.", scar=True)

Each thing begins at the builder's clock, and has aged by the time that the save is written.
"""

from ingest.builder import PLAYER, SaveBuilder
from ingest.savefile import NULL, Node, PawnSpec, merged, typed


class LifeBuilder:
    def __init__(self, game: SaveBuilder) -> None:
        self._game = game

    def add(self, pawn: PawnSpec, **fields: object) -> None:
        """Any fields of the pawn's entry, as in `add(ada, genes={"xenotype": "Impid"})`."""
        own = self._game.own(pawn)
        own.extra = merged(own.extra, fields)

    def backstory(self, pawn: PawnSpec, childhood: str, adulthood: str | None = None) -> None:
        self.add(pawn, story={"childhood": childhood, "adulthood": adulthood})

    def join(self, pawn: PawnSpec, totals: dict[int, float] | None = None) -> None:
        """The pawn's time as a colonist starts now. `totals` holds other lifetime totals, by their place."""
        own = self._game.own(pawn)
        own.faction, own.held_as, own.joined_at, own.totals = PLAYER, None, self._game.tick, totals or {}

    def title(self, pawn: PawnSpec, def_name: str) -> None:
        self._game.own(pawn).extra["royalty"] = {"titles": [{"def": def_name, "receivedTick": self._game.tick}]}

    def remember(self, holder: PawnSpec, def_name: str, other: PawnSpec | None = None) -> None:
        memory = {"def": def_name, "otherPawn": other.reference if other else "null"}
        self._game.own(holder).memories.append((memory, self._game.tick))

    def condition(
        self, pawn: PawnSpec, def_name: str, class_name: str = "", *, part: int | None = None, **fields: object
    ) -> None:
        """It is visible unless `visible=False`. `part` is a place in the human body."""
        node: Node = {"loadID": self._game.next_id("Hediff"), "def": def_name, "visible": True}
        node["part"] = None if part is None else {"body": "Human", "index": str(part)}
        self._game.own(pawn).conditions.append((typed(class_name, node | fields), self._game.tick))

    def wound(
        self, pawn: PawnSpec, def_name: str, *, part: int = 0, account: str | None = None, scar: bool = False
    ) -> None:
        self.condition(pawn, def_name, "Hediff_Injury", part=part, combatLogText=account, isPermanent=scar)

    def lose(self, pawn: PawnSpec, *parts: int, account: str | None = None, by: str = "Cut") -> None:
        """The game lists each part that the lost one held, too."""
        for part in parts:
            self.condition(
                pawn, "MissingBodyPart", "Hediff_MissingPart", part=part, combatLogText=account, lastInjury=by
            )

    def blow(
        self,
        attacker: PawnSpec,
        victim: PawnSpec,
        weapon: str | None = None,
        *,
        aimed_at: PawnSpec | None = None,
        deflected: bool = False,
    ) -> str:
        game = self._game
        node: Node = {"ticksAbs": game.start_tick + game.tick, "logID": game.next_id("Log")}
        node |= {"damagedParts": [{"body": "Human", "index": "0"}], "deflected": deflected}
        node |= {"initiatorPawn": attacker.reference, "recipientPawn": victim.reference}
        node |= {"originalTargetPawn": (aimed_at or victim).reference, "weaponDef": weapon}
        game.battles.append(typed("BattleLogEntry_RangedImpact", node))
        return f"record-battle-{node['logID']}"

    def corpse(self, pawn: PawnSpec, *, buried: bool = False) -> None:
        game, died_at = self._game, self._game.own(pawn).died_at
        assert died_at is not None
        corpse = typed("Corpse", self._thing(f"Corpse_{pawn.race}") | {"timeOfDeath": died_at - game.start_tick})
        corpse["innerContainer"] = {"innerList": [pawn.reference]}
        grave = typed("Building_Grave", self._thing("Grave")) | {"innerContainer": {"innerList": [corpse]}}
        game.things.append(grave | {"contentsKnown": True} if buried else corpse)

    def art(self, maker: PawnSpec, def_name: str, title: str, depicts: str | None = None) -> None:
        """`depicts` is the id of a tale's record."""
        name = self._game.own(maker).name or {}
        nick = f"'{name['nick']}'" if name["nick"] not in (name["first"], name["last"]) else ""
        author = " ".join(filter(None, (name["first"], nick, name["last"])))
        tale = depicts.replace("record-tale-", "Tale_") if depicts else "null"
        art = {"quality": "Good", "authorName": f"(*Name){author}(/Name)", "title": title, "taleRef": {"tale": tale}}
        self._game.things.append(typed("Building_Art", self._thing(def_name) | art))

    def faith(
        self, name: str, believers: list[PawnSpec], *, guide: PawnSpec | None = None, hidden: bool = False
    ) -> None:
        """`guide` is its moral guide. It shows only in a game with "ludeon.rimworld.ideology" among its mods."""
        number = len(self._game.faiths)
        office = {
            "name": "shepherd",
            "def": "IdeoRole_Moralist",
            "chosenPawn": {"pawn": guide.reference} if guide else NULL,
        }
        self._game.faiths.append({"name": name, "hidden": hidden, "precepts": [office], "id": number})
        for believer in believers:
            self.add(believer, ideo={"ideo": f"Ideo_{number}"})

    def kidnap(self, pawn: PawnSpec, faction: str) -> None:
        self._game.own(pawn).on_map = False
        self._game.kidnapped.setdefault(faction, []).append(pawn.reference)

    def _thing(self, def_name: str) -> Node:
        return {"def": def_name, "id": f"{def_name}{self._game.next_id('Thing')}"}
