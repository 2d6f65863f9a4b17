"""Why a match cannot be played, moved or found where it was asked for."""

from engine import Refusal


class WhichMatch(Refusal):
    """The user has several matches in the channel, and a typed command could mean more than one."""


class NotStranded(Refusal):
    pass


class WrongChannel(Refusal):
    """`channel` is the id of one where matches are allowed."""

    channel: str


class DmsClosed(Refusal):
    pass


class NobodyElseHere(Refusal):
    pass


class RepliesArePrivate(Refusal):
    pass


class OpponentOutOfReach(Refusal):
    pass


class RematchAskedOnce(Refusal):
    pass
