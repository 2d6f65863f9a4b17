"""A mission's goal: more ways for a game to end, beside the rulebook's."""

from typing import TYPE_CHECKING, Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.board import ENEMY, Side, Tile

if TYPE_CHECKING:
    from engine.game import Game

MOST_TURNS: Final = 15

GoalKind = Literal["defeat", "kill", "reach", "hold"]
Failure = Literal["fallen", "time"]


class MissionGoal(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """What `side` must do within so many of its own turns. Its waits count as turns.

    `defeat` is won by the rulebook alone, `kill` when every target is dead, and `hold` when the
    enemy has answered the last turn. `reach` is won when every target is dead and the runner
    stands on an exit; with no runner, any hero of the side will do. Under each kind, the death of
    a ward or of the runner loses. Units are named by the tiles that they stand on now.
    """

    side: Side
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)]
    kind: GoalKind = "defeat"
    targets: tuple[Tile, ...] = ()
    exits: tuple[Tile, ...] = ()
    runner: Tile | None = None
    wards: tuple[Tile, ...] = ()
    fallen: bool = False

    @property
    def protected(self) -> tuple[Tile, ...]:
        """The units whose death loses the game."""
        if self.runner is None or self.runner in self.wards:
            return self.wards
        return (*self.wards, self.runner)

    def turns_used(self, game: "Game") -> int:
        """The turn in progress counts once something has been done in it."""
        begun = game.turn == self.side and (game.moved or game.attacked)
        return self._turns_ended(game) + begun

    def turns_left(self, game: "Game") -> int:
        """The turn in progress is one of them."""
        return max(0, self.turns - self._turns_ended(game))

    def winner(self, game: "Game") -> Side | None:
        """Who has won by the goal alone. It is asked after each action."""
        if self.fallen:
            return ENEMY[self.side]
        if self._is_met(game):
            return self.side
        return ENEMY[self.side] if self.kind != "hold" and not self.turns_left(game) else None

    def failure(self, game: "Game") -> Failure | None:
        """Why the goal was missed, if it was."""
        if self.winner(game) != ENEMY[self.side]:
            return None
        return "fallen" if self.fallen else "time"

    def after_move(self, start: Tile, end: Tile) -> "MissionGoal":
        if start in self.targets:
            return replace(self, targets=_moved(self.targets, start, end))
        if start not in self.protected:
            return self
        runner = end if start == self.runner else self.runner
        return replace(self, runner=runner, wards=_moved(self.wards, start, end))

    def after_death(self, at: Tile) -> "MissionGoal":
        if at in self.targets:
            return replace(self, targets=tuple(tile for tile in self.targets if tile != at))
        if at not in self.protected:
            return self
        runner = None if at == self.runner else self.runner
        wards = tuple(tile for tile in self.wards if tile != at)
        return replace(self, runner=runner, wards=wards, fallen=True)

    def may_exit(self, game: "Game", at: Tile) -> bool:
        """Whether the unit on this tile is one that has to reach an exit."""
        unit = game.units.get(at)
        if self.kind != "reach" or unit is None or unit.side != self.side:
            return False
        return not unit.hero.inanimate and self.runner in (None, at)

    def _is_met(self, game: "Game") -> bool:
        match self.kind:
            case "defeat":
                return False
            case "kill":
                return not self.targets
            case "reach":
                return not self.targets and any(self.may_exit(game, at) for at in self.exits)
            case "hold":
                return game.turn == self.side and not self.turns_left(game)

    def _turns_ended(self, game: "Game") -> int:
        """Sides alternate, so this holds whoever moved first."""
        return (game.number - (game.turn == self.side)) // 2


def _moved(tiles: tuple[Tile, ...], start: Tile, end: Tile) -> tuple[Tile, ...]:
    return tuple(end if tile == start else tile for tile in tiles)
