"""A palette picture, and the few strokes that all drawings are made of."""

import io
import math
import zlib
from collections.abc import Sequence
from typing import Final, Literal

from PIL import Image, ImageDraw

from render import theme
from render.sprites import Sprite, Sprites
from render.theme import INK, PAPER, WHITE, Colour

Point = tuple[int, int]
PNG_OPTIONS: Final = {"compress_level": 1, "compress_type": zlib.Z_RLE}
"""Flat colours are long runs, so looking for nothing else is fastest."""


class Canvas:
    def __init__(self, sprites: Sprites, image: Image.Image) -> None:
        self.sprites = sprites
        self.image = image
        self._pen = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, sprites: Sprites, width: int, height: int) -> "Canvas":
        image = Image.new("P", (width, height), sprites.index(PAPER))
        image.putpalette(theme.PALETTE)
        return cls(sprites, image)

    def put(self, sprite: Sprite, centre: Point) -> None:
        image = sprite.image
        corner = centre[0] - image.width // 2, centre[1] - image.height // 2
        self.image.paste(image, corner, sprite.mask)

    def write(
        self,
        text: str,
        at: Point,
        size: int,
        *,
        align: Literal["left", "centre", "right"] = "left",
        ink: Colour = WHITE,
        paper: Colour = PAPER,
        width: int = 2000,
    ) -> int:
        """Write one line, centred on `at`'s height and cut to `width`. Returns its width."""
        sprite = self.sprites.text(text, size, ink, paper, width)
        half = sprite.image.width // 2
        self.put(sprite, (at[0] + {"left": half, "centre": 0, "right": -half}[align], at[1]))
        return sprite.image.width

    def fill(self, box: tuple[int, int, int, int], colour: Colour, radius: int = 0) -> None:
        self._pen.rounded_rectangle(box, radius, self.sprites.index(colour))

    def dot(self, centre: Point, radius: int, colour: Colour) -> None:
        self._pen.circle(centre, radius, self.sprites.index(colour))

    def line(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        self._pen.line(points, self.sprites.index(colour), width, "curve")

    def cord(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        """A line with a dark edge, which shows on any ground."""
        self.line(points, INK, width + 4)
        self.line(points, colour, width)

    def arrow(self, points: Sequence[Point], colour: Colour, short: int = 0) -> None:
        """A cord with a head, which stops `short` of the last point."""
        (x0, y0), (x1, y1) = points[-2:]
        length = math.hypot(x1 - x0, y1 - y0) or 1
        dx, dy = (x1 - x0) / length, (y1 - y0) / length

        def back(along: int, across: int = 0) -> Point:
            return round(x1 - dx * along - dy * across), round(y1 - dy * along + dx * across)

        self.cord([*points[:-1], back(short + 20)], colour, 8)
        head = back(short), back(short + 24, 14), back(short + 24, -14)
        self._pen.polygon(head, self.sprites.index(colour), self.sprites.index(INK))

    def png(self) -> bytes:
        buffer = io.BytesIO()
        self.image.save(buffer, "PNG", **PNG_OPTIONS)
        return buffer.getvalue()
