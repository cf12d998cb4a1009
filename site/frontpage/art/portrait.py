"""Engraves one pawn's portrait, as a small SVG that needs no other file.

The save gives the head, build, skin, hair, beard, age, dress and marks. It has no nose or eyebrows to give, so those
are chosen by the pawn's id, and stay the same for life.
"""

from dataclasses import dataclass
from hashlib import blake2b
from math import pi, sin
from typing import Literal, NamedTuple

from frontpage.art.description import describe
from frontpage.art.paints import INK, PAPER, cut_paper, mix, palette
from frontpage.art.plate import Detail, Warp, drawing, has_drawing
from frontpage.art.strokes import STEPS
from studio_schemas.looks import Likeness, Looks

WIDTH, HEIGHT = 200, 240
Expression = Literal["calm", "glad", "stern"]

_GROUNDS = ("#c5cfb4", "#bccbc9", "#e3cd9c", "#dfc0a8", "#d5caad", "#c2c5cc")
_SIGNALS = ("#62c4d6", "#e8b23c", "#e0654a", "#8fd07a", "#f7f1e1")
_MOURNING_GROUND = "#c9c4b8"
# How much wider the jaw is than the plate's, and how much lower the chin.
_JAWS = {"average": (0, 0), "pointed": (-0.15, 2), "wide": (0.13, -1), "heavy": (0.24, 4), "gaunt": (-0.2, 3)}
_SHOULDERS = {"average": 1.0, "thin": 0.88, "hulk": 1.17, "fat": 1.16}
_HATS_ABOUT_THE_FACE = ("hood", "marine", "veil", "mask", "gasmask", "blindfold", "headset", "feathers")
_OTHER_EARS = ("cat ears", "floppy ears", "pig ears")


class Portrait(NamedTuple):
    """A likeness, and how it is posed."""

    likeness: Likeness
    faces_left: bool = False
    expression: Expression = "calm"
    mourned: bool = False
    detail: Detail = "fine"

    @property
    def key(self) -> str:
        """The same for any two portraits that look the same."""
        return blake2b(f"{self.likeness.appearance} {self[1:]}".encode(), digest_size=8).hexdigest()

    @property
    def alt(self) -> str:
        return describe(self.likeness, self.mourned)

    def svg(self) -> str:
        return _Engraving(self).svg()


@dataclass(frozen=True)
class _Jaw:
    wider: float
    lower: float

    def __call__(self, point: complex) -> complex:
        down = min(1, max(0, (point.imag - 108) / 60))
        spread = 1 + self.wider * sin(down * pi * 0.68)
        return complex(112 + (point.real - 112) * spread, point.imag + self.lower * down**2)


@dataclass(frozen=True)
class _Bend:
    """Lifts a feature by how far each point is from one upright line: a mouth's corners, or a brow's outer end."""

    about: float
    lift: float

    def __call__(self, point: complex) -> complex:
        return point - 1j * self.lift * ((point.real - self.about) / 16) ** 2


