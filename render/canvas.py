"""A picture in the shared palette, and the few ways of drawing on it."""

import math
from collections.abc import Sequence
from typing import Final, Literal

from PIL import Image, ImageDraw

from render import png, theme
from render.layout import CELL, Box, Point
from render.sprites import Sprite, Sprites
from render.theme import INK, PAPER, WHITE, Colour

_OPAQUE: Final = bytes(index != theme.TRANSPARENT for index in range(256))


class Canvas:
    def __init__(self, sprites: Sprites, image: Image.Image, rows: bytearray | None = None) -> None:
        """`rows` is the memory of an image that was made on `png.padded_rows`."""
        self.sprites = sprites
        self.image = image
        self._rows = rows
        self._pen = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, sprites: Sprites, width: int, height: int) -> "Canvas":
        image = Image.new("P", (width, height), sprites.index(PAPER))
        image.putpalette(theme.PALETTE)
        return cls(sprites, image)

    @classmethod
    def clear(cls, sprites: Sprites, width: int = CELL, height: int = CELL) -> "Canvas":
        """A see-through canvas, by default of a tile's size, to be turned into a sprite."""
        return cls(sprites, Image.new("P", (width, height), theme.TRANSPARENT))

    def copy(self) -> "Canvas":
        """The copy is drawn straight on a PNG's rows, which saves copying a megabyte twice."""
        rows, size = bytearray(self._rows or png.padded_rows(self.image)), self.image.size
        image = Image.frombuffer("P", size, rows, "raw", "P", size[0] + 1, 1)
        image.readonly = 0
        image.putpalette(theme.PALETTE)
        return Canvas(self.sprites, image, rows)

    def as_sprite(self) -> Sprite:
        opaque = self.image.tobytes().translate(_OPAQUE)
        return Sprite(self.image, Image.frombytes("1", self.image.size, opaque, "raw", "1;8"))

    def paste(self, sprite: Sprite, corner: Point) -> None:
        # `Image.paste` spends longer on checking its arguments than on a tile's pixels.
        (left, top), (width, height) = corner, sprite.image.size
        masks = [sprite.mask.im] if sprite.mask else []
        self.image.im.paste(sprite.image.im, (left, top, left + width, top + height), *masks)

    def put(self, sprite: Sprite, centre: Point) -> None:
        width, height = sprite.image.size
        self.paste(sprite, (centre[0] - width // 2, centre[1] - height // 2))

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
        smallest: int | None = None,
    ) -> int:
        """Write one line, centred on `at`'s height. Returns its width.

        A line over `width` shrinks as far as the size `smallest`, and is then cut.
        """
        if smallest:
            length = self.sprites.typeface.text(size).getlength(text)
            size = max(smallest, min(size, int(size * width / (length + 8)) // 2 * 2))
        sprite = self.sprites.text(text, size, ink, paper, width)
        half = sprite.image.width // 2
        self.put(sprite, (at[0] + {"left": half, "centre": 0, "right": -half}[align], at[1]))
        return sprite.image.width

    def fill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        left, top, right, bottom = box
        inside, index = (left, top, right - 1, bottom - 1), self.sprites.index(colour)
        if radius:
            self._pen.rounded_rectangle(inside, radius, index)
        elif right > left:
            self._pen.rectangle(inside, index)

    def frame(self, box: Box, colour: Colour, width: int) -> None:
        left, top, right, bottom = box
        self._pen.rectangle(
            (left, top, right - 1, bottom - 1), None, self.sprites.index(colour), width
        )

    def dot(self, centre: Point, radius: int, colour: Colour) -> None:
        self._pen.circle(centre, radius, self.sprites.index(colour))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._pen.polygon(points, self.sprites.index(colour))

    def line(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        # Dots round the bends. Pillow's own joints are worked out in Python, and are slow.
        self._pen.line(points, self.sprites.index(colour), width)
        for bend in points[1:-1]:
            self.dot(bend, width // 2, colour)

    def dashes(self, start: Point, end: Point, colour: Colour) -> None:
        """Bright dashes on a dark line, which show on any ground."""
        self.line([start, end], INK, 9)
        steps = 3 * max(1, round(math.dist(start, end) / 22))
        for step in range(0, steps, 3):
            dash = [between(start, end, share / steps) for share in (step + 0.5, step + 2.5)]
            self.line(dash, colour, 5)

    def arrow(self, points: Sequence[Point], colour: Colour, short: int = 0) -> None:
        """A line with a head and a dark edge, which stops `short` of the last point."""
        (x0, y0), (x1, y1) = points[-2:]
        length = math.hypot(x1 - x0, y1 - y0) or 1
        dx, dy = (x1 - x0) / length, (y1 - y0) / length

        def back(along: int, across: int = 0) -> Point:
            return round(x1 - dx * along - dy * across), round(y1 - dy * along + dx * across)

        # The head is barbed, so that it is not taken for a unit's facing.
        shaft = [*points[:-1], back(short + 16)]
        head = [back(short), back(short + 27, 15), back(short + 20), back(short + 27, -15)]
        self.line(shaft, INK, 13)
        self.line([*head, *head[:2]], INK, 5)
        self.line(shaft, colour, 8)
        self.polygon(head, colour)

    def png(self, *, tight: bool = False) -> bytes:
        return png.encode(self.image, self._rows, tight=tight)


def between(start: Point, end: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return x, y
