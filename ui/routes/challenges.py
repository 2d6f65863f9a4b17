"""The routes of making and answering a challenge."""

from ui.routes import MatchField, Number, Route


class PlayComputer(Route, frozen=True, tag="solo"):
    pass


class Rematch(Route, frozen=True, tag="rematch"):
    match_id: MatchField
    harder: bool


class MoveToThread(Route, frozen=True, tag="thread"):
    challenge_id: Number


class BringArmy(Route, frozen=True, tag="bring"):
    challenge_id: Number


class Accept(Route, frozen=True, tag="accept"):
    challenge_id: Number
    in_thread: bool = False
    army: str = ""


class Decline(Route, frozen=True, tag="decline"):
    challenge_id: Number


class WithdrawAll(Route, frozen=True, tag="withdraw-all"):
    pass
