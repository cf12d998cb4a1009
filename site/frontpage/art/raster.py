"""Turns one of our SVG pictures into pixels, for a PNG."""

import io

import resvg_py
from PIL import Image


def rasterise(svg: str, width: int) -> Image.Image:
    """With transparency. Our pictures hold no text, so no font is loaded."""
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")
