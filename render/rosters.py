"""Pictures about a roster: what has changed in it, and how its heroes score."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

from engine.roster import Hero
from render.canvas import Canvas
from render.layout import MARGIN
from render.sprites import Sprites
from render.theme import GOLD, HEALTH, MUTED, PANEL, RULE, WHITE, Colour

Tone = Literal["plain", "good", "warning", "bad"]

_WIDTH: Final = 920
_RIGHT: Final = _WIDTH - MARGIN
_TITLE: Final = 92
_FIGURE: Final = 128
_TEXT: Final = MARGIN + _FIGURE + 36
_NAME: Final = 76
_LINE: Final = 50
_GAP: Final = 12
_BAR: Final = 56
_SCORES: Final = _FIGURE + 20 + 2 * _BAR + 12
_AXIS: Final = (_TEXT, _RIGHT - 140)
_TONES: Final[dict[Tone, Colour]] = {
    "plain": MUTED,
    "good": HEALTH[2],
    "warning": GOLD,
    "bad": HEALTH[0],
}


class ChangeEntry(Struct, frozen=True):
    """A hero, or the presets. Each line is a label, an old value and a new one, or only a label."""

    hero: Hero | None
    name: str
    lines: Sequence[tuple[str, str, str]]

    @property
    def height(self) -> int:
        return max(_FIGURE + 20, _NAME + _LINE * len(self.lines) + 16)


class Changes(Struct, frozen=True):
    title: str
    entries: Sequence[ChangeEntry]


class Interval(Struct, frozen=True):
    """Shares from 0 to 1."""

    label: str
    share: float
    low: float
    high: float


class BalanceEntry(Struct, frozen=True):
    hero: Hero
    name: str
    verdict: str
    tone: Tone
    before: Interval | None
    after: Interval | None


class Balance(Struct, frozen=True):
    title: str
    entries: Sequence[BalanceEntry]


def draw_changes(sprites: Sprites, changes: Changes) -> Canvas:
    canvas = _page(sprites, changes.title, [entry.height for entry in changes.entries])
    top = _TITLE
    for entry in changes.entries:
        left = _draw_heading(canvas, top, entry.height, entry.hero, entry.name)
        for number, line in enumerate(entry.lines):
            _draw_change(canvas, left, top + _NAME + _LINE * number + _LINE // 2, *line)
        top += entry.height + _GAP
    return canvas


def draw_balance(sprites: Sprites, balance: Balance) -> Canvas:
    """For each hero, a dot for its score and a bar for the interval, on a scale of 0 to 100%."""
    height = _SCORES + 36
    canvas = _page(sprites, balance.title, [height] * len(balance.entries))
    for number, entry in enumerate(balance.entries):
        top, ink = _TITLE + number * (height + _GAP), _TONES[entry.tone]
        _draw_heading(canvas, top, height, entry.hero, entry.name)
        room = _RIGHT - _TEXT - 20
        canvas.write(
            entry.verdict, (_TEXT, top + 104), 44, ink=ink, paper=PANEL, width=room, smallest=32
        )
        first, scale = top + _FIGURE + 20 + _BAR // 2, top + _SCORES + 6
        for share in (0, 0.5, 1):
            x, colour = _along(share), MUTED if share == 0.5 else RULE
            canvas.line([(x, first - _BAR // 2), (x, scale - 22)], colour, 3)
            canvas.write(f"{share:.0%}", (x, scale), 32, align="centre", ink=MUTED, paper=PANEL)
        if entry.before:
            _draw_interval(canvas, first, entry.before, MUTED)
        if entry.after:
            _draw_interval(canvas, first + _BAR, entry.after, WHITE if ink == MUTED else ink)
    return canvas


def _page(sprites: Sprites, title: str, heights: Sequence[int]) -> Canvas:
    canvas = Canvas.blank(sprites, _WIDTH, _TITLE + sum(heights) + _GAP * len(heights) + 4)
    canvas.write(title, (MARGIN + 8, _TITLE // 2), 52, width=_RIGHT - MARGIN - 16, smallest=34)
    return canvas


def _draw_heading(canvas: Canvas, top: int, height: int, hero: Hero | None, name: str) -> int:
    """Returns where the entry's text begins."""
    canvas.fill((MARGIN, top, _RIGHT, top + height), PANEL, 14)
    left = _TEXT if hero else MARGIN + 24
    if hero:
        centre = MARGIN + 14 + _FIGURE // 2, top + 10 + _FIGURE // 2
        canvas.put(canvas.sprites.portrait(hero, "south", _FIGURE, PANEL), centre)
    canvas.write(name, (left, top + 44), 52, paper=PANEL, width=_RIGHT - left - 20, smallest=36)
    return left


def _draw_change(canvas: Canvas, left: int, y: int, label: str, old: str, new: str) -> None:
    right = _RIGHT - 24
    for text, ink in ((new, GOLD), ("→" if old else "", MUTED), (old, MUTED)):
        if text:
            right -= 12 + canvas.write(
                text, (right, y), 42, align="right", ink=ink, paper=PANEL, width=230, smallest=28
            )
    canvas.write(label, (left, y), 40, paper=PANEL, width=right - left, smallest=28)


def _draw_interval(canvas: Canvas, y: int, interval: Interval, ink: Colour) -> None:
    canvas.write(
        interval.label, (MARGIN + 14, y), 38, ink=ink, paper=PANEL, width=_FIGURE, smallest=28
    )
    canvas.fill((_along(interval.low), y - 7, _along(interval.high) + 1, y + 7), ink)
    canvas.dot((_along(interval.share), y), 19, PANEL)
    canvas.dot((_along(interval.share), y), 15, ink)
    canvas.write(f"{interval.share:.0%}", (_RIGHT - 16, y), 44, align="right", ink=ink, paper=PANEL)


def _along(share: float) -> int:
    return round(_AXIS[0] + share * (_AXIS[1] - _AXIS[0]))
