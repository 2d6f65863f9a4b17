"""Why a seek, or an answer to one, is turned down."""

from engine import Refusal


class SeekNeedsPreset(Refusal):
    presets: str


class SeekNeedsServer(Refusal):
    pass


class SeekTooSoon(Refusal):
    """The wait in `minutes`, and in `hours` too if it is a long one, or else 0."""

    minutes: int
    hours: int


class TooManyUnplayed(Refusal):
    limit: int


class SeekGone(Refusal):
    pass


class NotPaired(Refusal):
    """An Accept that starts no match: the seek is closed or taken, or one avoids the other.

    The answer is the same for every cause, and says nothing of the seek: its card may be open.
    """


class AlreadyPlayingLive(Refusal):
    pass


class SeekPaired(Refusal):
    """It was taken, and the one who asks is a player of its match."""


class OwnSeek(Refusal):
    pass


class NotYourSeek(Refusal):
    pass
