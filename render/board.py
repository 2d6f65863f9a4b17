"""The picture of a position."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Final

from engine import Game, Unit, tile_name
from engine.board import SIZE, Tile, distance
from render import theme
from render.banners import draw_banner, draw_goal
from render.canvas import Canvas
from render.ground import (
    box_of,
    draw_taken,
    draw_tinted,
    empty_board,
    empty_close_up,
    framed,
    whole_ground,
)
from render.layout import CELL, MARGIN, Layout, Point
from render.lights import PALETTES
from render.marks import Marks, goal_signs, marks_of
from render.pieces import Piece, draw_fallen, draw_piece
from render.scene import Scene
from render.sprites import Sprites
from render.theme import GOLD, INK, PAPER

_LETTERS: Final = "AXHZKMLCFJPRTUVY"
"""For holds. They come in this order because A, B and D look alike on a phone."""


class Boards:
    """Draws scenes on copies of the empty board, which is made when it is first needed."""

    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self._layout = lru_cache(64)(Layout)
        self._empty = lru_cache(16)(lambda layout: empty_board(sprites, layout).copy())
        self._ground = lru_cache(8)(partial(whole_ground, sprites))

    def layout(self, scene: Scene) -> Layout:
        return self._layout(scene.game.map, frozenset(scene.window), scene.flipped)

    def draw(self, scene: Scene, without: Tile | None = None) -> Canvas:
        """`without` leaves out the unit on that tile, for a GIF to draw it in motion."""
        layout = self.layout(scene)
        if layout.is_close_up:
            canvas = empty_close_up(self._ground(layout.map, layout.flipped), layout)
        else:
            canvas = self._empty(layout).copy()
        marks = marks_of(scene.before, scene.events) if scene.before else Marks()
        _draw_ground(canvas, layout, scene, marks, without)
        _draw_arrows(canvas, layout, marks)
        _draw_units(canvas, layout, scene, marks, without)
        if layout.is_close_up:
            canvas = framed(canvas, layout)
        for side in scene.banners:
            if scene.goal and side == "north":
                draw_goal(canvas, layout, scene.goal)
            else:
                draw_banner(canvas, layout, scene, side)
        if scene.light:
            canvas.image.putpalette(PALETTES[scene.light])
        if scene.ranks < SIZE:
            top = layout.field[3] - scene.ranks * CELL - MARGIN
            canvas.fill((0, top, layout.width, top + MARGIN), PAPER)
            return Canvas(self.sprites, canvas.image.crop((0, top, layout.width, layout.height)))
        return canvas


def _draw_ground(
    canvas: Canvas, layout: Layout, scene: Scene, marks: Marks, without: Tile | None
) -> None:
    units, exits = scene.game.units, scene.game.goal.exits if scene.game.goal else ()
    tints = dict.fromkeys(exits, "exit") | marks.tints | dict.fromkeys(scene.reach, "reach")
    tints |= {at: "deadly" if it.deadly else "hurt" for at, it in scene.dangers.items()}
    tints |= dict.fromkeys(scene.targets, "target")
    if scene.chosen is not None:
        tints[scene.chosen] = "chosen"
    for at in tints.keys() - units.keys():
        label = "" if at in marks.deaths else tile_name(at)
        draw_tinted(canvas, layout.centre(at), tints[at], label)
    # Dashes pass under units and risks, whose signs they would cross out.
    for hold in scene.game.holds:
        canvas.dashes(
            layout.centre(hold.holder), layout.centre(hold.at), theme.STATUSES[hold.status]
        )
    for at in scene.risks.keys() - units.keys():
        draw_tinted(canvas, layout.centre(at), scene.risks[at], tile_name(at))
    for at in filter(layout.shows, units.keys() - {without}):
        draw_taken(canvas, layout.centre(at), tints.get(at))
    for at in exits:
        x, y = layout.centre(at)
        canvas.frame(box_of((x, y)), GOLD, 4)
        if at not in units and (tints[at] != "exit" or at in scene.risks):
            canvas.put(canvas.sprites.sign("flag", 26), (x + 28, y - 24))
    for at, sign in goal_signs(scene.game).items():
        if at != without:
            canvas.frame(box_of(layout.centre(at)), theme.GOAL_FRAMES[sign], 4)


def _draw_arrows(canvas: Canvas, layout: Layout, marks: Marks) -> None:
    centre = layout.centre
    for start, end, kind in marks.blows:
        # Neighbouring tiles leave no room for an arrow, and their tints already show the blow.
        if distance(start, end) > 1:
            canvas.arrow([centre(start), centre(end)], theme.ARROWS[kind], short=36)
    for path in marks.paths:
        draw_path(canvas, [centre(tile) for tile in path])


def draw_path(canvas: Canvas, points: list[Point], short: int = 36) -> None:
    canvas.dot(points[0], 19, INK)
    canvas.arrow(points, GOLD, short)
    canvas.dot(points[0], 16, GOLD)


def _draw_units(
    canvas: Canvas, layout: Layout, scene: Scene, marks: Marks, without: Tile | None
) -> None:
    centre, signs = layout.centre, _signs(scene.game)
    pieces = {
        at: _piece(layout, scene, marks, unit, signs.get(at, {}))
        for at, unit in scene.game.units.items()
        if at != without and layout.shows(at)
    }
    for at, (unit, hp_change) in marks.deaths.items():
        if at not in pieces:
            draw_fallen(canvas, centre(at), unit, hp_change, scene.preview and at in marks.rolls)
    for at, piece in pieces.items():
        draw_piece(canvas, centre(at), piece)


def _piece(
    layout: Layout, scene: Scene, marks: Marks, unit: Unit, signs: Mapping[str, str]
) -> Piece:
    at = unit.at
    best = scene.best_facing.get(at) if unit.facing else None
    return Piece(
        unit,
        layout.as_seen(best or unit.facing),
        tuple(signs.items()),
        hp_change=marks.hp_changes.get(at, 0),
        blocked=at in marks.blocks,
        unsure=scene.preview and at in marks.rolls,
        on_grave=at in marks.deaths,
        danger=scene.dangers.get(at),
        best_facing=best is not None,
    )


def _signs(game: Game) -> dict[Tile, dict[str, str]]:
    """Each unit's signs, with their letters.

    Letters take room, so only holders that give the same status have them.
    """
    statuses = {hold.holder: hold.status for hold in game.holds}
    givers = Counter(statuses.values())
    rivals = sorted(holder for holder, status in statuses.items() if givers[status] > 1)
    letters = dict(zip(rivals, _LETTERS, strict=False))
    signs = {at: {sign: ""} for at, sign in goal_signs(game).items()}
    for holder in statuses:
        signs.setdefault(holder, {})["focus"] = letters.get(holder, "")
    for hold in game.holds:
        held = signs.setdefault(hold.at, {})
        held[hold.status] = held.get(hold.status, "") + letters.get(hold.holder, "")
    return signs
