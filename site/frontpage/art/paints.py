"""The paper's inks, and the tints with which a portrait is coloured by hand."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from studio_schemas.looks import Looks

PAPER, INK, FADED, RED, HAIRLINE = "#f7f1e1", "#1d1914", "#5c5345", "#96231b", "#b5aa92"
_UNDYED, _STEEL = "#8d8069", "#a9b0b0"
_FIXED = {
    "ink": INK, "paper": PAPER, "red": RED, "white": "#fcf8ec", "linen": "#efe6cf", "steel": _STEEL,
    "brass": "#d6a740", "ribbon": "#a83428", "lamp": "#62c4d6", "visor": "#35505c", "drab": "#6c6e54",
    "tattoo": "#23394d", "fur": "#cdb994", "fur_line": "#5b4a35", "fur_light": "#f3ead2",
}  # fmt: skip


@lru_cache(maxsize=4096)
def mix(one: str, other: str, share: float) -> str:
    """`one`, with that share of `other` stirred in."""
    return _hex([a + (b - a) * share for a, b in zip(_channels(one), _channels(other), strict=True)])


def palette(looks: Looks, is_feminine: bool) -> dict[str, str]:
    """Each paint that the plates name. The save's colours keep their hue, but none is so dark as to swallow the ink."""
    hair = mix(_within(looks.hair_colour or "#4f3a28", 0.15, 0.86, 0.62), "#8a6a3c", 0.07)
    hide = hair if "fur" in looks.marks else looks.skin or "#f2c78c"
    skin = mix(_within(hide, 0.36, 0.87, 0.56), "#e2a480", 0.22)
    shade = mix(skin, "#6a2f22", 0.24)
    paints = {
        **_FIXED,
        "skin": skin,
        "shade": shade,
        "skin_line": mix(skin, "#2a120b", 0.72),
        "blush": mix(skin, "#cf5546", 0.16 if is_feminine else 0.08),
        "gleam": mix(skin, "#fff0d8", 0.16),
        "lip": mix(shade, "#a8362f", 0.42 if is_feminine else 0.12),
        "lip_light": mix(skin, "#e9a090", 0.5),
        "scar": mix(shade, "#9c2f2f", 0.6),
        "shadow": mix(skin, mix(hair, INK, 0.3), 0.27),
        "brow": mix(hair, mix(skin, "#120c08", 0.88), 0.62),
        "eye": mix(skin, "#fcf8ec", 0.66),
        "iris": "#c22a1e" if "red eyes" in looks.marks else "#5d4a38",
        "hair_dark": mix(hair, INK, 0.42),
    }
    for name in ("hair", "beard"):
        paints |= {name: hair, f"{name}_line": mix(hair, "#120c08", 0.74), f"{name}_light": mix(hair, "#fff3d6", 0.34)}
    for name, dye in (("cloth", looks.dress_colour), ("hat", looks.hat_colour)):
        cloth = mix(_within(dye or _UNDYED, 0.26, 0.86, 0.5), "#b39a70", 0.1)
        paints |= {name: cloth, f"{name}_light": mix(cloth, PAPER, 0.22), f"{name}_shade": mix(cloth, INK, 0.2)}
        paints |= {f"{name}_line": mix(cloth, INK, 0.8), f"{name}_metal": mix(dye or _STEEL, _STEEL, 0.6)}
    return paints


def cut_paper(paints: dict[str, str]) -> dict[str, str]:
    """All in ink, with the ground showing through the lines."""
    line = mix(paints["ground"], INK, 0.35)
    lines = ("hair_light", "cloth_line", "hat_line", "fur_light", "white", "linen", "brass", "ribbon")
    return dict.fromkeys(paints, INK) | dict.fromkeys(lines, line) | {"ground": paints["ground"], "paper": PAPER}


def _within(colour: str, darkest: float, lightest: float, most_vivid: float) -> str:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    return _hex(list(hls_to_rgb(hue, min(lightest, max(darkest, lightness)), min(saturation, most_vivid))))


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _hex(channels: list[float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
