"""Why a review, or a part of one, is not shown."""

from engine import Refusal


class NothingToReview(Refusal):
    """Neither player finished a turn."""


class OtherReviewPending(Refusal):
    match: int


class PositionInPlay(Refusal):
    """The position is a copy of one in a running match between people."""
