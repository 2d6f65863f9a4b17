"""The routes of ending a match early."""

from ui.routes import MatchField, Route


class Surrender(Route, frozen=True, tag="surrender"):
    match_id: MatchField


class AcceptDraw(Route, frozen=True, tag="draw"):
    match_id: MatchField
