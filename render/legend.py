"""The legend: each of the board's signs, drawn as the board draws it, with a caption."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from engine import Unit
from engine.effects import STATUSES
from engine.roster import Hero
from render import theme
from render.banners import draw_strength
from render.board import draw_path
from render.canvas import Canvas
from render.ground import box_of, draw_taken, draw_tile, draw_tinted
from render.layout import CELL, MARGIN, WIDTH, Point
from render.pictures import LEGEND
from render.pieces import Piece, draw_fallen, draw_piece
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
    "target": Piece(replace(_UNIT, side="north"), None),
    "marked": Piece(replace(_UNIT, side="north"), None, (("marked", ""),)),
    "ward": Piece(_UNIT, None, (("ward", ""),)),
}
_CROWD: Final = (
    Piece(replace(_UNIT, rest=2), "S", (("armour", ""), ("paralyse", ""))),
    Piece(replace(_UNIT, side="north", hp=38), "W", (("poison", ""),)),
    Piece(replace(_UNIT, hp=9, rest=1), "E", (("barrier", ""), ("paralyse", ""))),
    Piece(replace(_UNIT, side="north", rest=1), "N", (("armour", ""), ("poison", ""))),
)


def draw_legend(sprites: Sprites, captions: Mapping[str, str]) -> Canvas:
    """Every sign in `LEGEND`, two to a row. The last is the crowd, which has a row to itself."""
    *signs, crowd = LEGEND
    rows = (len(signs) + 1) // 2
    canvas = Canvas.blank(sprites, WIDTH, (rows + 1) * _ROW + 2 * MARGIN)
    left, top = MARGIN + CELL // 2, MARGIN + _ROW // 2
    for number, sign in enumerate(signs):
        row, column = divmod(number, 2)
        centre = left + column * _COLUMN, top + row * _ROW
        _draw_sample(canvas, centre, sign)
        _write_caption(canvas, centre, captions[sign], _COLUMN)
    for column, piece in enumerate(_CROWD):
        centre = left + column * CELL, top + rows * _ROW
        draw_taken(canvas, centre)
        draw_piece(canvas, centre, piece)
    _write_caption(canvas, centre, captions[crowd], 2 * _COLUMN - centre[0] + left)
    return canvas


def _write_caption(canvas: Canvas, sample: Point, caption: str, width: int) -> None:
    """One or two lines to the right of a sample. `width` is for both."""
    (x, y), lines = sample, caption.split("\n")
    for index, line in enumerate(lines):
        at = x + 54, y + index * 40 - (len(lines) - 1) * 20
        size, ink = (32, MUTED) if index else (35, WHITE)
        canvas.write(line, at, size, ink=ink, width=width - 104, smallest=28)


def _draw_sample(canvas: Canvas, centre: Point, sign: str) -> None:
    sprites, (x, y) = canvas.sprites, centre
    tint = {"death": "blow", "move": "trail", "danger": "deadly", "flag": "exit"}.get(sign, sign)
    if sign in _PIECES:
        draw_taken(canvas, centre, tint if tint in theme.TINTS else None)
    elif tint in theme.TINTS:
        draw_tinted(
            canvas, centre, tint, "f5" if sign in ("safe", "hurt", "deadly", "flag") else ""
        )
    else:
        draw_tile(canvas, centre, theme.GROUNDS[0])
    if sign in theme.GOAL_FRAMES:
        canvas.frame(box_of(centre), theme.GOAL_FRAMES[sign], 4)
    match sign:
        case _ if sign in _PIECES:
            draw_piece(canvas, centre, _PIECES[sign])
        case _ if sign in (*theme.STATUSES, "focus", "block", "unsure"):
            canvas.put(sprites.sign(sign, 56), centre)
        case "south" | "north":
            canvas.put(sprites.sign(sign, 70), centre)
        case "hold":
            colour = theme.STATUSES[STATUSES[0]]
            canvas.dashes((x - 24, y), (x + 24, y), colour)
            for name, ink, east in (("focus", WHITE, -28), (STATUSES[0], colour, 28)):
                canvas.put(sprites.sign(name, 26), (x + east, y - 13))
                canvas.put(sprites.letter("A", 26, ink), (x + east, y + 13))
        case "strength":
            draw_strength(canvas, (x - 38, y - 24, x + 38, y - 6), "north", 0.5)
            draw_strength(canvas, (x - 38, y + 6, x + 38, y + 24), "south", 0.8)
        case "move":
            draw_path(canvas, [(x - 21, y), (x + 38, y)], short=0)
        case "blow" | "aid":
            canvas.arrow([(x - 32, y), (x + 34, y)], theme.ARROWS[sign])
        case "death":
            draw_fallen(canvas, centre, _UNIT, 0)
