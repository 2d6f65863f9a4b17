"""The small pictures that boards are pasted from: drawn smoothly once, then cached."""

from functools import lru_cache
from typing import Final, NamedTuple

from PIL import Image, ImageDraw

from engine.board import Direction, Side
from render import theme
from render.theme import INK, WHITE, Colour
from render.typeface import Typeface

CELL: Final = 88
BADGE: Final = 34
_SMOOTH: Final = 3
_TURNS: Final[dict[Direction, int]] = {"N": 0, "W": 90, "S": 180, "E": 270}


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image | None = None


class Sprites:
    """Every cache is bounded, so memory stays flat however many names and figures pass."""

    def __init__(self) -> None:
        self.typeface = Typeface()
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(theme.PALETTE)
        self.index = lru_cache(128)(self._index)
        self.ground = lru_cache(512)(self._ground)
        self.token = lru_cache(256)(self._token)
        self.wedge = lru_cache(4)(self._wedge)
        self.badge = lru_cache(16)(self._badge)
        self.plate = lru_cache(512)(self._plate)
        self.icon = lru_cache(16)(self._icon)
        self.text = lru_cache(768)(self._text)

    def match(self, picture: Image.Image) -> Image.Image:
        """An RGB picture in the shared palette."""
        return picture.quantize(palette=self._palette, dither=Image.Dither.NONE)

    def _index(self, colour: Colour) -> int:
        return self.match(Image.new("RGB", (1, 1), colour)).tobytes()[0]

    def _ground(self, label: str, colour: Colour, hatched: bool = False) -> Sprite:
        picture = Image.new("RGB", (CELL, CELL), colour)
        pen = ImageDraw.Draw(picture)
        if hatched:
            for x in range(0, 2 * CELL + 1, CELL // 4):
                pen.line((x + 4, -4, x - CELL - 4, CELL + 4), theme.TINTS["target"], 6)
        plain = colour in theme.GROUNDS and not hatched
        ink = theme.blend(colour, WHITE, 0.3 if plain else 0.8)
        pen.text((CELL / 2, CELL / 2), label, ink, self.typeface.text(30), "mm")
        if colour in (theme.TINTS[tint] for tint in ("blow", "aid", "target")):
            # Red and yellow grounds look alike to many eyes, so an attack's is also framed.
            pen.rectangle(
                (1, 1, CELL - 2, CELL - 2), outline=theme.blend(colour, WHITE, 0.6), width=3
            )
        if colour not in theme.GROUNDS:
            pen.rectangle((0, 0, CELL - 1, CELL - 1), outline=theme.blend(colour, INK, 0.4))
        return Sprite(self.match(picture))

    def _token(self, side: Side, icon: str, dim: bool) -> Sprite:
        picture, pen = _sheet(CELL, CELL)
        fill, ink = theme.SIDE[side], theme.SIDE_INK[side]
        if dim:
            fill = theme.blend(fill, INK, 0.4 if side == "south" else 0.2)
        if side == "south":
            # In greyscale the disc is as dark as the board, so it has a light rim.
            pen.ellipse(_box(10, 10, CELL - 10, CELL - 10), INK)
            rim = theme.blend(theme.SIDE[side], WHITE, 0.6)
            pen.ellipse(_box(11, 11, CELL - 11, CELL - 11), fill, rim, 3 * _SMOOTH)
        else:
            pen.rounded_rectangle(_box(12, 12, CELL - 12, CELL - 12), 15, fill, INK, 2 * _SMOOTH)
        if icon:
            self._stamp(picture, icon, 48, ink)
        return self._finish(picture)

    def _wedge(self, facing: Direction) -> Sprite:
        picture, pen = _sheet(CELL, CELL)
        middle = CELL // 2
        pen.polygon(_box(middle, -4, middle + 23, 22, middle - 23, 22), INK)
        pen.polygon(_box(middle, 0, middle + 17, 19, middle - 17, 19), WHITE)
        return self._finish(picture.rotate(_TURNS[facing]))

    def _badge(self, sign: str) -> Sprite:
        icon, colour = theme.SIGNS[sign]
        picture, pen = _sheet(BADGE, BADGE)
        pen.ellipse(_box(7, 7, BADGE - 7, BADGE - 7), INK)
        self._stamp(picture, icon, {"poison": 42, "focus": 33}.get(sign, 34), colour, edge=3)
        return self._finish(picture)

    def _plate(self, text: str, fill: Colour, ink: Colour, round_: bool = False) -> Sprite:
        font = self.typeface.text((33 if text.isdigit() else 30) * _SMOOTH)
        width = (
            BADGE
            if round_
            else round(font.getlength(text) / _SMOOTH) + (6 if text.isdigit() else 9)
        )
        height = BADGE if round_ else 29
        picture, pen = _sheet(width, height)
        radius = (height // 2 if round_ else 5) * _SMOOTH
        edge = INK if text.isdigit() else WHITE
        pen.rounded_rectangle(
            _box(0, 0, width, height), radius, fill, edge, 2 * _SMOOTH if edge == WHITE else _SMOOTH
        )
        pen.text((picture.width / 2, picture.height / 2 + 10 * _SMOOTH), text, ink, font, "ms")
        return self._finish(picture)

    def _icon(self, name: str, size: int, colour: Colour) -> Sprite:
        picture, _ = _sheet(size, size)
        self._stamp(picture, name, size, colour)
        return self._finish(picture)

    def _text(self, text: str, size: int, ink: Colour, paper: Colour, width: int) -> Sprite:
        text = self.typeface.fit(self.typeface.drawable(text), size, width)
        font = self.typeface.text(size)
        picture = Image.new("RGB", (int(font.getlength(text)) + 2, size * 5 // 4), paper)
        ImageDraw.Draw(picture).text((1, picture.height / 2), text, ink, font, "lm")
        return Sprite(self.match(picture))

    def _stamp(
        self, picture: Image.Image, icon: str, size: int, colour: Colour, edge: int = 0
    ) -> None:
        centre, font = (picture.width / 2, picture.height / 2), self.typeface.icons(size * _SMOOTH)
        glyph, pen = self.typeface.icon(icon), ImageDraw.Draw(picture)
        pen.text(centre, glyph, colour, font, "mm", stroke_width=edge * _SMOOTH, stroke_fill=INK)

    def _finish(self, picture: Image.Image) -> Sprite:
        """A palette cannot blend, so the edge is smoothed against a typical ground."""
        small = picture.reduce(_SMOOTH)
        flat = Image.new("RGB", small.size, theme.GROUNDS[1])
        flat.paste(small, mask=small)
        mask = small.getchannel("A").point(lambda alpha: 255 * (alpha > 60), "1")
        return Sprite(self.match(flat), mask)


def _sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (width * _SMOOTH, height * _SMOOTH))
    return picture, ImageDraw.Draw(picture)


def _box(*lengths: float) -> tuple[float, ...]:
    return tuple(length * _SMOOTH for length in lengths)
