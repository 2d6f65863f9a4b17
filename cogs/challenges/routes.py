"""The routes of making and answering a challenge."""

from ai import Level
from ui.routes import MatchField, Number, Route


class PlayComputer(Route, frozen=True, tag="solo"):
    pass


class PlayLevel(Route, frozen=True, tag="solo-level"):
    level: Level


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


class ViewArmy(Route, frozen=True, tag="view-army"):
    """`army` is a preset's id or a reference to a saved army. Empty, it is the default."""

    challenge_id: Number
    page: Number = 0
    army: str = ""


class AcceptWithArmy(Route, frozen=True, tag="take-army"):
    """`shown` is the fingerprint of the army as it was seen."""

    challenge_id: Number
    in_thread: bool
    shown: str
    army: str


class Decline(Route, frozen=True, tag="decline"):
    challenge_id: Number


class WithdrawAll(Route, frozen=True, tag="withdraw-all"):
    pass
