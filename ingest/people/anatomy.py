"""The human body, whose parts a save gives only by their place in a depth-first list."""

from functools import cache
from typing import NamedTuple

# A dash for each level below the torso. A pair is written once, and is left and then right.
_HEAD_AND_TRUNK = (
    "torso", "-ribcage", "-sternum", "-pelvis", "-spine", "-stomach", "-heart", "-left lung", "-right lung",
    "-left kidney", "-right kidney", "-liver", "-neck", "--head", "---skull", "----brain", "---left eye",
    "---right eye", "---left ear", "---right ear", "---nose", "---jaw",
)  # fmt: skip
_TONGUE = ("----tongue",)
_ARM = (
    "-{} shoulder", "--{} clavicle", "--{} arm", "---{} humerus", "---{} radius", "---{} hand", "----{} little finger",
    "----{} ring finger", "----{} middle finger", "----{} index finger", "----{} thumb",
)  # fmt: skip
_LEG = (
    "-{} leg", "--{} femur", "--{} tibia", "--{} foot", "---{} little toe", "---{} fourth toe", "---{} middle toe",
    "---{} second toe", "---{} big toe",
)  # fmt: skip
_TONGUE_ADDED = (1, 3)


class BodyPart(NamedTuple):
    name: str
    # The places of the parts that hold it.
    within: tuple[int, ...]

    @property
    def side(self) -> str | None:
        first = self.name.partition(" ")[0]
        return first if first in ("left", "right") else None


@cache
def human_body(release: tuple[int, ...]) -> list[BodyPart]:
    arms, legs = ([line.format(side) for side in ("left", "right") for line in limb] for limb in (_ARM, _LEG))
    parts: list[BodyPart] = []
    path: list[int] = []
    for line in (*_HEAD_AND_TRUNK, *(_TONGUE if release >= _TONGUE_ADDED else ()), *arms, "-waist", *legs):
        name = line.lstrip("-")
        del path[len(line) - len(name) :]
        parts.append(BodyPart(name, tuple(path)))
        path.append(len(parts) - 1)
    return parts
