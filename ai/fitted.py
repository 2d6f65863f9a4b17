"""Scoring positions for a search with the network's expected score."""

from typing import Final

from ai.evaluate import Evaluator
from ai.features import describe
from ai.network import WEIGHT_ONE, Inference, Network, chance_of
from ai.threat_map import ThreatMap
from engine import Game

CERTAIN: Final = 100_000
"""The score of a position that is surely won. An even one scores 0."""

_DRAW: Final = -CERTAIN // 5
"""`master` plays to win: it takes a draw only when it expects less than 40%."""
_CONFIDENCE: Final = 76
"""The share of its log-odds that an analysis believes, in per cent. A lead wins less often between
players who search than in the games that were fitted to; `tools/calibration.py` shows how much."""
_PER_LOG_ODDS: Final = 4
_MOST_LOG_ODDS: Final = 20 * WEIGHT_ONE


class ChanceEvaluator(Evaluator):
    """Scores a position by its expected score alone, with a draw as half a win."""

    def __init__(self, game: Game, network: Network) -> None:
        super().__init__(game, sees_danger=True)
        self._inference = Inference(network)

    def log_odds(self, game: Game) -> int:
        """For the evaluator's side, in a game that is not over."""
        log_odds = self._inference.log_odds(describe(ThreatMap(game, self.cache)))
        return log_odds if game.turn == self.side else -log_odds

    def chance(self, game: Game) -> float:
        return game.outcome.score(self.side) if game.outcome else chance_of(self.log_odds(game))

    def score(self, game: Game) -> int:
        if game.outcome:
            return _as_score(self.chance(game))
        return _as_score(chance_of(self.log_odds(game) * _CONFIDENCE // 100))


class MasterEvaluator(ChanceEvaluator):
    """The expected score, with a dislike of draws and a wish to finish a won game."""

    def score(self, game: Game) -> int:
        if game.outcome:
            if game.outcome.winner is None:
                return _DRAW
            win = CERTAIN + _PER_LOG_ODDS * _MOST_LOG_ODDS
            return win if game.outcome.winner == self.side else -win
        log_odds = max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, self.log_odds(game)))
        # Near 0 and 1 the chance hardly moves, but the log-odds still tell better from worse.
        drift_to_draw = 20 * game.quiet**2 + 500 * game.passes
        return _as_score(chance_of(log_odds)) + _PER_LOG_ODDS * log_odds - drift_to_draw


def _as_score(chance: float) -> int:
    return round(CERTAIN * (2 * chance - 1))
