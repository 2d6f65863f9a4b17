"""One unit on its tile: token, facing, and the signs round its edge."""

from collections.abc import Sequence
from typing import Final

from engine import Game, Unit
from engine.board import Direction
from render import theme
from render.canvas import Canvas, Point
from render.sprites import CELL, Sprite
from render.theme import GOLD, INK, WHITE

_CORNERS: Final[dict[Direction, tuple[Point, ...]]] = {
    "N": ((1, 1), (-1, 1), (1, -1), (-1, -1)),
    "S": ((1, -1), (-1, -1), (1, 1), (-1, 1)),
    "E": ((1, 1), (-1, -1), (-1, 1), (1, -1)),
    "W": ((1, 1), (1, -1), (-1, -1), (-1, 1)),
}


def signs_of(game: Game, unit: Unit) -> list[str]:
    """The unit's statuses, and `focus` if it holds anyone."""
    if not game.holds:
        return []
    return [*(["focus"] if game.held_by(unit.at) else []), *game.statuses(unit.at)]


def places(unit: Unit, signs: Sequence[str]) -> dict[str, Point]:
    """Where each sign goes, as a direction from the tile's centre.

    HP keeps to the right, so that neighbours' numbers never run together, and clear of the
    facing. A barrier is the tile itself, and takes no place. A tag gets a corner only if one is
    left: the position matters more than its past.
    """
    hp, *free = _CORNERS[unit.facing or "N"]
    wanted = ["rest"] * bool(unit.rest) + [sign for sign in signs if sign != "barrier"]
    if len(wanted) < len(free):
        wanted.append("tag")
    flanks = [(-1, 0), (1, 0)] if unit.facing not in ("E", "W") else [(0, -1), (0, 1)]
    return {"hp": hp} | dict(zip(wanted, free + flanks, strict=False))


def draw_token(canvas: Canvas, centre: Point, unit: Unit, signs: Sequence[str]) -> None:
    if "barrier" in signs:
        # The whole tile, since an outline is lost among cords and badges.
        canvas.put(canvas.sprites.ground("", theme.BARRIER), centre)
    dim = bool(unit.rest) or "paralyse" in signs
    canvas.put(canvas.sprites.token(unit.side, unit.hero.icon, dim), centre)


def draw_signs(
    canvas: Canvas, centre: Point, unit: Unit, signs: Sequence[str], tag: Sprite | None = None
) -> None:
    """`tag` is a plate that tells what the last turn did to the unit."""
    sprites = canvas.sprites
    if unit.facing:
        canvas.put(sprites.wedge(unit.facing), centre)
    for sign, (east, down) in places(unit, signs).items():
        sprite: Sprite | None
        if sign == "hp":
            sprite = sprites.plate(str(unit.hp), INK, WHITE)
        elif sign == "rest":
            sprite = sprites.plate(str(unit.rest), GOLD, INK, True)
        else:
            sprite = tag if sign == "tag" else sprites.badge(sign)
        if sprite:
            # A tag spills over the tile's edge rather than over the facing.
            width = min(sprite.image.width, 28) if sign == "tag" else sprite.image.width
            x = centre[0] + east * (CELL - width) // 2
            y = centre[1] + down * (CELL - sprite.image.height) // 2
            canvas.put(sprite, (x, y))
