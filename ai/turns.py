"""Playing a turn out in the engine, with every way that its dice can fall."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ai.masks import footprints
from ai.plan import Step
from ai.survey import Survey
from engine import Attack, Dice, EndTurn, Game, Move, Refusal, apply, legal_actions, no_blocks
from engine.board import ENEMY, Tile
from engine.events import Rolled
from engine.forecast import Deed


class Future(NamedTuple):
    """A position that a turn may lead to, and its chance in per cent."""

    chance: int
    game: Game


class Turn(NamedTuple):
    """Actions that finish the turn exactly if no blow is blocked, and all that may come of them."""

    actions: tuple[Step, ...]
    futures: tuple[Future, ...]


def play_out(game: Game, steps: Sequence[Step]) -> Turn:
    """Play the steps, cut short or rounded off with `EndTurn` so that they make one turn.

    One roll stands for all of an attack's rolls. That keeps each unit's own odds exact, and
    n blockers make at most n + 1 futures instead of 2 to the n.
    """
    actions, unblocked, chances = _play(game, steps, no_blocks)
    futures, below = [], 0
    for chance in sorted(chances):
        futures.append(Future(chance - below, _play(game, steps, _always(chance))[1]))
        below = chance
    if below < 100:
        futures.append(Future(100 - below, unblocked))
    return Turn(actions, tuple(futures))


def _always(roll: int) -> Dice:
    return lambda tile, chance: roll


def _play(game: Game, steps: Sequence[Step], dice: Dice) -> tuple[tuple[Step, ...], Game, set[int]]:
    side, played, chances = game.turn, [], set()
    for step in (*steps, EndTurn()):
        try:
            game, events = apply(game, step, dice)
        except Refusal:
            if not game.attacked:
                raise
            # The attack changed the way that was to be walked after it.
            step = EndTurn()
            game, events = apply(game, step, dice)
        played.append(step)
        if isinstance(step, Attack):
            chances = {event.chance for event in events if isinstance(event, Rolled)}
        if game.outcome or game.turn != side:
            break
    return tuple(played), game, chances


def certain_win(survey: Survey) -> Turn | None:
    """A turn that wins however the dice fall. No pruning and no guess can hide one from this."""
    game = survey.game
    for deed in _deeds_on_all_that_are_free(survey):
        turn = play_out(game, deed)
        outcomes = [future.game.outcome for future in turn.futures]
        if all(outcome and outcome.winner == game.turn for outcome in outcomes):
            return turn
    return None


def _deeds_on_all_that_are_free(survey: Survey) -> Iterator[Deed]:
    game = survey.game
    free = survey.free(ENEMY[game.turn])
    for unit in game.usable():
        actions, weapon = legal_actions(game, unit.at), unit.hero.attack
        if weapon is None or not any(isinstance(action, Attack) for action in actions):
            continue
        ways: dict[Tile, Deed] = {unit.at: ()}
        ways |= {action.to: (action,) for action in actions if isinstance(action, Move)}
        for origin, way in ways.items():
            aims = [aim for aim, footprint in footprints(weapon, origin) if not free & ~footprint]
            for aim in sorted(aims, key=lambda aim: aim not in game.units):
                yield (*way, Attack(origin, aim))
