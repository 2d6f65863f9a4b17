"""Finds each of a unit's badges a place on its tile, so that none hides another."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from render.layout import CELL, Box
from render.sprites import Sprite

BADGE: Final = 28


class Badge(NamedTuple):
    """A badge's sprites, from the largest to the smallest.

    An optional badge is left out if there is no room.
    """

    name: str
    lettered: Sequence[Sprite]
    plain: Sprite
    small: Sprite
    optional: bool = False


def place(
    badges: Sequence[Badge], taken: Sequence[Box], spared: Sequence[Box] = ()
) -> dict[str, tuple[Sprite, Box]]:
    """Rest has the top left corner, and the others begin at the top right.

    On a crowded tile the badges use the `spared` boxes too, lose their letters, and then shrink.
    """
    attempts: tuple[tuple[Callable[[Badge], Sequence[Sprite]], Sequence[Box]], ...] = (
        (lambda badge: (*badge.lettered, badge.plain), spared),
        (lambda badge: (*badge.lettered, badge.plain), ()),
        (lambda badge: (badge.plain,), ()),
        (lambda badge: (badge.small,), ()),
    )
    placed: dict[str, tuple[Sprite, Box]] = {}
    for forms_of, kept_clear in attempts:
        placed, boxes = {}, [*taken, *kept_clear]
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
    tops = sorted({0, *(box[3] for box in taken)})
    sides = (0, 1) if from_left else (1, 0)
    spots: list[tuple[int, float, Sprite]]
    spots = [(top, share, form) for top in tops for share in sides for form in forms[:-1]]
    spots += [(top, share, forms[-1]) for top in tops for share in sides]
    spots += [(top, share, forms[-1]) for top in tops for share in (1 / 3, 2 / 3, 1 / 2)]
    for top, share, form in spots:
        width, height = form.image.size
        left = round((CELL - width) * share)
        box = left, top, left + width, top + height
        if box[3] <= CELL and not any(overlap(box, other) for other in taken):
            yield form, box


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
