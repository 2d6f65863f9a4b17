"""A puzzle, and the verdict on a turn that a player tries in it."""

from collections.abc import Sequence
from itertools import islice
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine import Game, apply, no_blocks
from engine.actions import Step
from puzzles.prover import Failure, Goal, certain_wins, parries, refute, threats
from puzzles.turns import Play, Turn, all_plays, plays_of

Grade = Literal["easy", "medium", "hard"]
GRADES: Final[tuple[Grade, ...]] = ("easy", "medium", "hard")

_ENOUGH_WINS: Final = 4
"""Defences that leave this many ways to win are all equally weak."""


class Puzzle(Struct, frozen=True):
    """A position in which south is to play. `game.roster` has the puzzle's own heroes.

    `solution` is one turn that meets the goal; for `win-in-2`, the first of the two.
    """

    number: int
    goal: Goal
    grade: Grade
    game: Game
    solution: Turn


class Verdict(Struct, frozen=True):
    """What came of a tried turn.

    After a wrong turn, `failure` says how it fails, and `tried` and `reply` show it. After the
    right first turn of a `win-in-2`, `reply` is the best defence and `follow_up` the `win-in-1`
    that it leaves.
    """

    tried: Play
    failure: Failure | None = None
    reply: Play | None = None
    follow_up: Puzzle | None = None

    @property
    def correct(self) -> bool:
        return self.failure is None

    @property
    def solved(self) -> bool:
        """Whether the turn is correct, and there is no more to play."""
        return self.correct and self.follow_up is None


def judge(puzzle: Puzzle, turn: Sequence[Step]) -> Verdict:
    """Judge any turn, not only the stored one. The same turn always gets the same verdict.

    A turn that is left open is ended, and steps after its end are dropped. A step that is illegal
    when no blow is blocked raises its `Refusal`.
    """
    _check_legal(puzzle.game, turn)
    if refutation := refute(puzzle.game, puzzle.goal, turn):
        return Verdict(refutation.tried, refutation.failure, refutation.reply)
    falls = plays_of(puzzle.game, turn)
    tried = next((play for play in falls if not play.won), falls[0])
    if puzzle.goal != "win-in-2" or tried.won:
        return Verdict(tried)
    reply = _best_defence(tried.after)
    if reply.after.outcome:
        return Verdict(tried, reply=reply)
    win = next(certain_wins(reply.after))
    follow_up = replace(puzzle, goal="win-in-1", game=reply.after, solution=win)
    return Verdict(tried, reply=reply, follow_up=follow_up)


def _check_legal(game: Game, turn: Sequence[Step]) -> None:
    side = game.turn
    for step in turn:
        if game.outcome or game.turn != side:
            return
        game, _ = apply(game, step, no_blocks)


def _best_defence(game: Game) -> Play:
    """A reply that parries the threat, leaves the fewest certain wins, and fights hardest."""

    def weakness(reply: Play) -> tuple[bool, int, int, int]:
        wins = len(list(islice(certain_wins(reply.after), _ENOUGH_WINS)))
        lead = sum(u.hp if u.side == game.turn else -u.hp for u in reply.after.units.values())
        return reply.after.outcome is not None, wins, -lead, len(reply.actions)

    replies, threatened = sorted(all_plays(game), key=weakness), threats(game)
    return next((reply for reply in replies if parries(reply, threatened)), replies[0])
