"""Whether a turn meets a goal, against every reply and every fall of the dice."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from msgspec import Struct

from engine import Game
from engine.actions import Step
from engine.board import ENEMY
from engine.events import Rolled
from puzzles.turns import Play, Turn, all_plays, finishing_blows, plays_of

Goal = Literal["win-in-1", "win-in-2", "survive"]
GOALS: Final[tuple[Goal, ...]] = ("win-in-1", "win-in-2", "survive")

Failure = Literal[
    "no_win",  # win-in-1: the turn does not win, whatever the dice do
    "blocked",  # win-in-1: the turn wins only if the blow is not blocked
    "escapes",  # win-in-2: after the reply, no turn is certain to win
    "loses",  # the game is lost, by the turn itself or by the reply
    "draws",  # the game is drawn, in the same way
]


class Refutation(Struct, frozen=True):
    """How a turn fails: the fall of its dice, and the reply if it takes one."""

    failure: Failure
    tried: Play
    reply: Play | None = None


def certain_wins(game: Game) -> Iterator[Turn]:
    """The turns that win at once however the dice fall."""
    for falls in finishing_blows(game):
        if all(play.won for play in falls):
            yield falls[0].actions


def threats(game: Game) -> list[Turn]:
    """The certain wins that the other side would have if the side to play passed."""
    [passed] = plays_of(game, ())
    return list(certain_wins(passed.after))


def parries(reply: Play, threatened: Sequence[Turn]) -> bool:
    """Whether the game goes on after the reply, and none of these turns is still a certain win."""
    return not reply.after.outcome and not any(
        all(play.won for play in plays_of(reply.after, turn)) for turn in threatened
    )


def refute(
    game: Game, goal: Goal, turn: Sequence[Step], killers: Sequence[Turn] = ()
) -> Refutation | None:
    """How the turn fails, or None if it meets the goal.

    `killers` are replies to try first. They change the speed, and never whether it fails.
    """
    falls = plays_of(game, turn)
    for tried in falls:
        if tried.won:
            continue
        if tried.after.outcome:
            return Refutation(_ending(tried.after, game), tried)
        if goal == "win-in-1":
            return Refutation("blocked" if any(play.won for play in falls) else "no_win", tried)
        reply = _knockout(tried.after) if goal == "survive" else _defence(tried.after, killers)
        if reply:
            failure = _ending(reply.after, game) if reply.after.outcome else "escapes"
            return Refutation(failure, tried, reply)
    return None


def _ending(end: Game, start: Game) -> Failure:
    return "loses" if end.outcome and end.outcome.winner == ENEMY[start.turn] else "draws"


def _knockout(game: Game) -> Play | None:
    """A reply that leaves the other side out, if possible one that cannot be blocked."""
    found = None
    for falls in finishing_blows(game):
        for play in falls:
            if play.after.is_out(ENEMY[game.turn]):
                if not any(isinstance(event, Rolled) for event in play.events):
                    return play
                found = found or play
    return found


def _defence(game: Game, killers: Sequence[Turn]) -> Play | None:
    """A reply after which the other side has neither won nor a certain win."""
    for reply in _replies(game, killers):
        outcome = reply.after.outcome
        if outcome and outcome.winner != ENEMY[game.turn]:
            return reply
        if not outcome and not any(certain_wins(reply.after)):
            return reply
    return None


def _replies(game: Game, killers: Sequence[Turn]) -> Iterator[Play]:
    for killer in killers:
        yield from plays_of(game, killer)
    yield from all_plays(game)
