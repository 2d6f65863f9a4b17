"""A match's review as it is stored, and the turns in it that a player can try again."""

from typing import Final, Literal

from msgspec import Struct

from ai.review import TurnReview, summarise
from engine.board import SIDES

Standing = Literal["best", "as-good", "better", "same", "worse"]

_MARGIN: Final = 0.01
"""Two turns whose chances differ by less are equally good."""


class Review(Struct, frozen=True):
    """The first of a match's `total` turns, or all of them."""

    turns: tuple[TurnReview, ...]
    total: int

    @property
    def whole(self) -> bool:
        return len(self.turns) >= self.total

    def mistakes(self) -> list[TurnReview]:
        """Each side's three costliest turns, in the order in which they were played."""
        found = (turn for side in SIDES for turn in summarise(self.turns, side).costliest)
        return sorted(found, key=lambda turn: turn.number)


def standing(tried: float, mistake: TurnReview) -> Standing:
    """How a turn with this chance compares with the one that was played, and the better one."""
    gain = tried - mistake.after_choice
    if gain >= mistake.cost + _MARGIN:
        return "best"
    if gain > mistake.cost - _MARGIN and gain >= _MARGIN:
        return "as-good"
    if gain >= _MARGIN:
        return "better"
    return "same" if gain > -_MARGIN else "worse"
