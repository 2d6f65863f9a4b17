"""Where a unit can go, and how."""

from engine import refusals
from engine.board import NEIGHBOURS, Tile, distance, ring, toward
from engine.events import BarrierDropped, Event, FocusBroken, Moved, after
from engine.game import Game, Unit


def stir(game: Game, unit: Unit) -> tuple[Game, list[Event]]:
    """Moving or attacking first ends the unit's own focus and any barrier on it."""
    events: list[Event] = []
    if game.held_by(unit.at):
        events.append(FocusBroken(unit.at))
    if game.has(unit.at, "barrier"):
        events.append(BarrierDropped(unit.at))
    return (after(game, events) if events else game), events


def destinations(game: Game, unit: Unit) -> list[Tile]:
    """Empty tiles within the unit's reach, nearest first, whether or not it may move now."""
    if unit.hero.teleports:
        reach: tuple[Tile, ...] | dict[Tile, Tile] = ring(unit.at, 1, unit.hero.move)
    else:
        reach = _walk(stir(game, unit)[0], unit)
    units = game.units
    return [tile for tile in reach if tile not in units]


def move(game: Game, unit: Unit, to: Tile) -> list[Event]:
    limit = unit.hero.move
    if not limit:
        raise refusals.Immobile(unit)
    if game.moved:
        raise refusals.AlreadyMoved(unit)
    if to not in NEIGHBOURS:
        raise refusals.NoSuchTile(str(to))
    if to == unit.at:
        raise refusals.AlreadyThere(unit)
    if to in game.units:
        raise refusals.Occupied(game.units[to])
    if (steps := distance(unit.at, to)) > limit:
        raise refusals.TooFar(unit, to, steps, limit)
    game, events = stir(game, unit)
    came_from = {to: unit.at} if unit.hero.teleports else _walk(game, unit)
    if to not in came_from:
        raise refusals.WayBarred(unit, to, limit)
    path = [to]
    while path[-1] != unit.at:
        path.append(came_from[path[-1]])
    events.append(Moved(tuple(reversed(path)), toward(unit.at, to, unit.facing)))
    return events


def _walk(game: Game, walker: Unit) -> dict[Tile, Tile]:
    """Every tile that the walker can step on, with the tile before it on a shortest way."""
    units = game.units
    came_from = {walker.at: walker.at}
    frontier = [walker.at]
    for _ in range(walker.hero.move):
        reached = []
        for tile in frontier:
            for step in NEIGHBOURS[tile]:
                if step not in came_from and (
                    step not in units or _makes_way(game, units[step], walker)
                ):
                    came_from[step] = tile
                    reached.append(step)
        frontier = reached
    return came_from


def _makes_way(game: Game, unit: Unit, walker: Unit) -> bool:
    if unit.side != walker.side or unit.hero.inanimate or unit.hero.solid:
        return False
    for hold in game.holds:
        if hold.holder == unit.at or (hold.at == unit.at and hold.status != "armour"):
            return False
    return True
