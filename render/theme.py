"""Colours, and the one palette that every picture is kept in.

Pictures are fast and small because they are never RGB: sprites are matched to this palette
once, and a board is only pasted together from them.
"""

from collections.abc import Iterator
from typing import Final

from engine.board import Side

Colour = tuple[int, int, int]

INK: Final = (23, 19, 28)
WHITE: Final = (255, 255, 255)
PAPER: Final = (27, 22, 38)
PANEL: Final = (45, 34, 66)
RULE: Final = (76, 58, 108)
MUTED: Final = (196, 188, 214)
GROUNDS: Final = ((78, 106, 74), (69, 95, 67))
GRID: Final = (52, 72, 54)
TAKEN: Final = (24, 33, 27)
"""The ground under a unit. It is dark, so that the unit's signs stand out and belong together."""
GOLD: Final = (255, 216, 74)
RED: Final = (214, 32, 44)
GREEN: Final = (18, 128, 70)
HEALTH: Final = ((255, 106, 92), GOLD, (110, 235, 130))
"""An HP bar up to a quarter full, up to half, and above."""
HP_DIGITS: Final = (176, 255, 176)
"""Not white, which is kept for the arrow that shows a facing."""
ARROWS: Final[dict[str, Colour]] = {"move": GOLD, "blow": HEALTH[0], "aid": HEALTH[2]}

SIDE: Final[dict[Side, Colour]] = {"south": (47, 123, 255), "north": (255, 138, 31)}
SIDE_PAINTS: Final[dict[Side, tuple[str, ...]]] = {
    "south": ("#2f7bff", "#1b4bb0", "#a9cdff"),
    "north": ("#ff8a1f", "#b8480c", "#ffd9a0"),
}
"""Heroes are drawn in south's main, dark and pale colours, which are swapped for north's."""

STATUSES: Final[dict[str, Colour]] = {
    "paralyse": (255, 80, 210),
    "poison": (90, 240, 40),
    "armour": (255, 100, 20),
    "barrier": (92, 230, 255),
}
"""A status's mark is this colour and its drawing in `art/signs`. It may also dim."""
_FOCUS: Final = (150, 80, 255)
DIMMING: Final = frozenset({"paralyse"})

TINTS: Final[dict[str, Colour]] = {
    "trail": (190, 166, 66),
    "chosen": GOLD,
    "blow": (150, 48, 52),
    "target": RED,
    "aid": (44, 138, 112),
    "exit": (190, 166, 66),
    "reach": (104, 160, 214),
    "safe": (104, 160, 214),
    "hurt": (164, 108, 44),
    "deadly": (104, 24, 40),
}

GOAL_FRAMES: Final[dict[str, Colour]] = {"marked": HEALTH[0], "ward": HEALTH[2], "flag": GOLD}
"""A unit that a mission's goal names has a frame of this colour, and its sign in `art/signs`."""
WOOD: Final = ((56, 42, 82), (95, 79, 120), (133, 115, 150))
"""The far pines, the dead trees and the bark in `art/wood.svg`."""

IDLE_SHADE: Final = 0.12
"""How far a base is dimmed under a unit that cannot act. More would make north look dark."""

TRANSPARENT: Final = 255
"""A palette index that no colour uses, kept for animations."""

# What the SVG files are painted with. Figures are also shaded and lit; scenery is flat.
_FIGURE_PAINTS: Final = (
    *SIDE_PAINTS["south"],
    *SIDE_PAINTS["north"],
    *("#dfe6ee", "#8b96a8", "#f7c846", "#f5c9a0", "#b07840", "#f7f3e8", "#bdb09a", "#9a6fd0"),
    *("#c9f1fa", "#6fcbe6", "#f2552c", "#a8e04a", "#6fa845", "#e83a8e", "#5a4080"),
)
_SCENERY_PAINTS: Final = (
    *("#1d3578", "#2a62d4", "#ffc060", "#382a52", "#857396"),
    *("#5f4f78", "#8fb04a", "#4d6b2e", "#c04fd0", "#5d6678"),
)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _parse(paint: str) -> Colour:
    red, green, blue = bytes.fromhex(paint[1:])
    return red, green, blue


def _shades() -> Iterator[Colour]:
    """Each colour, and the steps toward black and white that shading and smooth edges need."""
    yield from (blend(INK, WHITE, step / 8) for step in range(9))
    yield from (PAPER, PANEL, RULE, MUTED, GRID, TAKEN, _FOCUS, blend(_FOCUS, WHITE, 0.5))
    yield blend(_parse(SIDE_PAINTS["north"][2]), INK, IDLE_SHADE)
    for colour in map(_parse, _FIGURE_PAINTS):
        yield from (blend(colour, INK, share) for share in (0, 0.22, 0.45, 0.7))
        yield blend(colour, WHITE, 0.45)
    for colour in map(_parse, _SCENERY_PAINTS):
        yield from (colour, blend(colour, INK, 0.4))
    for colour in (*GROUNDS, GREEN, *TINTS.values()):
        yield from (blend(colour, INK, share) for share in (0, 0.25, 0.5, 0.75))
        yield from (blend(colour, WHITE, share) for share in (0.15, 0.3, 0.45, 0.7))
    for colour in (*HEALTH, HP_DIGITS, *STATUSES.values()):
        yield from (blend(colour, INK, share) for share in (0, 0.35, 0.7))


COLOURS: Final = tuple(dict.fromkeys(_shades()))
PALETTE: Final = bytes(channel for colour in COLOURS for channel in colour)
