"""The time of day on a board. A light repaints the ground and the wood in the palette.

Nothing is drawn twice, and units and tints keep their colours.
"""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from render import theme
from render.theme import INK, WHITE, Colour, blend

Light = Literal["morning", "day", "dusk", "night"]


class Paints(NamedTuple):
    grass: Colour
    # The ground under the trees, and the nearest pines.
    floor: Colour
    pines: Colour
    bark: Colour


LIGHTS: Final[Mapping[Light, Paints]] = {
    "morning": Paints((122, 124, 70), (66, 48, 38), (128, 100, 52), (168, 132, 98)),
    "day": Paints((78, 128, 66), (22, 54, 42), (40, 104, 66), (136, 118, 92)),
    "dusk": Paints((72, 98, 106), (28, 40, 62), (62, 84, 116), (134, 148, 168)),
    "night": Paints((80, 62, 108), (34, 14, 46), (92, 32, 110), (140, 96, 160)),
}


def _palette(paints: Paints) -> bytes:
    grass, floor, pines, bark = paints
    swaps = {
        theme.GRID: blend(grass, INK, 0.4),
        theme.TAKEN: blend(grass, INK, 0.85),
        theme.PANEL: floor,
        theme.RULE: pines,
    }
    for old, new in zip(theme.GROUNDS, (grass, blend(grass, INK, 0.13)), strict=True):
        swaps |= {blend(old, INK, share): blend(new, INK, share) for share in (0, 0.25, 0.5, 0.75)}
        swaps |= {blend(old, WHITE, share): blend(new, WHITE, share) for share in (0.15, 0.3)}
    for old, new in zip(
        theme.WOOD, (blend(floor, pines, 0.45), blend(bark, floor, 0.4), bark), strict=True
    ):
        swaps |= {old: new, blend(old, INK, 0.4): blend(new, INK, 0.4)}
    return bytes(channel for colour in theme.COLOURS for channel in swaps.get(colour, colour))


PALETTES: Final = {light: _palette(paints) for light, paints in LIGHTS.items()}
