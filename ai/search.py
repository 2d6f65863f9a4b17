"""Looking ahead: alpha-beta over the shortlisted turns, averaged over the dice."""

import time
from collections.abc import Hashable
from functools import partial
from typing import Final, NamedTuple

from ai.candidates import Candidate, Shortlist
from ai.evaluate import Evaluator
from ai.facing import best_facing
from ai.threat_map import ThreatMap
from ai.turns import TurnOption, just_end, play_out
from engine import EndTurn, Face, Game
from engine.board import Tile

_INFINITY: Final = 10**12
_SECONDS: Final = 10
"""A safety limit. Even on a busy machine, the budget of positions runs out long before."""
_MAX_DEPTH: Final = 7


class Widths(NamedTuple):
    """How selective a search is."""

    # How many first turns are played out, and how many of them may do the same thing.
    first: int
    variants: int
    # How many of those each round looks at. The last figure repeats.
    kept: tuple[int, ...]
    # At each later position, so many turns are played out, and the best few are followed.
    tried: int
    followed: int
    # A turn this near to the best gets a true score too, so that the next round can rank it.
    margin: int
    # A gain in this turn counts so many per cent extra, or the search would put it off for ever.
    immediate_bonus: int


class Scored(NamedTuple):
    """A node of the search tree: a turn and its expected score with no look at the reply."""

    score: int
    turn: TurnOption
    # The best replies in each of the turn's branches, by index, as far as the search has gone.
    replies: dict[int, list["Scored"]]
    # Added to whatever the search finds for it, so that openings differ.
    bias: int = 0


class _OutOfBudget(Exception):
    pass


class Search:
    """The search for one turn. Scores are always from the view of the evaluator's side."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.positions = 0
        self._budget = 0
        self._deadline = time.perf_counter() + _SECONDS
        self._scores: dict[Hashable, int] = {}

    def score_turn(self, game: Game, candidate: Candidate | None, *, faces: bool = True) -> Scored:
        """A turn's expected score, with no look at the reply. With no candidate it is a pass."""
        if candidate is None:
            turn = play_out(game, ())
        else:
            end_turn = partial(self._face_best, candidate.unit.at) if faces else just_end
            turn = play_out(game, candidate.activation, end_turn)
        self.positions += len(turn.branches)
        score = sum(chance * self._score(after) for chance, after in turn.branches) // 100
        return Scored(score, turn, {})

    def options(self, game: Game, count: int, variants: int) -> list[Scored]:
        """The shortlisted turns and doing nothing, played out, the best for their player first."""
        nothing = None if game.actor is None else Candidate(0, game.units[game.actor], ())
        candidates = [nothing, *Shortlist(game, self.evaluator).best(count, variants)]
        sign = 1 if game.turn == self.evaluator.side else -1
        options = [self.score_turn(game, each) for each in candidates]
        return sorted(options, key=lambda option: -sign * option.score)

    def deepen(self, options: list[Scored], widths: Widths, budget: int) -> tuple[int, TurnOption]:
        """Look one turn further in each round, at fewer options, until the budget is spent.

        Returns the best turn, after its score as far as the search saw.
        """
        self._budget = budget
        best = options[0].score, options[0].turn
        try:
            for depth in range(1, _MAX_DEPTH + 1):
                alpha, rescored = -_INFINITY, []
                for option in options[: widths.kept[min(depth, len(widths.kept)) - 1]]:
                    bonus = option.score * widths.immediate_bonus // 100 + option.bias
                    floor = alpha - bonus - widths.margin
                    score = bonus + self._expected(option, widths, depth, floor, _INFINITY)
                    rescored.append((score, option))
                    if score > alpha:
                        alpha, best = score, (score - bonus, option.turn)
                options = [option for _, option in sorted(rescored, key=lambda pair: -pair[0])]
        except _OutOfBudget:
            # Each round tries the previous best first, so an unfinished round's result is usable.
            pass
        return best

    def _face_best(self, chosen: Tile, game: Game) -> Face | EndTurn:
        unit = game.units[chosen if game.actor is None else game.actor]
        if not any(unit.hero.block):
            return EndTurn()
        return Face(unit.at, best_facing(ThreatMap(game, self.evaluator.cache), unit))

    def _score(self, game: Game) -> int:
        key = game.key
        score = self._scores.get(key)
        if score is None:
            score = self._scores[key] = self.evaluator.score(game)
        return score

    def _expected(self, node: Scored, widths: Widths, depth: int, alpha: int, beta: int) -> int:
        chances = [branch.chance for branch in node.turn.branches]
        *others, likeliest = sorted(range(len(chances)), key=chances.__getitem__)
        value = partial(self._value, node, widths, depth)
        known = sum(chances[index] * value(index, -_INFINITY, _INFINITY) for index in others)
        # Only the likeliest branch is pruned. Its window follows from the others' values.
        chance = chances[likeliest]
        low, high = (100 * alpha - known) // chance, (100 * beta - known) // chance + 1
        return (known + chance * value(likeliest, low, high)) // 100

    def _value(
        self, node: Scored, widths: Widths, depth: int, branch: int, alpha: int, beta: int
    ) -> int:
        game = node.turn.branches[branch].game
        if game.outcome:
            # The sooner a win the better, and the later a loss.
            return self._score(game) * (50 + depth) // 50
        if branch not in node.replies:
            if self.positions >= self._budget or time.perf_counter() > self._deadline:
                raise _OutOfBudget
            node.replies[branch] = self.options(game, widths.tried, variants=1)[: widths.followed]
        replies = node.replies[branch]
        if depth == 1:
            return replies[0].score
        ours = game.turn == self.evaluator.side
        best = -_INFINITY if ours else _INFINITY
        for reply in replies:
            score = self._expected(reply, widths, depth - 1, alpha, beta)
            if ours:
                best, alpha = max(best, score), max(alpha, score)
            else:
                best, beta = min(best, score), min(beta, score)
            if alpha >= beta:
                break
        return best
