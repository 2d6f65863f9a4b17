"""Why a request about the daily battle is turned down."""

from engine import Refusal


class BattleNotReady(Refusal):
    """The process that makes it has failed."""


class NoBattleResult(Refusal):
    pass


class BattleAlreadyShared(Refusal):
    pass
