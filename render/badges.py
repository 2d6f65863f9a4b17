"""Lays out one tile: the token and its arrow, and a place beside them for each badge.

Nothing overlaps. The token is as large as the unit's badges let it be.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.board import Direction
from render.layout import CELL, Box

NEAR: Final = 1
FAR: Final = CELL - 1
"""All lies between these two, which leaves a line of grass between neighbours."""
ARROW_LENGTH: Final = 21
ARROW_WIDTH: Final = 28
NUMBER_HEIGHT: Final = 21
SIZES: Final = ((57, 25), (53, 25), (53, 22), (53, 20), (53, 19), (42, 20), (42, 19))
"""The widths of a token and of a badge, in the order in which they are tried."""
SMALLEST: Final = SIZES[-1][0]


class Places(NamedTuple):
    token: Box
    arrow: Box | None
    hp: Box
    badges: tuple[Box, ...]


def lay_out(facing: Direction | None, hp_width: int, widths: Sequence[int]) -> Places:
    """`widths` has the width of each badge that is a number, and 0 for each that is square.

    If even the smallest size has no room for them all, the last ones get no place.
    """
    hp = FAR - hp_width, FAR - NUMBER_HEIGHT, FAR, FAR
    for token_width, badge in SIZES:
        token, arrow = _token_and_arrow(facing, token_width)
        if not (facing or widths):
            token = _moved(token, (CELL - token_width) // 2 - NEAR, 2 if hp_width else 12)
        taken = [box for box in (token, arrow, hp) if box]
        placed: list[Box] = []
        # Beside a sideways arrow a status would seem to be the neighbour's, so a number goes there.
        in_a_row = facing in ("E", "W") and token_width > SMALLEST
        numbers_on_top = facing in ("E", "W", "S") and token_width > SMALLEST
        for width in widths:
            size = (width, NUMBER_HEIGHT) if width else (badge, badge)
            from_top = numbers_on_top if width else not in_a_row
            if not (box := _free_box(size, [*taken, *placed], from_top=from_top)):
                break
            # Smaller badges in one row are read better than a large one astray.
            if in_a_row and not width and box[1] < token[3] and badge > SIZES[-1][1]:
                break
            placed.append(box)
        if len(placed) == len(widths):
            break
    return Places(token, arrow, hp, tuple(placed))


def _token_and_arrow(facing: Direction | None, size: int) -> tuple[Box, Box | None]:
    """They keep to the top left, and leave room for a badge beside the arrow.

    Opposite arrows are out of line, so two that face each other do not merge into one shape.
    """
    if size > SMALLEST:
        length, shift = ARROW_LENGTH, SIZES[0][1]
        inset = FAR - NEAR - size
    else:
        length = inset = FAR - NEAR - NUMBER_HEIGHT - size
        shift = size - ARROW_WIDTH
    # On a crowded tile, badges stand beside an arrow that points up, and the HP bar gives way.
    above = length if size == SIZES[0][0] else inset
    left, top = NEAR + inset * (facing == "W"), NEAR + above * (facing == "N")
    right, bottom = left + size, top + size
    arrows: dict[Direction | None, Box] = {
        "N": (left, top - length, left + ARROW_WIDTH, top),
        "S": (shift, bottom, shift + ARROW_WIDTH, bottom + length),
        "E": (right, top + shift, right + length, top + shift + ARROW_WIDTH),
        "W": (left - length, top, left, top + ARROW_WIDTH),
    }
    return (left, top, right, bottom), arrows.get(facing)


def _free_box(size: tuple[int, int], taken: Sequence[Box], *, from_top: bool) -> Box | None:
    """The first free place, row by row from the top or from the bottom."""
    width, height = size
    lefts = sorted({NEAR, *(box[2] for box in taken)})
    if from_top:
        tops = sorted({NEAR, *(box[3] for box in taken)})
    else:
        tops = sorted({FAR - height, *(box[1] - height for box in taken)}, reverse=True)
    boxes = ((x, y, x + width, y + height) for y in tops for x in lefts)
    inside = (box for box in boxes if min(box) >= NEAR and max(box) <= FAR)
    return next((box for box in inside if not any(overlap(box, it) for it in taken)), None)


def _moved(box: Box, east: int, down: int) -> Box:
    return box[0] + east, box[1] + down, box[2] + east, box[3] + down


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
