"""What the game's def names look like. A mod's def is known by a telling word in its name, or not at all."""

import re
from typing import Generic, TypeVar, get_args

from studio_schemas.looks import Beard, Dress, Figure, Hair, Hat, Mark, Tattoo

Shape = TypeVar("Shape", bound=str)
_WORD = re.compile(r"[A-Z]?[a-z]+")


class ShapeTable(Generic[Shape]):
    """Each shape lists the names that have it. One in lower case is a word, to be looked for in any name."""

    def __init__(self, names: dict[Shape, str]) -> None:
        self._shapes = {name: shape for shape, listed in names.items() for name in listed.split()}

    def get(self, name: str) -> Shape | None:
        # In English the last word says what a thing is, and those before it only what sort.
        keys = (name.removeprefix("Apparel_"), *map(str.lower, reversed(_WORD.findall(name))))
        return next((self._shapes[key] for key in keys if key in self._shapes), None)


HAIR = ShapeTable[Hair]({
    "none": "bald blank",
    "stubble": "Shaved PatchyShave RoughShave buzz buzzcut",
    "balding": "Scatman Elder balding",
    "crop": "Recruit Topdog Warden ShortCut Bravo short crew",
    "parted": "Parted Rookie Fringe Lackland Richard Stephen William",
    "swoop": "GreasySwoop Randy pompadour quiff",
    "messy": "Messy Revolt Artist messy",
    "spikes": "Spikes SideSpikes Firestarter Scrapper spikes spiky",
    "crest": "mohawk hawk",
    "tuft": "Tuft DoubleTuft LargeTuft",
    "sidecut": "SideCut Junkie sidecut undercut",
    "bowl": "Bowlcut Henry bowl",
    "mop": "Mop Burgundy Troubadour",
    "bob": "bob",
    "fringe": "Cleopatra hime",
    "long": "Long LongOily Cute Decent Frozen Anne Jane long",
    "wavy": "Wavy Flowy Princess Senorita Snazzy Victoria wavy",
    "shaggy": "LongMess Rockstar Savage Sticky Primal shaggy",
    "locks": "Locks dreads dreadlocks",
    "afro": "afro",
    "curly": "curly curls",
    "ponytail": "ponytail",
    "bun": "BraidedKnot bun",
    "pigtails": "pigtails ponytails twintails",
    "braid": "ScorpionTail braid braids plait",
    "topknot": "ShaveTopBraid topknot",
    "updo": "FancyBun updo",
})  # fmt: skip
BEARDS = ShapeTable[Beard]({
    "stubble": "stubble",
    "moustache": "moustache mustache",
    "horseshoe": "Machete",
    "patch": "SoulPatch",
    "goatee": "goatee",
    "vandyke": "VanDyke Anchor",
    "circle": "Circle",
    "chops": "SideWhiskers chops tufts",
    "chops-moustache": "StacheAndChops",
    "curtain": "Curtain Lincoln OldDutch",
    "full": "Boxed Ducktail French Classy full furskin",
    "bushy": "BeardCurly Norse Urist bushy",
    "long": "LongDutch Seer Wizard Braided long",
    "forked": "Fork TriBraid",
})  # fmt: skip
HATS = ShapeTable[Hat]({
    "cowboy": "cowboy",
    "bowler": "bowler",
    "top": "HatTop tophat",
    "tuque": "tuque beanie",
    "floppy": "Flophat HatLadies",
    "cone": "Shadecone",
    "beret": "beret",
    "cap": "AuthorityCap",
    "skullcap": "Slicecap Tailcap PsychicFoilHelmet skullcap",
    "wrap": "Headwrap turban",
    "hood": "Broadwrap Burka hood",
    "helmet": "helmet",
    "marine": "PowerArmorHelmet ArmorHelmetRecon ArmorHelmetReconPrestige ArmorMarineHelmetPrestige VacsuitHelmet "
    "ArmorHelmetCataphract ArmorHelmetCataphractPrestige ArmorHelmetMechCommander ArmorHelmetMechlordHelmet",
    "crown": "Crown CrownStellic",
    "circlet": "TortureCrown coronet circlet",
    "feathers": "TribalHeaddress",
    "veil": "WarVeil ClothMask",
    "mask": "WarMask VisageMask CultistMask CeremonialCultistMask",
    "gasmask": "GasMask",
    "blindfold": "blindfold",
    "headset": "Gunlink headset",
})  # fmt: skip
DRESS = ShapeTable[Dress]({
    "shirt": "shirt romper sweater",
    "collar": "CollarShirt",
    "tribal": "TribalA KidTribal",
    "vest": "FlakVest",
    "jacket": "jacket coat",
    "royal": "ShirtRuffle VestRoyal Corset RobeRoyal",
    "robe": "Burka robe cape",
    "duster": "duster",
    "parka": "parka",
    "armour": "PowerArmor PlateArmor ArmorRecon ArmorReconPrestige ArmorMarinePrestige ArmorMarineGrenadier "
    "ArmorCataphract ArmorCataphractPrestige ArmorCataphractPhoenix ArmorLocust MechlordSuit Vacsuit VacsuitChildren",
})  # fmt: skip
# From the skin outwards.
LAYERS: tuple[Dress, ...] = get_args(Dress)
STUFF_COLOURS = ShapeTable[str]({
    "#a29d92": "cloth",
    "#a2693a": "leather",
    "#d8ceb8": "wool",
    "#6f5a48": "Leather_Bear Leather_Heavy WoolMegasloth WoolBison",
    "#8fa8ba": "Leather_Bluefur WoolMuffalo",
    "#7a7a78": "Leather_Wolf Leather_Elephant Leather_Rhinoceros",
    "#e6e2d8": "Leather_Thrumbo LabCoat",
    "#a8453a": "DevilstrandCloth",
    "#aecbdc": "Synthread",
    "#4f8c94": "Hyperweave",
    "#969a9a": "Steel Silver Uranium",
    "#a0b8bc": "Plasteel",
    "#d6b040": "Gold",
    "#8a6238": "WoodLog",
})  # fmt: skip
FIGURES = ShapeTable[Figure]({
    "machine": "mech android droid robot drone",
    "dog": "Husky Warg dog wolf fox terrier retriever hound",
    "cat": "cat cougar panther lynx tiger lion leopard",
    "bear": "bear panda",
    "horse": "horse donkey zebra",
    "cattle": "cow muffalo bison yak boomalope buffalo",
    "deer": "deer elk caribou moose gazelle",
    "goat": "goat sheep ibex",
    "llama": "alpaca llama dromedary camel",
    "pig": "pig boar",
    "hare": "Snowhare hare rabbit",
    "rodent": "GuineaPig Boomrat Alphabeaver rat mouse squirrel chinchilla capybara",
    "elephant": "elephant mastodon mammoth",
    "bird": "crow macaw vulture sparrow bluebird eagle hawk owl",
    "fowl": "chicken turkey",
    "reptile": "iguana lizard alligator",
    "tortoise": "tortoise turtle",
    "insect": "Megascarab Megaspider Spelopede HiveQueen Locust beetle",
    "thrumbo": "thrumbo",
})  # fmt: skip
TATTOOS: dict[str, Tattoo] = {
    "Face_Line": "line", "Face_Tear": "tear", "Face_Tiger": "stripes", "Face_Warpaint": "stripes",
    "Face_Stars": "stars", "Face_Love": "heart", "Face_Cobweb": "web", "Face_Headshot": "ring",
}  # fmt: skip
GENE_MARKS: dict[str, Mark] = {
    "Ears_Pointed": "pointed ears", "Ears_Cat": "cat ears", "Ears_Floppy": "floppy ears", "Ears_Pig": "pig ears",
    "Nose_Pig": "pig nose", "Headbone_MiniHorns": "horns", "Headbone_CenterHorn": "horn", "Brow_Heavy": "heavy brow",
    "Furskin": "fur", "Eyes_Red": "red eyes",
}  # fmt: skip
# A colour wins over melanin, so the colours come first.
SKIN_GENES = {
    "Skin_InkBlack": "#373737", "Skin_SlateGray": "#5a5a5a", "Skin_LightGray": "#c8c8c8", "Skin_SheerWhite": "#faf0f0",
    "Skin_Blue": "#64a5c1", "Skin_Purple": "#61579f", "Skin_PaleRed": "#de6a6a", "Skin_DeepRed": "#963e3e",
    "Skin_PaleYellow": "#c1a563", "Skin_DeepYellow": "#ccc741", "Skin_Orange": "#d27249", "Skin_Green": "#a9b66c",
    "Skin_Melanin1": "#f2ede0", "Skin_Melanin2": "#ffefd5", "Skin_Melanin3": "#ffefc9", "Skin_Melanin4": "#ffefbd",
    "Skin_Melanin5": "#f9dba5", "Skin_Melanin6": "#f2c78c", "Skin_Melanin7": "#e49e5a", "Skin_Melanin8": "#825b30",
    "Skin_Melanin9": "#634624",
}  # fmt: skip
MELANIN = ((0, "f2ede0"), (0.25, "ffefd5"), (0.5, "ffefbd"), (0.75, "e49e5a"), (0.9, "825b30"), (1, "634624"))
# By index in the human body, which is the same in every version for the parts of the head.
FACE_PARTS = {
    "13": "head", "16": "left eye", "17": "right eye", "18": "left ear", "19": "right ear",
    "20": "nose", "21": "jaw",
}  # fmt: skip
MARKS: tuple[Mark, ...] = get_args(Mark)
