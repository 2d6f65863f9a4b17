"""Going through a finished game: what each turn's choice cost, and what the dice did.

Everything here is pure, and its values can be pickled, or stored as JSON with msgspec.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from ai.analysis import best_turn
from ai.plan import Plan, Step
from ai.reasons import reason_for
from ai.search import Widths
from ai.turns import Branch, TurnOption, play_out
from engine import Attack, EndTurn, Face, Game, Move, Refusal
from engine import events as ev
from engine.board import Side

__all__ = ["Summary", "TurnReview", "review_turns", "summarise"]

REVIEW_POSITIONS: Final = 120
"""The budget of each search. A turn takes two or three."""

_WIDTHS: Final = Widths(
    first=30, variants=2, kept=(8, 3), tried=6, followed=2, margin=1000, immediate_bonus=20
)
_RESULTS_OF_PLAY: Final = ("deaths", "paralysis", "both_out", "passes", "quiet")
_LEAST_COST: Final = 0.01
"""A smaller difference between two turns is within the evaluation's error."""
_COST_SCALE: Final = 0.08
"""A turn that costs this much is 37% accurate."""


class TurnReview(Struct, frozen=True):
    """One turn. Each chance is the expected score, from 0 to 1, of the side that played it."""

    number: int
    side: Side
    # `before` follows from the previous turn's `after_dice`, so the chances form one curve.
    before: float
    # With the turn as it was played: on average over the dice, and as they really fell.
    after_choice: float
    after_dice: float
    played: tuple[Step, ...]
    # False for a wait, and for a turn cut short by a surrender or the like.
    chosen: bool
    # A better turn, if one was found, and how much it would have added to `after_choice`.
    better: Plan | None = None
    cost: float = 0.0

    @property
    def luck(self) -> float:
        """What the dice gave to the side that played; exactly 0 if none was rolled."""
        return self.after_dice - self.after_choice


class Summary(Struct, frozen=True):
    """One side's game. `accuracy` is from 0 to 1, or None if the side never had a choice."""

    accuracy: float | None
    # The sum of what the dice gave it, in both sides' turns. It can be negative.
    luck: float
    # At most three, the worst first. Each has a `better`.
    costliest: tuple[TurnReview, ...]


def review_turns(
    game: Game, turns: Iterable[Sequence[ev.Event]], budget: int = REVIEW_POSITIONS
) -> list[TurnReview]:
    """Review turns in a row, given the position before the first and each one's events.

    A long game can be reviewed in slices: the results are the same as for the whole.

    >>> import engine
    >>> roster = engine.load_roster()
    >>> army = roster.armies["skirmish"]
    >>> game = engine.new_game(roster, army, army, first="south")
    >>> _, events = engine.apply(game, engine.EndTurn(), engine.no_blocks)
    >>> [turn] = review_turns(game, [events])
    >>> turn.number, turn.side, turn.luck
    (1, 'south', 0.0)
    """
    reviewer, reviews = _Reviewer(budget), []
    for events in turns:
        after = ev.after(game, events)
        reviews.append(reviewer.review(game, events, after))
        game = after
    return reviews


def summarise(turns: Sequence[TurnReview], side: Side) -> Summary:
    """A side's accuracy, luck and costliest turns, from the reviews of a whole game.

    >>> blocked = TurnReview(1, "south", 0.5, 0.5, 0.25, played=(), chosen=True)
    >>> summarise([blocked], "south")
    Summary(accuracy=1.0, luck=-0.25, costliest=())
    """
    own = [turn for turn in turns if turn.side == side and turn.chosen]
    accuracy = sum(math.exp(-turn.cost / _COST_SCALE) for turn in own) / len(own) if own else None
    luck = sum(turn.luck if turn.side == side else -turn.luck for turn in turns)
    mistakes = sorted((turn for turn in own if turn.better), key=lambda turn: -turn.cost)
    return Summary(accuracy, luck, tuple(mistakes[:3]))


class _Reviewer:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._searched: dict[Hashable, tuple[float, TurnOption]] = {}

    def review(self, game: Game, events: Sequence[ev.Event], after: Game) -> TurnReview:
        side, played = game.turn, _actions_of(events)
        before = self._chance(game, side)
        if after.outcome and after.outcome.termination not in _RESULTS_OF_PLAY:
            # A surrender says nothing about the position.
            after = replace(after, outcome=None)
        if after.outcome is None and after.turn == side:
            return TurnReview(game.number, side, before, before, before, played, chosen=False)

        after_choice = after_dice = self._chance(after, side)
        if any(isinstance(event, ev.Rolled) for event in events):
            after_choice = self._expected(_branches_of(game, played, after), side)
        chosen = not game.must_wait()
        review = TurnReview(game.number, side, before, after_choice, after_dice, played, chosen)
        if not chosen:
            return review
        # Both turns are judged by the same searches, one turn deeper than the one that proposed it.
        _, best = self._search(game)
        cost = self._expected(best.branches, side) - after_choice
        if cost < _LEAST_COST or best.actions == played[: len(best.actions)]:
            return review
        return replace(review, better=Plan(best.actions, reason_for(game, best.actions)), cost=cost)

    def _expected(self, branches: Iterable[Branch], side: Side) -> float:
        return sum(odds / 100 * self._chance(after, side) for odds, after in branches)

    def _chance(self, game: Game, side: Side) -> float:
        if game.outcome:
            return game.outcome.score(side)
        chance, _ = self._search(game)
        return chance if game.turn == side else 1 - chance

    def _search(self, game: Game) -> tuple[float, TurnOption]:
        key = game.key
        if key not in self._searched:
            self._searched[key] = best_turn(game, _WIDTHS, self._budget)
        return self._searched[key]


def _actions_of(events: Iterable[ev.Event]) -> tuple[Step, ...]:
    actions: list[Step] = []
    for event in events:
        match event:
            case ev.Moved():
                actions.append(Move(event.path[0], event.path[-1]))
            case ev.Attacked():
                actions.append(Attack(event.at, event.aim))
            case ev.Faced():
                return (*actions, Face(event.at, event.facing))
            case ev.TurnEnded():
                return (*actions, EndTurn())
    return tuple(actions)


def _branches_of(game: Game, played: Sequence[Step], after: Game) -> tuple[Branch, ...]:
    """What the same actions would have led to with each fall of the dice."""

    def end_turn(reached: Game) -> Face | EndTurn:
        if isinstance(played[-1], Face) and reached.actor is not None:
            return Face(reached.actor, played[-1].direction)
        return EndTurn()

    activation = tuple(action for action in played if isinstance(action, Move | Attack))
    with suppress(Refusal):
        if after.outcome is None:
            return play_out(game, activation, end_turn).branches
    # The blow ended the game, or the unit then took its victim's tile. What the player would have
    # done after a block is unknown, so those turns are left open for the search to finish.
    to_the_attack = activation[:1] if isinstance(activation[0], Attack) else activation
    with suppress(Refusal):
        *blocked, landed = play_out(game, to_the_attack, lambda reached: None).branches
        return (*blocked, Branch(landed.chance, after) if after.outcome is None else landed)
    # The match was played under other rules.
    return (Branch(100, after),)
