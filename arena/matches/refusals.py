"""Why the arena turns a request down. As in the engine, these carry facts and no words."""

from engine import Refusal


class NoMatch(Refusal):
    pass


class NotPlaying(Refusal):
    pass


class NotYourTurn(Refusal):
    name: str


class ComputerIsThinking(Refusal):
    pass


class Outdated(Refusal):
    """The request was made for a position that has since changed."""


class Repeated(Refusal):
    """Discord delivered an interaction that has already acted."""


class DrawAlreadyOffered(Refusal):
    pass


class NoDrawOffer(Refusal):
    pass


class ComputerPlaysOn(Refusal):
    pass


class ChannelBusy(Refusal):
    pass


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


class UnknownArmy(Refusal):
    text: str
    known: str


class ArmyUnfit(Refusal):
    army: str
    cause: Refusal


class BadArmyCode(Refusal):
    pass


class BadArmyName(Refusal):
    limit: int


class ReservedArmyName(Refusal):
    text: str


class TooManyArmies(Refusal):
    limit: int


class MatchDamaged(Refusal):
    match: int


class LogDamaged(Refusal):
    """The match's past cannot be read. Its present may still be playable."""

    match: int


class StoreFailed(Refusal):
    """The disk is full, or the database is locked. Nothing was written."""

    cause: str


class CommitUnknown(StoreFailed):
    """The connection broke during a commit, which may or may not have happened."""


class NotADatabase(Refusal):
    path: str


class DatabaseTooNew(Refusal):
    path: str
    found: int
    known: int


class DatabaseUnusable(Refusal):
    path: str
    cause: str
