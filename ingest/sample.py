"""Lowmarsh, a colony of our own invention: its first year, as the game would have saved it."""

import math
import random
from pathlib import Path

from ingest.builder import PLAYER, SaveBuilder
from ingest.life_builder import LifeBuilder
from ingest.sample_scenery import give_looks, marsh_map
from ingest.savefile import PawnSpec

_LAST_DAY = 60


def write_sample(path: Path) -> Path:
    return _Lowmarsh().game.write(path)


def _named(pawn: PawnSpec) -> str:
    assert pawn.name
    return f"(*Name){pawn.name.get('nick') or pawn.name['name']}(/Name)"


class _Lowmarsh:
    def __init__(self) -> None:
        self.game = game = SaveBuilder("Lowmarsh", faction="The Marsh Company", seed="bog standard", invented=True)
        self.jackals = game.faction("The Rust Jackals", hostile=True)
        self.league = game.faction("Tinpot League")
        self._introduce_everyone()
        threads = (self._founding, self._romance, self._feud, self._raid, self._mourning, self._science)
        for thread in (*threads, self._trade, self._weather, self._berries, self._small_talk, self._graphs):
            thread()
        self._lives()
        # The threads were told one by one, but the game keeps its lists in the order of time.
        game.tales.sort(key=lambda tale: tale["date"])
        game.talks.sort(key=lambda talk: talk["ticksAbs"])
        game.notices.sort(key=lambda notice: notice.get("arrivalTick") or notice.get("startingTick") or 0)
        for pawn in game.pawns.values():
            give_looks(pawn)
        game.map = marsh_map(buried=self.otto)
        game.at(_LAST_DAY, 22)

    def _introduce_everyone(self) -> None:
        game, person = self.game, self.game.person
        # fmt: off
        self.ada = person("Adaline", "Voss", nick="Ada", gender="Female", age=31, traits=["TooSmart", "NightOwl"],
                          skills={"Intellectual": 14, "Medicine": 8, "Crafting": 5})
        self.tobias = person("Tobias", "Voss", age=26, traits=["Jealous", "Brawler"],
                             skills={"Melee": 11, "Mining": 9, "Construction": 6})
        self.otto = person("Otto", "Voss", age=63, traits=["Kind", ("Nerves", 1)],
                           skills={"Animals": 12, "Shooting": 9, "Construction": 7})
        self.bo = person("Bo", "Hale", age=33, traits=[("NaturalMood", 1), "Gourmand"],
                         skills={"Cooking": 13, "Plants": 8, "Social": 4})
        self.marisol = person("Marisol", "Quill", gender="Female", age=44, traits=["Greedy", ("Industriousness", 1)],
                              skills={"Social": 13, "Medicine": 11, "Artistic": 6})
        self.pip = person("Philippa", "Quill", nick="Pip", gender="Female", age=19, traits=["Nimble", "FastLearner"],
                          skills={"Artistic": 12, "Shooting": 10, "Plants": 5})
        self.dunstan = person("Dunstan", "Crake", age=38, traits=["Abrasive", ("DrugDesire", 1)],
                              skills={"Construction": 12, "Crafting": 10, "Shooting": 7})
        self.wren = person("Wren", "Okafor", gender="Female", age=27, faction=self.jackals, traits=["Tough"],
                           skills={"Plants": 11, "Melee": 8, "Cooking": 6})
        # fmt: on
        self.biscuit = game.animal("Husky", "Biscuit", gender="Female", age=5)
        for child in (self.ada, self.tobias):
            game.relate(child, "Parent", self.otto)
        game.relate(self.pip, "Parent", self.marisol)
        self.founders = [self.ada, self.tobias, self.otto, self.bo, self.marisol, self.pip, self.dunstan]

    def _founding(self) -> None:
        game = self.game
        game.at(1).tale("TileSettled", subject="New settlement")
        game.dialog("Seven pods came down in a bog. This colony, and all who live in it, were invented for Tattler.")
        for founder in self.founders:
            game.tale("LandedInPod", founder)
        game.at(4, 11).tale("TamedAnimal", self.otto, self.biscuit)
        self.bonding = game.at(9, 17).tale("BondedWithAnimal", self.otto, self.biscuit)
        game.relate(self.otto, "Bond", self.biscuit)
        for day, lesson in ((12, "Obedience"), (19, "Haul"), (33, "Rescue")):
            game.at(day, 10).tale("TrainedAnimal", self.otto, self.biscuit, lesson)

    def _romance(self) -> None:
        game, ada, bo = self.game, self.ada, self.bo
        game.at(8, 20).talk("RomanceAttempt", bo, ada, "rejected")
        for day in (14, 18, 21):
            game.at(day, 23).talk("DeepTalk", ada, bo)
        game.at(23, 21).talk("RomanceAttempt", ada, bo, "accepted")
        game.tale("BecameLover", ada, bo)
        game.letter("New couple", f"{_named(ada)} and {_named(bo)} are now lovers.", "PositiveEvent", about=[ada, bo])
        game.at(34, 19).talk("MarriageProposal", bo, ada, "rejected")
        text = f"{_named(bo)} asked {_named(ada)} to marry him. She said no."
        game.letter("Proposal refused", text, "NegativeEvent", about=[bo, ada])
        game.at(34, 23).tale("Drunk", bo)
        game.at(34, 2).tale("Vomited", bo)
        game.at(49, 22).talk("KindWords", bo, ada)
        game.at(52, 20).talk("MarriageProposal", ada, bo, "accepted")
        text = f"{_named(ada)} asked {_named(bo)} to marry her, and he said yes."
        game.letter("Engagement", text, "PositiveEvent", about=[ada, bo])
        game.at(59, 15).tale("Marriage", ada, bo)
        game.message("Ada and Bo are now married.", "PositiveEvent", about=[ada, bo])
        game.relate(ada, "Spouse", bo)
        game.at(59, 19)
        for guest in (self.marisol, ada, bo, self.pip, self.tobias, self.dunstan, self.wren):
            game.tale("AttendedParty", guest, self.marisol)
        game.at(59, 1).tale("WalkedNaked", self.dunstan)

    def _feud(self) -> None:
        game, tobias, dunstan = self.game, self.tobias, self.dunstan
        for day in (6, 15, 26, 38, 54):
            game.at(day, 13).talk("Insult", dunstan, tobias)
        for day in (7, 27, 55):
            game.at(day, 9).talk("Slight", tobias, dunstan)
        for day, provoker, provoked in ((16, dunstan, tobias), (39, tobias, dunstan), (56, dunstan, tobias)):
            game.at(day, 18).talk("Insult", provoker, provoked, "fight")
            game.tale("SocialFight", provoked, provoker)
        game.tick += 400
        game.down(dunstan, tobias, "Bruise")
        game.tale("Downed", dunstan, tobias, "Human")
        game.at(60, 12).talk("KindWords", dunstan, tobias)

    def _raid(self) -> None:
        game, otto, wren = self.game, self.otto, self.wren
        gristle = game.person("Hob", "Marrow", nick="Gristle", age=41, faction=self.jackals)
        sprocket = game.person("Una", "Tarn", nick="Sprocket", gender="Female", age=29, faction=self.jackals)
        game.at(20, 14).letter("Mad squirrel", "A squirrel has turned on the colony.", "ThreatSmall")
        squirrel = game.animal("Squirrel")
        game.at(20, 15).tale("Wounded", self.dunstan, squirrel, "Squirrel")
        game.at(20, 16).kill(squirrel, self.biscuit, "Bite")

        text = f"Pirates from (*Faction={self.jackals})The Rust Jackals(/Faction) are wading in from the east."
        game.at(47, 9).letter("Raid: The Rust Jackals", text, "ThreatBig", faction=self.jackals)
        game.tale("Raid", self.bo)
        game.tale("MajorThreat", subject="enemy raid")
        game.at(47, 10).tale("Wounded", self.tobias, sprocket, "MeleeWeapon_Knife")
        game.tick += 600
        game.kill(sprocket, self.dunstan, "Gunshot")
        game.at(47, 11).tale("Wounded", otto, gristle, "Gun_PumpShotgun")
        game.tick += 300
        game.kill(otto, gristle, "Gunshot")
        game.tale("KilledBy", otto, gristle)
        game.letter("Death: Otto", f"{_named(otto)} was shot dead.", "Death", about=[otto])
        game.tick += 900
        game.kill(gristle, self.pip, "Gunshot")
        game.tale("KilledLongRange", self.pip, gristle, "Gun_BoltActionRifle")
        game.at(47, 12).down(wren, self.tobias, "Bruise")
        game.message("The last pirates from The Rust Jackals have run for it.")
        game.at(47, 13).tale("Captured", self.tobias, wren)
        game.at(47, 16).tale("DidSurgery", self.marisol, self.tobias)
        game.totals = {"numRaidsEnemy": 1, "numThreatsQueued": 1, "colonistsKilled": 1, "greatestPopulation": 7}

        for day in (49, 51, 53):
            game.at(day, 11).talk("BuildRapport", self.marisol, wren)
        game.at(55, 11).talk("RecruitAttempt", self.marisol, wren, "rejected")
        wren.faction = PLAYER
        game.at(57, 11).talk("RecruitAttempt", self.marisol, wren, "accepted")
        game.tale("Recruited", self.marisol, wren)
        game.letter("Wren joins", f"{_named(wren)} has agreed to join the colony.", "PositiveEvent", about=[wren])
        game.at(60, 18).talk("RomanceAttempt", self.tobias, wren, "rejected")

    def _mourning(self) -> None:
        game, otto = self.game, self.otto
        game.at(48, 8).tale("BuriedCorpse", self.tobias, otto)
        visits = ((48, self.ada), (49, self.tobias), (50, self.pip), (51, self.ada), (53, self.dunstan), (59, self.ada))
        for day, mourner in visits:
            game.at(day, 9).tale("VisitedGrave", mourner, otto)
        game.at(50, 16).tale("MentalStateGaveUp", self.tobias)
        for day in (48, 50, 52):
            game.at(day, 21).talk("Nuzzle", self.biscuit, self.ada)
        game.at(58, 14).tale("CraftedArt", self.pip, subject="SculptureLarge", title="Old Man with Dog")

    def _science(self) -> None:
        game, ada = self.game, self.ada
        projects = ((11, "Batteries"), (25, "SolarPanels"), (36, "Hydroponics"), (40, "Smithing"), (44, "Machining"))
        for day, project in (*projects, (54, "GunTurrets"), (60, "AirConditioning")):
            game.at(day, 3 if day < _LAST_DAY else 16).tale("FinishedResearchProject", ada, subject=project)
        game.at(44, 4).tale("Exhausted", ada)
        game.at(54, 1).tale("GainedMasterSkillWithPassion", ada, subject="Intellectual")
        game.at(29, 8)
        for patient in (self.pip, self.dunstan):
            game.tale("IllnessRevealed", patient, subject="Malaria")
        text = f"The marsh has given {_named(self.pip)} and {_named(self.dunstan)} malaria."
        game.letter("Disease: Malaria", text, "NegativeEvent", about=[self.pip, self.dunstan])

    def _trade(self) -> None:
        game = self.game
        trader = game.person("Ignatius", "Fenn", age=52, faction=self.league, on_map=False)
        text = f"Traders from (*Faction={self.league})Tinpot League(/Faction) have arrived with bulk goods."
        for day in (17, 42, 57):
            game.at(day, 10).letter("Bulk goods trader from Tinpot League", text, "PositiveEvent", faction=self.league)
            game.at(day, 14).tale("TradedWith", self.marisol, trader)
        game.at(30, 12).quest("Twelve Dry Socks", accepted_day=31, ended_day=45, outcome="Success")
        game.at(37, 7).quest("The Baron's Geese", ended_day=43)
        game.at(43, 8)
        for traveller in (self.marisol, self.pip):
            game.tale("CaravanFormed", traveller)
        game.at(51, 13).tale("StruckMineable", self.tobias, subject="MineableGold")
        for day in (52, 53, 55):
            game.at(day, 14).tale("MinedValuable", self.tobias, subject="Gold")

    def _weather(self) -> None:
        game = self.game
        game.at(22, 12).letter("Heat wave", "A heat wave has settled on the marsh.", "NegativeEvent")
        game.at(24, 15).tale("HeatstrokeRevealed", self.bo, subject="Heatstroke")
        game.at(32, 17).tale("Flashstorm", self.pip)
        game.at(32, 18).tale("WasOnFire", self.dunstan)
        game.at(53, 7).letter("Cold snap", "A cold snap has frozen the marsh from bank to bank.", "NegativeEvent")
        game.at(54, 5).tale("HypothermiaRevealed", self.dunstan, subject="Hypothermia")
        game.at(55, 15).tale("BuiltSnowman", self.pip)
        game.at(59, 23).tale("Aurora", self.tobias)

    def _lives(self) -> None:
        """What the pawns' own entries hold."""
        game, lives = self.game, LifeBuilder(self.game)
        ada, bo, tobias, dunstan, wren = self.ada, self.bo, self.tobias, self.dunstan, self.wren
        game.founders = self.founders
        pasts = {
            "Bookworm19 Scientist12": ada, "FarmKid60 Miner34": tobias, "FarmKid60 Rancher43": self.otto,
            "CaveChild30 Chef52": bo, "RichKid61 Smuggler23": self.marisol, "MusicalKid86": self.pip,
            "StreetRat81 Carpenter77": dunstan, "TribeChild40 Herbalist54": wren,
        }  # fmt: skip
        for past, pawn in pasts.items():
            lives.backstory(pawn, *past.split())
        for child in (ada, tobias):
            lives.add(child, social={"virtualRelations": [{"def": "Parent", "record": "RelationshipRecord_1"}]})

        game.at(1)
        for founder in self.founders:
            lives.join(founder)
        bo.totals, dunstan.totals, self.pip.totals = {24: 412}, {1: 1, 25: 655}, {1: 1, 2: 23}
        lives.condition(dunstan, "PegLeg", "Hediff_AddedPart", part=55)
        lives.condition(self.otto, "BadBack", part=4)
        game.at(45, 12)
        lives.title(self.marisol, "Freeholder")

        game.at(47, 10)
        lives.lose(tobias, 18, account=f"(*Name)Sprocket(/Name)'s knife took off {_named(tobias)}'s left ear.")
        game.at(47, 11).tick += 300
        lives.wound(self.otto, "Gunshot", account=f"(*Name)Gristle(/Name)'s buckshot tore into {_named(self.otto)}.")
        for child in (ada, tobias):
            lives.remember(child, "MyFatherDied", self.otto)
        game.at(47, 14)
        lives.remember(tobias, "RescuedMe", dunstan)
        game.at(57, 11)
        lives.join(wren, {45: 595_000})
        lives.remember(wren, "RecruitedMe", self.marisol)
        game.at(60, 13)
        lives.remember(dunstan, "AteWithoutTable")
        game.at(60, 18)
        lives.remember(tobias, "RebuffedMyRomanceAttempt", wren)
        lives.remember(wren, "FailedRomanceAttemptOnMe", tobias)
        lives.art(self.pip, "SculptureLarge", "Old Man with Dog", self.bonding)

    def _berries(self) -> None:
        for day, count in ((10, 35), (19, 48), (24, 75), (35, 60), (41, 22), (50, 75), (58, 14)):
            self.game.at(day, 7).message(f"Berries x{count} rotted in storage.", "NegativeEvent")

    def _small_talk(self) -> None:
        game, chance = self.game, random.Random(5500)
        for day in range(2, _LAST_DAY):
            about = [pawn for pawn in self.founders if pawn is not self.otto or day < 47]
            speaker, listener = chance.sample(about, 2)
            game.at(day, chance.randrange(14, 22)).talk("Chitchat", speaker, listener)
            if day % 4 == 0:
                player = self.otto if day < 47 else self.pip
                game.at(day, 19).tale("PlayedGame", player, subject="HorseshoesPin" if day % 8 else "ChessTable")

    def _graphs(self) -> None:
        days = [1 + sample / 2 for sample in range(_LAST_DAY * 2)]
        self.game.graphs = {
            "Wealth_Total": [14_000 + 310 * day + 400 * math.sin(day) + (5_200 if day > 52 else 0) for day in days],
            "FreeColonists": [6 if 47.2 < day < 57.2 else 7 for day in days],
            "ColonistMood": [
                58 + 5 * math.sin(day / 2) - (max(30 - 3 * (day - 47), 0) if day > 47.2 else 0) + 18 * (day > 59.2)
                for day in days
            ],
        }
