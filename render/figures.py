"""Heroes' figures: the host's own SVG, or else the shipped drawing, an icon or an initial."""

import hashlib
import logging
import re
from contextlib import closing, suppress
from functools import lru_cache
from typing import Final

from PIL import Image, ImageDraw

from engine.board import Side
from engine.roster import Hero
from render import host_art, svg, theme
from render.host_art import BadArt, HostArt
from render.typeface import Typeface

log = logging.getLogger(__name__)

_MIDDLE: Final = 50, 42, 80
"""Stands for `data-face` in a figure that does not say where its face is."""


def art_problem(hero: Hero) -> BadArt | None:
    """Why the hero's `art` cannot be drawn, if it has one and it cannot."""
    try:
        if hero.art:
            with closing(HostArt()) as art:
                art.draw(hero.art)
    except BadArt as problem:
        return problem
    return None


class Figures:
    """A host's file is drawn once, so a change to it shows after a restart."""

    def __init__(self, typeface: Typeface) -> None:
        self._typeface = typeface
        self._host_art = HostArt()
        self._own = lru_cache(64)(self._draw_own)
        self.digest = lru_cache(128)(_digest)

    def draw(self, hero: Hero, side: Side, width: int) -> Image.Image:
        """The figure in RGBA, 0.84 times as high as it is wide."""
        size = width, round(width * 0.84)
        if hero.art and (own := self._own(hero.art)):
            return own[side].resize(size, Image.Resampling.LANCZOS)
        if source := _shipped(hero, side):
            return svg.rasterise(source, width)
        picture, typeface = Image.new("RGBA", size), self._typeface
        glyph = typeface.icon(hero.icon) if hero.icon else typeface.drawable(hero.name)[:1].upper()
        ImageDraw.Draw(picture).text(
            (picture.width / 2, picture.height / 2),
            glyph or "?",
            theme.blend(theme.SIDE[side], theme.WHITE, 0.8),
            (typeface.icons if hero.icon else typeface.text)(width * 5 // 8),
            "mm",
            stroke_width=max(2, width // 28),
            stroke_fill=theme.INK,
        )
        return picture

    def face(self, hero: Hero) -> tuple[float, float, float]:
        """The centre and the width of what a token shows, in shares of the figure's width."""
        found = not hero.art and re.search(r'data-face="([\d ]+)"', _shipped(hero, "south"))
        x, y, width = map(int, found[1].split()) if found else _MIDDLE
        return x / 100, y / 100, width / 100

    def _draw_own(self, path: str) -> dict[Side, Image.Image] | None:
        try:
            return self._host_art.draw(path)
        except BadArt as problem:
            log.warning("%s is not used (%s); `blightwood check` says more", path, problem.reason)
            return None


def _digest(hero: Hero, side: Side) -> str:
    """Eight hex digits, made from the SVG text of the figure and its base."""
    source = _shipped(hero, side) or f"{hero.icon or hero.name} {theme.SIDE[side]}"
    digest = hashlib.sha256((source + svg.shipped(f"signs/{side}")).encode())
    with suppress(BadArt):
        digest.update(host_art.read(hero.art) if hero.art else b"")
    return digest.hexdigest()[:8]


def _shipped(hero: Hero, side: Side) -> str:
    try:
        drawing = svg.shipped(f"heroes/{hero.id}")
    except OSError:
        return ""
    # A shipped drawing is used only with the hero's shipped icon. A changed icon replaces it.
    return svg.in_colours_of(side, drawing) if f'data-icon="{hero.icon}"' in drawing else ""
