"""`blightwood referee`, `think`, `analyse`, `puzzles` and `missions`: positions as JSON."""

import json
from collections.abc import Sequence

import msgspec

import ai
from cli import refusals
from cli.json_lines import Line, answer_lines
from engine import (
    Attack,
    EndTurn,
    Face,
    Game,
    Move,
    Roster,
    apply,
    legal_actions,
    no_blocks,
)
from engine.board import SIDES, Direction, Tile, tile_name
from engine.position import Position, Snapshot, tile_named
from engine.refusals import GameOver
from engine.rules import commanded
from missions import load_missions
from puzzles import load_puzzles
from ui.i18n import Translator


class _Step(msgspec.Struct):
    move: str | msgspec.UnsetType = msgspec.UNSET
    attack: str | msgspec.UnsetType | None = msgspec.UNSET
    face: Direction | msgspec.UnsetType = msgspec.UNSET


class _Turn(msgspec.Struct):
    actor: str | None = None
    actions: tuple[_Step, ...] = ()
    blocked: tuple[str, ...] = ()


def referee(roster: Roster, words: Translator) -> None:
    answer_lines(words, lambda line: judge(roster, line))


def think(roster: Roster, words: Translator, level: ai.Level, seed: int) -> None:
    answer_lines(words, lambda line: plan(roster, line, level, seed))


def analyse(roster: Roster, words: Translator) -> None:
    answer_lines(words, lambda line: assess(roster, line))


def print_puzzles() -> None:
    """Each shipped puzzle, as a referee line that plays the first turn of its solution."""
    for puzzle in load_puzzles():
        position = msgspec.to_builtins(Snapshot.of(puzzle.game).position)
        line = {"id": puzzle.number, "goal": puzzle.goal, "passes": 0, "quiet": 0}
        print(json.dumps(line | position | _orders(puzzle.solution)))


def print_missions() -> None:
    """Each mission of the three chapters, as a referee line with no actions."""
    for mission in load_missions():
        if mission.chapter:
            game = mission.start()
            line = {"id": mission.id, "chapter": mission.chapter, "goal": mission.kind_of_goal}
            line |= msgspec.to_builtins(Snapshot.of(game).position)
            line |= {"map": [tile_name(tile) for tile in game.map], "actor": None, "actions": []}
            print(json.dumps(line))


def judge(roster: Roster, line: Line) -> Line:
    """Play exactly one turn and end it. A wait that follows is not played."""
    game, turn = _game(roster, line), msgspec.convert(line, _Turn)
    blocked = set(map(tile_named, turn.blocked))
    at = None if turn.actor is None else commanded(game, tile_named(turn.actor)).at
    legal = [] if at is None else legal_actions(game, at)

    def dice(tile: Tile, chance: int) -> int:
        return 1 if tile in blocked else no_blocks(tile, chance)

    for step in turn.actions:
        if game.outcome:
            raise GameOver
        if game.number > 1:
            raise refusals.TurnAlreadyOver
        if at is None:
            raise refusals.ActorNeeded
        game, _ = apply(game, _action(at, step), dice)
        at = game.actor
    if not game.outcome and game.number == 1:
        game, _ = apply(game, EndTurn(), dice)
    return {
        "moves": [tile_name(action.to) for action in legal if isinstance(action, Move)],
        "aims": [tile_name(a.aim) for a in legal if isinstance(a, Attack) and a.aim is not None],
        "after": msgspec.to_builtins(Snapshot.of(game).position.units),
        "passes": game.passes,
        "quiet": game.quiet,
        "outcome": game.outcome and (game.outcome.winner or "draw"),
    }


def plan(roster: Roster, line: Line, level: ai.Level, seed: int) -> Line:
    return _orders(ai.think(_game(roster, line), level, seed).actions)


def assess(roster: Roster, line: Line) -> Line:
    analysis = ai.analyse(_game(roster, line))
    return {"chance": round(analysis.chance, 4), **_orders(analysis.plan.actions)}


def _orders(turn: Sequence[Move | Attack | Face | EndTurn]) -> Line:
    orders = [action for action in turn if not isinstance(action, EndTurn)]
    return {
        "actor": tile_name(orders[0].unit) if orders else None,
        "actions": [_step(order) for order in orders],
    }


def _game(roster: Roster, line: Line) -> Game:
    game = msgspec.convert(line, Position, strict=False).to_game(roster)
    for side in SIDES:
        if game.is_out(side):
            raise refusals.SideAlreadyOut(side)
    return game


def _action(at: Tile, step: _Step) -> Move | Attack | Face:
    found: list[Move | Attack | Face] = []
    if step.move is not msgspec.UNSET:
        found.append(Move(at, tile_named(step.move)))
    if step.attack is not msgspec.UNSET:
        found.append(Attack(at, None if step.attack is None else tile_named(step.attack)))
    if step.face is not msgspec.UNSET:
        found.append(Face(at, step.face))
    if len(found) != 1:
        raise refusals.MalformedLine("actions: move | attack | face")
    return found[0]


def _step(order: Move | Attack | Face) -> Line:
    if isinstance(order, Move):
        return {"move": tile_name(order.to)}
    if isinstance(order, Attack):
        return {"attack": None if order.aim is None else tile_name(order.aim)}
    return {"face": order.direction}
