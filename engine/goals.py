"""A mission's goal: one more way for a game to end, beside the rulebook's."""

from typing import TYPE_CHECKING

from msgspec import Struct

from engine.board import Side

if TYPE_CHECKING:
    from engine.game import Game


class HoldOut(Struct, frozen=True, tag="hold_out"):
    """The side wins when this many turns have been played, counting both sides' turns."""

    side: Side
    turns: int

    def winner(self, game: "Game") -> Side | None:
        return self.side if game.number > self.turns else None


MissionGoal = HoldOut
"""The union of every kind. `winner` is asked after each action that leaves the game running."""
