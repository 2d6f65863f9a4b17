"""The attacks that might win at once, for Threats, the computer and the puzzle prover."""

from collections.abc import Iterable, Iterator

from engine.actions import Attack, Move
from engine.bitboard import mask_of
from engine.board import ENEMY, Tile
from engine.combat import hp_loss, immunity
from engine.forecast import Activation
from engine.game import Game, Unit
from engine.maps import Map
from engine.movement import destinations, occupancy
from engine.reach import attack_tiles, footprints, origins, starts_against
from engine.roster import Weapon


def possible_knockouts(game: Game) -> Iterator[Activation]:
    """Each attack, after a move or none, that covers every standing enemy and could stop them all.

    Under a goal, so is each that could kill the units whose death decides it. None is missed, and
    there are few. Only playing one shows whether it does win.
    """
    yield from _attacks_on_all(game, game.standing(ENEMY[game.turn]))
    if goal := game.goal:
        if game.turn != goal.side:
            for at in goal.protected:
                yield from _attacks_on_all(game, [game.units[at]])
        elif goal.targets:
            yield from _attacks_on_all(game, [game.units[at] for at in goal.targets])


def winning_moves(game: Game) -> Iterator[Move]:
    """Each move that wins by reaching an exit of the goal."""
    goal = game.goal
    if goal and not goal.targets and not game.moved:
        for unit in game.usable():
            if goal.may_exit(game, unit.at):
                yield from (
                    Move(unit.at, to) for to in destinations(game, unit) if to in goal.exits
                )


def could_cover(weapon: Weapon, targets: Iterable[Unit], map: Map) -> bool:
    """False if the targets stand too far apart for one attack, wherever it comes from."""
    starts = map.mask
    for target in targets:
        starts &= origins(weapon, target.at, map)
        if not starts:
            return False
    return True


def _attacks_on_all(game: Game, targets: list[Unit]) -> Iterator[Activation]:
    wanted = mask_of(target.at for target in targets)
    for unit in game.usable():
        weapon = unit.hero.attack
        if weapon is None or not could_cover(weapon, targets, game.map):
            continue
        if not all(_could_stop(game, weapon, target) for target in targets):
            continue
        for start in _starts(game, unit, targets):
            way = () if start == unit.at else (Move(unit.at, start),)
            aims = [aim for aim, area in footprints(weapon, start, game.map) if not wanted & ~area]
            # Aiming at a unit reads better than aiming past it.
            for aim in sorted(aims, key=lambda aim: aim is None or not wanted >> aim & 1):
                yield (*way, Attack(start, aim))


def _could_stop(game: Game, weapon: Weapon, target: Unit) -> bool:
    kills = hp_loss(game, target, weapon, weapon.strongest) >= target.hp
    stops = kills or weapon.rules.status == "paralyse"
    return stops and not immunity(game, target, weapon.effect)


def _starts(game: Game, unit: Unit, targets: list[Unit]) -> list[Tile]:
    """The tiles from which the unit can hit each target, its own first."""
    board = occupancy(game, unit.side)
    tiles, starts = attack_tiles(game, unit, board), []
    for target in targets:
        starts = list(starts_against(game, unit, target.at, tiles, board))
        tiles = mask_of(starts)
    return sorted(starts, key=lambda start: start != unit.at)
