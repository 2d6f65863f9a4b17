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


class OpenMatch(Route, frozen=True, tag="open"):
    """One of several matches in a channel."""

    match_id: MatchField


class ContinueHere(Route, frozen=True, tag="continue"):
    match_id: MatchField


class MatchMenu(Route, frozen=True, tag="match"):
    """Buttons for what is otherwise typed."""

    match_id: MatchField


class AskSurrender(Route, frozen=True, tag="ask-surrender"):
    match_id: MatchField


class OfferDraw(Route, frozen=True, tag="offer-draw"):
    match_id: MatchField


class Abort(Route, frozen=True, tag="abort"):
    match_id: MatchField
