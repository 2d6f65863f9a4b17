"""The areas of attacks as bitboards, so that one `&` compares two whole areas.

The shapes come from the engine's own geometry, and are remembered since they never change.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from engine.bitboard import Bitboard
from engine.board import NEIGHBOURS, Direction, Tile, bearings
from engine.game import Game, fresh_unit
from engine.roster import Hero, Roster, Weapon
from engine.targeting import aims_from, area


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


@cache
def sector(centre: Tile, direction: Direction) -> Bitboard:
    """The quarter of the board that lies in a direction, with both of its diagonals."""
    return mask_of(tile for tile in NEIGHBOURS if direction in bearings(centre, tile))


@lru_cache(maxsize=4096)
def footprints(weapon: Weapon, at: Tile) -> tuple[tuple[Tile | None, Bitboard], ...]:
    """Each aim from a tile, with what the attack would cover on an empty board."""
    bearer = fresh_unit(Hero("bearer", "", "", hp=1, attack=weapon), "south", at)
    alone = Game(Roster({}, {}), {at: bearer}, "south")
    return tuple((aim, mask_of(area(alone, at, aim))) for aim in aims_from(weapon, at))


@lru_cache(maxsize=4096)
def cover(weapon: Weapon, at: Tile) -> Bitboard:
    """All that the weapon can touch from a tile, and so also where it can touch that tile from."""
    mask = 0
    for _, footprint in footprints(weapon, at):
        mask |= footprint
    return mask
