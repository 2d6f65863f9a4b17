"""The small pictures that boards are pasted from: drawn smoothly once, then cached."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from PIL import Image, ImageDraw, ImageOps

from engine.board import Direction, Side
from engine.roster import Hero
from render import svg, theme
from render.figures import Figures
from render.layout import CELL, Point
from render.theme import INK, WHITE, Colour
from render.typeface import Typeface

Look = Literal["ready", "idle", "fallen"]

PLATE_HEIGHT: Final = 24
_FIGURE_WIDTH: Final = 66
_BASE_WIDTH: Final = 76
# A unit steps back from the edge that it faces, to leave room for its arrow.
_SETBACKS: Final[dict[Direction | None, Point]] = {
    "N": (0, 9),
    "E": (-8, 0),
    "S": (0, -7),
    "W": (8, 0),
    None: (0, 0),
}
TURNS: Final[dict[Direction, int]] = {"N": 0, "W": 90, "S": 180, "E": 270}
_TEXT_SHADES: Final = 5


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image | None = None


class Sprites:
    """Every cache is bounded, so memory stays flat however many names and figures pass."""

    def __init__(self) -> None:
        self.typeface = Typeface()
        self.figures = Figures(self.typeface)
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(theme.PALETTE)
        self._figure = lru_cache(64)(self.figures.draw)
        self._drawing = lru_cache(48)(lambda name, width: svg.rasterise(svg.shipped(name), width))
        self._ramp = lru_cache(64)(self._make_ramp)
        self.index = lru_cache(256)(self._index)
        self.token = lru_cache(256)(self._token)
        self.portrait = lru_cache(24)(self._portrait)
        self.wedge = lru_cache(8)(self._wedge)
        self.sign = lru_cache(64)(self._sign)
        self.lettered = lru_cache(64)(self._lettered)
        self.plate = lru_cache(512)(self._plate)
        # A player's name takes 10 KB, so with many matches a name stays for about one turn.
        self.text = lru_cache(1024)(self._text)
        self.composed = lru_cache(1536)(self._composed)

    def in_palette(self, picture: Image.Image, ground: Colour = theme.GRID) -> Sprite:
        """A palette has no half-transparent pixels, so edges are blended with `ground`."""
        flat = Image.new("RGB", picture.size, ground)
        flat.paste(picture, mask=picture)
        mask = picture.getchannel("A").point([0] * 80 + [255] * 176, "1")
        return Sprite(flat.quantize(palette=self._palette, dither=Image.Dither.NONE), mask)

    def base(self, side: Side, width: int) -> Image.Image:
        """What a figure stands on, in RGBA: a dark disc for south, a light square for north."""
        return self._drawing(f"signs/{side}", width)

    def _composed(self, make: Callable[..., Sprite], *details: Hashable) -> Sprite:
        """A sprite that another module puts together from these."""
        return make(self, *details)

    def _index(self, colour: Colour) -> int:
        red, green, blue = colour
        gaps = [(r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 for r, g, b in theme.COLOURS]
        return gaps.index(min(gaps))

    def _token(self, hero: Hero, side: Side, facing: Direction | None, look: Look) -> Sprite:
        """A figure on its side's base, the size of a tile."""
        picture = Image.new("RGBA", (CELL, CELL))
        east, down = _SETBACKS[facing]
        centre = CELL // 2 + east, CELL // 2 + down
        base = self.base(side, _BASE_WIDTH)
        figure = self._figure(hero, side, _FIGURE_WIDTH)
        if look == "idle":
            # Only the base is dimmed: a dimmed figure is hard to recognise.
            base = _darkened(base, theme.IDLE_SHADE)
        _overlay(picture, base, (CELL // 2 + east * 2 // 3, CELL // 2 + down * 2 // 3))
        _overlay(picture, figure, (centre[0], centre[1] - 3))
        if look == "fallen":
            alpha = picture.getchannel("A")
            picture = ImageOps.colorize(picture.convert("L"), INK, theme.MUTED, whitepoint=200)
            picture.putalpha(alpha)
        return self.in_palette(picture)

    def _portrait(self, hero: Hero, side: Side, size: int, paper: Colour) -> Sprite:
        """A larger figure on its base, for cards."""
        picture = Image.new("RGBA", (size, size))
        middle = size // 2
        _overlay(picture, self.base(side, size * 9 // 10), (middle, middle))
        _overlay(picture, self.figures.draw(hero, side, size * 19 // 20), (middle, middle))
        return self.in_palette(picture, paper)

    def _wedge(self, facing: Direction, best: bool) -> Sprite:
        drawing = svg.shipped("signs/best-facing" if best else "signs/facing")
        return self.in_palette(svg.rasterise(drawing, CELL).rotate(TURNS[facing]))

    def _sign(self, name: str, size: int, text: str = "", ground: Colour = theme.GRID) -> Sprite:
        """One of `art/signs`, with a figure written on it if there is one."""
        picture = self._drawing(f"signs/{name}", size).copy()
        if text:
            font = self.typeface.text(size * (17 if len(text) == 1 else 11) // 16)
            ImageDraw.Draw(picture).text((size / 2, size / 2 - 1), text, theme.GOLD, font, "mm")
        return self.in_palette(picture, ground)

    def _lettered(self, name: str, size: int, letters: str, height: int) -> Sprite:
        """A sign with the letters of its holds under it."""
        font = self.typeface.text(27)
        width = max(size, round(font.getlength(letters)) + 4)
        picture = Image.new("RGBA", (width, height))
        pen, icon = ImageDraw.Draw(picture), self._drawing(f"signs/{name}", min(size, height - 17))
        pen.rounded_rectangle((0, 0, width - 1, height - 1), 6, INK)
        picture.alpha_composite(icon, ((width - icon.width) // 2, 0))
        pen.text((width / 2, height - 1), letters, theme.STATUSES.get(name, WHITE), font, "ms")
        return self.in_palette(picture)

    def _plate(self, text: str, fill: Colour, ink: Colour) -> Sprite:
        """A number on a label. With a sign or without, two of them fit across a tile."""
        room = 32 if text.isdigit() else 40
        fonts = [self.typeface.text(size) for size in (31, 29, 27, 24, 20, 17)]
        font = next((font for font in fonts if font.getlength(text) <= room + 2), fonts[-1])
        size = max(22, round(font.getlength(text)) + (2 if fill == INK else 4)), PLATE_HEIGHT
        letters, mask = Image.new("L", size), Image.new("1", size)
        box = 0, 0, size[0] - 1, size[1] - 1
        ImageDraw.Draw(mask).rounded_rectangle(box, 4, 1)
        ImageDraw.Draw(letters).text((size[0] / 2, size[1] - 2), text, 255, font, "ms")
        image = self._colour(letters, ink, fill)
        ImageDraw.Draw(image).rounded_rectangle(box, 4, outline=self.index(INK))
        return Sprite(image, mask)

    def _text(self, text: str, size: int, ink: Colour, paper: Colour, width: int) -> Sprite:
        text = self.typeface.fit(self.typeface.drawable(text), size, width)
        font = self.typeface.text(size)
        letters = Image.new("L", (int(font.getlength(text)) + 2, size * 9 // 8))
        ImageDraw.Draw(letters).text((1, size * 7 // 8), text, 255, font, "ls")
        return Sprite(self._colour(letters, ink, paper))

    def _colour(self, letters: Image.Image, ink: Colour, paper: Colour) -> Image.Image:
        """Grey letters in the palette. A table is many times faster than `in_palette`."""
        return Image.frombytes(
            "P", letters.size, letters.tobytes().translate(self._ramp(ink, paper))
        )

    def _make_ramp(self, ink: Colour, paper: Colour) -> bytes:
        last = _TEXT_SHADES - 1
        shades = [self.index(theme.blend(paper, ink, step / last)) for step in range(last + 1)]
        return bytes(shades[round(level * last / 255)] for level in range(256))


def _overlay(picture: Image.Image, layer: Image.Image, centre: Point) -> None:
    picture.alpha_composite(layer, (centre[0] - layer.width // 2, centre[1] - layer.height // 2))


def _darkened(picture: Image.Image, share: float) -> Image.Image:
    dark = Image.new("RGBA", picture.size, INK)
    dark.putalpha(picture.getchannel("A"))
    return Image.blend(picture, dark, share)
