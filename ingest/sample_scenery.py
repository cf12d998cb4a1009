"""What Lowmarsh and its people look like."""

import random
from math import hypot, sin

from ingest.builder import PLAYER
from ingest.maps.spec import MapSpec, Spot
from ingest.savefile import Node, PawnSpec, merged

# By first name: the head, body, melanin, hair and its colour, beard, and what is worn with its dye.
_LOOKS = {
    "Adaline": ("AverageNormal", "Female", 5, "BraidedKnot", "8a3a1c", "", {"CollarShirt": "3e5a78"}),
    "Tobias": ("AverageWide", "Hulk", 5, "Messy", "8a3a1c", "Stubble", {"FlakVest": ""}),
    "Otto": ("AverageNormal", "Male", 4, "Elder", "d8d8d4", "Bushy", {"Duster": "7a5634"}),
    "Bo": ("AverageWide", "Fat", 8, "Curly", "221c18", "Moustache", {"Jacket": "b98a3c"}),
    "Marisol": ("NarrowPointy", "Female", 7, "Senorita", "2a211c", "", {"Jacket": "8a3030"}),
    "Philippa": ("AveragePointy", "Thin", 7, "Pigtails", "3b2a1e", "", {"Parka": "4d6b45", "Tuque": "c4552e"}),
    "Dunstan": (
        "NarrowNormal",
        "Thin",
        2,
        "Mop",
        "b98c4c",
        "StacheAndChops",
        {"Duster": "55504a", "BowlerHat": "3a3632"},
    ),
    "Wren": ("NarrowNormal", "Female", 9, "Locks", "1c1816", "", {"TribalA": "c49a4a"}),
    "Hob": ("AverageWide", "Hulk", 3, "Mohawk", "3f7a4a", "Machete", {"FlakJacket": "4a4038"}),
    "Una": ("NarrowPointy", "Thin", 1, "SideCut", "b04a86", "", {"Jacket": "38383c"}),
    "Ignatius": ("NarrowPointy", "Male", 6, "Parted", "77726c", "VanDyke", {"VestRoyal": "5a4a6a", "HatTop": "33303a"}),
}
_SCAR = {"@Class": "Hediff_Injury", "def": "Cut", "part": {"body": "Human", "index": "13"}, "isPermanent": True}
_LOST_EYE = {"@Class": "Hediff_MissingPart", "def": "MissingBodyPart", "part": {"body": "Human", "index": "17"}}
_WOUNDS = {"Wren": [_SCAR], "Hob": [_LOST_EYE]}

# The north-west corner of this drawing lies at `_CORNER`. Dots are floor under a roof, and commas are crops.
_SETTLEMENT = """
           #####################
           #b..#b..#b..#B...#b.#
           #...#...#...#....#..#
           #...#...#...#....#..#      S    S
    ##########+###+###+####+##+#
    #k.....+...................+::::
    #......#..................##   :
    #......#...T....T....######    :  ##########
    #k.....#.............#b..b#    :  #...R....#
    ###+####.............+....#    :  #........#
    #......#.............#....#    :::+........#
    #......######+#+###########    :  #.k...k..#
    #......#     :::               :  ##########
    ########     :::::::::::::::::::::::::::::::::: s
                 :::               :                s
   ------------- ::: ,,,,,,,,,,,   :   ######    t  s
   -,,,,,,,,,,,- ::: ,,,,,,,,,,,   ::::+.b..#       s
   -,,,,,,,,,,,- ::: ,,,,,,,,,,,       #....#    t  s
   -,,,,,,,,,,,- ::: ,,,,,,,,,,,       ######     sss
   -           - :::
   -,,,,,,,,,,,- ::: ,,,,,,,,,,,
   -,,,,,,,,,,,- ::: ,,,,,,,,,,,
   -,,,,,,,,,,,- ::: ,,,,,,,,,,,        G     g g
   ------------- :::
                 :::
                 :::
                 :::
                 :::
                 :::
                 :::
                 :::
                 :::
                 :::
"""
_CORNER = (22, 66)
_BUILT = {
    "#": ("Building", "Wall"), "+": ("Building_Door", "Door"),
    "-": ("Building", "Fence"), "s": ("Building", "Sandbags"),
    "b": ("Building_Bed", "Bed"), "B": ("Building_Bed", "DoubleBed"), "T": ("Building", "Table2x2c"),
    "k": ("Building_WorkTable", "FueledStove"), "R": ("Building_ResearchBench", "SimpleResearchBench"),
    "S": ("Building", "SolarGenerator"), "t": ("Building_TurretGun", "Turret_MiniTurret"),
    "G": ("Building_Grave", "Grave"), "g": ("Building_Grave", "Grave"),
}  # fmt: skip


