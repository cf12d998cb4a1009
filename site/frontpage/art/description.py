"""A portrait in words, for a reader who cannot see it."""

from studio_schemas.catalogue.labels import with_article
from studio_schemas.looks import Likeness, Looks

_HAIR = {
    "none": "no hair", "stubble": "a shaved head", "balding": "a balding head", "crop": "short hair",
    "parted": "short hair", "swoop": "a quiff", "messy": "tousled hair", "spikes": "spiked hair", "crest": "a mohawk",
    "tuft": "a tuft of hair", "sidecut": "a side cut", "bowl": "a bowl cut", "mop": "a mop of hair", "bob": "a bob",
    "fringe": "a straight fringe", "long": "long hair", "wavy": "wavy hair", "shaggy": "shaggy hair", "locks": "locks",
    "afro": "an afro", "curly": "curly hair", "ponytail": "a ponytail", "bun": "a bun", "pigtails": "pigtails",
    "braid": "a braid", "topknot": "a topknot", "updo": "hair piled high",
}  # fmt: skip
_BEARDS = {
    "stubble": "stubble", "moustache": "a moustache", "horseshoe": "a moustache", "chops": "side whiskers",
    "chops-moustache": "whiskers",
}  # fmt: skip
_HATS = {
    "cowboy": "a cowboy hat", "bowler": "a bowler", "top": "a top hat", "floppy": "a floppy hat",
    "cone": "a conical hat", "wrap": "a head wrap", "marine": "a helmet", "feathers": "a headdress",
    "gasmask": "a gas mask",
}  # fmt: skip


def describe(likeness: Likeness, mourned: bool) -> str:
    looks, border = likeness.looks, ", in a black border" if mourned else ""
    if looks is None or looks.figure != "face":
        return f"A silhouette for {likeness.name}{border}"
    *most, last = _features(looks) or [""]
    features = f", with {', '.join(most)} and {last}" if most else f", with {last}" if last else ""
    return f"A portrait of {likeness.name}{features}{border}"


def _features(looks: Looks) -> list[str]:
    features = [
        _HAIR.get(looks.hair),
        looks.beard and _BEARDS.get(looks.beard, "a beard"),
        looks.hat and (_HATS.get(looks.hat) or with_article(looks.hat)),
        *("an eye patch" for mark in looks.marks if mark.endswith("eye lost")),
        *("a bionic eye" for mark in looks.marks if mark.endswith("bionic")),
        *("a scar" for mark in looks.marks if mark.endswith("scar")),
        looks.tattoo and "a tattoo",
    ]
    return list(dict.fromkeys(filter(None, features)))
