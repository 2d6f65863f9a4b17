"""A match's review as it is stored, and the turns in it that a player can try again."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

from ai.plan import Step
from ai.review import TurnReview, summarise
from arena.matches.history import PlayedTurn
from engine import EndTurn, Game, Refusal, apply, no_blocks
from engine.board import SIDES
from engine.combat import Dice
from engine.events import Blocked, Event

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


def play_turn(before: Game, actions: Sequence[Step], dice: Dice = no_blocks) -> PlayedTurn:
    """A whole turn outside a match. An illegal action raises its refusal."""
    game = before
    events: list[Event] = []
    for action in (*actions, EndTurn()):
        if game.outcome or game.number != before.number:
            break
        try:
            game, happened = apply(game, action, dice)
        except Refusal:
            # A step onto the victim's tile is dropped if the victim has blocked.
            if not any(isinstance(event, Blocked) for event in events):
                raise
        else:
            events += happened
    return PlayedTurn(before, tuple(events), game)
