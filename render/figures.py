"""Heroes' figures: the host's own SVG, or else the shipped drawing, or else the hero's icon."""

import hashlib
import logging
import re
from functools import lru_cache
from pathlib import Path
from typing import Final

from PIL import Image, ImageDraw

from engine.board import Side
from engine.roster import Hero
from render import svg, theme
from render.typeface import Typeface

log = logging.getLogger(__name__)

_SOUTH_PAINTS: Final = re.compile("|".join(theme.SIDE_PAINTS["south"]), re.IGNORECASE)


def art_problem(hero: Hero) -> str | None:
    """Why the hero's `art` cannot be drawn, if it has one and it cannot."""
    try:
        if hero.art:
            svg.read_hosts(Path(hero.art))
    except svg.BadArt as error:
        return str(error)
    return None


class Figures:
    """A host's file is read once, so a change to it shows after a restart."""

    def __init__(self, typeface: Typeface) -> None:
        self._typeface = typeface
        self._source = lru_cache(64)(self._find_source)

    def draw(self, hero: Hero, side: Side, width: int) -> Image.Image:
        """The figure in RGBA, 0.84 times as high as it is wide."""
        if source := self._coloured(hero, side):
            return svg.rasterise(source, width)
        picture = Image.new("RGBA", (width, round(width * 0.84)))
        ImageDraw.Draw(picture).text(
            (picture.width / 2, picture.height / 2),
            self._typeface.icon(hero.icon),
            theme.blend(theme.SIDE[side], theme.WHITE, 0.8),
            self._typeface.icons(width * 3 // 4),
            "mm",
            stroke_width=max(2, width // 28),
            stroke_fill=theme.INK,
        )
        return picture

    def digest(self, hero: Hero, side: Side) -> str:
        """Eight hex digits, made from the SVG text of the figure and its base."""
        source = self._coloured(hero, side) or f"{hero.icon} {theme.SIDE[side]}"
        return hashlib.sha256((source + svg.shipped(f"signs/{side}")).encode()).hexdigest()[:8]

    def _coloured(self, hero: Hero, side: Side) -> str:
        swaps = dict(zip(theme.SIDE_PAINTS["south"], theme.SIDE_PAINTS[side], strict=True))
        source = self._source(hero.id, hero.icon, hero.art)
        return _SOUTH_PAINTS.sub(lambda found: swaps[found[0].lower()], source)

    def _find_source(self, kind: str, icon: str, art: str | None) -> str:
        if art:
            try:
                return svg.read_hosts(Path(art))
            except svg.BadArt as error:
                log.warning("The art of %s, %s, is not used: %s", kind, art, error)
        try:
            drawing = svg.shipped(f"heroes/{kind}")
        except OSError:
            return ""
        # A drawing stands for one icon, so a host who chose another icon sees that instead.
        return drawing if f'data-icon="{icon}"' in drawing else ""
