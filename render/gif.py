"""A match as a GIF, in which units walk and blows fly."""

import io
from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace
from PIL import Image

from engine import events as ev
from engine.targeting import area
from render.animation import animate
from render.board import Boards
from render.canvas import Canvas, between
from render.layout import Point
from render.pictures import Animation
from render.pieces import Piece, draw_piece
from render.scene import Scene

Frame = tuple[Image.Image, int]

MAX_BYTES: Final = 8_000_000
"""Discord takes 10 MiB."""
_RESERVE: Final = 400_000
"""Bytes kept for turns that go over their share, and for the last scene."""
# The rough bytes of a turn with no motion, with one frame for each move and blow, with two...
_TURN_BYTES: Final = (9_000, 13_000, 19_000, 23_000, 28_000)
_MOTION_MS: Final = 360
_IMPACT_MS: Final = 200


def encode_gif(boards: Boards, animation: Animation, max_bytes: int = MAX_BYTES) -> bytes:
    """The less room is left for each turn, the fewer frames it gets. With none, it is skipped."""
    out = io.BytesIO()

    def frames() -> Iterator[Frame]:
        shown = None
        for number, (scene, length) in enumerate(animation.frames):
            left = len(animation.frames) - number
            allowance = (max_bytes - _RESERVE - out.tell()) // left
            steps = bisect(_TURN_BYTES, allowance) - 1
            if shown and steps < 0 and left > 1:
                continue
            if shown and steps > 0 and animation.motion:
                yield from _motion(boards, shown, scene, steps)
            shown = scene if left == 1 else _with_still_banners(scene)
            yield boards.draw(shown).image, length

    for piece in animate(frames()):
        out.write(piece)
    return out.getvalue()


def _with_still_banners(scene: Scene) -> Scene:
    """Banners that changed places at every turn would flash, and take a third of the file."""
    note = " ".join(banner.note for banner in scene.banners.values() if not banner.lit)
    banners = {
        side: replace(banner, lit=False, note=note if side == "north" else "")
        for side, banner in scene.banners.items()
    }
    return replace(scene, banners=banners)


def _motion(boards: Boards, shown: Scene, scene: Scene, steps: int) -> Iterator[Frame]:
    """The frames between the scene that is shown and the next."""
    if scene.before is None:
        return
    for game, event in ev.unfold(scene.before, scene.events):
        stage = replace(shown, game=game, before=None, events=())
        if isinstance(event, ev.Moved):
            yield from _walk(boards, stage, event, steps)
        elif isinstance(event, ev.Attacked):
            yield from _strike(boards, stage, event, steps)


def _walk(boards: Boards, stage: Scene, move: ev.Moved, steps: int) -> Iterator[Frame]:
    unit, layout = stage.game.units[move.path[0]], boards.layout(stage)
    backdrop = boards.draw(stage, without=unit.at).image
    points = [layout.centre(tile) for tile in move.path]
    for step in range(1, steps + 1):
        canvas = Canvas(boards.sprites, backdrop.copy())
        piece = Piece(unit, layout.as_seen(move.facing))
        draw_piece(canvas, _along(points, step / (steps + 1)), piece)
        yield canvas.image, _MOTION_MS // steps


def _strike(boards: Boards, stage: Scene, attack: ev.Attacked, steps: int) -> Iterator[Frame]:
    """A spark flies from the attacker to each unit that it reaches, and bursts there."""
    game, weapon = stage.game, stage.game.units[attack.at].hero.attack
    sign = "burst" if weapon and weapon.rules.hostile else "sparkle"
    reached = [at for at in area(game, attack.at, attack.aim) if at in game.units]
    if not reached:
        reached = [attack.at if attack.aim is None else attack.aim]
    backdrop, centre = boards.draw(stage).image, boards.layout(stage).centre
    for step in range(1, steps + 1):
        canvas, landed = Canvas(boards.sprites, backdrop.copy()), step == steps
        for at in reached:
            place = between(centre(attack.at), centre(at), step / steps)
            canvas.put(boards.sprites.sign(sign, 92 if landed else 44), place)
        yield canvas.image, _IMPACT_MS if landed else _MOTION_MS // steps


def _along(points: Sequence[Point], share: float) -> Point:
    leg, part = divmod(share * (len(points) - 1), 1)
    return between(points[int(leg)], points[int(leg) + 1], part)
