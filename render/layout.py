"""Where things are on the picture of the board, in pixels."""

from typing import Final

from engine.board import OPPOSITE, SIZE, Direction, Tile, coordinates, turned_round

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom. The last two are just outside the box."""

CELL: Final = 84
MARGIN: Final = 16
"""Phones crop a picture's edge, so nothing is drawn in the margin."""
BANNER: Final = 72
GAP: Final = 8

# `art/wood.svg` is drawn for this box, with the field 38 px from its left and 8 from its top.
WOOD: Final[Box] = MARGIN, MARGIN + BANNER + GAP, MARGIN + 972, MARGIN + BANNER + GAP + 974
LEFT: Final = WOOD[0] + 38
TOP: Final = WOOD[1] + 8
BOTTOM: Final = TOP + SIZE * CELL
WIDTH: Final = WOOD[2] + MARGIN
HEIGHT: Final = WOOD[3] + GAP + BANNER + MARGIN


def centre_of(tile: Tile, flipped: bool = False) -> Point:
    file, rank = coordinates(turned_round(tile) if flipped else tile)
    return LEFT + file * CELL + CELL // 2, BOTTOM - rank * CELL - CELL // 2


def as_seen(facing: Direction | None, flipped: bool) -> Direction | None:
    """The facing on the picture, where N is up."""
    return OPPOSITE[facing] if facing and flipped else facing
