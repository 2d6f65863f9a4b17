"""The routes of predictions."""

from engine.board import Side
from ui.routes import MatchField, Number, Route


class Predict(Route, frozen=True, tag="predict"):
    match_id: MatchField


class PickSide(Route, frozen=True, tag="predict-side"):
    match_id: MatchField
    side: Side


class ShowPredictors(Route, frozen=True, tag="predictors"):
    skip: Number = 0
