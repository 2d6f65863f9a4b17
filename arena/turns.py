"""What actions do to a match, beyond the board: waits, idle runs and the board that is owed."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

import engine
from arena.dice import SeededDice
from arena.match import Match, Posting
from arena.pace import IDLE_LIMIT
from engine import Action, Declare, EndTurn
from engine.board import ENEMY
from engine.events import Event

REPLY_GRACE: Final = 4
"""Seconds that an interaction has to post its own board before the loop steps in."""

DRAW_OFFER_TURNS: Final = 2


class Step(Struct, frozen=True):
    """One line of a match's log."""

    action: Action
    events: Sequence[Event]


def play(
    match: Match, actions: Sequence[Action], now: float, interaction: int | None
) -> tuple[Match, list[Step]]:
    """Play the actions and any waits after them. What follows the turn's end is dropped."""
    game, dice = match.game, SeededDice(match.seed.secret, match.tally.rolls)
    steps = []
    for action in actions:
        try:
            game, events = engine.apply(game, action, dice)
        except engine.Refusal:
            # A die that was rolled stands, or a refusal after it would be a free look at it.
            if dice.rolled == match.tally.rolls:
                raise
            break
        steps.append(Step(action, events))
        if game.outcome or game.number != match.game.number:
            break
    while game.must_wait():
        game, events = engine.apply(game, EndTurn(), dice)
        steps.append(Step(EndTurn(), events))

    tally = replace(match.tally, rolls=dice.rolled)
    side = match.game.turn
    if actions[0] == EndTurn(timed_out=True):
        tally = replace(tally, idle=tally.idle | {side: tally.idle.get(side, 0) + is_idle(match)})
    elif not isinstance(actions[0], Declare):
        begun = match.game.actor is None
        played = tally.played | {side: tally.played.get(side, 0) + begun}
        tally = replace(tally, idle=tally.idle | {side: 0}, played=played)

    this_turn = (*match.this_turn, *(event for step in steps for event in step.events))
    new = replace(match, game=game, version=match.version + len(steps), tally=tally)
    if game.outcome is None and game.number == match.game.number:
        return replace(new, this_turn=this_turn), steps
    posting = Posting(
        match.posting.serial + 1,
        owed_since=now,
        due=now + REPLY_GRACE * bool(interaction),
        # A player who moves again after a wait must see the new board first.
        opened_by=interaction if game.turn != side else None,
        notice="barred" if match.posting.notice == "barred" else None,
        message=match.posting.message,
    )
    before = match.turn_start
    return replace(new, before=before, last_turn=this_turn, this_turn=(), posting=posting), steps


def is_idle(match: Match) -> bool:
    """Whether a time-out now would count against the player."""
    game = match.game
    return game.actor is None and any(not unit.hero.inanimate for unit in game.ready())


def on_last_chance(match: Match) -> bool:
    return is_idle(match) and match.tally.idle.get(match.game.turn, 0) >= IDLE_LIMIT - 1


def time_out(match: Match) -> Action:
    """What the clock does when time runs out."""
    if not on_last_chance(match):
        return EndTurn(timed_out=True)
    other = ENEMY[match.game.turn]
    if match.tally.idle.get(other, 0) >= IDLE_LIMIT - 1:
        return Declare(None, "abandoned")
    return Declare(other, "absence")
