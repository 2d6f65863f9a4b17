"""How a game starts, and the check that a position is possible."""

from msgspec import Struct

from engine.board import Side, Tile, turned_round
from engine.game import Game, Hold, Unit, fresh_unit, in_order
from engine.goals import MissionGoal
from engine.maps import WHOLE_BOARD, Map
from engine.refusals import NoUnitThere, OffMap, Refusal, SharedTile
from engine.roster import Army, Roster


class ImpossibleHp(Refusal):
    unit: Unit
    limit: int


class ImpossibleFocus(Refusal):
    unit: Unit


class Setup(Struct, frozen=True):
    """What a game starts from. With no `goal`, only the rulebook's endings apply."""

    units: tuple[Unit, ...]
    first: Side
    map: Map = WHOLE_BOARD
    goal: MissionGoal | None = None
    holds: tuple[Hold, ...] = ()

    def start(self, roster: Roster) -> Game:
        """The game's first position, or a `Refusal` if there can be none."""
        units: dict[Tile, Unit] = {}
        for unit in self.units:
            if unit.at in units:
                raise SharedTile(unit.at)
            units[unit.at] = unit
        game = Game(roster, units, self.first, in_order(self.holds), map=self.map, goal=self.goal)
        check_position(game)
        return game


def new_game(roster: Roster, south: Army, north: Army, first: Side, map: Map = WHOLE_BOARD) -> Game:
    """The opening position of two armies. Both are given as south would see them.

    >>> from engine import load_roster
    >>> roster = load_roster()
    >>> new_game(roster, roster.armies["classic"], roster.armies["skirmish"], first="north")
    <Game turn 1, north to play, 14 units>
    """
    units = {}
    armies: tuple[tuple[Side, Army], ...] = (("south", south), ("north", north))
    for side, army in armies:
        for kind, place in army:
            hero, at = roster.heroes[kind], place if side == "south" else turned_round(place)
            units[at] = fresh_unit(hero, side, at, rest=int(hero.slow and side == first))
    return Setup(tuple(units.values()), first, map).start(roster)


def check_position(game: Game) -> None:
    """Raise a `Refusal` for a unit off the map, HP out of bounds, or a hold or goal on nobody."""
    for at, unit in game.units.items():
        if not game.map.mask >> at & 1:
            raise OffMap(at)
        if not 0 < unit.hp <= unit.hero.hp:
            raise ImpossibleHp(unit, unit.hero.hp)
    for hold in game.holds:
        for at in (hold.holder, hold.at):
            if at not in game.units:
                raise NoUnitThere(at)
        holder = game.units[hold.holder]
        if not holder.hero.attack or holder.hero.attack.rules.status != hold.status:
            raise ImpossibleFocus(holder)
    if game.actor is not None and game.actor not in game.units:
        raise NoUnitThere(game.actor)
    if goal := game.goal:
        for at in (*goal.targets, *goal.protected):
            if at not in game.units:
                raise NoUnitThere(at)
        for at in goal.exits:
            if at not in game.map:
                raise OffMap(at)
