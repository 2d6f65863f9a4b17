"""Playing a turn out in the engine, with every way that its dice can fall."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from ai.plan import Step
from engine import Dice, EndTurn, Face, Game, apply, no_blocks
from engine.events import Rolled
from engine.forecast import Activation
from engine.knockouts import possible_knockouts, winning_moves


class Branch(NamedTuple):
    """A position that a turn may lead to, and its chance in per cent."""

    chance: int
    game: Game


class TurnOption(NamedTuple):
    """Actions that finish the turn exactly if no blow is blocked, and all that may come of them."""

    actions: tuple[Step, ...]
    branches: tuple[Branch, ...]


EndOfTurn = Callable[[Game], Face | EndTurn | None]
"""How to close a turn that is still open after its activation. None leaves it open."""


def just_end(game: Game) -> EndTurn:
    return EndTurn()


def play_out(game: Game, activation: Activation, end_turn: EndOfTurn = just_end) -> TurnOption:
    """Play an activation and close the turn.

    One roll stands for all of an attack's rolls. That keeps each unit's own odds exact, and
    n blockers make at most n + 1 futures instead of 2 to the n.
    """
    actions, unblocked, chances = _play(game, activation, end_turn, no_blocks)
    branches, below = [], 0
    for chance in sorted(chances):
        _, blocked, _ = _play(game, activation, end_turn, _always(chance))
        branches.append(Branch(chance - below, blocked))
        below = chance
    if below < 100:
        branches.append(Branch(100 - below, unblocked))
    return TurnOption(actions, tuple(branches))


def _always(roll: int) -> Dice:
    return lambda tile, chance: roll


def _play(
    game: Game, activation: Activation, end_turn: EndOfTurn, dice: Dice
) -> tuple[tuple[Step, ...], Game, set[int]]:
    """The actions that were played, where they led, and the chances that were rolled against."""
    side = game.turn
    played: list[Step] = []
    chances: set[int] = set()
    for step in activation:
        game, events = apply(game, step, dice)
        played.append(step)
        chances.update(event.chance for event in events if isinstance(event, Rolled))
        if game.outcome or game.turn != side:
            return tuple(played), game, chances
    closing = end_turn(game)
    if closing is None:
        return tuple(played), game, chances
    return (*played, closing), apply(game, closing, dice)[0], chances


def certain_win(game: Game) -> TurnOption | None:
    """A turn that wins however the dice fall. It uses no shortlist, so it misses none."""
    for activation in chain(zip(winning_moves(game)), possible_knockouts(game)):
        turn = play_out(game, activation)
        outcomes = [branch.game.outcome for branch in turn.branches]
        if all(outcome and outcome.winner == game.turn for outcome in outcomes):
            return turn
    return None
