"""Why a challenge, or an answer to one, is turned down."""

from engine import Refusal


class ChallengeGone(Refusal):
    pass


class ChallengeClosed(Refusal):
    """`name` is whoever closed it."""

    how: str
    name: str


class RematchAlreadyAsked(Refusal):
    pass


class RematchStarted(Refusal):
    pass


class ThreadAlreadyChosen(Refusal):
    pass


class TooManyComputerMatches(Refusal):
    limit: int


class OwnChallenge(Refusal):
    pass


class NotChallenged(Refusal):
    pass


class TooManyChallenges(Refusal):
    limit: int


class NobodyElseHere(Refusal):
    pass


class RepliesArePrivate(Refusal):
    pass


class OpponentOutOfReach(Refusal):
    pass


class RematchAskedOnce(Refusal):
    pass


class PlayerIsPaired(Refusal):
    pass


class MapChanged(Refusal):
    """A finished match had a map of its own, and its preset has been taken off the roster."""


class ArmyNeedsComputer(Refusal):
    pass
