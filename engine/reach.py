"""Whom a unit can attack, and from where, worked out without playing each move."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_

from engine.bitboard import BIT, Bitboard, mask_of
from engine.board import Tile, ring
from engine.game import Game, Unit
from engine.maps import Map
from engine.movement import Occupancy, end_focus_and_barrier, reachable
from engine.roster import Weapon
from engine.targeting import aims_from, open_area


def attack_tiles(game: Game, unit: Unit, board: Occupancy) -> Bitboard:
    """The tiles from which a usable unit can still attack this turn, its own included."""
    if unit.hero.attack is None or game.attacked:
        return 0
    moves = 0 if game.moved else reachable(game, unit, board)
    if not game.has(unit.at, "poison"):
        return moves | BIT[unit.at]
    # A hero that poisoned itself is cured when it moves, since moving ends its focus.
    return 0 if end_focus_and_barrier(game, unit)[0].has(unit.at, "poison") else moves


def starts_against(
    game: Game, unit: Unit, target: Tile, tiles: Bitboard, board: Occupancy
) -> Iterator[Tile]:
    """Those of the unit's `attack_tiles` from which some aim covers the target."""
    if unit.hero.attack is None or not origins(unit.hero.attack, target, game.map) & tiles:
        return
    # The tile that the unit leaves is no longer in the way of its shot.
    occupied = game.map.mask & ~(board.empty | BIT[unit.at])
    for start, ways in _approaches(unit.hero.attack, target, game.map).items():
        if BIT[start] & tiles and (0 in ways or not all(way & occupied for way in ways)):
            yield start


@lru_cache(4096)
def footprints(weapon: Weapon, at: Tile, map: Map) -> tuple[tuple[Tile | None, Bitboard], ...]:
    """Each aim from a tile, with what the attack covers if no unit is in its way."""
    aims = aims_from(weapon, at, map)
    return tuple((aim, mask_of(open_area(weapon, at, aim)) & map.mask) for aim in aims)


@lru_cache(4096)
def cover(weapon: Weapon, at: Tile, map: Map) -> Bitboard:
    """All that the weapon can touch from a tile, if no unit is in its way."""
    return reduce(or_, (footprint for _, footprint in footprints(weapon, at, map)), 0)


@lru_cache(4096)
def origins(weapon: Weapon, target: Tile, map: Map) -> Bitboard:
    """The tiles from which the weapon can touch the target, if no unit is in its way."""
    # A cross covers one tile more than the range.
    near = ring(target, 0, weapon.range[1] + 1)
    return mask_of(at for at in near if cover(weapon, at, map) & BIT[target]) & map.mask


@lru_cache(4096)
def _approaches(weapon: Weapon, target: Tile, map: Map) -> dict[Tile, set[Bitboard]]:
    """Each tile to attack from, nearest first, with the tiles that each aim needs to be empty."""
    found: dict[Tile, set[Bitboard]] = {}
    for start in ring(target, 1, weapon.range[1] + 1):
        for aim, covered in footprints(weapon, start, map):
            if covered & BIT[target]:
                shot = open_area(weapon, start, aim)
                in_the_way = shot[: shot.index(target)] if weapon.area == "first" else ()
                found.setdefault(start, set()).add(mask_of(in_the_way))
    return found
