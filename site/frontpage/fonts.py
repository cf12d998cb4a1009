"""The fonts, styles and script that pages share. A typeface has a file for each alphabet, loaded only if it is used."""

from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

STATIC = Path(__file__).with_name("static")

ALPHABETS = {
    "latin": ((0x0000, 0x00FF), (0x0152, 0x0153), (0x2000, 0x206F), (0x20AC, 0x20AC), (0x2212, 0x2212)),
    "latin-ext": ((0x0100, 0x0151), (0x0154, 0x02AF), (0x1E00, 0x1EFF)),
    "cyrillic": ((0x0400, 0x045F), (0x0490, 0x0491), (0x2116, 0x2116)),
}


class Face(NamedTuple):
    family: str
    weight: int
    style: str = "normal"

    @property
    def files(self) -> dict[str, Path]:
        """By alphabet."""
        stem = self.family.lower().replace(" ", "-")
        paths = {name: STATIC / "fonts" / f"{stem}-{name}-{self.weight}-{self.style}.woff2" for name in ALPHABETS}
        return {name: path for name, path in paths.items() if path.exists()}


MASTHEAD = Face("UnifrakturCook", 700)
HEADLINE = Face("Playfair Display", 800)
LABEL = Face("Oswald", 500)
TEXT = Face("Source Serif 4", 400)
ITALIC = Face("Source Serif 4", 400, "italic")


def fits_masthead(text: str) -> bool:
    """Whether the blackletter font, which has Western letters only, can set all of the text."""
    return all(_in_alphabet(character, "latin") for character in text)


def stylesheet(embed_for: str | None = None) -> str:
    return "\n".join([font_rules(embed_for), styles("gazette.css"), styles("columns.css"), styles("pictures.css")])


def styles(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def font_rules(embed_for: str | None = None) -> str:
    """The @font-face rules. Given a page's text, they carry within themselves the fonts which that text needs."""
    rules = []
    for face, alphabet, path in _font_files(embed_for):
        url = f"data:font/woff2;base64,{b64encode(path.read_bytes()).decode()}" if embed_for else f"fonts/{path.name}"
        ranges = ",".join(f"U+{first:X}-{last:X}" for first, last in ALPHABETS[alphabet])
        rules.append(
            f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.style};'
            f"font-display:swap;src:url({url});unicode-range:{ranges}}}"
        )
    return "\n".join(rules)


def script() -> str:
    return (STATIC / "gazette.js").read_text(encoding="utf-8")


def weight_with_assets(page: str) -> int:
    """The most bytes that a browser may load to show the page."""
    return len((page + stylesheet() + script()).encode()) + sum(path.stat().st_size for *_, path in _font_files(page))


def _font_files(text: str | None) -> list[tuple[Face, str, Path]]:
    """All of them, or those for the alphabets in this text."""
    characters = set(text or "")
    used = [name for name in ALPHABETS if not text or any(_in_alphabet(character, name) for character in characters)]
    faces = (MASTHEAD, HEADLINE, LABEL, TEXT, ITALIC)
    return [(face, alphabet, path) for face in faces for alphabet, path in face.files.items() if alphabet in used]


def _in_alphabet(character: str, alphabet: str) -> bool:
    return any(first <= ord(character) <= last for first, last in ALPHABETS[alphabet])
