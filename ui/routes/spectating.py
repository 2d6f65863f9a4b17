"""The routes of watching matches."""

from ui.routes import MatchField, Number, Route


class BoardAsText(Route, frozen=True, tag="text"):
    match_id: MatchField


class ListMatches(Route, frozen=True, tag="matches"):
    page: Number = 0


class ShowLog(Route, frozen=True, tag="log"):
    """The turns up to `last`, or up to the newest."""

    match_id: MatchField
    last: Number | None = None
