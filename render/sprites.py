"""The small pictures that boards are pasted from: drawn smoothly once, then cached."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from PIL import Image, ImageDraw, ImageOps

from engine.board import Direction, Side
from engine.roster import Hero
from render import portraits, svg, theme
from render.badges import ARROW_WIDTH, NUMBER_HEIGHT, SIZES, lay_out
from render.figures import Figures
from render.layout import Point
from render.theme import INK, Colour
from render.typeface import Typeface

Look = Literal["ready", "idle", "fallen"]

_RIM: Final = 4
TURNS: Final[dict[Direction, int]] = {"N": 0, "W": 90, "S": 180, "E": 270}
_DITHERED_FROM: Final = 100
"""A photograph this wide would show bands in the palette's few colours."""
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
        self._head = lru_cache(128)(self._draw_head)
        self.drawing = lru_cache(48)(lambda name, width: svg.rasterise(svg.shipped(name), width))
        self._ramp = lru_cache(64)(self._make_ramp)
        self.index = lru_cache(256)(self._index)
        self.places = lru_cache(1024)(lay_out)
        self.token = lru_cache(512)(self._token)
        self.portrait = lru_cache(24)(self._portrait)
        self.arrow = lru_cache(16)(self._arrow)
        self.sign = lru_cache(192)(self._sign)
        self.letter = lru_cache(64)(self._letter)
        self.plate = lru_cache(512)(self._plate)
        self.text = lru_cache(512)(self._text)
        self.composed = lru_cache(1536)(self._composed)

    def in_palette(
        self, picture: Image.Image, ground: Colour = theme.TAKEN, *, dither: bool = False
    ) -> Sprite:
        """A palette has no half-transparent pixels, so edges are blended with `ground`."""
        flat = Image.new("RGB", picture.size, ground)
        flat.paste(picture, mask=picture)
        mask = picture.getchannel("A").point([0] * 80 + [255] * 176, "1")
        method = Image.Dither.FLOYDSTEINBERG if dither else Image.Dither.NONE
        return Sprite(flat.quantize(palette=self._palette, dither=method), mask)

    def base(self, side: Side, width: int) -> Image.Image:
        """What a figure stands on, in RGBA: a dark disc for south, a light square for north."""
        return self.drawing(f"signs/{side}", width)

    def _composed(self, make: Callable[..., Sprite], *details: Hashable) -> Sprite:
        """A sprite that another module puts together from these."""
        return make(self, *details)

    def _index(self, colour: Colour) -> int:
        red, green, blue = colour
        gaps = [(r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 for r, g, b in theme.COLOURS]
        return gaps.index(min(gaps))

    def _token(self, hero: Hero, side: Side, size: int, look: Look) -> Sprite:
        shade = theme.IDLE_SHADE if look == "idle" else 0
        own = portraits.framed(hero.portrait, side, size) if hero.portrait else None
        picture = _darkened(own, shade) if own else self._face(hero, side, size, shade)
        if look == "fallen":
            alpha = picture.getchannel("A")
            picture = ImageOps.colorize(picture.convert("L"), INK, theme.MUTED, whitepoint=200)
            picture.putalpha(alpha)
        return self.in_palette(picture)

    def _face(self, hero: Hero, side: Side, size: int, shade: float) -> Image.Image:
        """The hero's face inside its side's shape. The rim is left whole."""
        # Only the base is dimmed: a dimmed figure is hard to recognise.
        picture = _darkened(self.base(side, size), shade)
        inside = self.base(side, size - 2 * _RIM)
        face = Image.new("RGBA", inside.size)
        # Small tokens scale a tile's largest, which is quicker than drawing the SVG again.
        head = self._head(hero, side, max(size, SIZES[0][0]))
        face.paste(head.resize(inside.size, Image.Resampling.LANCZOS), mask=inside)
        _overlay(picture, face, (size // 2, size // 2))
        return picture

    def _draw_head(self, hero: Hero, side: Side, token: int) -> Image.Image:
        """What a token this wide shows of a figure."""
        *centre, width = self.figures.face(hero)
        figure, size = self.figures.draw(hero, side, round(token / width)), token - 2 * _RIM
        x, y = (round(it * figure.width) - size // 2 for it in centre)
        return figure.crop((x, y, x + size, y + size))

    def _portrait(self, hero: Hero, side: Side, size: int, paper: Colour) -> Sprite:
        """A larger figure on its base, for cards."""
        if hero.portrait and (own := portraits.framed(hero.portrait, side, size)):
            return self.in_palette(own, paper, dither=size >= _DITHERED_FROM)
        picture = Image.new("RGBA", (size, size))
        middle = size // 2
        _overlay(picture, self.base(side, size * 9 // 10), (middle, middle))
        _overlay(picture, self.figures.draw(hero, side, size * 19 // 20), (middle, middle))
        return self.in_palette(picture, paper)

    def _arrow(self, facing: Direction, best: bool, length: int) -> Sprite:
        drawing = self.drawing("signs/best-facing" if best else "signs/facing", ARROW_WIDTH)
        return self.in_palette(
            drawing.resize((ARROW_WIDTH, length)).rotate(TURNS[facing], expand=True)
        )

    def _sign(self, name: str, size: int, text: str = "", ground: Colour = theme.TAKEN) -> Sprite:
        """One of `art/signs`, with a figure written on it if there is one."""
        picture = self.drawing(f"signs/{name}", size).copy()
        if text:
            font = self.typeface.text(size * (17 if len(text) == 1 else 11) // 16)
            ImageDraw.Draw(picture).text((size / 2, size / 2 - 1), text, INK, font, "mm")
        return self.in_palette(picture, ground)

    def _letter(self, letter: str, size: int, ink: Colour) -> Sprite:
        picture = Image.new("RGBA", (size, size))
        pen, font = ImageDraw.Draw(picture), self.typeface.text(size * 5 // 4)
        pen.rounded_rectangle((0, 0, size - 1, size - 1), 4, INK)
        pen.text((size / 2, size - 2), letter, ink, font, "ms")
        return self.in_palette(picture)

    def _plate(self, text: str, fill: Colour, ink: Colour) -> Sprite:
        """A number on a label. A long one is drawn narrower, but no lower."""
        font = self.typeface.text(28)
        letters = Image.new("L", (max(20, round(font.getlength(text)) + 1), NUMBER_HEIGHT))
        ImageDraw.Draw(letters).text((letters.width / 2, NUMBER_HEIGHT - 1), text, 255, font, "ms")
        size = min(letters.width, 24 if text.isdigit() else 29), NUMBER_HEIGHT
        mask = Image.new("1", size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), 3, 1)
        return Sprite(self._colour(letters.resize(size), ink, fill), mask)

    def _text(self, text: str, size: int, ink: Colour, paper: Colour, width: int) -> Sprite:
        text = self.typeface.fit(self.typeface.drawable(text), size, width)
        return Sprite(self._colour(self.typeface.letters(text, size), ink, paper))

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
