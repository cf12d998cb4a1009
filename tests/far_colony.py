"""Skyhook, a colony of our own invention that lives through Biotech, Anomaly and Odyssey, in four saves."""

from archive_kit import saved
from ingest.builder import SaveBuilder
from ingest.life_builder import LifeBuilder

EXPANSIONS = ["ludeon.rimworld", *(f"ludeon.rimworld.{name}" for name in ("ideology", "biotech", "anomaly", "odyssey"))]


class Skyhook:
    """`saves` are of Days 4, 22, 40 and 55: before it all, after a birth, after the horrors, and after the flight."""

    def __init__(self, folder):
        self.game = game = SaveBuilder("Skyhook", faction="The Updraught", seed="thin air", mods=EXPANSIONS)
        self.lives = lives = LifeBuilder(game)
        self.ines = game.person("Ines", "Barrow", gender="Female", age=29, skills={"Mining": 6})
        self.cato = game.person("Cato", "Barrow", age=34)
        self.moss = game.person("Moss", "Ferrier", age=47)
        self.juno = game.person("Juno", "Pell", gender="Female", age=12)
        game.founders = [self.ines, self.cato, self.moss, self.juno]
        for founder in game.founders:
            lives.join(founder)
        rejected = game.person("Never", "Landed", on_map=False)
        lives.add(rejected, wasLeftBehindStartingPawn=True)
        lives.add(self.ines, genes={"xenotype": "Dirtmole", "endogenes": [{"def": "AptitudeRemarkable_Mining"}]})
        lives.backstory(self.cato, "ShipChild46", "Pilot12")
        lives.faith("Skyward Way", game.founders, guide=self.moss)
        game.relate(self.ines, "Spouse", self.cato)
        self.saves = []
        for day, chapter in ((4, self._pregnancy), (22, self._birth), (40, self._horrors), (55, self._flight)):
            chapter()
            game.at(day, 12).talk("Chitchat", self.ines, self.juno)
            self.saves.append(saved(game, folder, day))

    def _pregnancy(self):
        self.game.at(2)
        self.lives.condition(self.ines, "PregnantHuman", father=self.cato.reference)

    def _birth(self):
        game, lives = self.game.at(20, 15), self.lives
        self.baby = game.person("Wick", "Barrow", age=0)
        self.ines.conditions.clear()
        lives.join(self.baby)
        game.tale("GaveBirth", self.ines, self.baby)
        for parent in (self.ines, self.cato):
            game.relate(self.baby, "Parent", parent)
            lives.remember(parent, "BabyBorn", self.baby)

    def _horrors(self):
        game, lives = self.game.at(30, 9), self.lives
        lives.remember(self.cato, "Insulted", self.moss)
        game.at(31, 9)
        self.copy = game.person("Cato", "Barrow", age=34)
        self.copy.memories = list(self.cato.memories)
        lives.join(self.copy)
        for twin in (self.cato, self.copy):
            lives.add(twin, duplicate={"duplicateOf": self.cato.thing_id.removeprefix("Human")})
        lives.condition(self.juno, "MetalhorrorImplant", visible=False)
        lives.add(self.moss, shambler={"shamblerType": "Ghoul"})
        game.faiths[0]["precepts"].clear()

    def _flight(self):
        game = self.game.at(50, 10)
        game.name = None
        game.tale("TileSettled", subject="Gravship landing site")
        game.at(52, 8).tale("VacuumExposureRevealed", self.cato, subject="VacuumExposure")
        self.juno.age = 13
