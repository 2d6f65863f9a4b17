"""Playing a game out between two players, and writing it down as a line that can be replayed."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import ai
from engine import TILES, Attack, Dice, EndTurn, Face, Game, Move, apply, tile_name
from engine.actions import Step
from engine.board import DIRECTIONS
from engine.chance import blocks_on
from engine.events import Blocked, Event
from missions.mission import PLAYER

Player = Callable[[Game], Sequence[Step]]
"""Plans the rest of a turn, as if no blow were blocked. After a block it is asked again."""


class Played(NamedTuple):
    before: Game
    step: Step
    events: list[Event]
    after: Game


def computer(level: ai.Level, seed: int) -> Player:
    """The computer as a private match seats it."""
    return lambda game: ai.think(game, level, seed + game.number).actions


def play(game: Game, player: Player, enemy: Player, dice: Dice) -> Iterator[Played]:
    """Each action to the end of the game, waits too."""
    while not game.outcome:
        mover = player if game.turn == PLAYER else enemy
        for step in [EndTurn()] if game.must_wait() else mover(game):
            after, events = apply(game, step, dice)
            yield Played(game, step, events, after)
            ended = after.outcome or after.number != game.number
            game = after
            if ended or any(isinstance(event, Blocked) for event in events):
                break


def has_won(game: Game) -> bool:
    return game.outcome is not None and game.outcome.winner == PLAYER


def write_line(game: Sequence[Played]) -> str:
    """`f4-f5` moves, `f5xf6` attacks, `f5x` needs no aim, `f5:W` faces and `end` ends a turn.

    Each `!f6` after an attack is a unit that blocked it, and `/` stands between turns.
    """
    words = []
    for before, step, events, after in game:
        blocks = [f"!{tile_name(event.at)}" for event in events if isinstance(event, Blocked)]
        words.append(write_step(step) + "".join(blocks))
        if after.number != before.number and not after.outcome:
            words.append("/")
    return " ".join(words)


def replay(game: Game, line: str) -> Iterator[Played]:
    """Each action of a written line. One that is not legal raises its `Refusal`."""
    for word in line.replace("/", " ").split():
        written, *blockers = word.split("!")
        step = read_step(written)
        after, events = apply(game, step, blocks_on({TILES[name] for name in blockers}))
        yield Played(game, step, events, after)
        game = after


def write_step(step: Step) -> str:
    match step:
        case Move():
            return f"{tile_name(step.unit)}-{tile_name(step.to)}"
        case Attack():
            return f"{tile_name(step.unit)}x{'' if step.aim is None else tile_name(step.aim)}"
        case Face():
            return f"{tile_name(step.unit)}:{step.direction}"
        case EndTurn():
            return "end"


def read_step(word: str) -> Step:
    if word == "end":
        return EndTurn()
    if "-" in word:
        start, end = word.split("-")
        return Move(TILES[start], TILES[end])
    if ":" in word:
        at, letter = word.split(":")
        return Face(TILES[at], {str(way): way for way in DIRECTIONS}[letter])
    at, aim = word.split("x")
    return Attack(TILES[at], TILES[aim] if aim else None)
