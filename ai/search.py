"""Looking ahead: alpha-beta over the shortlisted turns, averaged over the dice."""

import time
from functools import partial
from typing import Final, NamedTuple

from ai.candidates import Candidate, Shortlist
from ai.guard import best_facing
from ai.judge import WIN, Judge
from ai.survey import Survey
from ai.turns import Turn, just_end, play_out
from engine import EndTurn, Face, Game
from engine.board import Tile

_BEYOND: Final = 1000 * WIN
_SECONDS: Final = 10
"""A stop behind the count of positions, far beyond what a merely busy machine needs."""

_DEEPEST: Final = 8
# How many turns are played out at a position inside the search, and how many of those are followed.
_TRIED: Final = 8
_FOLLOWED: Final = 3
# How many of its own turns the search keeps for each further round, the last figure going on.
_KEPT: Final = (14, 7, 4, 3)
_MARGIN: Final = 300


class Scored(NamedTuple):
    score: int
    turn: Turn


class _Spent(Exception):
    """The search has used up its effort."""


class Search:
    """One thought. Scores are always from the view of the judge's side."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.positions = 0
        self._limit = 0
        self._deadline = time.perf_counter() + _SECONDS
        # Each round passes through the positions of the last. They are kept alive by the turns
        # that lead to them, so their ids are safe to use as keys.
        self._options: dict[int, list[Scored]] = {}
        self._scores: dict[int, tuple[Game, int]] = {}

    def weigh(self, game: Game, candidate: Candidate | None, *, guarded: bool = True) -> Scored:
        """A turn's expected score, with no look at the reply. With no candidate it is a pass."""
        if candidate is None:
            turn = play_out(game, ())
        else:
            guard = partial(self._guard, candidate.unit.at) if guarded else just_end
            turn = play_out(game, candidate.deed, guard)
        return Scored(sum(chance * self._score(g) for chance, g in turn.futures) // 100, turn)

    def options(self, game: Game, count: int, variants: int) -> list[Scored]:
        """The shortlisted turns and doing nothing, played out, the best for their player first."""
        nothing = None if game.actor is None else Candidate(0, game.units[game.actor], ())
        candidates = [nothing, *Shortlist(game, self.judge).best(count, variants)]
        sign = 1 if game.turn == self.judge.side else -1
        return sorted(
            [self.weigh(game, each) for each in candidates], key=lambda s: -sign * s.score
        )

    def deepen(self, options: list[Scored], positions: int) -> Turn:
        """Look one turn further in each round, at fewer of the options, until effort runs out."""
        self._limit = positions
        turns = [option.turn for option in options]
        best = turns[0]
        try:
            for depth in range(1, _DEEPEST):
                kept = turns[: _KEPT[min(depth, len(_KEPT)) - 1]]
                alpha, rescored = -_BEYOND, []
                for turn in kept:
                    # Near misses get a true score too, so that the next round keeps the right ones.
                    score = self._expected(turn, depth, alpha - _MARGIN, _BEYOND)
                    rescored.append(Scored(score, turn))
                    if score > alpha:
                        alpha, best = score, turn
                turns = [each.turn for each in sorted(rescored, key=lambda each: -each.score)]
        except _Spent:
            # The last round's best went first, so even an unfinished round only improves on it.
            pass
        return best

    def _guard(self, chosen: Tile, game: Game) -> Face | EndTurn:
        unit = game.units[chosen if game.actor is None else game.actor]
        if not any(unit.hero.block):
            return EndTurn()
        return Face(unit.at, best_facing(Survey(game, self.judge.memory), unit))

    def _score(self, game: Game) -> int:
        if id(game) not in self._scores:
            self.positions += 1
            self._scores[id(game)] = game, self.judge.score(game)
        return self._scores[id(game)][1]

    def _expected(self, turn: Turn, depth: int, alpha: int, beta: int) -> int:
        *others, (chance, likeliest) = sorted(turn.futures, key=lambda future: future.chance)
        known = sum(odds * self._value(game, depth, -_BEYOND, _BEYOND) for odds, game in others)
        # With the others known, the window says what the last future would have to be worth.
        low, high = (100 * alpha - known) // chance, (100 * beta - known) // chance + 1
        return (known + chance * self._value(likeliest, depth, low, high)) // 100

    def _value(self, game: Game, depth: int, alpha: int, beta: int) -> int:
        if game.outcome:
            # The sooner a win the better, and the later a loss.
            return self._score(game) * (50 + depth) // 50
        if id(game) not in self._options:
            if self.positions >= self._limit or time.perf_counter() > self._deadline:
                raise _Spent
            self._options[id(game)] = self.options(game, _TRIED, variants=1)[:_FOLLOWED]
        options = self._options[id(game)]
        if depth == 1:
            return options[0].score
        ours = game.turn == self.judge.side
        best = -_BEYOND if ours else _BEYOND
        for option in options:
            score = self._expected(option.turn, depth - 1, alpha, beta)
            if ours:
                best, alpha = max(best, score), max(alpha, score)
            else:
                best, beta = min(best, score), min(beta, score)
            if alpha >= beta:
                break
        return best
