"""The empty board: the wood, the field and its coordinates. Also a tile in another colour."""

from engine import TILES
from engine.board import FILES, SIZE
from render import svg, theme
from render.canvas import Canvas
from render.layout import BOTTOM, CELL, HEIGHT, LEFT, WIDTH, WOOD, Box, Point, centre_of
from render.sprites import Sprite, Sprites
from render.theme import GRID, INK, MUTED, PANEL, WHITE, Colour


def empty_board(sprites: Sprites, flipped: bool) -> Canvas:
    canvas = Canvas.blank(sprites, WIDTH, HEIGHT)
    canvas.fill(WOOD, PANEL, 14)
    for name, tile in TILES.items():
        draw_tile(canvas, centre_of(tile, flipped), theme.GROUNDS[tile % 2], name)
    wood = svg.rasterise(svg.shipped("wood"), WOOD[2] - WOOD[0])
    canvas.paste(sprites.match(wood, PANEL), WOOD[:2])
    for index in range(SIZE):
        x, y = centre_of(index * SIZE + index, flipped)
        canvas.write(FILES[index], (x, BOTTOM + 20), 36, align="centre", ink=MUTED, paper=PANEL)
        canvas.write(str(index + 1), (LEFT - 19, y), 32, align="centre", ink=MUTED, paper=PANEL)
    return canvas


def box_of(centre: Point, inset: int = 0) -> Box:
    half = CELL // 2 - inset
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def draw_tile(canvas: Canvas, centre: Point, colour: Colour, label: str = "") -> None:
    canvas.fill(box_of(centre), GRID)
    canvas.fill(box_of(centre, 1), colour, 5)
    if label:
        canvas.write(label, centre, 30, align="centre", ink=_label_ink(colour), paper=colour)


def draw_tinted(canvas: Canvas, centre: Point, tint: str, label: str = "") -> None:
    canvas.put(canvas.sprites.composed(_tinted, tint, label), centre)


def _tinted(sprites: Sprites, tint: str, label: str) -> Sprite:
    """Red and green grounds look alike to many eyes, so tints also differ by a frame or a sign."""
    canvas, colour = Canvas.clear_tile(sprites), theme.TINTS[tint]
    x, y = centre = CELL // 2, CELL // 2
    if label and tint in ("safe", "hurt", "deadly"):
        draw_tile(canvas, centre, colour)
        canvas.write(label, (x, y + 23), 30, align="centre", ink=_label_ink(colour), paper=colour)
        canvas.put(sprites.sign(tint, 38, ground=colour), (x, y - 15))
    else:
        draw_tile(canvas, centre, colour, label)
    if tint in ("blow", "aid"):
        canvas.frame(box_of(centre, 1), theme.ARROWS[tint], 3)
    elif tint == "target":
        canvas.frame(box_of(centre, 1), WHITE, 3)
    return Sprite(canvas.image)


def _label_ink(ground: Colour) -> Colour:
    if ground in theme.GROUNDS:
        return theme.blend(ground, WHITE, 0.3)
    return theme.blend(ground, INK, 0.75) if ground[1] > 150 else theme.blend(ground, WHITE, 0.7)
