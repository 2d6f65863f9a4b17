"""Where a unit can go, and how."""

from msgspec import Struct

from engine import refusals
from engine.bitboard import BIT, Bitboard, flood, within
from engine.board import NEIGHBOURS, Side, Tile, distance, ring, toward
from engine.events import BarrierDropped, Event, FocusBroken, Moved, after
from engine.game import Game, Unit
from engine.targeting import check_on_map


def end_focus_and_barrier(game: Game, unit: Unit) -> tuple[Game, list[Event]]:
    """Moving or attacking first ends the unit's own focus and any barrier on it."""
    events = _focus_and_barrier_events(game, unit)
    return (after(game, events) if events else game), events


class Occupancy(Struct, frozen=True):
    """The tiles with no unit, and those that one side's walkers may cross if nobody is held."""

    empty: Bitboard
    passable: Bitboard


def occupancy(game: Game, side: Side) -> Occupancy:
    """It is the same for every unit of the side, so callers work it out once."""
    barring = yielding = 0
    for at, unit in game.units.items():
        if unit.side != side or unit.hero.inanimate or unit.hero.solid:
            barring |= BIT[at]
        else:
            yielding |= BIT[at]
    passable = game.map.mask ^ barring
    return Occupancy(passable ^ yielding, passable)


def reachable(game: Game, unit: Unit, board: Occupancy) -> Bitboard:
    """Empty tiles within the unit's reach, whether or not it may move now."""
    hero = unit.hero
    if hero.teleports:
        return within(unit.at, hero.move) & board.empty
    passable = _passable(game, unit, board) if game.holds else board.passable
    return flood(BIT[unit.at], passable, hero.move) & board.empty


def destinations(game: Game, unit: Unit) -> list[Tile]:
    """The same as a list, nearest first."""
    reached = reachable(game, unit, occupancy(game, unit.side))
    return [tile for tile in ring(unit.at, 1, unit.hero.move) if BIT[tile] & reached]


def move(game: Game, unit: Unit, to: Tile) -> list[Event]:
    limit = unit.hero.move
    if not limit:
        raise refusals.Immobile(unit)
    if game.moved:
        raise refusals.AlreadyMoved(unit)
    check_on_map(game.map, to)
    if to == unit.at:
        raise refusals.AlreadyThere(unit)
    if to in game.units:
        raise refusals.Occupied(game.units[to])
    if (steps := distance(unit.at, to)) > limit:
        raise refusals.TooFar(unit, to, steps, limit)
    path = (unit.at, to) if unit.hero.teleports else _shortest_path(game, unit, to)
    if path is None:
        raise refusals.WayBarred(unit, to, limit)
    return [*_focus_and_barrier_events(game, unit), Moved(path, toward(unit.at, to, unit.facing))]


def _focus_and_barrier_events(game: Game, unit: Unit) -> list[Event]:
    events: list[Event] = []
    if game.holds:
        if game.held_by(unit.at):
            events.append(FocusBroken(unit.at))
        if game.has(unit.at, "barrier"):
            events.append(BarrierDropped(unit.at))
    return events


def _passable(game: Game, walker: Unit, board: Occupancy) -> Bitboard:
    """Allies make way, unless they are focusing or under a status other than armour."""
    passable = board.passable
    for hold in game.holds:
        # The walker's own focus, and a barrier on it, end before its way is judged.
        if hold.holder == walker.at or (hold.at == walker.at and hold.status == "barrier"):
            continue
        passable &= ~BIT[hold.holder]
        if hold.status != "armour":
            passable &= ~BIT[hold.at]
    return passable


def _shortest_path(game: Game, walker: Unit, to: Tile) -> tuple[Tile, ...] | None:
    """From the walker's tile to this one, if it is within the walker's move."""
    passable = _passable(game, walker, occupancy(game, walker.side))
    # The tiles within 0, 1, 2… steps of the destination, until they come next to the walker.
    beside, near = within(walker.at, 1), [BIT[to]]
    while not near[-1] & beside:
        if len(near) == walker.hero.move:
            return None
        near.append(flood(near[-1], passable, 1))
    path = [walker.at]
    for tiles in reversed(near):
        for step in NEIGHBOURS[path[-1]]:
            if BIT[step] & tiles:
                path.append(step)
                break
    return tuple(path)
