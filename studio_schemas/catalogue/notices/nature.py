"""Notices of the sky, the land and wild things."""

from studio_schemas.catalogue.event import Act, Event
from studio_schemas.catalogue.notices.parts import BEAST, LABEL, LATER, LIST, THING, incident, keyed


def _weather(topic: str, value: int, headline: str, text: str, deeds: str, keys: str, label: str) -> Event:
    """`keys` holds the names of incidents, and whole keys for the letters that have none. `label` is a pattern."""
    names = [name for name in keys.split() if "/" not in name and not name.startswith("Letter")]
    others = [key for key in keys.split() if key not in names]
    labels = [f"IncidentDef/{name}.letterLabel" for name in names]
    return Event(
        topic, "Weather", value, headline, text, (), tuple(map(Act, deeds.split())), weather=True,
        keys=incident(" ".join(names)) | keyed(" ".join(others + labels)), pattern=rf"(?P<thing>{label})\n",
    )  # fmt: skip


# fmt: off
NATURE: dict[str, Event] = {event.topic or "": event for event in (
    _weather("solar_flare", 20, "A solar flare begins", "A solar flare began.", "begin", "SolarFlare", "Solar flare"),
    _weather("cold_snap", 30, "A cold snap sets in", "A cold snap set in.", "cold", "ColdSnap", "Cold snap"),
    _weather("heat_wave", 30, "A heat wave begins", "A heat wave began.", "heat", "HeatWave", "Heat wave"),
    _weather("eclipse", 15, "An eclipse darkens the sky", "An eclipse darkened the sky.", "eclipse", "Eclipse",
        "Eclipse"),
    _weather("aurora", 15, "An aurora lights the sky", "An aurora lit the sky.", "aurora", "Aurora", "Aurora"),
    _weather("flashstorm", 23, "A flashstorm strikes", "A flashstorm struck.", "storm", "Flashstorm", "Flashstorm"),
    _weather("toxic_fallout", 41, "Toxic fallout settles over the colony", "Toxic fallout settled over the colony.",
        "toxic", "ToxicFallout", "Toxic fallout"),
    _weather("volcanic_winter", 39, "A volcanic winter sets in", "A volcanic winter set in.", "volcano cold",
        "VolcanicWinter", "Volcanic winter"),
    _weather("tornado", 43, "A tornado touches down", "A tornado touched down.", "tornado", "", "Tornado"),
    _weather("noxious_haze", 29, "A noxious haze rolls in", "A noxious haze rolled in.", "haze toxic",
        "NoxiousHaze GameConditionDef/NoxiousHaze.startMessage", "Noxious haze|Acidic smog"),
    _weather("death_pall", 45, "A death pall descends", "A death pall descended.", "haze", "DeathPall", "Death pall")
        ._replace(same_as="threat"),
    _weather("gray_pall", 22, "A gray pall descends", "A gray pall descended.", "haze",
        "GrayPall LetterGrayPallDescending",
        "Gray pall"),
    _weather("blood_rain", 48, "Blood rains from the sky", "A blood rain began to fall.", "storm", "BloodRain",
        "Blood rain"),
    _weather("drought", 28, "A drought sets in", "A drought set in.", "begin", "Drought", "Drought"),
    _weather("spores", 16, "Glowing spores fill the air", "Glowing spores filled the air.", "begin",
        "BioluminescentSpores",
        "Bioluminescent spores"),
    _weather("volcanic_ash", 32, "Ash fills the sky", "Volcanic ash filled the sky.", "volcano haze", "VolcanicAsh",
        "Volcanic ash"),
    _weather("volcanic_debris", 42, "A volcano showers the region", "A volcano showered the region with lava.",
        "volcano",
        "VolcanicDebris", "Volcanic debris"),
    _weather("lava", 42, "Lava breaks out", "Lava began to flow nearby.", "volcano",
        "LetterLavaEmergence LetterLavaFlow",
        "Lava (?:emergence|flow)"),
    _weather("flood", 26, "The river floods", "The river began to flood.", "begin", "LetterSeasonalFlooding",
        "Seasonal flooding"),
    _weather("orbital_debris", 38, "Debris hurtles in from orbit", "Orbital debris hurtled towards the colony.",
        "meteorite",
        "OrbitalDebris", "Orbital debris"),
    _weather("fog", 14, "A blinding fog sets in", "A blinding fog set in.", "haze", "WeatherDef/BlindFog.letterText",
        "Blind fog"),
    _weather("downpour", 18, "The heavens open", "Torrential rain began to fall.", "storm",
        "WeatherDef/TorrentialRain.letterText", "Torrential rain"),
    _weather("toxic_rain", 32, "Toxic rain falls", "Toxic rain began to fall.", "toxic storm",
        "WeatherDef/ToxRain.letterText",
        "Tox rain"),
)} | {
    "psychic_drone": Event("psychic_drone", "Weather", 28, "Word of a psychic drone", "There was a psychic drone.", (),
        (Act("drop"),),
        weather=True, keys=incident("PsychicDrone", gender="0")
            | keyed("LetterPsychicDroneLevelIncreased"),
        pattern=r"(?:Psychic drone|Drone intensifies)\b(?:[^\n]*\b(?P<gender>(?:fe)?male))?"),
    "psychic_soothe": Event("psychic_soothe", "Weather", 16, "Word of a psychic soothe", "There was a psychic soothe.",
        (), (Act("rise"),),
        weather=True, keys=incident("PsychicSoothe", gender="0"),
        pattern=r"Psychic soothe\b(?:[^\n]*\b(?P<gender>(?:fe)?male))?"),
    "meteorite": Event("meteorite", "Weather", 24, "A meteorite falls nearby", "A meteorite[ of {thing}] fell nearby.",
        (),
        (Act("meteorite"), Act("crash"), Act("land")), weather=True, keys=incident("MeteoriteImpact", thing="0"),
        pattern=rf"Meteorite(?:: {THING})?\n"),
    "weather_over": Event("weather_over", "Weather", 2, "The {thing} ends", "The {thing} came to an end.", (),
        (Act("end"),),
        keys=keyed("GameConditionDef/*.endMessage LetterDeathPallEnded DarknessLiftingEarlyLetterText MessageTornado* "
                   "MessageFloodingSubsiding QuestScriptDef/*.darknessLiftedLetterText"),
        pattern=r"The (?P<thing>[a-z ]{4,30}?) (?:is (?:ending|over)|has (?:ended|dissipated))\.$"
                r"|(?P<thing_>Death pall|Darkness) (?:clearing|lifting)\n"),
    "season": Event("season", "Weather", 2, "{thing} begins", "{thing} began.", (), (Act("begin"),),
        keys=keyed("FirstSummerWarning MessageSeasonBegun"),
        pattern=rf"(?:{LABEL})?(?P<thing>Spring|Summer|Fall|Winter) has begun"),
    "blight": Event("blight", "Weather", 30, "Blight hits the crops", "Blight hit the crops[: {thing}].", (), (),
        keys=keyed("LetterCropBlight", thing="PLANTDEF_labelPlural"), pattern=rf"(?:[\w ]+ )?blight(?:: {THING})?\n"),
    "gill_rot": Event("gill_rot", "Weather", 18, "Gill rot strikes the fish",
        "Gill rot broke out among the local fish.", (),
        (Act("ill"),), keys=incident("GillRot"), pattern=r"Gill rot\n"),
    "short_circuit": Event("short_circuit", "Weather", 24, "A short circuit strikes", "There was a short circuit.", (),
        (),
        keys=keyed("ShortCircuit ShortCircuitStartedFire ShortCircuitRain"),
        pattern=rf"Zzz+t+{LATER}short.circuit(?:[^\n]* started a (?P<fire>fire))?"),
    "roof_collapse": Event("roof_collapse", "Weather", 24, "A roof collapses", "A roof collapsed.", (),
        (Act("cave_in"),),
        keys=keyed("RoofCollapsed"), pattern=rf"Roof collapse\n{LIST}"),
    "thrumbos": Event("thrumbos", "Weather", 22, "Rare thrumbos wander in", "Rare thrumbos wandered in.", (),
        (Act("arrive"),),
        keys=keyed("LetterThrumboPasses"), pattern=r"Rare thrumbos\n"),
    "migration": Event("migration", "Weather", 14, "A herd passes through[: {beast}]",
        "A herd passed through on its migration.",
        (), (Act("arrive"),), keys=incident("HerdMigration", beast="0"),
        pattern=rf"Animal migration: {BEAST}\n|(?P<beast_>[^\n]{{1,40}}) migration\n"),
    "beavers": Event("beavers", "Weather", 22, "Beavers arrive", "Beavers arrived.", (), (Act("arrive"),),
        keys=keyed("BeaversArrived"), pattern=r"(?:Alpha)?beavers!?\n"),
    "sprout": Event("sprout", "Weather", 10, "{thing} sprouts nearby", "{thing} sprouted nearby.", (), (),
        keys=incident("AmbrosiaSprout GauranlenPodSpawn PoluxTreeSpawn AnimaTreeSpawn BoomshroomSprout HarbingerTree*"),
        pattern=r"(?P<thing>Ambrosia|Gauranlen pod|Boomshroom|(?:Polux|Harbinger|Anima) tree)(?: sprout)?\n"),
}
# fmt: on
