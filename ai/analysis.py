"""Who is ahead in a position, and what to play."""

from typing import Final

from msgspec import Struct

from ai.fitted import CERTAIN, ChanceEvaluator
from ai.levels import MASTER_WIDTHS, canonical
from ai.network import shipped_network
from ai.plan import Plan
from ai.reasons import reason_for
from ai.search import Search, Widths
from ai.turns import TurnOption, certain_win
from engine import Game
from engine.refusals import GameOver

ANALYSIS_POSITIONS: Final = 1000


class Analysis(Struct, frozen=True):
    """`chance` is the expected score of the side to move: 1 for a win and 0.5 for a draw."""

    chance: float
    plan: Plan


def analyse(game: Game, budget: int = ANALYSIS_POSITIONS) -> Analysis:
    """The chance of the side to move, and the best way found to finish its turn.

    `budget` is about how many positions to evaluate. The same arguments always give the same
    answer. A finished game raises `GameOver`.

    >>> import engine
    >>> roster = engine.load_roster()
    >>> large, small = roster.armies["classic"], roster.armies["skirmish"]
    >>> analyse(engine.new_game(roster, large, small, first="south"), budget=100).chance > 0.9
    True
    >>> analyse(engine.new_game(roster, large, small, first="north"), budget=100).chance < 0.1
    True
    """
    if game.outcome:
        raise GameOver
    chance, turn = best_turn(game, MASTER_WIDTHS, budget)
    return Analysis(chance, Plan(turn.actions, reason_for(game, turn.actions)))


def best_turn(game: Game, widths: Widths, budget: int) -> tuple[float, TurnOption]:
    """The mover's chance in a game that is not over, and the turn that gives it."""
    game = canonical(game)
    evaluator = ChanceEvaluator(game, shipped_network())
    if win := certain_win(game):
        return 1.0, win
    search = Search(evaluator)
    options = search.options(game, widths.first, widths.variants)
    score, turn = search.deepen(options, widths, budget)
    # A quick win or loss scores a little beyond `CERTAIN`.
    return max(0.0, min(1.0, (1 + score / CERTAIN) / 2)), turn
