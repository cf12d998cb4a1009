"""Poses a story's sitters: who faces whom, with what expression, and what stands between them."""

from typing import NamedTuple

from frontpage.art.paints import palette
from frontpage.art.plate import Detail, drawing
from frontpage.art.portrait import Expression, Portrait
from studio_schemas.illustration import Illustration, Scene
from studio_schemas.looks import Looks

_EXPRESSIONS: dict[Scene, Expression] = {"couple": "glad", "rivals": "stern"}
_DEVICES: dict[Scene, str] = {"couple": "A heart", "parted": "A broken heart", "rivals": "A clash"}


class Device(NamedTuple):
    """A heart, a broken heart or a clash."""

    scene: Scene

    @property
    def key(self) -> str:
        return self.scene

    @property
    def alt(self) -> str:
        return _DEVICES[self.scene]

    def svg(self) -> str:
        marks = drawing(f"device {self.scene}").format_map(palette(Looks(), is_feminine=False))
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 320" stroke-linejoin="round">{marks}</svg>'


class Tableau(NamedTuple):
    portraits: list[Portrait]
    # It goes between the first two.
    device: Device | None

    @property
    def pictures(self) -> list[Portrait | Device]:
        return [*self.portraits, *filter(None, [self.device])]


def tableau(illustration: Illustration, detail: Detail = "fine") -> Tableau:
    scene, sitters = illustration.scene if len(illustration.sitters) == 2 else "group", illustration.sitters
    # The last of several turns to face the rest, but those who have parted turn their backs.
    turned = 0 if scene == "parted" else len(sitters) - 1 if len(sitters) > 1 else None
    portraits = [
        Portrait(sitter, index == turned, _EXPRESSIONS.get(scene, "calm"), sitter.mourned, detail)
        for index, sitter in enumerate(sitters)
    ]
    return Tableau(portraits, None if scene == "group" else Device(scene))
