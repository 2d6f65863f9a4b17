"""The picture of a position. South is always at the bottom, so that up is always N."""

import math
from functools import partial
from typing import Final

from PIL import Image

from engine import TILES, Game, tile_name
from engine.board import FILES, SIZE, Side, Tile, coordinates
from render import theme
from render.canvas import Canvas, Point
from render.marks import Marks, marks_of
from render.pieces import draw_signs, draw_token, places, signs_of
from render.scene import Banner, Scene
from render.sprites import CELL, Sprite, Sprites
from render.theme import GOLD, GREEN, INK, PAPER, RED, WHITE

# Phones crop a picture's edge, so nothing is drawn in the margin.
MARGIN: Final = 16
_BANNER: Final = 64
_LEFT: Final = MARGIN + 44
_TOP: Final = MARGIN + _BANNER + 8
_BOTTOM: Final = _TOP + SIZE * CELL
WIDTH: Final = _LEFT + SIZE * CELL + MARGIN + 4
HEIGHT: Final = _BOTTOM + 52 + _BANNER + MARGIN


def centre_of(tile: Tile) -> Point:
    file, rank = coordinates(tile)
    return _LEFT + file * CELL + CELL // 2, _BOTTOM - rank * CELL - CELL // 2


def empty_board(sprites: Sprites) -> Image.Image:
    canvas = Canvas.blank(sprites, WIDTH, HEIGHT)
    for name, tile in TILES.items():
        canvas.put(sprites.ground(name, theme.GROUNDS[tile % 2]), centre_of(tile))
    for index in range(SIZE):
        x, y = centre_of(index * SIZE + index)
        canvas.write(FILES[index], (x, _BOTTOM + 26), 38, align="centre")
        canvas.write(str(index + 1), (_LEFT - 24, y), 38, align="centre")
    return canvas.image


def draw_board(sprites: Sprites, empty: Image.Image, scene: Scene) -> Canvas:
    canvas, game = Canvas(sprites, empty.copy()), scene.game
    marks = marks_of(scene.before, scene.events) if scene.before else Marks()
    signs = {at: signs_of(game, unit) for at, unit in game.units.items()}

    _draw_ground(canvas, scene, marks)
    for path in marks.paths:
        canvas.arrow([centre_of(tile) for tile in path], GOLD, short=32)
        canvas.dot(centre_of(path[0]), 22, GOLD)
    for start, end, kind in marks.blows:
        canvas.arrow([centre_of(start), centre_of(end)], theme.ARROWS[kind], short=30)
    for at, unit in game.units.items():
        draw_token(canvas, centre_of(at), unit, signs[at])
    _draw_holds(canvas, game, signs)
    for at in marks.deaths - game.units.keys():
        x, y = centre_of(at)
        canvas.put(sprites.ground("", theme.TINTS["blow"]), (x, y))
        canvas.put(sprites.icon("close-thick", 56, WHITE), (x, y + 12))
        if tag := _tag(sprites, marks, at):
            canvas.put(tag, (x, y - 26))
    # Tagged units come last, since a tag may spill onto a neighbour.
    tags = {at: _tag(sprites, marks, at) for at in game.units.keys() - marks.deaths}
    for at in sorted(game.units, key=lambda at: (tags.get(at) is not None, at)):
        draw_signs(canvas, centre_of(at), game.units[at], signs[at], tags.get(at))
    for side, banner in scene.banners.items():
        _draw_banner(canvas, side, banner)
    if scene.ranks < SIZE:
        top = _BOTTOM - scene.ranks * CELL
        canvas.fill((0, top - MARGIN, WIDTH, top - 1), PAPER)
        return Canvas(sprites, canvas.image.crop((0, top - MARGIN, WIDTH, HEIGHT)))
    return canvas


def _draw_ground(canvas: Canvas, scene: Scene, marks: Marks) -> None:
    tints = marks.tints | dict.fromkeys(scene.reach, "reach")
    tints |= dict.fromkeys(scene.targets, "target")
    if scene.chosen is not None:
        tints[scene.chosen] = "chosen"
    for tile in {*tints, *scene.threats}:
        colour = theme.TINTS[tints[tile]] if tile in tints else theme.GROUNDS[tile % 2]
        ground = canvas.sprites.ground(tile_name(tile), colour, tile in scene.threats)
        canvas.put(ground, centre_of(tile))


def _draw_holds(canvas: Canvas, game: Game, signs: dict[Tile, list[str]]) -> None:
    """A cord from the holder's eye to the badge that it gives, or to a barrier's nearest corner.

    Cords run along the tiles' edges, where they cover no icon and no unit hides them.
    """

    def corner(at: Tile, direction: Point) -> Point:
        x, y = centre_of(at)
        return x + direction[0] * (CELL // 2 - 4), y + direction[1] * (CELL // 2 - 4)

    for hold in game.holds:
        if hold.at == hold.holder:
            continue
        start = corner(hold.holder, places(game.units[hold.holder], signs[hold.holder])["focus"])
        if hold.status == "barrier":
            ends = (corner(hold.at, (east, down)) for east in (-1, 1) for down in (-1, 1))
            end, colour = min(ends, key=partial(math.dist, start)), theme.BARRIER
        else:
            end = corner(hold.at, places(game.units[hold.at], signs[hold.at])[hold.status])
            colour = theme.SIGNS[hold.status][1]
        canvas.cord([start, (end[0], start[1]), end], colour, 7)


def _tag(sprites: Sprites, marks: Marks, at: Tile) -> Sprite | None:
    if at in marks.blocks:
        return sprites.badge("block")
    if change := marks.hp_changes.get(at):
        return sprites.plate(f"{change:+}", RED if change < 0 else GREEN, WHITE)
    return None


def _draw_banner(canvas: Canvas, side: Side, banner: Banner) -> None:
    top = MARGIN if side == "north" else HEIGHT - MARGIN - _BANNER
    middle, right = top + _BANNER // 2, WIDTH - MARGIN - 4
    paper, ink = (GOLD, INK) if banner.lit else (PAPER, WHITE)
    if banner.lit:
        canvas.fill((MARGIN, top, right, top + _BANNER), GOLD, 14)
    if side == "south":
        canvas.dot((MARGIN + 36, middle), 25, INK)
        canvas.dot((MARGIN + 36, middle), 23, theme.SIDE[side])
    else:
        canvas.fill((MARGIN + 12, middle - 24, MARGIN + 60, middle + 24), INK, 6)
        canvas.fill((MARGIN + 14, middle - 22, MARGIN + 58, middle + 22), theme.SIDE[side], 5)
    used = canvas.write(
        banner.note, (right - 18, middle), 38, align="right", ink=ink, paper=paper, width=640
    )
    name = canvas.sprites.typeface.drawable(banner.name, banner.fallback)
    room = WIDTH - 2 * MARGIN - 130 - used
    canvas.write(name, (MARGIN + 76, middle), 42, ink=ink, paper=paper, width=room)
