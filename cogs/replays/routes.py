"""The routes of records and replays."""

from ui.routes import MatchField, Number, Route


class SendRecord(Route, frozen=True, tag="record"):
    match_id: MatchField


class ReplayStep(Route, frozen=True, tag="replay"):
    """The board after turn `number`. `button` tells apart buttons that lead to one turn."""

    match_id: MatchField
    number: Number = 0
    button: str = "open"


class SendGif(Route, frozen=True, tag="film"):
    match_id: MatchField


class ShareReplay(Route, frozen=True, tag="share-replay"):
    """Post the board after turn `number` in the channel."""

    match_id: MatchField
    number: Number


class ShareGif(Route, frozen=True, tag="share-film"):
    match_id: MatchField


class SendTurningPoint(Route, frozen=True, tag="turning-point"):
    match_id: MatchField


class ShareTurningPoint(Route, frozen=True, tag="share-turning-point"):
    match_id: MatchField
