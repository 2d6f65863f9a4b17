"""One exception for each way that an action or an army can be illegal.

Each carries data and no text. A program chooses its own message by the exception's class.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import dataclass_transform

from engine.board import Tile
from engine.game import Unit
from engine.reprs import call_text
from engine.roster import Hero


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """Something was not done, and nothing changed. A subclass lists its facts as fields."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)

    def __reduce__(self) -> tuple[Callable[[], "Refusal"], tuple[()]]:
        """So that a worker process can raise one, however its facts were given."""
        return partial(type(self), **vars(self)), ()

    def __repr__(self) -> str:
        return call_text(type(self).__name__, vars(self))

    def __str__(self) -> str:
        return repr(self)


class GameOver(Refusal):
    pass


class NoSuchTile(Refusal):
    text: str


class OffMap(Refusal):
    at: Tile


class NoUnitThere(Refusal):
    at: Tile


class EnemyUnit(Refusal):
    unit: Unit


class AnotherUnitInUse(Refusal):
    unit: Unit


class Resting(Refusal):
    unit: Unit
    turns: int


class Paralysed(Refusal):
    unit: Unit


class Immobile(Refusal):
    unit: Unit


class AlreadyMoved(Refusal):
    unit: Unit


class AlreadyThere(Refusal):
    unit: Unit


class Occupied(Refusal):
    unit: Unit


class TooFar(Refusal):
    unit: Unit
    to: Tile
    steps: int
    limit: int


class WayBarred(Refusal):
    unit: Unit
    to: Tile
    limit: int


class HasNoAttack(Refusal):
    unit: Unit


class AlreadyAttacked(Refusal):
    unit: Unit


class Poisoned(Refusal):
    unit: Unit


class AimNeeded(Refusal):
    unit: Unit


class TakesNoAim(Refusal):
    unit: Unit


class OutOfRange(Refusal):
    unit: Unit
    to: Tile
    steps: int
    nearest: int
    farthest: int


class NotInLine(Refusal):
    unit: Unit
    to: Tile


class HasNoFacing(Refusal):
    unit: Unit


class UnknownHero(Refusal):
    kind: str
    at: Tile


class RetiredHero(Refusal):
    hero: Hero
    at: Tile


class NotRecruitable(Refusal):
    kind: str
    hero: Hero


class OutsideHome(Refusal):
    at: Tile
    ranks: int


class SharedTile(Refusal):
    at: Tile


class TooManyOfKind(Refusal):
    kind: str
    count: int
    limit: int
    hero: Hero


class ArmyTooLarge(Refusal):
    slots: int
    limit: int


class NoAnimateHero(Refusal):
    pass


__all__ = ["Refusal"]
__all__ += [kind.__name__ for kind in Refusal.__subclasses__()]
