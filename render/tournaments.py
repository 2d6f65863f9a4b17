"""A tournament's standings, bracket and podium. Each shows no more than a phone can read."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

from render.canvas import Canvas
from render.layout import GAP, MARGIN, Box, Point
from render.sprites import Sprites
from render.theme import GOLD, HEALTH, INK, MUTED, PANEL, PAPER, RULE, WHITE, Colour

_WIDTH: Final = 1020
_RIGHT: Final = _WIDTH - MARGIN
_HEADER: Final = 140
_BODY: Final = MARGIN + _HEADER + GAP
_HEADINGS: Final = 56
_ROW: Final = 62
_FIGURE: Final = 136
_SLOT: Final = 50
_BOARD: Final = 2 * _SLOT + 28
_JOINT: Final = 28
_NOTE: Final = HEALTH[0]
_MEDALS: Final[dict[int, Colour]] = {1: GOLD, 2: (223, 230, 238), 3: (212, 181, 150)}


class Name(Struct, frozen=True):
    """`fallback` is drawn if the font lacks most of the letters of `text`."""

    text: str
    fallback: str = ""


class Placing(Struct, frozen=True):
    """A line of the standings, or a step of the podium. `note` says why a player is out."""

    rank: int
    name: Name
    figures: Sequence[str]
    note: str = ""


class Standings(Struct, frozen=True):
    """`headings` has the names' heading, and then one for each figure."""

    title: Name
    subtitle: str
    headings: Sequence[str]
    placings: Sequence[Placing]
    # How many of the placings, from the top, have a medal.
    medals: int = 0


class Slot(Struct, frozen=True):
    """A line of the bracket. An empty one has no seed. `note` says why a player is out."""

    name: Name = Name("")
    seed: int | None = None
    fate: Literal["open", "won", "out"] = "open"
    note: str = ""


class Bracket(Struct, frozen=True):
    """Each column has its heading, and half as many slots as the one before."""

    title: Name
    subtitle: str
    columns: Sequence[tuple[str, Sequence[Slot]]]


class Podium(Struct, frozen=True):
    """Up to four placings, best first: a knockout has two in third place."""

    title: Name
    subtitle: str
    placings: Sequence[Placing]


def draw_tournament(sprites: Sprites, picture: Standings | Bracket | Podium) -> Canvas:
    match picture:
        case Standings():
            return _draw_standings(sprites, picture)
        case Bracket():
            return _draw_bracket(sprites, picture)
        case Podium():
            return _draw_podium(sprites, picture)


def _headed(sprites: Sprites, picture: Standings | Bracket | Podium, height: int) -> Canvas:
    canvas = Canvas.blank(sprites, _WIDTH, _BODY + height + MARGIN)
    canvas.fill((MARGIN, MARGIN, _RIGHT, MARGIN + _HEADER), GOLD, 14)
    left, room = MARGIN + 28, _RIGHT - MARGIN - 56
    title = _drawable(canvas, picture.title)
    for text, y, size, smallest in ((title, 44, 68, 44), (picture.subtitle, 106, 44, 34)):
        at = left, MARGIN + y
        canvas.write(text, at, size, ink=INK, paper=GOLD, width=room, smallest=smallest)
    return canvas


def _drawable(canvas: Canvas, name: Name) -> str:
    return canvas.sprites.typeface.drawable(name.text, name.fallback)


def _draw_standings(sprites: Sprites, table: Standings) -> Canvas:
    canvas = _headed(sprites, table, _HEADINGS + _ROW * len(table.placings))
    first, *others = table.headings
    edges = [_RIGHT - 20 - _FIGURE * place for place in reversed(range(len(others)))]
    left, y = MARGIN + 108, _BODY + _HEADINGS // 2
    canvas.write(first, (left, y), 38, ink=MUTED)
    for heading, edge in zip(others, edges, strict=True):
        canvas.write(heading, (edge, y), 38, align="right", ink=MUTED)
    for number, placing in enumerate(table.placings):
        top, paper = _BODY + _HEADINGS + number * _ROW, PAPER if number % 2 else PANEL
        canvas.fill((MARGIN, top, _RIGHT, top + _ROW), paper, 10)
        y, room = top + _ROW // 2, edges[0] - 96 - left
        _draw_rank(canvas, (MARGIN + 52, y), placing.rank, paper, medal=number < table.medals)
        if placing.note:
            at = left + room, y
            room -= 14 + canvas.write(placing.note, at, 36, align="right", ink=_NOTE, paper=paper)
        name, ink = _drawable(canvas, placing.name), MUTED if placing.note else WHITE
        canvas.write(name, (left, y), 46, ink=ink, paper=paper, width=room, smallest=38)
        for place, (figure, edge) in enumerate(zip(placing.figures, edges, strict=True)):
            size, ink = (42, MUTED) if place else (48, GOLD)
            canvas.write(figure, (edge, y), size, align="right", ink=ink, paper=paper)
    return canvas


