"""Looking at pictures as a player on a phone does."""

import io

from PIL import Image, ImageChops

from engine import TILES
from engine.maps import WHOLE_BOARD
from render.ground import box_of
from render.layout import CELL, Layout
from render.scene import Scene


def opened(data):
    return Image.open(io.BytesIO(data))


def draw(renderer, game, **marks):
    return opened(renderer.render(Scene(game, **marks))).convert("RGB")


def tile_of(image, tile, flipped=False, on=WHOLE_BOARD, window=()):
    return image.crop(box_of(Layout(on, window, flipped).centre(TILES[tile])))


def on_a_phone(image, tile):
    """The tile as grey pixels of a picture 300 px wide."""
    side = round(CELL * 300 / image.width)
    return tile_of(image, tile).resize((side, side)).convert("L")


def plainly_differ(one, other):
    return sum(gap > 48 for gap in ImageChops.difference(one, other).tobytes()) >= 12


def all_differ(tiles):
    return all(plainly_differ(tile, other) for n, tile in enumerate(tiles) for other in tiles[:n])
