"""One unit on its tile: its token, facing, HP and badges. Nothing leaves the tile."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine import Unit
from engine.board import Direction
from render import theme
from render.badges import FAR, NEAR, SIZES, SMALLEST, overlap
from render.canvas import Canvas
from render.layout import CELL, Box, Point
from render.scene import Danger
from render.sprites import Look, Sprite, Sprites
from render.theme import GOLD, GREEN, INK, RED, WHITE

Badge = Sprite | Callable[[int], Sprite]
"""A number, or a square sign that can be drawn at any size."""


class Piece(Struct, frozen=True):
    """A unit and all that is shown on it."""

    unit: Unit
    # As seen on the picture.
    facing: Direction | None
    # Its statuses and `focus`, each with the letters of its holds, if holds are lettered.
    signs: tuple[tuple[str, str], ...] = ()
    # What the last turn did to it, and whether another unit died where it stands.
    hp_change: int = 0
    blocked: bool = False
    on_grave: bool = False
    # In a preview: it may yet block the blow.
    unsure: bool = False
    danger: Danger | None = None
    best_facing: bool = False


def draw_piece(canvas: Canvas, centre: Point, piece: Piece) -> None:
    # Without its tile, a piece is a cache key that many boards share.
    anywhere = replace(piece, unit=replace(piece.unit, at=0, facing=None))
    canvas.put(canvas.sprites.composed(_sprite, anywhere), centre)


def parts_of(sprites: Sprites, piece: Piece) -> dict[str, tuple[Sprite, Box]]:
    """All that is drawn of a piece but its HP bar, by name, each with its box within the tile."""
    unit, badges = piece.unit, _badges(sprites, piece)
    hp = sprites.plate(str(unit.hp), INK, theme.HP_DIGITS)
    # A hero that never has more than 1 HP needs no number, and there may be dozens of them.
    hp_width = hp.image.width if unit.hero.hp > 1 else 0
    places = sprites.places(piece.facing, hp_width, _widths(badges))
    if {"threat", "change"} <= badges.keys() and max(_size(places.token)) == SMALLEST:
        # The text tells the last turn's damage too, and nothing else tells the face.
        del badges["change"]
        places = sprites.places(piece.facing, hp_width, _widths(badges))
    look: Look = "idle" if unit.rest or theme.DIMMING & dict(piece.signs).keys() else "ready"
    token = sprites.token(unit.hero, unit.side, max(_size(places.token)), look)
    parts = {"token": (token, places.token)}
    if piece.facing and places.arrow:
        arrow = sprites.arrow(piece.facing, piece.best_facing, min(_size(places.arrow)))
        parts["arrow"] = arrow, places.arrow
    if hp_width:
        parts["hp"] = hp, places.hp
    for (name, badge), box in zip(badges.items(), places.badges, strict=False):
        parts[name] = badge if isinstance(badge, Sprite) else badge(max(_size(box))), box
    return parts


def _sprite(sprites: Sprites, piece: Piece) -> Sprite:
    canvas, parts = Canvas.clear(sprites), parts_of(sprites, piece)
    for sprite, box in parts.values():
        canvas.paste(sprite, box[:2])
    if "hp" in parts:
        bar = NEAR + 2, FAR - 4, parts["hp"][1][0] - 1, FAR
        if not any(overlap(bar, box) for _, box in parts.values()):
            _draw_bar(canvas, bar, piece.unit)
    return canvas.as_sprite()


def _widths(badges: dict[str, Badge]) -> tuple[int, ...]:
    return tuple(it.image.width if isinstance(it, Sprite) else 0 for it in badges.values())


def _size(box: Box) -> tuple[int, int]:
    return box[2] - box[0], box[3] - box[1]


def draw_fallen(
    canvas: Canvas, centre: Point, unit: Unit, hp_change: int, unsure: bool = False
) -> None:
    (x, y), sprites, (token, badge) = centre, canvas.sprites, SIZES[0]
    canvas.put(sprites.token(unit.hero, unit.side, token, "fallen"), (x, y - 10))
    canvas.put(sprites.sign("unsure" if unsure else "death", badge + 4), (x + 25, y + 25))
    if hp_change:
        canvas.paste(_change_plate(sprites, hp_change), (x - CELL // 2 + NEAR, y + 20))


def _draw_bar(canvas: Canvas, box: Box, unit: Unit) -> None:
    left, top, right, bottom = box
    share = min(1, unit.hp / unit.hero.hp)
    colour = theme.HEALTH[(share > 0.25) + (share > 0.5)]
    canvas.fill(box, INK)
    canvas.fill((left, top, left + max(2, int((right - left) * share)), bottom), colour)


def _change_plate(sprites: Sprites, change: int) -> Sprite:
    return sprites.plate(f"{change:+}", RED if change < 0 else GREEN, WHITE)


def _badges(sprites: Sprites, piece: Piece) -> dict[str, Badge]:
    """In order of priority for space: the unit's state first, then the last turn's marks."""
    danger, found = piece.danger, dict[str, Badge]()

    def add(name: str, text: str = "") -> None:
        found[name] = partial(sprites.sign, name, text=text)

    change = {"change": _change_plate(sprites, piece.hp_change)} if piece.hp_change else {}
    if danger and danger.damage:
        found["threat"] = sprites.plate(f"-{danger.damage}", INK, GOLD)
    else:
        found |= change
    if piece.unit.rest:
        add("rest", str(piece.unit.rest))
    for name, _ in piece.signs:
        add(name)
    if danger and (danger.deadly or not danger.damage):
        add("deadly" if danger.deadly else "hurt")
    if piece.blocked or piece.unsure:
        add("unsure" if piece.unsure else "block")
    found |= change
    for name, letters in piece.signs:
        for letter in letters:
            found[letter] = partial(sprites.letter, letter, ink=theme.STATUSES.get(name, WHITE))
    if piece.on_grave:
        add("death")
    return found
