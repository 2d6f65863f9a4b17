"""The routes of making and answering a challenge."""

from ui.routes import MatchField, Number, Route


class Rematch(Route, frozen=True, tag="rematch"):
    match_id: MatchField
    harder: bool


class MoveToThread(Route, frozen=True, tag="thread"):
    challenge_id: Number


class Accept(Route, frozen=True, tag="accept"):
    """From the choice of armies, `chosen` names one, and `shown` is its fingerprint as seen."""

    challenge_id: Number
    in_thread: bool = False
    shown: str = ""
    chosen: str = ""


class ViewArmy(Route, frozen=True, tag="view-army"):
    """`army` is a preset's id or a reference to a saved army. Empty, it is the default."""

    challenge_id: Number
    page: Number = 0
    army: str = ""


class Decline(Route, frozen=True, tag="decline"):
    challenge_id: Number


class WithdrawAll(Route, frozen=True, tag="withdraw-all"):
    pass


class ChooseFriend(Route, frozen=True, tag="friend"):
    """With no `preset`, it is the one that a newcomer is offered."""

    preset: str = ""


class ChallengeFriend(Route, frozen=True, tag="friend-challenge"):
    """From the menu it names the opponent. From the button, anyone may accept."""

    named: bool
    preset: str
