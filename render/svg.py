"""The shipped SVG drawings, and turning SVG into pixels."""

import io
import re
from pathlib import Path
from typing import Final

import resvg_py
from PIL import Image

from engine.board import Side
from render.theme import SIDE_PAINTS

ART: Final = Path(__file__).with_name("art")
_SOUTH_PAINTS: Final = re.compile("|".join(SIDE_PAINTS["south"]), re.IGNORECASE)


def shipped(name: str) -> str:
    return (ART / f"{name}.svg").read_text("utf-8")


def in_colours_of(side: Side, svg: str) -> str:
    swaps = dict(zip(SIDE_PAINTS["south"], SIDE_PAINTS[side], strict=True))
    return _SOUTH_PAINTS.sub(lambda found: swaps[found[0].lower()], svg)


def rasterise(svg: str, width: int) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg, width=width, dpi=96, skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGBA")