class _Engraving:
    def __init__(self, portrait: Portrait) -> None:
        self._portrait, likeness = portrait, portrait.likeness
        self._looks = likeness.looks or Looks(figure="person" if likeness.humanlike else "beast")
        self._stage = likeness.stage
        self._is_child = self._stage in ("baby", "child")
        self._is_feminine = likeness.gender == "Female"
        self._is_soft = self._is_feminine or self._is_child
        # Facing our right, a sitter turns their own right side to us.
        self._near, self._far = ("left", "right") if portrait.faces_left else ("right", "left")

    def svg(self) -> str:
        portrait = self._portrait
        ground = _MOURNING_GROUND if portrait.mourned else _GROUNDS[self._choice("ground", len(_GROUNDS))]
        paints = palette(self._looks, self._is_feminine and not self._is_child) | {"ground": ground}
        paints["signal"] = _SIGNALS[self._choice("signal", len(_SIGNALS))]
        if self._looks.figure == "person":
            paints = cut_paper(paints)
        figure = self._bust() if self._looks.figure == "face" else self._silhouette()
        if portrait.faces_left:
            figure = _placed(figure, across=-1, about=100)
        oval = 'cx="400" cy="480" rx="{}" ry="{}"'.format
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH * STEPS} {HEIGHT * STEPS}" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f'<clipPath id="o"><ellipse {oval(372, 452)}/></clipPath>'
            f'<ellipse {oval(394, 474)} fill="{PAPER}"/><g clip-path="url(#o)">{self._ground(ground)}'
            f"{figure.format_map(paints)}</g>"
            f'<g fill="none" stroke="{INK}">'
            + (
                f'<ellipse {oval(372, 452)} stroke-width="54"/></g>' + self._draw("crape").format_map(paints)
                if portrait.mourned
                else f'<ellipse {oval(372, 452)} stroke-width="5"/><ellipse {oval(393, 473)} stroke-width="11"/></g>'
            )
            + "</svg>"
        )

    def _ground(self, tint: str) -> str:
        wash = f'<path fill="{tint}" d="M0 0h800v960H0"/>'
        if self._portrait.detail == "thumbnail":
            return wash
        pitch = 12 if self._portrait.detail == "fine" else 20
        rules = f"h800m-800 {pitch}" * (960 // pitch)
        # The ruled lines fade behind the head, and leave it a halo.
        return (
            f'{wash}<radialGradient id="r" cx=".56" cy=".42"><stop offset=".35" stop-color="{mix(tint, PAPER, 0.5)}"/>'
            f'<stop offset="1" stop-color="{mix(tint, INK, 0.42)}"/></radialGradient>'
            f'<path stroke="url(#r)" stroke-width="{pitch * 0.3:g}" d="M0 0{rules}"/>'
        )

    def _silhouette(self) -> str:
        """A person's is cut with what we do know of them: the hair, the hat and the clothes."""
        looks = self._looks
        hat = None if looks.hat in _HATS_ABOUT_THE_FACE else looks.hat
        if looks.figure == "android":
            parts = ("eye", "ear") if hat else ("crown", "eye", "ear")
            plating = (self._draw(f"android {part} {self._choice(part, 5)}") for part in parts)
            profile = self._draw("silhouette android") + "".join(plating)
        elif looks.figure == "person":
            profile = self._draw(f"silhouette {'child' if self._is_child else 'woman' if self._is_feminine else 'man'}")
            profile += self._draw("silhouette bun") * (self._is_feminine and looks.hair == "none" and not hat)
        else:
            return self._draw(f"silhouette {looks.figure}")
        hair = self._draw(f"hair {looks.hair} behind") + self._draw(f"hair {looks.hair}")
        hair = f'<g clip-path="url(#f)">{self._under_hat(hair) if hat else hair}</g>'
        is_dressed = looks.dress not in ("bare", "tribal") and (looks.dress != "shirt" or bool(looks.dress_colour))
        return (
            f'{self._opening()}<clipPath id="f">{self._draw("clear of the profile")}</clipPath>{profile}'
            + _placed(self._draw(f"dress {looks.dress}") * is_dressed, across=0.86, about=84, shift=2j - 3)
            + _placed(hair + self._draw(f"hat {hat}"), shift=(22j if self._is_child else 2j) - 4)
        )

    def _bust(self) -> str:
        looks = self._looks
        shoulders = _SHOULDERS[looks.build] * (0.74 if self._is_child else 0.88 if self._is_feminine else 1)
        neck = 12 if self._is_child else {"average": 6, "thin": 3, "hulk": 10, "fat": 11}[looks.build]
        body = self._draw("neck") + self._draw(f"dress {looks.dress}")
        behind = self._draw(f"hat {looks.hat} behind") + self._under_hat(self._draw(f"hair {looks.hair} behind"))
        bust = (
            _placed(self._draw(f"dress {looks.dress} behind"), across=shoulders, about=98, shift=-neck * 1j)
            + self._posed(behind)
            + _placed(body, across=shoulders, about=98, shift=-neck * 1j)
            + self._posed(self._head())
        )
        size = {"baby": 0.9, "child": 0.98}.get(self._stage, 1.05)
        return self._opening() + _placed(bust, across=size, down=size, about=100 + 190j, shift=1 + 8j)

    def _posed(self, head: str) -> str:
        tilt = self._choice("tilt", 7) - 3 + {"calm": 0, "glad": 2, "stern": 3}[self._portrait.expression]
        across = (0.92 if self._looks.narrow else 1.02) + 0.04 * (self._looks.build == "fat")
        down = 0.94 if self._is_child else 0.97 + 0.02 * self._choice("length", 3) + 0.02 * self._looks.narrow
        return _placed(head, across=across, down=down, about=98 + 160j, turn=tilt)

    def _head(self) -> str:
        looks, jaw = self._looks, self._jaw()
        is_curled = looks.beard == "moustache" and self._portrait.expression == "glad"
        parts = [
            self._draw("face soft" if self._is_soft else "face hard", jaw),
            self._draw("mark fur", jaw) * ("fur" in looks.marks),
        ]
        parts += [
            self._draw(f"lines {self._stage}", jaw),
            self._draw("jowls", jaw) * (looks.build == "fat" and not self._is_child),
            self._draw("hollows", jaw) * (looks.jaw == "gaunt"),
            self._draw("stubble", jaw) * (looks.beard == "stubble"),
            self._draw(f"tattoo {looks.tattoo}"),
            self._draw("mark heavy-brow") * ("heavy brow" in looks.marks),
            self._eyes(),
            self._draw("near strap") * (f"{self._near} eye lost" in looks.marks),
            self._draw("far strap") * (f"{self._far} eye lost" in looks.marks),
            self._mouth(jaw),
            self._draw(f"beard {looks.beard}", _Bend(114, 2.4) if is_curled else jaw),
            self._nose(),
            *(self._draw(f"scar {place}") for place in ("head", "jaw", "nose") if f"{place} scar" in looks.marks),
            self._ear(),
            self._under_hat(self._draw(f"hair {looks.hair}")),
            *(self._draw(f"mark {mark.replace(' ', '-')}") for mark in _OTHER_EARS if mark in looks.marks),
            self._draw("mark pointed-ears") * ("pointed ears" in looks.marks),
            self._draw(f"hat {looks.hat}"),
            *(self._draw(f"mark {mark}") for mark in ("horns", "horn") if mark in looks.marks),
        ]
        return "".join(parts)

    def _jaw(self) -> _Jaw:
        if self._is_child:
            return _Jaw(0, -9)
        wider, lower = _JAWS[self._looks.jaw]
        wider += {"average": 0, "thin": -0.05, "hulk": 0.07, "fat": 0.17}[self._looks.build]
        return _Jaw(min(wider, 0.23) - 0.08, lower - 5) if self._is_feminine else _Jaw(min(wider, 0.2), lower)

    def _eyes(self) -> str:
        apart, lower = self._choice("eye spacing", 3) - 1, self._choice("eye height", 4) - 1 + 3 * self._is_child
        near = _placed(self._eye(self._near), shift=complex(-apart * 1.4, lower))
        return near + _placed(self._eye(self._far), across=-0.82, about=111.2, shift=complex(apart * 0.6, lower))

    def _eye(self, side: str) -> str:
        marks, is_soft = self._looks.marks, self._is_soft
        if fate := next((fate for fate in ("lost", "bionic") if f"{side} eye {fate}" in marks), None):
            eye = self._draw(f"eye {fate}")
        else:
            shape = 2 if self._is_child else self._choice("eye", 5)
            eye = self._draw(f"eye {shape}") + self._draw("lashes") * self._is_feminine
        size = (1.05 if is_soft else 0.96) + 0.04 * self._choice("eye size", 3)
        frown = {"calm": self._choice("frown", 4) * 3 - 4, "glad": -5, "stern": 13}[self._portrait.expression]
        brow = self._draw(f"brow {self._choice('brow', 3) + 3 * is_soft}")
        return (
            self._draw("scar eye") * (f"{side} eye scar" in marks)
            + _placed(eye, across=size, down=size, about=92 + 102j)
            + _placed(brow, about=84 + 90j, turn=frown, shift=-1j * self._choice("brow height", 3))
        )

    def _nose(self) -> str:
        marks = self._looks.marks
        if "nose lost" in marks or "pig nose" in marks:
            return self._draw("nose lost" if "nose lost" in marks else "nose pig")
        shapes = (2,) if self._is_child else (0, 2, 2, 3, 4) if self._is_feminine else (0, 1, 2, 3, 4)
        size = 0.8 if self._is_child else 0.9 if self._is_feminine else 1
        nose = self._draw(f"nose {shapes[self._choice('nose', len(shapes))]}")
        width, length = 0.94 + 0.07 * self._choice("nose width", 4), 0.9 + 0.05 * self._choice("nose length", 4)
        return _placed(nose, across=size * width, down=size * length, about=114 + 108j)

    def _mouth(self, jaw: _Jaw) -> str:
        shapes = (0, 3) if self._is_child else (0, 2, 3) if self._is_feminine else (0, 1, 1, 2)
        smile = {"calm": self._choice("smile", 4) * 0.8 - 0.4, "glad": 3.6, "stern": -2.4}[self._portrait.expression]
        shape = "glad" if self._portrait.expression == "glad" else shapes[self._choice("mouth", len(shapes))]
        mouth = self._draw(f"mouth {shape}", _Bend(114, smile))
        across = 0.84 if self._is_child else 0.92 + self._choice("mouth width", 4) * 0.04
        return _placed(mouth, across=across, about=114, shift=0.62j * jaw.lower)

    def _ear(self) -> str:
        marks = self._looks.marks
        if f"{self._near} ear lost" in marks:
            return self._draw("ear lost")
        return self._draw("ear") * {*marks}.isdisjoint(_OTHER_EARS)

    def _opening(self) -> str:
        opening = self._draw(f"hat {self._looks.hat} opening")
        return opening and f'<clipPath id="h">{opening}</clipPath>'

    def _under_hat(self, hair: str) -> str:
        return f'<g clip-path="url(#h)">{hair}</g>' if has_drawing(f"hat {self._looks.hat} opening") else hair

    def _draw(self, name: str, warp: Warp | None = None) -> str:
        return drawing(name, warp, self._portrait.detail)

    def _choice(self, feature: str, count: int) -> int:
        return blake2b(f"{self._portrait.likeness.pawn} {feature}".encode(), digest_size=1).digest()[0] % count


def _placed(
    svg: str, across: float = 1, down: float = 1, about: complex = 0, turn: float = 0, shift: complex = 0
) -> str:
    """Stretched and turned about a point, and then moved."""
    if not svg:
        return ""
    spin = complex(sin(pi / 2 + turn * pi / 180), sin(turn * pi / 180))
    x_axis, y_axis = spin * across, spin * down * 1j
    origin = (about + shift - x_axis * about.real - y_axis * about.imag) * STEPS
    matrix = " ".join(f"{round(number, 3):g}" for axis in (x_axis, y_axis) for number in (axis.real, axis.imag))
    return f'<g transform="matrix({matrix} {origin.real:.0f} {origin.imag:.0f})">{svg}</g>'
