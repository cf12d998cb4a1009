"""What the game's terrain and buildings are on a plan."""

from functools import cache
from typing import Literal, NamedTuple

from studio_schemas.plan import Ground

BUILT_ROOF = 5133

_STONES = ("Sandstone", "Granite", "Limestone", "Slate", "Marble", "Vacstone")
_WATERS = ("Water{}", "WaterOcean{}", "ToxicWater{}", "ToxicWaterOcean{}")
_TERRAIN = {
    Ground.OPEN: "Soil SoilRich MossyTerrain GrasslandSoil GlowforestSoil Gravel",
    Ground.SAND: "Sand SoftSand DryLakeBed",
    Ground.MARSH: "Marsh MarshyTerrain Mud MarshFlood",
    Ground.SHALLOWS: "WaterMovingShallow ToxicWaterMovingShallow ShallowFloodwater SpringFlood ToxicFlood HotSpring "
    + " ".join(water.format("Shallow") for water in _WATERS),
    Ground.DEEPS: "WaterMovingChestDeep ToxicWaterMovingChestDeep " + " ".join(each.format("Deep") for each in _WATERS),
    Ground.STONE: "VolcanicRock CooledLava " + " ".join(f"{stone}_Rough {stone}_RoughHewn" for stone in _STONES),
    Ground.ICE: "Ice ThinIce",
    Ground.LAVA: "LavaDeep LavaShallow",
    Ground.SPACE: "Space",
    Ground.PAVING: "Concrete PavedTile WoodPlankFloor MetalTile SilverTile GoldTile SterileTile StrawMatting "
    "BrokenAsphalt PackedDirt Substructure OrbitalPlatform MechanoidPlatform "
    + " ".join(f"Tile{stone} Flagstone{stone} FineTile{stone} {stone}_Smooth" for stone in _STONES),
    Ground.BRIDGE: "Bridge HeavyBridge",
}
_ORES = ("Steel", "Silver", "Gold", "Uranium", "Plasteel", "Jade", "ComponentsIndustrial", "Obsidian")


class Furniture(NamedTuple):
    kind: Literal["bed", "grave", "table", "bench", "turret", "solar"]
    # Facing north. No save holds a size, so a building that is not listed here is not drawn.
    width: int
    length: int


FURNITURE = {
    name.encode(): furniture
    for furniture, names in {
        Furniture("bed", 1, 2): "Bed Bedroll HospitalBed SleepingSpot SlabBed",
        Furniture("bed", 2, 2): "DoubleBed RoyalBed BedrollDouble DoubleSleepingSpot SlabDoubleBed",
        Furniture("bed", 1, 1): "Crib",
        Furniture("grave", 1, 2): "Grave Sarcophagus",
        Furniture("table", 1, 2): "Table1x2c",
        Furniture("table", 2, 2): "Table2x2c PokerTable",
        Furniture("table", 2, 4): "Table2x4c",
        Furniture("table", 3, 3): "Table3x3c",
        Furniture("bench", 3, 1): "FueledStove ElectricStove TableButcher TableStonecutter TableSculpting FueledSmithy "
        "ElectricSmithy HandTailoringBench ElectricTailoringBench TableMachining DrugLab Brewery ElectricSmelter",
        Furniture("bench", 3, 2): "SimpleResearchBench",
        Furniture("bench", 5, 2): "HiTechResearchBench FabricationBench",
        Furniture("turret", 1, 1): "Turret_MiniTurret",
        Furniture("turret", 2, 2): "Turret_Autocannon Turret_Sniper Turret_Mortar",
        Furniture("solar", 4, 4): "SolarGenerator",
    }.items()
    for name in names.split()
}
BUILDINGS = {
    name.encode(): ground
    for ground, names in {
        Ground.WALL: "Wall Embrasure GravshipHull Cooler Vent",
        Ground.DOOR: "Door Autodoor AnimalFlap",
        Ground.BARRICADE: "Sandbags Barricade",
        Ground.FENCE: "Fence FenceGate",
    }.items()
    for name in names.split()
}


def short_hash(def_name: str) -> int:
    """What the game's grids hold in place of a def's name, unless another def had that number first."""
    number = 23
    for character in def_name:
        number = (number * 31 + ord(character)) & 0xFFFFFFFF
    signed = number - (1 << 32) if number >> 31 else number
    return (abs(signed) % 65535 * (-1 if signed < 0 else 1)) & 0xFFFF


@cache
def terrain_by_hash() -> dict[int, Ground]:
    return {short_hash(name): ground for ground, names in _TERRAIN.items() for name in names.split()}


@cache
def rock_hashes() -> frozenset[int]:
    """Not the loose chunks, which share their grid. Ore is only rock on a plan."""
    names = [*_STONES, *(f"Smoothed{stone}" for stone in _STONES), *(f"Mineable{ore}" for ore in _ORES)]
    # Steel's own number is taken, so the game gives it the next.
    return frozenset({*map(short_hash, [*names, "CollapsedRocks", "SolidIce"]), short_hash("MineableSteel") + 1})
