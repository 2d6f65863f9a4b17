"""The legend: each of the board's signs, drawn as the board draws it, with a caption."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from engine import Unit
from engine.effects import STATUSES
from engine.roster import Hero
from render import theme
from render.badges import BADGE
from render.banners import draw_strength
from render.board import draw_path
from render.canvas import Canvas
from render.ground import draw_tile, draw_tinted
from render.layout import CELL, MARGIN, WIDTH, Point
from render.pictures import LEGEND
from render.pieces import Piece, draw_fallen, draw_piece, draw_status_frame
from render.scene import Danger
from render.sprites import Sprites
from render.theme import MUTED, WHITE

_COLUMN: Final = (WIDTH - 2 * MARGIN) // 2
_ROW: Final = CELL + 8
# The legend is the same for every roster, so it has a unit of its own.
_UNIT: Final = Unit(Hero("knight", "Knight", "sword", hp=50), "south", 0, None, 50)
_PIECES: Final = {
    "facing": Piece(_UNIT, "E"),
    "hp": Piece(replace(_UNIT, hp=22), None),
    "rest": Piece(replace(_UNIT, rest=2), None),
    "damage": Piece(replace(_UNIT, hp=33), None, hp_change=-17),
    "healing": Piece(_UNIT, None, hp_change=12),
    "best": Piece(_UNIT, "E", best_facing=True),
    "danger": Piece(replace(_UNIT, hp=15), None, danger=Danger(17, deadly=True)),
    "target": Piece(replace(_UNIT, side="north"), None, frame=theme.RED),
}


def draw_legend(sprites: Sprites, captions: Mapping[str, str]) -> Canvas:
    """Every sign in `LEGEND`, with a caption of one or two lines."""
    canvas = Canvas.blank(sprites, WIDTH, (len(LEGEND) + 1) // 2 * _ROW + 2 * MARGIN)
    for number, sign in enumerate(LEGEND):
        row, column = divmod(number, 2)
        x, y = MARGIN + column * _COLUMN + CELL // 2, MARGIN + row * _ROW + _ROW // 2
        _draw_sample(canvas, (x, y), sign)
        lines = captions[sign].split("\n")
        for index, line in enumerate(lines):
            at = x + 54, y + index * 40 - (len(lines) - 1) * 20
            size, ink = (32, MUTED) if index else (35, WHITE)
            canvas.write(line, at, size, ink=ink, width=_COLUMN - 104, smallest=28)
    return canvas


def _draw_sample(canvas: Canvas, centre: Point, sign: str) -> None:
    sprites, (x, y) = canvas.sprites, centre
    tint = {"death": "blow", "move": "trail", "danger": "deadly"}.get(sign, sign)
    if tint in theme.TINTS:
        draw_tinted(canvas, centre, tint, "f5" if sign in ("safe", "hurt", "deadly") else "")
    else:
        draw_tile(canvas, centre, theme.GROUNDS[0])
    draw_status_frame(canvas, centre, sign)
    match sign:
        case _ if sign in _PIECES:
            draw_piece(canvas, centre, _PIECES[sign])
        case _ if sign in (*theme.STATUSES, "focus", "block", "unsure"):
            canvas.put(sprites.sign(sign, 44), centre)
        case "south" | "north":
            canvas.put(sprites.sign(sign, 70), centre)
        case "hold":
            canvas.dashes((x - 24, y), (x + 24, y), theme.STATUSES[STATUSES[0]])
            canvas.put(sprites.lettered("focus", BADGE, "A", BADGE + 20), (x - 28, y))
            canvas.put(sprites.lettered(STATUSES[0], BADGE, "A", BADGE + 20), (x + 28, y))
        case "strength":
            draw_strength(canvas, (x - 38, y - 24, x + 38, y - 6), "north", 0.5)
            draw_strength(canvas, (x - 38, y + 6, x + 38, y + 24), "south", 0.8)
        case "move":
            draw_path(canvas, [(x - 21, y), (x + 38, y)], short=0)
        case "blow" | "aid":
            canvas.arrow([(x - 32, y), (x + 34, y)], theme.ARROWS[sign])
        case "death":
            draw_fallen(canvas, centre, _UNIT, 0)
