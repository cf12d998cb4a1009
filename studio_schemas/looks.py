"""How a pawn looks, in the words that the portraits are drawn from. The save reader turns def names into these."""

from typing import Annotated, Literal

from pydantic import Field

from studio_schemas.base import ID_PATTERN, Model

Colour = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
# Only a "face" is drawn as one. The rest are silhouettes, for those whose features we do not know.
Figure = Literal[
    "face", "person", "android", "machine", "entity", "beast", "dog", "cat", "bear", "horse", "cattle", "deer", "goat",
    "llama", "pig", "hare", "rodent", "elephant", "bird", "fowl", "reptile", "tortoise", "insect", "thrumbo",
]  # fmt: skip
Build = Literal["average", "thin", "hulk", "fat"]
Jaw = Literal["average", "pointed", "wide", "heavy", "gaunt"]
# "plain" is for a style whose shape we do not know.
Hair = Literal[
    "none", "plain", "stubble", "balding", "crop", "parted", "swoop", "messy", "spikes", "crest", "tuft", "sidecut",
    "bowl", "mop", "bob", "fringe", "long", "wavy", "shaggy", "locks", "afro", "curly", "ponytail", "bun", "pigtails",
    "braid", "topknot", "updo",
]  # fmt: skip
Beard = Literal[
    "stubble", "moustache", "horseshoe", "patch", "goatee", "vandyke", "circle", "chops", "chops-moustache", "curtain",
    "full", "bushy", "long", "forked",
]  # fmt: skip
Hat = Literal[
    "cowboy", "bowler", "top", "tuque", "floppy", "cone", "beret", "cap", "skullcap", "wrap", "hood", "helmet",
    "marine", "crown", "circlet", "feathers", "veil", "mask", "gasmask", "blindfold", "headset",
]  # fmt: skip
Dress = Literal["bare", "shirt", "collar", "tribal", "vest", "jacket", "royal", "robe", "duster", "parka", "armour"]
Tattoo = Literal["line", "tear", "stripes", "stars", "heart", "web", "ring"]
# Left and right are the pawn's own.
Mark = Literal[
    "left eye lost", "right eye lost", "left eye bionic", "right eye bionic", "left eye scar", "right eye scar",
    "left ear lost", "right ear lost", "nose lost", "nose scar", "head scar", "jaw scar",
    "pointed ears", "cat ears", "floppy ears", "pig ears", "pig nose", "horns", "horn", "heavy brow", "fur", "red eyes",
]  # fmt: skip
Stage = Literal["baby", "child", "youth", "adult", "middle-aged", "old"]
_STAGES: tuple[tuple[Stage, int], ...] = (("baby", 3), ("child", 13), ("youth", 18), ("adult", 45), ("middle-aged", 60))


class Looks(Model):
    figure: Figure = "face"
    build: Build = "average"
    narrow: bool = False
    jaw: Jaw = "average"
    skin: Colour | None = None
    hair: Hair = "none"
    hair_colour: Colour | None = None
    beard: Beard | None = None
    hat: Hat | None = None
    hat_colour: Colour | None = None
    dress: Dress = "shirt"
    dress_colour: Colour | None = None
    tattoo: Tattoo | None = None
    marks: list[Mark] = Field(default_factory=list)


class Likeness(Model):
    """All that a portrait shows of a pawn. A printed story keeps its own, so that its picture never changes."""

    pawn: str = Field(alias="_key", pattern=ID_PATTERN)
    name: str
    gender: str | None = None
    age: int | None = None
    humanlike: bool = True
    looks: Looks | None = None

    @property
    def stage(self) -> Stage:
        return next((stage for stage, until in _STAGES if (30 if self.age is None else self.age) < until), "old")

    @property
    def appearance(self) -> str:
        """Unchanged by a new name, or by a birthday that does not show."""
        return f"{self.pawn} {self.gender} {self.stage} {self.humanlike} {self.looks and self.looks.to_json()}"
