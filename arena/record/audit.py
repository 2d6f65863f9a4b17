"""Checking a record: each roll against the seed, and each turn against today's rules."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Final

import engine
from arena.matches import dice
from arena.matches.history import PlayedTurn
from arena.matches.pace import TURN_LIMIT
from arena.record.notation import write_event
from arena.record.reading import Record, RecordSetupWrong, RecordWrong
from engine import Action, Attack, Declare, EndTurn, Face, Move, Outcome, Refusal
from engine import events as ev
from engine.board import Tile
from engine.game import VOID

_WINS: Final = ("surrender", "absence", "idleness", "forfeit", "ruling")
_NO_WINNER: Final = ("agreement", "length", "ruling", *VOID)


def dice_faults(record: Record) -> Iterator[Refusal]:
    """Without the seed, as in a running match, there is nothing to check."""
    if record.seed is None:
        return
    if dice.commitment(record.seed) != record.dice_hash:
        yield RecordWrong(record.header_lines["dice seed"], "seed")
        return
    first = dice.first_mover(record.seed)
    if first != record.opening.turn and not record.first_fixed:
        yield RecordWrong(record.header_lines["first"], "first", record.opening.turn, first)
    for number, (line, event) in enumerate(rolls(record), 1):
        if (expected := dice.roll(record.seed, number)) != event.roll:
            yield RecordWrong(line, "roll", str(event.roll), str(expected))


def rolls(record: Record) -> list[tuple[int, ev.Rolled]]:
    return [
        (line, event)
        for line, turn in zip(record.turn_lines, record.turns, strict=True)
        for event in turn.events
        if isinstance(event, ev.Rolled)
    ]


def rule_differences(record: Record) -> Iterator[Refusal]:
    """Each turn is played from the recorded position, so one difference does not spread."""
    for line, turn in zip(record.turn_lines, record.turns, strict=True):
        if turn.after.outcome == Outcome(None, "length") and turn.after.number <= TURN_LIMIT:
            yield RecordWrong(line, "early", expected=str(TURN_LIMIT))
        try:
            played = _play_again(turn)
        except Refusal as cause:
            yield RecordSetupWrong(line, cause)
            continue
        for recorded, expected in zip_longest(turn.events, played):
            if recorded != expected:
                found, ruled = (write_event(e) if e else "—" for e in (recorded, expected))
                yield RecordWrong(line, "rules", found, ruled)
                break


def _play_again(turn: PlayedTurn) -> list[ev.Event]:
    recorded = {event.at: event.roll for event in turn.events if isinstance(event, ev.Rolled)}

    def as_rolled(tile: Tile, chance: int) -> int:
        return recorded.get(tile, engine.no_blocks(tile, chance))

    game, played = turn.before, []
    for action in filter(None, map(_action_behind, turn.events)):
        if game.outcome or (game.number != turn.before.number and not isinstance(action, Declare)):
            break
        game, events = engine.apply(game, action, as_rolled)
        played += events
    return played


def _action_behind(event: ev.Event) -> Action | None:
    match event:
        case ev.Moved(path):
            return Move(path[0], path[-1])
        case ev.Attacked(at, aim):
            return Attack(at, aim)
        case ev.Faced(at, facing):
            return Face(at, facing)
        case ev.TurnEnded():
            return EndTurn(event.timed_out)
        case ev.GameEnded(winner, why) if why in (_WINS if winner else _NO_WINNER):
            return Declare(winner, why)
    return None
