"""Events: typed records of what happened in an action.

The rules decide which events happen, and only events change a position. So a stored match can be
replayed from its events even after the rules change. An event names a unit by the tile that it
stands on at that moment.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.board import ENEMY, Direction, Side, Tile
from engine.effects import Status
from engine.game import Game, Hold, Outcome, Termination, Unit, fresh_unit, in_order
from engine.goals import MissionGoal
from engine.reprs import NamesTiles
from engine.roster import Roster

Angle = Literal["front", "side", "behind"]
Immunity = Literal["barrier", "inanimate", "nature"]


class Draft(Struct):
    """The copy of a game that events are written into. It has `Game`'s fields, in their order."""

    roster: Roster
    units: dict[Tile, Unit]
    turn: Side
    holds: tuple[Hold, ...]
    number: int
    passes: int
    quiet: int
    outcome: Outcome | None
    actor: Tile | None
    moved: bool
    attacked: bool
    contact: bool
    dazed: tuple[Tile, ...]
    map: object
    goal: MissionGoal | None


class _Event(NamesTiles, frozen=True, array_like=True, tag=str.lower):
    """Events are stored as arrays: add a field only at the end, and give it a default."""

    def _write(self, draft: Draft) -> None:
        """Change the position. Some events only explain, and change nothing."""


class Moved(_Event, frozen=True):
    """`path` runs from the old tile to the new; a teleport has only those two."""

    path: tuple[Tile, ...]
    facing: Direction | None

    def _write(self, draft: Draft) -> None:
        start, end = self.path[0], self.path[-1]
        draft.units[end] = replace(draft.units.pop(start), at=end, facing=self.facing)
        draft.holds = tuple([replace(h, at=end) if h.at == start else h for h in draft.holds])
        draft.actor, draft.moved = end, True
        if draft.goal:
            draft.goal = draft.goal.after_move(start, end)


class Attacked(_Event, frozen=True):
    """`contact` is set when the attack breaks the count of quiet turns."""

    at: Tile
    aim: Tile | None
    facing: Direction | None
    contact: bool

    def _write(self, draft: Draft) -> None:
        draft.units[self.at] = replace(draft.units[self.at], facing=self.facing)
        draft.actor, draft.attacked, draft.contact = self.at, True, self.contact


class Faced(_Event, frozen=True):
    """The player chose a facing."""

    at: Tile
    facing: Direction

    def _write(self, draft: Draft) -> None:
        draft.units[self.at] = replace(draft.units[self.at], facing=self.facing)


class Rolled(_Event, frozen=True):
    """A die of 1 to 100 for a block, which succeeds at `chance` or under."""

    at: Tile
    chance: int
    roll: int


class Blocked(_Event, frozen=True):
    """The unit took nothing, and turned toward its attacker."""

    at: Tile
    angle: Angle
    facing: Direction | None

    def _write(self, draft: Draft) -> None:
        draft.units[self.at] = replace(draft.units[self.at], facing=self.facing)


class Unaffected(_Event, frozen=True):
    """The unit stood in the area, and was immune."""

    at: Tile
    reason: Immunity


class Hurt(_Event, frozen=True):
    """`damage` may exceed the HP that was left. Only a blockable blow has an angle."""

    at: Tile
    damage: int
    angle: Angle | None = None

    def _write(self, draft: Draft) -> None:
        _change_hp(draft, self.at, -self.damage)


class Sickened(_Event, frozen=True):
    """HP lost to poison at the end of a turn."""

    at: Tile
    damage: int

    def _write(self, draft: Draft) -> None:
        _change_hp(draft, self.at, -self.damage)


class Healed(_Event, frozen=True):
    """`amount` is what the unit really gained."""

    at: Tile
    amount: int

    def _write(self, draft: Draft) -> None:
        _change_hp(draft, self.at, self.amount)


class Stunned(_Event, frozen=True):
    """A blow added to the unit's rest."""

    at: Tile
    turns: int

    def _write(self, draft: Draft) -> None:
        unit = draft.units[self.at]
        if not unit.rest:
            draft.dazed += (self.at,)
        draft.units[self.at] = replace(unit, rest=unit.rest + self.turns)


