"""Everything that can be done to a game."""

from engine.board import Direction, Side, Tile
from engine.game import Termination
from engine.reprs import NamesTiles


class Move(NamesTiles, frozen=True, tag="move"):
    """Walk or teleport the unit on one tile to another."""

    unit: Tile
    to: Tile


class Attack(NamesTiles, frozen=True, tag="attack"):
    """Use the unit's attack. `aim` is None for a hero that takes none."""

    unit: Tile
    aim: Tile | None = None


class Face(NamesTiles, frozen=True, tag="face"):
    """Turn the unit, which ends the turn."""

    unit: Tile
    direction: Direction


class EndTurn(NamesTiles, frozen=True, tag="end", omit_defaults=True):
    """End the turn as it stands: a pass or a wait, if nothing was done."""

    timed_out: bool = False


class Declare(NamesTiles, frozen=True, tag="declare"):
    """End the game from outside the board: a surrender, an agreed draw, a closed match."""

    winner: Side | None
    termination: Termination


Step = Move | Attack | Face | EndTurn
"""An action within a turn."""
Action = Step | Declare
