"""Whom a unit can attack this turn, and from where, worked out without playing each move."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.bitboard import BIT, Bitboard, within
from engine.board import Tile, ring
from engine.game import Game, Unit
from engine.movement import Occupancy, end_focus_and_barrier, reachable
from engine.roster import Weapon
from engine.targeting import aims_from, open_area


class _Approach(NamedTuple):
    """A tile to attack from, and for each way of aiming, the tiles that must be empty."""

    start: Tile
    ways: frozenset[Bitboard]


def attack_tiles(game: Game, unit: Unit, board: Occupancy) -> Bitboard:
    """The tiles from which a usable unit can still attack this turn, its own included."""
    if unit.hero.attack is None or game.attacked:
        return 0
    moves = 0 if game.moved else reachable(game, unit, board)
    if not game.has(unit.at, "poison"):
        return moves | BIT[unit.at]
    # A hero that poisoned itself is cured when it moves, since moving ends its focus.
    return 0 if end_focus_and_barrier(game, unit)[0].has(unit.at, "poison") else moves


def is_near(unit: Unit, weapon: Weapon, target: Tile) -> bool:
    """A quick first test: whether the unit could move and hit the target on an empty board."""
    return bool(_approaches(weapon, target)[0] & within(unit.at, unit.hero.move))


def starts_against(unit: Unit, target: Tile, tiles: Bitboard, board: Occupancy) -> Iterator[Tile]:
    """Those of the unit's `attack_tiles` from which some aim covers the target."""
    if unit.hero.attack is None:
        return
    anywhere, approaches = _approaches(unit.hero.attack, target)
    if not anywhere & tiles:
        return
    # The tile that the unit leaves is no longer in the way of its shot.
    occupied = ~(board.empty | BIT[unit.at])
    for start, ways in approaches:
        if BIT[start] & tiles and (0 in ways or not all(way & occupied for way in ways)):
            yield start


@lru_cache(4096)
def _approaches(weapon: Weapon, target: Tile) -> tuple[Bitboard, tuple[_Approach, ...]]:
    # A cross covers one tile more than the range.
    starts = ring(target, 1, weapon.range[1] + 1)
    found = [_Approach(at, ways) for at in starts if (ways := _ways(weapon, at).get(target))]
    return sum(BIT[start] for start, _ in found), tuple(found)


@lru_cache(4096)
def _ways(weapon: Weapon, at: Tile) -> dict[Tile, frozenset[Bitboard]]:
    found: dict[Tile, set[Bitboard]] = {}
    for aim in aims_from(weapon, at):
        before = 0
        for tile in open_area(weapon, at, aim):
            found.setdefault(tile, set()).add(before)
            if weapon.area == "first":
                before |= BIT[tile]
    return {tile: frozenset(ways) for tile, ways in found.items()}
