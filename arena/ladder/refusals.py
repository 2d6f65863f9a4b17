"""Why a moderator's change to a ladder is turned down."""

from engine import Refusal


class LadderModeratorsOnly(Refusal):
    pass


class NotOnLadder(Refusal):
    """No such match, or one of another ladder: the answer is the same."""


class VoidRunning(Refusal):
    match: int


class VoidUnrated(Refusal):
    match: int


class AlreadyVoid(Refusal):
    match: int


class AlreadyBanned(Refusal):
    name: str


class NotBanned(Refusal):
    name: str


class BotBan(Refusal):
    pass


class SeasonOver(Refusal):
    season: int


class SeasonEmpty(Refusal):
    season: int