def give_looks(pawn: PawnSpec) -> None:
    first_name = (pawn.name or {}).get("first", "")
    if first_name not in _LOOKS:
        return
    head, body, melanin, hair, hair_colour, beard, worn = _LOOKS[first_name]
    clothes = [
        {"def": f"Apparel_{name}", "color": dye and _rgba(dye), "colorActive": bool(dye)} for name, dye in worn.items()
    ]
    looks: Node = {
        "story": {
            "bodyType": body,
            "hairDef": hair,
            "hairColor": _rgba(hair_colour),
            "headType": f"{pawn.gender}_{head}",
        },
        "healthTracker": {"hediffSet": {"hediffs": _WOUNDS.get(first_name, [])}},
        "apparel": {"wornApparel": {"innerList": clothes}},
        "style": {"beardDef": beard or "NoBeard"},
        "genes": {"endogenes": [{"def": f"Skin_Melanin{melanin}"}]},
    }
    pawn.extra = merged(pawn.extra, looks)


def marsh_map(buried: PawnSpec) -> MapSpec:
    land, chance = MapSpec(size=100), random.Random(5500)
    rows = _SETTLEMENT.strip("\n").splitlines()
    drawn = {
        (_CORNER[0] + x, _CORNER[1] - y): mark
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != " "
    }
    for spot in ((x, z) for x in range(8, 96) for z in range(22, 84)):
        _lay_ground(land, spot)
        is_wooded = chance.random() < 0.02 + 0.13 * max(0, sin(spot[0] / 6 + 1) * sin(spot[1] / 5))
        is_clear = spot not in land.rocks and land.terrain.get(spot, "Soil") in ("Soil", "MarshyTerrain")
        if is_wooded and is_clear and hypot(spot[0] - 48, (spot[1] - 56) * 1.7) > 28 and spot not in drawn:
            land.place("Plant", "Plant_TreeWillow", spot)
    for spot, mark in drawn.items():
        is_wet = land.terrain.pop(spot, "").startswith("Water")
        land.rocks.pop(spot, None)
        land.fogged.discard(spot)
        if mark == ",":
            land.fields.append(spot)
        elif mark == ":":
            land.terrain[spot] = "Bridge" if is_wet else "FlagstoneSlate"
        elif mark in ".bBTkR":
            land.roofed.add(spot)
        if mark in _BUILT:
            at = (spot[0] + (mark in "kB"), spot[1])
            land.place(*_BUILT[mark], at, PLAYER, 2 * (mark in "bBR"), holds=buried.reference * (mark == "G"))
    return land


def _lay_ground(land: MapSpec, spot: Spot) -> None:
    x, z = spot
    ripple = 1.6 * sin(x / 3.1 + z / 4.3) + 1.3 * sin(z / 2.7 - x / 5.9)
    hill = hypot((x - 86) / 1.25, z - 76) - 15 + ripple
    river = abs(z - 37 - 2.5 * sin(x / 7) + (x - 40) / 9) - 1.7
    water = min(river, hypot(x - 14, (z - 46) / 1.3) - 7.5 + ripple * 0.7)
    if hill < 0:
        land.rocks[spot] = "Slate"
    if hill < -2:
        land.fogged.add(spot)
    if hill < 3:
        land.terrain[spot] = "Slate_Rough"
    elif water < 0:
        land.terrain[spot] = "WaterDeep" if water < -3.5 else "WaterShallow"
    elif water + ripple < 3.5 or hypot(x - 20, z - 71) + ripple * 1.5 < 6:
        land.terrain[spot] = "MarshyTerrain"


def _rgba(colour: str) -> str:
    return f"RGBA({', '.join(f'{byte / 255:.3f}' for byte in bytes.fromhex(colour))}, 1.000)"
