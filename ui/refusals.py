"""Refusals that only Discord's side of the game knows."""

from engine import Refusal, Unit


class CyrillicTile(Refusal):
    text: str


class NoSuchDirection(Refusal):
    text: str


class NoSuchUnit(Refusal):
    text: str


class NoSuchHero(Refusal):
    text: str


class SeveralFit(Refusal):
    text: str
    tiles: str


class TargetNeeded(Refusal):
    pass


class OutsideArea(Refusal):
    unit: Unit
    to: int


class NobodyCan(Refusal):
    """With no unit named, none can do it. `cause` is why the likeliest cannot."""

    cause: Refusal


class TextTooLong(Refusal):
    limit: int


class SelfChallenge(Refusal):
    pass


class BotChallenge(Refusal):
    pass


class LevelNeedsComputer(Refusal):
    pass


class MissingPermissions(Refusal):
    names: str


class ThreadFailed(Refusal):
    pass


class ThreadLocked(Refusal):
    pass


class NotInThread(Refusal):
    pass


class ThreadArchivesTooSoon(Refusal):
    pass


class ManagersOnly(Refusal):
    pass


class ModeratorsOnly(Refusal):
    pass


class UnknownMatch(Refusal):
    pass


class StillRunning(Refusal):
    pass


class NoHints(Refusal):
    pass


class Overloaded(Refusal):
    """Too many people are waiting for the bot to start anything slow."""


class Busy(Refusal):
    """The same user already waits for a slow answer."""


class UnknownControl(Refusal):
    pass


class Stopping(Refusal):
    pass


class NotYoursToShare(Refusal):
    pass


class ReadOnlyChannel(Refusal):
    pass


class AlreadyShared(Refusal):
    pass


class ShareFailed(Refusal):
    pass
