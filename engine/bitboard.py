"""Sets of tiles as the bits of an integer, so that a whole set can take a step at once."""

from functools import cache
from typing import Final

from engine.board import SIZE, TILES, Tile

Bitboard = int

BIT: Final[tuple[Bitboard, ...]] = tuple(1 << tile for tile in range(SIZE * SIZE))
"""The set of just one tile, by tile."""

BOARD: Final[Bitboard] = sum(BIT[tile] for tile in TILES.values())
_HAS_EAST: Final = sum(BIT[tile] for tile in TILES.values() if tile % SIZE < SIZE - 1)
_HAS_WEST: Final = sum(BIT[tile] for tile in TILES.values() if tile % SIZE > 0)


def flood(start: Bitboard, free: Bitboard, steps: int) -> Bitboard:
    """The start, and every tile within this many steps of it over free tiles."""
    reached = start
    for _ in range(steps):
        sideways = (reached & _HAS_EAST) << 1 | (reached & _HAS_WEST) >> 1
        reached |= (sideways | reached << SIZE | reached >> SIZE) & free
    return reached


@cache
def within(centre: Tile, steps: int) -> Bitboard:
    """Every tile at most this far from the centre."""
    return flood(BIT[centre], BOARD, steps)
