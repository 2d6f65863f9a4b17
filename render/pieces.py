"""One unit on its tile: its token, facing, HP and badges. Nothing leaves the tile."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine import Unit
from engine.board import Direction
from render import theme
from render.badges import BADGE, Badge, place
from render.canvas import Canvas
from render.ground import box_of
from render.layout import CELL, Box, Point
from render.scene import Danger
from render.sprites import PLATE_HEIGHT, Look, Sprite, Sprites
from render.theme import GOLD, GREEN, INK, RED, WHITE, Colour

_WEDGES: Final[dict[Direction, Box]] = {
    "N": (28, 0, 56, 19),
    "E": (63, 28, 84, 54),
    "S": (28, 64, 56, 84),
    "W": (0, 28, 21, 54),
}
_BAR: Final = 12
_TAG_LIFT: Final = 6
"""A tag stands higher than the HP beside it, so that the two are not read as one number."""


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
    # A base hides most of its tile, so a target or the unit that acts is also framed.
    frame: Colour | None = None


def draw_piece(canvas: Canvas, centre: Point, piece: Piece, *, token: bool = True) -> None:
    """Without `token`, only what goes over it is drawn: facing, HP and badges."""
    # Without its tile, a piece is a cache key that many boards share.
    anywhere = replace(piece, unit=replace(piece.unit, at=0, facing=None))
    canvas.put(canvas.sprites.composed(_sprite, anywhere, token), centre)


def draw_token(canvas: Canvas, centre: Point, piece: Piece) -> None:
    unit = piece.unit
    look: Look = "idle" if unit.rest or theme.DIMMING & dict(piece.signs).keys() else "ready"
    canvas.put(canvas.sprites.token(unit.hero, unit.side, piece.facing, look), centre)


def _sprite(sprites: Sprites, piece: Piece, token: bool) -> Sprite:
    canvas = Canvas.clear_tile(sprites)
    if token:
        draw_token(canvas, (CELL // 2, CELL // 2), piece)
    if piece.frame:
        canvas.frame((0, 0, CELL, CELL), INK, 8)
        canvas.frame((0, 0, CELL, CELL), piece.frame, 6)
    laid_out = lay_out(sprites, piece)
    if piece.facing:
        canvas.paste(sprites.wedge(piece.facing, piece.best_facing), (0, 0))
    if "hp" in laid_out:
        right, floor = laid_out["hp"][1][0], _floor(piece)
        _draw_bar(canvas, (4, floor - _BAR, right + 3, floor), piece.unit)
    for sprite, box in laid_out.values():
        canvas.paste(sprite, box[:2])
    return canvas.as_sprite()


def draw_status_frame(canvas: Canvas, centre: Point, status: str) -> None:
    """A frame, which leaves the side's shape and the tile's tint to be seen."""
    if status in theme.FRAMING:
        canvas.frame(box_of(centre), theme.STATUSES[status], 5)


def draw_fallen(
    canvas: Canvas, centre: Point, unit: Unit, hp_change: int, unsure: bool = False
) -> None:
    x, y = centre
    canvas.put(canvas.sprites.token(unit.hero, unit.side, None, "fallen"), centre)
    canvas.put(canvas.sprites.sign("unsure" if unsure else "death", 36), (x + 23, y + 23))
    if hp_change:
        canvas.paste(_change_plate(canvas.sprites, hp_change), (x - 40, y + 17))


def lay_out(sprites: Sprites, piece: Piece) -> dict[str, tuple[Sprite, Box]]:
    """The unit's numbers and badges by name, each with its box within the tile."""
    floor = _floor(piece)
    top = floor - PLATE_HEIGHT
    hp = sprites.plate(str(piece.unit.hp), INK, theme.HP_DIGITS)
    fixed = {}
    # A hero that never has more than 1 HP needs no bar, and there may be dozens of them.
    if piece.unit.hero.hp > 1:
        fixed["hp"] = hp, (CELL - 2 - hp.image.width, top, CELL - 2, floor)
    change = _change_plate(sprites, piece.hp_change) if piece.hp_change else None
    tag = change
    if piece.danger and piece.danger.damage:
        tag = sprites.plate(f"-{piece.danger.damage}", theme.TINTS["deadly"], GOLD)
    if tag:
        fixed["tag"] = tag, (0, top - _TAG_LIFT, tag.image.width, floor - _TAG_LIFT)
    badges = _badges(sprites, piece)
    if change and change is not tag:
        badges.append(Badge("change", (), change, change, optional=True))
    taken = [box for _, box in fixed.values()] + [(2, floor - _BAR + 2, CELL - 2, floor)]
    if piece.facing:
        taken.append(_WEDGES[piece.facing])
    # A tall, lettered badge in a top corner would cut off a corner of the arrow.
    spared = []
    if piece.facing == "N" and any(letters for _, letters in piece.signs):
        spared.append((BADGE if piece.unit.rest else 0, 0, CELL, 19))
    return fixed | place(badges, taken, spared)


def _floor(piece: Piece) -> int:
    """The bottom of the HP row, which makes way for an arrow that points down."""
    return CELL - 20 if piece.facing == "S" else CELL - 1


def _draw_bar(canvas: Canvas, box: Box, unit: Unit) -> None:
    left, top, right, bottom = box
    share = min(1, unit.hp / unit.hero.hp)
    colour = theme.HEALTH[(share > 0.25) + (share > 0.5)]
    room = right - left - 5
    canvas.fill(box, INK)
    canvas.fill((left + 2, top + 2, left + 2 + room, bottom - 2), theme.PANEL)
    canvas.fill((left + 2, top + 2, left + 2 + max(2, int(room * share)), bottom - 2), colour)


def _change_plate(sprites: Sprites, change: int) -> Sprite:
    return sprites.plate(f"{change:+}", RED if change < 0 else GREEN, WHITE)


def _badges(sprites: Sprites, piece: Piece) -> list[Badge]:
    """In the order in which they get a place."""

    def badge(name: str, text: str = "", letters: str = "", *, optional: bool = False) -> Badge:
        heights = (BADGE + 20, BADGE + 12) if letters else ()
        lettered = tuple(sprites.lettered(name, BADGE, letters, height) for height in heights)
        plain, small = (sprites.sign(name, size, text) for size in (BADGE, 19))
        return Badge(name, lettered, plain, small, optional)

    found = [badge("rest", str(piece.unit.rest))] if piece.unit.rest else []
    for name, letters in piece.signs:
        found.append(badge(name, letters=letters))
    if piece.danger and piece.danger.deadly:
        found.append(badge("deadly"))
    elif piece.danger:
        found.append(badge("hurt", optional=piece.danger.damage > 0))
    if piece.blocked or piece.unsure:
        found.append(badge("unsure" if piece.unsure else "block"))
    extras = {"best": piece.best_facing, "death": piece.on_grave}
    found += [badge(name, optional=True) for name, shown in extras.items() if shown]
    return found
