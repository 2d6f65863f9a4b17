"""Line charts: both sides' HP by turn, a rating by match, and the chance of winning."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from engine.board import Side
from render import theme
from render.canvas import Canvas
from render.layout import MARGIN, Box, Point
from render.sprites import Sprites
from render.theme import GOLD, INK, MUTED, PANEL, RULE, WHITE, Colour

_WIDTH: Final = 1000
_HEIGHT: Final = 580
# South's is darker than north's, so that they differ in grey.
_LINES: Final[dict[Side, Colour]] = {"south": theme.SIDE["south"], "north": (255, 191, 132)}
_DICE: Final = theme.HEALTH[2]
_DICE_KEY: Final = 260
# Pins have a strip of their own above the curves, and this much room each.
_PIN_STRIP: Final = 76
_PIN_WIDTH: Final = 68


class Curve(Struct, frozen=True):
    """South's curve is dotted with circles and north's with squares, as on the board."""

    side: Side
    name: str
    values: Sequence[float]
    fallback: str = ""
    # Each value before the dice fell. The step from it to the value has a colour of its own.
    before_dice: Sequence[float] = ()


class Pin(Struct, frozen=True):
    """A label of a character or two, such as "1" or "??", on a point of one curve."""

    index: int
    label: str
    curve: int = 0


class Chart(Struct, frozen=True):
    """`mark` is the index of a dashed upright line. A `percent` chart runs from 0 to 100."""

    title: str
    curves: Sequence[Curve]
    from_zero: bool = False
    mark: int | None = None
    percent: bool = False
    pins: Sequence[Pin] = ()
    # What the key calls the steps that the dice made.
    dice_label: str = ""


def draw_chart(sprites: Sprites, chart: Chart) -> Canvas:
    strip = _PIN_STRIP if chart.pins else 0
    height = _HEIGHT + strip
    canvas = Canvas.blank(sprites, _WIDTH, height)
    canvas.fill((MARGIN, MARGIN, _WIDTH - MARGIN, height - MARGIN), PANEL, 14)
    room = _WIDTH - 80
    if chart.dice_label:
        room -= _DICE_KEY
        canvas.line([(room + 70, 36), (room + 70, 76)], _DICE, 11)
        canvas.write(chart.dice_label, (room + 92, 56), 36, paper=PANEL, width=_DICE_KEY - 60)
    canvas.write(chart.title, (40, 56), 42, paper=PANEL, width=room, smallest=32)
    for number, curve in enumerate(chart.curves):
        _marker(canvas, (54 + number * 460, 112), curve.side)
        name = sprites.typeface.drawable(curve.name, curve.fallback)
        canvas.write(name, (80 + number * 460, 112), 34, paper=PANEL, width=410)
    plot(canvas, (126, 170 + strip, _WIDTH - 56, height - 86), chart)
    return canvas


def plot(canvas: Canvas, box: Box, chart: Chart, ticks: int = 5) -> None:
    """The curves inside the box, and their scales to its left and under it, on a panel."""
    left, top, right, bottom = box
    levels = _levels(chart, ticks)
    last = max([1, *(len(curve.values) - 1 for curve in chart.curves)])

    def point(index: int, value: float) -> Point:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return left + (right - left) * index // last, round(bottom - (bottom - top) * share)

    for level in levels:
        y, even = point(0, level)[1], chart.percent and level == 50
        canvas.line([(left, y), (right, y)], MUTED if even else RULE, 2)
        label = f"{level}%" if chart.percent else str(level)
        canvas.write(label, (left - 18, y), 32, align="right", ink=MUTED, paper=PANEL)
    for index in range(0, last + 1, _ticks(0, last, ticks).step):
        at = point(index, levels[0])[0], bottom + 38
        canvas.write(str(index), at, 32, align="centre", ink=MUTED, paper=PANEL)
    if chart.mark is not None:
        x = point(chart.mark, levels[0])[0]
        for y in range(top - 12, bottom - 8, 22):
            canvas.line([(x, y), (x, y + 12)], GOLD, 5)
    jumps: list[tuple[Point, Point]] = []
    for curve in chart.curves:
        points = [point(index, value) for index, value in enumerate(curve.values)]
        chosen = [point(index, value) for index, value in enumerate(curve.before_dice)] or points
        steps = list(zip(chosen, points, strict=True))
        jumps += [step for step in steps if step[0] != step[1]]
        canvas.line([at for step in steps for at in dict.fromkeys(step)], _LINES[curve.side], 7)
        for at in [*points[:: max(1, last // (ticks + 2))], *points[-1:]]:
            _marker(canvas, at, curve.side)
    for jump in jumps:
        canvas.line(list(jump), _DICE, 11)
    pinned = []
    for pin in sorted(chart.pins, key=lambda pin: pin.index):
        curve = chart.curves[pin.curve]
        pinned.append((point(pin.index, (curve.before_dice or curve.values)[pin.index]), pin.label))
    _draw_pins(canvas, pinned, top, right)


def _draw_pins(canvas: Canvas, pins: Sequence[tuple[Point, str]], top: int, right: int) -> None:
    """Each label above its point, or as near to that as its neighbours allow."""
    free = 0
    for number, (at, label) in enumerate(pins, 1):
        x = min(max(at[0], free), right - (len(pins) - number) * _PIN_WIDTH)
        head, free = (x, top - 60), x + _PIN_WIDTH
        canvas.line([at, (at[0], top - 6), (x, top - 32)], GOLD, 2)
        canvas.dot(at, 11, INK)
        canvas.dot(at, 9, GOLD)
        canvas.dot(head, 29, GOLD)
        canvas.write(label, head, 36, align="centre", ink=INK, paper=GOLD, width=40)


def _levels(chart: Chart, ticks: int) -> range:
    if chart.percent:
        return range(0, 101, 25)
    values = [value for curve in chart.curves for value in curve.values] or [0]
    return _ticks(0 if chart.from_zero else min(values), max(values), ticks)


def _marker(canvas: Canvas, at: Point, side: Side) -> None:
    x, y = at
    if side == "south":
        canvas.dot(at, 12, WHITE)
        canvas.dot(at, 10, _LINES[side])
    else:
        canvas.fill((x - 11, y - 11, x + 12, y + 12), _LINES[side], 2)


def _ticks(low: float, high: float, most: int) -> range:
    """Round levels, about `most` of them, that span these values."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    first = int(low // step) * step
    return range(first, max(-int(-high // step) * step, first + step) + 1, step)
