"""The conditions of a mission's stars. Each is judged from the first and the last position."""

from typing import Final, Literal, get_args

from msgspec import Struct

from engine import Game, Unit
from engine.board import ENEMY, Side

StarKind = Literal["win", "turns", "no_losses", "health", "ward_health", "kills", "mercy"]
STAR_KINDS: Final[tuple[StarKind, ...]] = get_args(StarKind)
COUNTED: Final[tuple[StarKind, ...]] = ("turns", "health", "ward_health", "kills")


class Star(Struct, frozen=True):
    """A condition. Only the kinds in `COUNTED` have a `count`."""

    kind: StarKind
    count: int = 0

    def is_won(self, start: Game, end: Game) -> bool:
        """No star is won without the mission. Summoned units never count."""
        goal = end.goal
        if not (goal and start.goal and end.outcome and end.outcome.winner == goal.side):
            return False
        enemy = ENEMY[goal.side]
        kills = len(_army(start, enemy)) - len(_army(end, enemy))
        match self.kind:
            case "win":
                return True
            case "turns":
                return goal.turns_used(end) <= self.count
            case "no_losses":
                return len(_army(end, goal.side)) == len(_army(start, goal.side))
            case "health":
                return health(end, goal.side) >= self.count
            case "ward_health":
                return all(end.units[at].hp >= self.count for at in goal.protected)
            case "kills":
                return kills >= self.count
            case "mercy":
                return kills == len(start.goal.targets) - len(goal.targets)


def health(game: Game, side: Side) -> int:
    """The HP of all the side's units together."""
    return sum(unit.hp for unit in _army(game, side))


def _army(game: Game, side: Side) -> list[Unit]:
    return [unit for unit in game.units.values() if unit.side == side and not unit.hero.summoned]
