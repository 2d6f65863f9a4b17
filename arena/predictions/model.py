"""A prediction, when one can be made, and when it counts."""

from typing import Final

from msgspec import Struct

from arena.matches.model import FORGOTTEN, Match
from engine.board import Side

LAST_TURN: Final = 6
"""Predictions close when this turn ends: three turns for each side."""


class Prediction(Struct, frozen=True):
    name: str
    side: Side
    # The channel of the board that it was made on. The name is shown nowhere else.
    channel: int
    # None while the match runs, and if the match counts for nobody.
    correct: bool | None


def is_between_people(match: Match) -> bool:
    return not match.level and all(each.id != FORGOTTEN for each in match.players.values())


def is_open(match: Match) -> bool:
    return match.running and match.game.number <= LAST_TURN and is_between_people(match)


def counted_winner(match: Match) -> Side | None:
    """None if the match counts for nobody: it is drawn, void, ruled on, or had no fighting."""
    outcome = match.game.outcome
    if outcome is None or outcome.void or outcome.termination == "ruling":
        return None
    return outcome.winner if match.had_fighting else None
