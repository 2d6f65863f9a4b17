"""The picture of a position."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Final

from engine import Game, Unit, tile_name
from engine.board import SIZE, Tile
from render import theme
from render.banners import draw_banner
from render.canvas import Canvas
from render.ground import draw_tinted, empty_board
from render.layout import BOTTOM, CELL, HEIGHT, MARGIN, WIDTH, Point, as_seen, centre_of
from render.marks import Marks, marks_of
from render.pieces import Piece, draw_barrier, draw_fallen, draw_piece
from render.scene import Scene
from render.sprites import Sprites
from render.theme import GOLD, INK, PAPER

_LETTERS: Final = "AXHZKMLCFJPRTUVY"
"""For holds. They come in this order because A, B and D look alike on a phone."""


class Boards:
    """Draws scenes on copies of the empty board, which is made when it is first needed."""

    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self._empty = lru_cache(2)(partial(empty_board, sprites))

    def draw(self, scene: Scene, without: Tile | None = None) -> Canvas:
        """`without` leaves out the unit on that tile, for a film to draw it in motion."""
        canvas = Canvas(self.sprites, self._empty(scene.flipped).image.copy())
        marks = marks_of(scene.before, scene.events) if scene.before else Marks()
        _draw_ground(canvas, scene, marks)
        _draw_holds(canvas, scene)
        _draw_last_turn(canvas, scene, marks)
        for at in scene.risks.keys() - scene.game.units.keys():
            draw_tinted(canvas, centre_of(at, scene.flipped), scene.risks[at], tile_name(at))
        _draw_units(canvas, scene, marks, without)
        for side in scene.banners:
            draw_banner(canvas, scene, side)
        if scene.ranks < SIZE:
            top = BOTTOM - scene.ranks * CELL
            canvas.fill((0, top - MARGIN, WIDTH, top), PAPER)
            return Canvas(self.sprites, canvas.image.crop((0, top - MARGIN, WIDTH, HEIGHT)))
        return canvas


def _draw_ground(canvas: Canvas, scene: Scene, marks: Marks) -> None:
    units = scene.game.units
    tints = marks.tints | dict.fromkeys(scene.reach, "reach")
    tints |= {at: "deadly" if it.deadly else "hurt" for at, it in scene.dangers.items()}
    tints |= dict.fromkeys(scene.targets, "target")
    if scene.chosen is not None:
        tints[scene.chosen] = "chosen"
    for at, tint in tints.items():
        label = "" if at in units or at in marks.deaths else tile_name(at)
        # Little of a tile shows round a unit, so the one that acted gets the brighter gold.
        shade = "chosen" if tint == "trail" and not label else tint
        draw_tinted(canvas, centre_of(at, scene.flipped), shade, label)
    for hold in scene.game.holds:
        if hold.status == "barrier":
            draw_barrier(canvas, centre_of(hold.at, scene.flipped))


def _draw_last_turn(canvas: Canvas, scene: Scene, marks: Marks) -> None:
    centre = partial(centre_of, flipped=scene.flipped)
    for start, end, kind in marks.blows:
        canvas.arrow([centre(start), centre(end)], theme.ARROWS[kind], short=36)
    for path in marks.paths:
        draw_path(canvas, [centre(tile) for tile in path])
    for at, (unit, hp_change) in marks.deaths.items():
        if at not in scene.game.units:
            draw_fallen(canvas, centre(at), unit, hp_change, scene.preview and at in marks.rolls)


def draw_path(canvas: Canvas, points: list[Point], short: int = 36) -> None:
    canvas.dot(points[0], 19, INK)
    canvas.arrow(points, GOLD, short)
    canvas.dot(points[0], 16, GOLD)


def _draw_holds(canvas: Canvas, scene: Scene) -> None:
    """Dashes go under the units, which stay legible. In a crowd, letters tell who holds whom."""
    for hold in scene.game.holds:
        start, end = centre_of(hold.holder, scene.flipped), centre_of(hold.at, scene.flipped)
        canvas.dashes(start, end, theme.STATUSES[hold.status])


def _draw_units(canvas: Canvas, scene: Scene, marks: Marks, without: Tile | None) -> None:
    signs = _signs(scene.game)
    for at, unit in scene.game.units.items():
        if at != without:
            piece = _piece(scene, marks, unit, signs.get(at, {}))
            draw_piece(canvas, centre_of(at, scene.flipped), piece)


def _piece(scene: Scene, marks: Marks, unit: Unit, signs: Mapping[str, str]) -> Piece:
    at = unit.at
    best = scene.best_facing.get(at) if unit.facing else None
    return Piece(
        unit,
        as_seen(best or unit.facing, scene.flipped),
        signs,
        hp_change=marks.hp_changes.get(at, 0),
        blocked=at in marks.blocks,
        unsure=scene.preview and at in marks.rolls,
        on_grave=at in marks.deaths,
        danger=scene.dangers.get(at),
        best_facing=best is not None,
    )


def _signs(game: Game) -> dict[Tile, dict[str, str]]:
    """Each unit's signs. With several holders, a holder and all that it holds share a letter."""
    holders = sorted({hold.holder for hold in game.holds})
    letters = dict(zip(holders, _LETTERS, strict=False)) if len(holders) > 1 else {}
    signs = {holder: {"focus": letters.get(holder, "")} for holder in holders}
    for hold in game.holds:
        held = signs.setdefault(hold.at, {})
        held[hold.status] = held.get(hold.status, "") + letters.get(hold.holder, "")
    return signs
