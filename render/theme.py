"""Colours, and the one palette that every picture is kept in.

Pictures are fast and small because they are never RGB: sprites are matched to this palette
once, and a board is only pasted together from them.
"""

from collections.abc import Iterator
from typing import Final

from engine.board import Side

Colour = tuple[int, int, int]

INK: Final = (12, 13, 16)
WHITE: Final = (255, 255, 255)
PAPER: Final = (28, 30, 36)
MUTED: Final = (170, 176, 186)
GROUNDS: Final = ((58, 74, 68), (47, 61, 57))
GOLD: Final = (255, 216, 74)
RED: Final = (208, 32, 44)
GREEN: Final = (18, 128, 70)
ARROWS: Final[dict[str, Colour]] = {"blow": (236, 166, 171), "aid": (160, 204, 181)}

# The sides differ in lightness and shape as well as hue, for greyscale and colour-blind eyes.
SIDE: Final[dict[Side, Colour]] = {"south": (24, 88, 214), "north": (255, 158, 54)}
SIDE_INK: Final[dict[Side, Colour]] = {"south": WHITE, "north": INK}

# A badge is its icon's own outline, so that shape tells them apart where colour cannot.
SIGNS: Final[dict[str, tuple[str, Colour]]] = {
    "focus": ("eye", (206, 140, 255)),
    "paralyse": ("lock", (255, 112, 176)),
    "poison": ("water", (160, 255, 70)),
    "armour": ("shield-half-full", (196, 208, 226)),
    "block": ("sword-cross", WHITE),
}
BARRIER: Final = (110, 236, 255)

TINTS: Final[dict[str, Colour]] = {
    "trail": (112, 104, 52),
    "blow": (128, 50, 50),
    "aid": (44, 112, 92),
    "reach": (52, 98, 138),
    "target": (176, 44, 52),
    "chosen": (168, 142, 40),
}

TRANSPARENT: Final = 255
"""A palette index that no colour uses, kept for animations."""


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _shades() -> Iterator[Colour]:
    """Each colour, and the steps toward black and white that its smooth edges need."""
    colours = [PAPER, MUTED, *GROUNDS, GOLD, RED, GREEN, *SIDE.values(), *TINTS.values()]
    colours += [BARRIER, *(colour for _, colour in SIGNS.values() if colour != WHITE)]
    yield from (blend(INK, WHITE, step / 12) for step in range(13))
    for colour in colours:
        yield colour
        for end in (INK, WHITE):
            yield from (blend(colour, end, share) for share in (0.2, 0.4, 0.6, 0.8))


PALETTE: Final = bytes(channel for shade in _shades() for channel in shade)