class Held(_Event, frozen=True):
    """`holder` began to focus on the unit."""

    at: Tile
    status: Status
    holder: Tile

    def _write(self, draft: Draft) -> None:
        draft.holds = in_order((*draft.holds, Hold(self.holder, self.at, self.status)))


class FocusBroken(_Event, frozen=True):
    """The unit let go of everyone that it held."""

    at: Tile

    def _write(self, draft: Draft) -> None:
        draft.holds = tuple([hold for hold in draft.holds if hold.holder != self.at])


class BarrierDropped(_Event, frozen=True):
    """The unit moved or attacked, and so left its barrier."""

    at: Tile

    def _write(self, draft: Draft) -> None:
        draft.holds = tuple([h for h in draft.holds if h.at != self.at or h.status != "barrier"])


class Died(_Event, frozen=True):
    """The unit left the board, and every focus that it had a part in."""

    at: Tile

    def _write(self, draft: Draft) -> None:
        del draft.units[self.at]
        draft.holds = tuple([h for h in draft.holds if self.at not in (h.at, h.holder)])
        if draft.actor == self.at:
            draft.actor = None
        if draft.goal:
            draft.goal = draft.goal.after_death(self.at)


class Summoned(_Event, frozen=True):
    """A new unit of the side to play."""

    at: Tile
    kind: str

    def _write(self, draft: Draft) -> None:
        draft.units[self.at] = fresh_unit(draft.roster.heroes[self.kind], draft.turn, self.at)


class Rested(_Event, frozen=True):
    """The unit's rest is now `rest`."""

    at: Tile
    rest: int

    def _write(self, draft: Draft) -> None:
        draft.units[self.at] = replace(draft.units[self.at], rest=self.rest)


class TurnEnded(_Event, frozen=True):
    """The other side is now to play. The counts are the new ones."""

    manner: Literal["played", "pass", "wait"]
    passes: int
    quiet: int
    timed_out: bool = False

    def _write(self, draft: Draft) -> None:
        draft.turn, draft.number = ENEMY[draft.turn], draft.number + 1
        draft.passes, draft.quiet = self.passes, self.quiet
        draft.actor, draft.dazed = None, ()
        draft.moved = draft.attacked = draft.contact = False


class GameEnded(_Event, frozen=True):
    """Always a game's last event."""

    winner: Side | None
    termination: Termination

    def _write(self, draft: Draft) -> None:
        draft.outcome = Outcome(self.winner, self.termination)


Event = (
    Moved
    | Attacked
    | Faced
    | Rolled
    | Blocked
    | Unaffected
    | Hurt
    | Sickened
    | Healed
    | Stunned
    | Held
    | FocusBroken
    | BarrierDropped
    | Died
    | Summoned
    | Rested
    | TurnEnded
    | GameEnded
)
__all__ = ["Angle", "Event", "Immunity", "after", "unfold"]
__all__ += [kind.__name__ for kind in get_args(Event)]


def _change_hp(draft: Draft, at: Tile, change: int) -> None:
    unit = draft.units[at]
    draft.units[at] = replace(unit, hp=max(0, unit.hp + change))


def after(game: Game, events: Iterable[Event]) -> Game:
    """The position that these events lead to. No rule is consulted.

    >>> from engine import TILES, preset_game
    >>> after(preset_game("skirmish"), [Hurt(TILES["f8"], 20)]).units[TILES["f8"]]
    <Unit north knight f8 facing S, 30/50 HP>
    """
    draft = Draft(*astuple(game))
    draft.units = dict(game.units)
    for event in events:
        event._write(draft)
    return Game(*astuple(draft))


def unfold(game: Game, events: Iterable[Event]) -> Iterator[tuple[Game, Event]]:
    """Each event with the position just before it, for telling or drawing what happened.

    >>> from engine import TILES, preset_game
    >>> blows = [Hurt(TILES["f8"], 20), Hurt(TILES["f8"], 5)]
    >>> [before.units[event.at].hp for before, event in unfold(preset_game("skirmish"), blows)]
    [50, 30]
    """
    for event in events:
        yield game, event
        game = after(game, (event,))
