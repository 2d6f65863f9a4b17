"""Finds each of a unit's badges a place on its tile, so that none hides another."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from render.layout import CELL, Box
from render.sprites import Sprite

BADGE: Final = 28


class Badge(NamedTuple):
    """A badge in each of its forms, from the one that says most to the one that fits best.

    An optional badge repeats what the tile shows anyway, and is left out if there is no room.
    """

    name: str
    lettered: Sequence[Sprite]
    plain: Sprite
    small: Sprite
    optional: bool = False


def place(badges: Sequence[Badge], taken: Sequence[Box]) -> dict[str, tuple[Sprite, Box]]:
    """Rest has the top left corner, and the others begin at the top right.

    On a crowded tile the badges lose their letters, and then shrink.
    """
    choices: tuple[Callable[[Badge], Sequence[Sprite]], ...] = (
        lambda badge: (*badge.lettered, badge.plain),
        lambda badge: (badge.plain,),
        lambda badge: (badge.small,),
    )
    placed: dict[str, tuple[Sprite, Box]] = {}
    for forms_of in choices:
        placed, boxes = {}, list(taken)
        for badge in sorted(badges, key=lambda badge: badge.optional):
            spots = _spots(forms_of(badge), boxes, from_left=badge.name == "rest")
            if spot := next(spots, None):
                placed[badge.name] = spot
                boxes.append(spot[1])
        if all(badge.name in placed or badge.optional for badge in badges):
            break
    return placed


def _spots(
    forms: Sequence[Sprite], taken: Sequence[Box], from_left: bool
) -> Iterator[tuple[Sprite, Box]]:
    """Free boxes: down the tile's sides first, since the hero's face is in the middle."""
    for sprite in forms:
        width, height = sprite.image.size
        sides = (0, CELL - width) if from_left else (CELL - width, 0)
        tops = sorted({0, *(box[3] for box in taken if box[3] + height <= CELL)})
        corners = [(left, top) for top in tops for left in sides]
        if width <= BADGE and height <= BADGE:
            inner = (width, CELL - 2 * width) if width < BADGE else ((CELL - width) // 2,)
            corners += [(left, top) for top in tops for left in inner]
        for left, top in corners:
            box = left, top, left + width, top + height
            if not any(overlap(box, other) for other in taken):
                yield sprite, box


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
