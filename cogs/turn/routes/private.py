"""The routes of a private match."""

from ui.routes import MatchField, Route


class Continue(Route, frozen=True, tag="private"):
    match_id: MatchField
