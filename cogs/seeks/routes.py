"""The routes of answering a seek, and of a player's list of people to avoid."""

from ui.routes import MatchField, Number, Route


class AcceptSeek(Route, frozen=True, tag="seek-accept"):
    seek_id: Number


class WithdrawSeek(Route, frozen=True, tag="seek-withdraw"):
    seek_id: Number
    # The button is on the message of the user's other seek, which must stay.
    other: bool = False


class Avoid(Route, frozen=True, tag="avoid"):
    match_id: MatchField


class StopAvoiding(Route, frozen=True, tag="avoid-undo"):
    match_id: MatchField


class ShowAvoided(Route, frozen=True, tag="avoid-list"):
    page: Number = 0


class AllowSeeks(Route, frozen=True, tag="allow-seeks"):
    everywhere: bool


class FindOpponent(Route, frozen=True, tag="seek"):
    """`/seek` with no options."""
