"""Looking ahead: alpha-beta over the shortlisted turns, averaged over the dice."""

import time
from functools import partial
from typing import Final, NamedTuple

from ai.candidates import Candidate, Shortlist
from ai.evaluate import Evaluator
from ai.facing import best_facing
from ai.hero_values import HP
from ai.threat_map import ThreatMap
from ai.turns import Turn, just_end, play_out
from engine import EndTurn, Face, Game
from engine.board import Tile

_INFINITY: Final = 10**12
_SECONDS: Final = 10
"""A stop behind the count of positions, far beyond what a merely busy machine needs."""

_DEEPEST: Final = 7
_KEPT: Final = (14, 7, 4, 3)
"""How many of its options each round of the search looks at; the last figure goes on."""
_TRIED: Final = 8
_FOLLOWED: Final = 3
"""Farther in, so many turns are played out at each position, and the best few are followed."""
_MARGIN: Final = 3 * HP
"""An option this near to the best gets a true score too, so that the next round can rank it."""
_IMMEDIATE_BONUS: Final = 20
"""A gain now counts so many per cent extra, or one that can wait would wait for ever."""


class Scored(NamedTuple):
    score: int
    turn: Turn


class _OutOfBudget(Exception):
    """The search has used up its effort."""


class Search:
    """One thought. Scores are always from the view of the evaluator's side."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._limit = 0
        self._deadline = time.perf_counter() + _SECONDS
        # Each round passes through the very positions of the last, so they are known by their
        # ids. `_scores` keeps each of them alive, and so no id is used twice.
        self._options: dict[int, list[Scored]] = {}
        self._scores: dict[int, tuple[Game, int]] = {}

    def score_turn(self, game: Game, candidate: Candidate | None, *, faces: bool = True) -> Scored:
        """A turn's expected score, with no look at the reply. With no candidate it is a pass."""
        if candidate is None:
            turn = play_out(game, ())
        else:
            end_turn = partial(self._face_best, candidate.unit.at) if faces else just_end
            turn = play_out(game, candidate.deed, end_turn)
        return Scored(sum(chance * self._score(g) for chance, g in turn.branches) // 100, turn)

    def options(self, game: Game, count: int, variants: int) -> list[Scored]:
        """The shortlisted turns and doing nothing, played out, the best for their player first."""
        nothing = None if game.actor is None else Candidate(0, game.units[game.actor], ())
        candidates = [nothing, *Shortlist(game, self.evaluator).best(count, variants)]
        sign = 1 if game.turn == self.evaluator.side else -1
        options = [self.score_turn(game, each) for each in candidates]
        return sorted(options, key=lambda option: -sign * option.score)

    def deepen(self, options: list[Scored], positions: int) -> Turn:
        """Look one turn further in each round, at fewer of the options, until effort runs out."""
        self._limit = positions
        best = options[0]
        try:
            for depth in range(1, _DEEPEST + 1):
                alpha, rescored = -_INFINITY, []
                for option in options[: _KEPT[min(depth, len(_KEPT)) - 1]]:
                    bonus = option.score * _IMMEDIATE_BONUS // 100
                    floor = alpha - bonus - _MARGIN
                    score = bonus + self._expected(option.turn, depth, floor, _INFINITY)
                    rescored.append((score, option))
                    if score > alpha:
                        alpha, best = score, option
                options = [option for _, option in sorted(rescored, key=lambda pair: -pair[0])]
        except _OutOfBudget:
            # The last round's best went first, so even an unfinished round only improves on it.
            pass
        return best.turn

    def _face_best(self, chosen: Tile, game: Game) -> Face | EndTurn:
        unit = game.units[chosen if game.actor is None else game.actor]
        if not any(unit.hero.block):
            return EndTurn()
        return Face(unit.at, best_facing(ThreatMap(game, self.evaluator.cache), unit))

    def _score(self, game: Game) -> int:
        if id(game) not in self._scores:
            self._scores[id(game)] = game, self.evaluator.score(game)
        return self._scores[id(game)][1]

    def _expected(self, turn: Turn, depth: int, alpha: int, beta: int) -> int:
        *others, (chance, likeliest) = sorted(turn.branches, key=lambda branch: branch.chance)
        known = sum(odds * self._value(game, depth, -_INFINITY, _INFINITY) for odds, game in others)
        # With the others known, the window says what the last branch would have to be worth.
        low, high = (100 * alpha - known) // chance, (100 * beta - known) // chance + 1
        return (known + chance * self._value(likeliest, depth, low, high)) // 100

    def _value(self, game: Game, depth: int, alpha: int, beta: int) -> int:
        if game.outcome:
            # The sooner a win the better, and the later a loss.
            return self._score(game) * (50 + depth) // 50
        if id(game) not in self._options:
            if len(self._scores) >= self._limit or time.perf_counter() > self._deadline:
                raise _OutOfBudget
            self._options[id(game)] = self.options(game, _TRIED, variants=1)[:_FOLLOWED]
        options = self._options[id(game)]
        if depth == 1:
            return options[0].score
        ours = game.turn == self.evaluator.side
        best = -_INFINITY if ours else _INFINITY
        for option in options:
            score = self._expected(option.turn, depth - 1, alpha, beta)
            if ours:
                best, alpha = max(best, score), max(alpha, score)
            else:
                best, beta = min(best, score), min(beta, score)
            if alpha >= beta:
                break
        return best
