"""Sets of tiles as the bits of an integer, so that a whole set can take a step at once."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final

from engine.board import SIZE, TILES, Direction, Tile, bearings

Bitboard = int

BIT: Final[tuple[Bitboard, ...]] = tuple(1 << tile for tile in range(SIZE * SIZE))
"""The set of just one tile, by tile."""

BOARD: Final[Bitboard] = sum(BIT[tile] for tile in TILES.values())
_HAS_EAST: Final = sum(BIT[tile] for tile in TILES.values() if tile % SIZE < SIZE - 1)
_HAS_WEST: Final = sum(BIT[tile] for tile in TILES.values() if tile % SIZE > 0)


def mask_of(tiles: Iterable[Tile]) -> Bitboard:
    mask = 0
    for tile in tiles:
        mask |= 1 << tile
    return mask


def tiles_of(mask: Bitboard) -> Iterator[Tile]:
    while mask:
        tile = mask.bit_length() - 1
        mask ^= 1 << tile
        yield tile


def flood(start: Bitboard, free: Bitboard, steps: int) -> Bitboard:
    """The start, and every tile within this many steps of it over free tiles."""
    reached = start
    for _ in range(steps):
        sideways = (reached & _HAS_EAST) << 1 | (reached & _HAS_WEST) >> 1
        reached |= (sideways | reached << SIZE | reached >> SIZE) & free
    return reached


@cache
def sector(centre: Tile, direction: Direction) -> Bitboard:
    """The quarter of the board that lies in a direction, with both of its diagonals."""
    return mask_of(tile for tile in TILES.values() if direction in bearings(centre, tile))


@cache
def within(centre: Tile, steps: int) -> Bitboard:
    """Every tile at most this far from the centre."""
    return flood(BIT[centre], BOARD, steps)
