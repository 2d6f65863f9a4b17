"""A match as a GIF, in which units walk and blows fly."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace
from PIL import Image

from engine import events as ev
from engine.roster import HOSTILE
from engine.targeting import area
from render.animation import animate
from render.board import Boards
from render.canvas import Canvas, between
from render.layout import Point, as_seen, centre_of
from render.pictures import Film
from render.pieces import Piece, draw_piece
from render.scene import Scene

Frame = tuple[Image.Image, int]

MAX_BYTES: Final = 8_000_000
"""Discord takes 10 MiB."""
_MOTION_MS: Final = 360
_IMPACT_MS: Final = 200


def encode_film(boards: Boards, film: Film) -> bytes:
    return b"".join(animate(_frames(boards, film.frames, 3 if film.motion else 0)))


def _frames(boards: Boards, scenes: Sequence[tuple[Scene, int]], steps: int) -> Iterator[Frame]:
    shown = None
    for scene, length in scenes:
        if shown and scene.before and steps:
            # The banners change with the position, once the turn is over.
            stage = replace(shown, before=None, events=())
            for game, event in ev.unfold(scene.before, scene.events):
                if isinstance(event, ev.Moved):
                    yield from _walk(boards, replace(stage, game=game), event, steps)
                elif isinstance(event, ev.Attacked):
                    yield from _strike(boards, replace(stage, game=game), event, steps)
        yield boards.draw(scene).image, length
        shown = scene


def _walk(boards: Boards, stage: Scene, move: ev.Moved, steps: int) -> Iterator[Frame]:
    unit = stage.game.units[move.path[0]]
    backdrop = boards.draw(stage, without=unit.at).image
    points = [centre_of(tile, stage.flipped) for tile in move.path]
    for step in range(1, steps + 1):
        canvas = Canvas(boards.sprites, backdrop.copy())
        piece = Piece(unit, as_seen(move.facing, stage.flipped))
        draw_piece(canvas, _along(points, step / (steps + 1)), piece)
        yield canvas.image, _MOTION_MS // steps


def _strike(boards: Boards, stage: Scene, attack: ev.Attacked, steps: int) -> Iterator[Frame]:
    """A spark flies from the attacker to each unit that it reaches, and bursts there."""
    game, weapon = stage.game, stage.game.units[attack.at].hero.attack
    sign = "burst" if weapon and weapon.effect in HOSTILE else "sparkle"
    reached = [at for at in area(game, attack.at, attack.aim) if at in game.units]
    if not reached:
        reached = [attack.at if attack.aim is None else attack.aim]
    backdrop, start = boards.draw(stage).image, centre_of(attack.at, stage.flipped)
    for step in range(1, steps + 1):
        canvas, landed = Canvas(boards.sprites, backdrop.copy()), step == steps
        for at in reached:
            place = between(start, centre_of(at, stage.flipped), step / steps)
            canvas.put(boards.sprites.sign(sign, 92 if landed else 44), place)
        yield canvas.image, _IMPACT_MS if landed else _MOTION_MS // steps


def _along(points: Sequence[Point], share: float) -> Point:
    leg, part = divmod(share * (len(points) - 1), 1)
    return between(points[int(leg)], points[int(leg) + 1], part)
