"""Why a puzzle is not opened or shared."""

from engine import Refusal


class NoSuchPuzzle(Refusal):
    """There is none of that number, or it will soon be the daily puzzle."""


class NoScoreToShare(Refusal):
    pass