def _draw_rank(canvas: Canvas, at: Point, rank: int, paper: Colour, *, medal: bool) -> None:
    ink: Colour = MUTED
    if medal:
        ink, paper = INK, _MEDALS[rank]
        canvas.fill((at[0] - 32, at[1] - 26, at[0] + 32, at[1] + 26), paper, 12)
    canvas.write(str(rank), at, 42, align="centre", ink=ink, paper=paper)


def _draw_bracket(sprites: Sprites, bracket: Bracket) -> Canvas:
    count, height = len(bracket.columns), len(bracket.columns[0][1]) // 2 * _BOARD
    canvas = _headed(sprites, bracket, _HEADINGS + height)
    width = (_RIGHT - MARGIN - _JOINT * (count - 1)) // count
    for column, (heading, slots) in enumerate(bracket.columns):
        left, step = MARGIN + column * (width + _JOINT), _BOARD * 2**column
        at = left + width // 2, _BODY + _HEADINGS // 2
        canvas.write(heading, at, 38, align="centre", ink=MUTED, width=width)
        for board in range(len(slots) // 2):
            y = _BODY + _HEADINGS + board * step + step // 2
            if column:
                _draw_joint(canvas, (left, y), step // 4)
            _draw_slot(canvas, (left, y - _SLOT - 1, left + width, y - 1), slots[2 * board])
            _draw_slot(canvas, (left, y + 1, left + width, y + _SLOT + 1), slots[2 * board + 1])
    return canvas


def _draw_joint(canvas: Canvas, end: Point, reach: int) -> None:
    """The lines from two boards to the one that their winners reach."""
    x, y = end
    start, middle = x - _JOINT, x - _JOINT // 2
    corners = [(start, y - reach), (middle, y - reach), (middle, y + reach), (start, y + reach)]
    canvas.line(corners, MUTED, 4)
    canvas.line([(middle, y), end], MUTED, 4)


def _draw_slot(canvas: Canvas, box: Box, slot: Slot) -> None:
    paper, ink = {"won": (GOLD, INK), "out": (PANEL, MUTED), "open": (RULE, WHITE)}[slot.fate]
    if slot.seed is None:
        paper, ink = PANEL, MUTED
    canvas.fill(box, paper, 8)
    left, y = box[0] + 10, (box[1] + box[3]) // 2
    right = box[2] - 8
    if slot.note:
        right -= 6 + canvas.write(slot.note, (right, y), 34, align="right", ink=_NOTE, paper=paper)
    elif slot.seed is not None:
        left += 8 + canvas.write(str(slot.seed), (left, y), 30, ink=ink, paper=paper)
    name, room = _drawable(canvas, slot.name), right - left
    canvas.write(name, (left, y), 42, ink=ink, paper=paper, width=room, smallest=34)


def _draw_podium(sprites: Sprites, podium: Podium) -> Canvas:
    height, width = 560, (_RIGHT - MARGIN + GAP) // max(3, len(podium.placings)) - GAP
    canvas, floor = _headed(sprites, podium, height), _BODY + height
    # The winner stands in the middle.
    steps = [*podium.placings[1:2], *podium.placings[:1], *podium.placings[2:]]
    first_left = (_WIDTH - len(steps) * (width + GAP) + GAP) // 2
    for number, placing in enumerate(steps):
        left, paper = first_left + number * (width + GAP), _MEDALS[placing.rank]
        middle, top = left + width // 2, floor - 410 + 75 * placing.rank
        canvas.fill((left, top, left + width, floor), paper, 14)
        canvas.write(
            str(placing.rank), (middle, top + 62), 104, align="centre", ink=INK, paper=paper
        )
        for figure in placing.figures:
            canvas.write(figure, (middle, top + 144), 44, align="centre", ink=INK, paper=paper)
        name = _drawable(canvas, placing.name)
        canvas.write(name, (middle, top - 42), 64, align="centre", width=width, smallest=36)
        if placing.rank == 1:
            _draw_crown(canvas, (middle, top - 96))
    return canvas


def _draw_crown(canvas: Canvas, base: Point) -> None:
    x, y = base
    tips = [(x - 70, y - 78), (x, y - 98), (x + 70, y - 78)]
    outline = [(x - 56, y), tips[0], (x - 30, y - 44), tips[1], (x + 30, y - 44), tips[2]]
    canvas.polygon([*outline, (x + 56, y)], GOLD)
    for tip in tips:
        canvas.dot(tip, 11, GOLD)
