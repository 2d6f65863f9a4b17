"""Which unit a command means, when the player has not said, or has given only a name."""

from collections.abc import Callable, Sequence

from engine import Attack, Face, Game, Move, Refusal, Unit, apply, no_blocks, tile_name
from engine.board import Direction, Tile, distance
from engine.refusals import Occupied
from engine.targeting import area
from ui import refusals

Order = Move | Attack | Face


def moves(game: Game, units: Sequence[Tile] | None, to: Tile) -> list[Order]:
    if units is None and game.actor is None and to in game.units:
        raise Occupied(game.units[to])

    def shortfall(unit: Unit) -> int:
        return distance(unit.at, to) - unit.hero.move if unit.hero.move else 99

    return _possible(game, units, lambda at: Move(at, to), shortfall)


def faces(game: Game, units: Sequence[Tile] | None, direction: Direction) -> list[Order]:
    return _possible(game, units, lambda at: Face(at, direction), lambda u: int(not u.facing))


def attacks(
    game: Game, units: Sequence[Tile] | None, targets: Sequence[Tile], typed: str = ""
) -> list[Order]:
    """`targets` holds several tiles when a name was typed. Enemies are meant before allies."""
    if not targets:
        try:
            return _attacks_on(game, units, None)
        except refusals.NobodyCan as nobody:
            raise refusals.TargetNeeded from nobody
    found: dict[Tile, list[Order]] = {}
    refused = []
    enemies = [at for at in targets if at in game.units and game.units[at].side != game.turn]
    meant = [game.units.get(at) for at in units or ()] or game.usable()
    helpers = all(_helps(unit) for unit in meant if not unit or unit.side == game.turn)
    allies = [at for at in targets if at not in enemies]
    for target in (allies or enemies) if helpers else (enemies or allies):
        try:
            found[target] = _attacks_on(game, units, target)
        except Refusal as refusal:
            refused.append(refusal)
    if not found:
        raise refused[0]
    orders = list(found.values())
    if any(other != orders[0] for other in orders):
        raise refusals.SeveralFit(typed, ", ".join(map(tile_name, found)))
    return orders[0]


def _helps(unit: Unit | None) -> bool:
    weapon = unit and unit.hero.attack
    return bool(weapon and not weapon.rules.hostile)


def _attacks_on(game: Game, units: Sequence[Tile] | None, target: Tile | None) -> list[Order]:
    def order(at: Tile) -> Attack:
        """A hero with no aim accepts any target that its attack would cover."""
        weapon = game.units[at].hero.attack if at in game.units else None
        if target is None or weapon is None or weapon.aim != "none":
            return Attack(at, target)
        apply(game, Attack(at), no_blocks)
        if target != at and target not in area(game, at, None):
            raise refusals.OutsideArea(game.units[at], target)
        return Attack(at)

    def shortfall(unit: Unit) -> int:
        weapon = unit.hero.attack
        if weapon is None or weapon.area == "allies":
            return 99
        return 0 if target is None else distance(unit.at, target) - weapon.range[1]

    return _possible(game, units, order, shortfall)


def _possible(
    game: Game,
    named: Sequence[Tile] | None,
    order: Callable[[Tile], Order],
    shortfall: Callable[[Unit], int],
) -> list[Order]:
    """The legal orders among the candidates. If there is none, it raises the refusal of the
    unit with the least `shortfall`, which the player most likely meant.
    """
    own = sorted(at for at, unit in game.units.items() if unit.side == game.turn)
    candidates = own if named is None else [at for at in named if at in own] or named[:1]
    if game.actor is not None and game.actor in candidates:
        candidates = [game.actor]
    legal: list[Order] = []
    refused: dict[Tile, Refusal] = {}
    for at in candidates:
        try:
            action = order(at)
            apply(game, action, no_blocks)
            legal.append(action)
        except Refusal as refusal:
            refused[at] = refusal
    if legal:
        return legal
    if len(refused) == 1:
        raise refused[candidates[0]]
    likeliest = min(refused, key=lambda at: (shortfall(game.units[at]), game.units[at].rest))
    raise refusals.NobodyCan(refused[likeliest])
