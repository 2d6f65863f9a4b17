"""A position, and the questions that can be asked of it without playing."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Final, Literal

from msgspec import Struct

from engine.board import FORWARD, Direction, Side, Tile, tile_name
from engine.diagram import diagram, summary
from engine.effects import Status
from engine.goals import MissionGoal
from engine.maps import WHOLE_BOARD, Map
from engine.reprs import NamesTiles
from engine.roster import Hero, Roster

PASS_LIMIT: Final = 6
QUIET_LIMIT: Final = 30

Termination = Literal[
    # Decided on the board.
    "deaths",
    "paralysis",
    "both_out",
    "passes",
    "quiet",
    "goal",  # a win: a mission's goal was met
    # Declared from outside it.
    "surrender",
    "absence",
    "agreement",
    "abandoned",
    "aborted",
    "unreachable",
    "length",  # a draw: the match reached its last turn
    "idleness",  # a win: the loser let too many turns run out over the whole match
    "no_show",  # void: a paired player never acted
    "forfeit",  # a win: the loser never appeared, withdrew or was removed from a tournament
    "ruling",  # a win or a draw that a tournament's organiser set
    "double_loss",  # void: an organiser ruled that both players lose
]
VOID: Final = ("abandoned", "aborted", "unreachable", "no_show", "double_loss")


class Outcome(Struct, frozen=True):
    """How a game ended. With no winner it is a draw, unless it is `void`."""

    winner: Side | None
    termination: Termination

    def score(self, side: Side) -> float:
        """1 for the winner, 0 for the loser, and 0.5 for both if there is neither."""
        return 0.5 if self.winner is None else float(self.winner == side)

    @property
    def void(self) -> bool:
        """Closed with no result: it counts for nobody."""
        return self.termination in VOID


class Unit(Struct, frozen=True, gc=False):
    """A hero on the board. An inanimate one has no facing."""

    hero: Hero
    side: Side
    at: Tile
    facing: Direction | None
    hp: int
    rest: int = 0

    def __repr__(self) -> str:
        facing = f" facing {self.facing}" if self.facing else ""
        rest = f", rest {self.rest}" if self.rest else ""
        place = f"{self.side} {self.hero.id} {tile_name(self.at)}{facing}"
        return f"<Unit {place}, {self.hp}/{self.hero.hp} HP{rest}>"


class Hold(NamesTiles, frozen=True):
    """One unit's focus on another. A unit has a status exactly while such a hold is on it."""

    holder: Tile
    at: Tile
    status: Status


class Game(Struct, frozen=True):
    """An immutable position, which may be in the middle of a turn.

    `print(game)` draws it. South's units are in capitals, and an arrow shows each facing.

    >>> from engine import TILES, preset_game
    >>> game = preset_game("skirmish")
    >>> game.units[TILES["f4"]]
    <Unit south knight f4 facing N, 50/50 HP>
    >>> len(game.usable()), game.must_wait(), game.outcome
    (4, False, None)
    """

    roster: Roster
    units: Mapping[Tile, Unit]
    turn: Side
    holds: tuple[Hold, ...] = ()
    number: int = 1
    passes: int = 0
    quiet: int = 0
    outcome: Outcome | None = None
    # The turn so far: the unit in use, what it did, and whether that restarts the quiet count.
    actor: Tile | None = None
    moved: bool = False
    attacked: bool = False
    contact: bool = False
    # Units stunned in this turn that were not resting before. They recover nothing at its end.
    dazed: tuple[Tile, ...] = ()
    map: Map = WHOLE_BOARD
    goal: MissionGoal | None = None

    def __repr__(self) -> str:
        return f"<Game {summary(self)}, {len(self.units)} units>"

    def __str__(self) -> str:
        return diagram(self)

    @property
    def key(self) -> Hashable:
        """A value for sets and dicts, equal for games that will play alike under one roster.

        It leaves out the turn's number, unless there is a goal, which may depend on it.

        >>> from engine import preset_game
        >>> len({preset_game().key, preset_game().key, preset_game(first="north").key})
        2
        """
        units = [(u.at, u.hero.id, u.side, u.facing, u.hp, u.rest) for u in self.units.values()]
        counts = self.turn, self.passes, self.quiet, self.outcome
        so_far = self.actor, self.moved, self.attacked, self.contact, frozenset(self.dazed)
        setup = self.map, self.goal and (self.goal, self.number)
        return frozenset(units), frozenset(self.holds), counts, so_far, setup

    def has(self, tile: Tile, status: Status) -> bool:
        """Whether some unit holds the one on this tile under that status."""
        for hold in self.holds:  # noqa: SIM110 (three times as fast as `any`)
            if hold.at == tile and hold.status == status:
                return True
        return False

    def paralysed(self, tile: Tile) -> bool:
        """Whether a status stops the unit from taking any command."""
        return self.has(tile, "paralyse")

    def disarmed(self, tile: Tile) -> bool:
        """Whether a status stops the unit from attacking."""
        return self.has(tile, "poison") or self.paralysed(tile)

    def statuses(self, tile: Tile) -> tuple[Status, ...]:
        """The unit's statuses, each once."""
        return tuple(sorted({hold.status for hold in self.holds if hold.at == tile}))

    def held_by(self, holder: Tile) -> tuple[Tile, ...]:
        """The units that this one is focusing on."""
        return tuple([hold.at for hold in self.holds if hold.holder == holder])

    def powers(self, tile: Tile, status: Status) -> list[int]:
        """The power of each focus that holds the unit under that status."""
        return [
            weapon.power_at(0)
            for hold in self.holds
            if hold.at == tile and hold.status == status
            if (weapon := self.units[hold.holder].hero.attack)
        ]

    def armour(self, tile: Tile) -> int:
        """The unit's own armour and all that it is given, in per cent."""
        own = self.units[tile].hero.armour
        return min(100, own + sum(self.powers(tile, "armour"))) if self.holds else own

    def ready(self, side: Side | None = None) -> list[Unit]:
        """Units that could begin a turn, by default of the side to play."""
        side = side or self.turn
        return [
            unit
            for unit in self.units.values()
            if unit.side == side
            and not unit.rest
            and (unit.hero.attack or not unit.hero.inanimate)
            and not (self.holds and self.paralysed(unit.at))
        ]

    def usable(self) -> list[Unit]:
        """Units that may act now: the one in use, or else every ready one."""
        if self.outcome:
            return []
        return self.ready() if self.actor is None else [self.units[self.actor]]

    def must_wait(self) -> bool:
        """Whether the side to play can do nothing but end its turn."""
        return self.outcome is None and self.actor is None and not self.ready()

    def standing(self, side: Side) -> list[Unit]:
        """The units that keep a side in the game: animate, and not paralysed."""
        return [
            unit
            for unit in self.units.values()
            if unit.side == side and not unit.hero.inanimate
            if not (self.holds and self.paralysed(unit.at))
        ]

    def is_out(self, side: Side) -> bool:
        """Whether all of a side's animate units are dead or paralysed."""
        for unit in self.units.values():  # Faster than `standing`: it stops at the first.
            if unit.side == side and not unit.hero.inanimate and not self.paralysed(unit.at):
                return False
        return True


def in_order(holds: Iterable[Hold]) -> tuple[Hold, ...]:
    """Holds by their holder's tile, so that a game equals itself after it was stored."""
    return tuple(sorted(holds, key=lambda hold: hold.holder))


def fresh_unit(hero: Hero, side: Side, at: Tile, rest: int = 0) -> Unit:
    return Unit(hero, side, at, None if hero.inanimate else FORWARD[side], hero.hp, rest)
