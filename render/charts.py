"""Line charts: both sides' HP by turn, and a rating by match."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from engine.board import Side
from render import theme
from render.canvas import Canvas, Point
from render.sprites import Sprites
from render.theme import GOLD, MUTED

_WIDTH: Final = 1000
_HEIGHT: Final = 560
_PLOT: Final = 110, 150, _WIDTH - 44, _HEIGHT - 76


class Curve(Struct, frozen=True):
    """South's curve is dotted with circles and north's with squares, as on the board."""

    side: Side
    name: str
    values: Sequence[float]
    fallback: str = ""


class Chart(Struct, frozen=True):
    title: str
    curves: Sequence[Curve]
    from_zero: bool = False
    mark: int | None = None


def draw_chart(sprites: Sprites, chart: Chart) -> Canvas:
    canvas = Canvas.blank(sprites, _WIDTH, _HEIGHT)
    left, top, right, bottom = _PLOT
    values = [value for curve in chart.curves for value in curve.values]
    levels = _ticks(0 if chart.from_zero else min(values), max(values))
    last = max(1, *(len(curve.values) - 1 for curve in chart.curves))

    def point(index: int, value: float) -> Point:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return left + (right - left) * index // last, round(bottom - (bottom - top) * share)

    canvas.write(chart.title, (28, 46), 40, width=_WIDTH - 56)
    for level in levels:
        y = point(0, level)[1]
        canvas.line([(left, y), (right, y)], theme.GROUNDS[0], 2)
        canvas.write(str(level), (left - 14, y), 32, align="right", ink=MUTED)
    for index in range(0, last + 1, _ticks(0, last).step):
        at = point(index, levels[0])[0], bottom + 36
        canvas.write(str(index), at, 32, align="centre", ink=MUTED)
    if chart.mark is not None:
        x = point(chart.mark, levels[0])[0]
        for y in range(top - 12, bottom - 8, 22):
            canvas.line([(x, y), (x, y + 12)], GOLD, 5)
    for number, curve in enumerate(chart.curves):
        points = [point(index, value) for index, value in enumerate(curve.values)]
        canvas.line(points, _colour(curve.side), 7)
        for at in [*points[:: max(1, last // 8)], points[-1], (44 + number * 470, 104)]:
            _marker(canvas, at, curve.side)
        name = sprites.typeface.drawable(curve.name, curve.fallback)
        canvas.write(name, (72 + number * 470, 104), 34, width=410)
    return canvas


def _colour(side: Side) -> theme.Colour:
    return theme.blend(theme.SIDE[side], theme.WHITE, 0.2 * (side == "south"))


def _marker(canvas: Canvas, at: Point, side: Side) -> None:
    if side == "south":
        canvas.dot(at, 12, _colour(side))
    else:
        canvas.fill((at[0] - 11, at[1] - 11, at[0] + 11, at[1] + 11), _colour(side))


def _ticks(low: float, high: float) -> range:
    """Round levels, a handful of them, that span these values."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= 5)
    first = int(low // step) * step
    return range(first, max(-int(-high // step) * step, first + step) + 1, step)
