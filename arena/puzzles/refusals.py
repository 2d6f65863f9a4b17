"""Why a puzzle is not opened, shared or posted."""

from engine import Refusal


class NoSuchPuzzle(Refusal):
    """There is none of that number, or it will soon be the daily puzzle."""


class NoScoreToShare(Refusal):
    pass


class CannotPostPuzzles(Refusal):
    """The bot lacks these permissions in the channel."""

    names: str
