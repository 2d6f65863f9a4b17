"""Why a replay is not posted in a channel."""

from engine import Refusal


class NotYoursToShare(Refusal):
    pass


class ReadOnlyChannel(Refusal):
    pass


class AlreadyShared(Refusal):
    pass


class ShareFailed(Refusal):
    pass
