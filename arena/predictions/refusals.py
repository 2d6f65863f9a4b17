"""Why a prediction is not taken."""

from engine import Refusal


class OwnMatchPrediction(Refusal):
    pass


class PredictionsClosed(Refusal):
    turn: int


class PredictedMatchOver(Refusal):
    pass


class NothingToPredict(Refusal):
    pass


class AlreadyPredicted(Refusal):
    name: str
