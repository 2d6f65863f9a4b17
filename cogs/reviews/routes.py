"""The routes of a match's review."""

from ui.routes import MatchField, Number, Route


class OpenReview(Route, frozen=True, tag="review"):
    match_id: MatchField


class ShowMistake(Route, frozen=True, tag="mistake"):
    """One of the costliest turns, by its number in the match. `large` draws only the better."""

    match_id: MatchField
    turn: Number
    large: bool = False
