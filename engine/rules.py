"""The course of a turn: who may act, what is legal, and how turns and games end."""

from functools import cache, lru_cache
from typing import Final, Literal

from engine import refusals
from engine.actions import Action, Attack, Declare, EndTurn, Face, Move
from engine.bitboard import BIT, Bitboard
from engine.board import DIRECTIONS, ENEMY, SIDES, Side, Tile, ring
from engine.combat import Dice, attack
from engine.effects import poison_loss
from engine.events import Event, Faced, GameEnded, Rested, Sickened, TurnEnded, after
from engine.game import PASS_LIMIT, QUIET_LIMIT, Game, Unit
from engine.goals import MissionGoal
from engine.maps import Map
from engine.movement import Occupancy, move, occupancy, reachable
from engine.roster import Hero, Weapon
from engine.targeting import aims_from

REVISION: Final = 1
"""Raise this with any correction that changes a result, so that older records are told apart."""


def apply(game: Game, action: Action, dice: Dice) -> tuple[Game, list[Event]]:
    """Play one action, and return the new game and what happened, or raise a `Refusal`.

    A wait that follows is not played: while `game.must_wait()`, apply `EndTurn`.

    >>> from engine import TILES, no_blocks, preset_game
    >>> game, events = apply(preset_game("skirmish"), Move(TILES["f4"], TILES["e6"]), no_blocks)
    >>> events
    [Moved(path=f4-e4-e5-e6, facing='N')]
    >>> apply(game, Move(TILES["e6"], TILES["e7"]), no_blocks)
    Traceback (most recent call last):
    engine.refusals.AlreadyMoved: AlreadyMoved(unit=<Unit south knight e6 facing N, 50/50 HP>)
    """
    if game.outcome:
        raise refusals.GameOver
    game, events = _play(game, action, dice)
    if game.goal and (winner := _winner_by_goal(game, game.goal)):
        ending = GameEnded(winner, "goal")
        return after(game, [ending]), [*(events[:-1] if game.outcome else events), ending]
    return game, events


def _winner_by_goal(game: Game, goal: MissionGoal) -> Side | None:
    """A side that is out has lost, whatever the goal; but no win costs a protected unit's life."""
    outcome = game.outcome
    if outcome is None or outcome.termination in ("passes", "quiet"):
        return goal.winner(game)
    return ENEMY[goal.side] if goal.fallen and outcome.winner == goal.side else None


def _play(game: Game, action: Action, dice: Dice) -> tuple[Game, list[Event]]:
    events: list[Event]
    match action:
        case Move():
            events = move(game, commanded(game, action.unit), action.to)
        case Attack():
            unit = commanded(game, action.unit)
            events = attack(game, unit, action.aim, dice)
            game = after(game, events)
            closing = _elimination(game)
            if not closing and (unit.hero.inanimate or _disabled(game)):
                closing = _end_of_turn(game)
            return (after(game, closing) if closing else game), events + closing
        case Face():
            unit = commanded(game, action.unit)
            if unit.facing is None:
                raise refusals.HasNoFacing(unit)
            events = [Faced(unit.at, action.direction), *_end_of_turn(game)]
        case EndTurn():
            events = _end_of_turn(game, action.timed_out)
        case Declare():
            events = [GameEnded(action.winner, action.termination)]
    return after(game, events), events


def commanded(game: Game, at: Tile) -> Unit:
    """The unit on this tile, if the side to play may use it now; otherwise a `Refusal`."""
    unit = game.units.get(at)
    if unit is None:
        raise refusals.NoUnitThere(at)
    if unit.side != game.turn:
        raise refusals.EnemyUnit(unit)
    if game.actor is not None and game.actor != at:
        raise refusals.AnotherUnitInUse(game.units[game.actor])
    if game.paralysed(at):
        raise refusals.Paralysed(unit)
    if unit.rest:
        raise refusals.Resting(unit, unit.rest)
    return unit


def legal_actions(game: Game, at: Tile) -> list[Move | Attack | Face]:
    """All that the unit on this tile may do next. `EndTurn` is always legal, and not listed.

    >>> from engine import TILES, preset_game
    >>> actions = legal_actions(preset_game("skirmish"), TILES["f4"])
    >>> actions[0], actions[-1]
    (Move(unit=f4, to=f3), Face(unit=f4, direction='W'))
    """
    if game.outcome:
        return []
    try:
        unit = commanded(game, at)
    except refusals.Refusal:
        return []
    return _actions_of(game, unit, occupancy(game, unit.side))


def all_legal_actions(game: Game) -> list[Move | Attack | Face]:
    """The legal actions of every unit that may act now, again without `EndTurn`.

    >>> from engine import TILES, preset_game
    >>> Attack(TILES["f5"], TILES["f8"]) in all_legal_actions(preset_game("skirmish"))
    True
    """
    actions, board = [], occupancy(game, game.turn)
    for unit in game.usable():
        actions += _actions_of(game, unit, board)
    return actions


def _actions_of(game: Game, unit: Unit, board: Occupancy) -> list[Move | Attack | Face]:
    at, weapon = unit.at, unit.hero.attack
    actions: list[Move | Attack | Face] = []
    if unit.hero.move and not game.moved:
        reached = reachable(game, unit, board)
        actions = [step for bit, step in _moves_from(at, unit.hero.move) if bit & reached]
    if weapon and not game.attacked and not (game.holds and game.disarmed(at)):
        actions += _attacks_from(weapon, at, game.map)
    if unit.facing:
        actions += _facings_on(at)
    return actions


# Actions are immutable, so each is built once, and listing them only copies references.
@cache
def _moves_from(at: Tile, steps: int) -> tuple[tuple[Bitboard, Move], ...]:
    return tuple((BIT[to], Move(at, to)) for to in ring(at, 1, steps))


@lru_cache(4096)
def _attacks_from(weapon: Weapon, at: Tile, map: Map) -> tuple[Attack, ...]:
    return tuple(Attack(at, aim) for aim in aims_from(weapon, at, map))


@cache
def _facings_on(at: Tile) -> tuple[Face, ...]:
    return tuple(Face(at, direction) for direction in DIRECTIONS)


def rest_cost(hero: Hero, *, moved: bool, attacked: bool) -> int:
    """The rest that a hero gains at the end of a turn in which it did this much."""
    for_move = 0 if hero.inanimate else hero.rest // 2
    return moved * for_move + attacked * (hero.rest - for_move)


def _disabled(game: Game) -> bool:
    """Whether the unit's own attack has killed it, or, for an edited hero, stopped it."""
    at = game.actor
    return at is None or bool(game.units[at].rest) or game.paralysed(at)


def _elimination(game: Game) -> list[Event]:
    out = [side for side in SIDES if game.is_out(side)]
    if not out:
        return []
    if len(out) == 2:
        return [GameEnded(None, "both_out")]
    alive = any(u.side == out[0] and not u.hero.inanimate for u in game.units.values())
    return [GameEnded(ENEMY[out[0]], "paralysis" if alive else "deaths")]


def _end_of_turn(game: Game, timed_out: bool = False) -> list[Event]:
    events: list[Event] = [
        Rested(unit.at, unit.rest - 1)
        for unit in game.units.values()
        if unit.rest and unit.side == game.turn and unit.at not in game.dazed
    ]
    if game.actor is not None:
        actor = game.units[game.actor]
        if cost := rest_cost(actor.hero, moved=game.moved, attacked=game.attacked):
            events.append(Rested(actor.at, actor.rest + cost))
    for at in sorted({hold.at for hold in game.holds if hold.status == "poison"}):
        if loss := poison_loss(game.units[at], max(game.powers(at, "poison"))):
            events.append(Sickened(at, loss))

    manner: Literal["played", "pass", "wait"] = "played"
    if not (game.moved or game.attacked):
        manner = "pass" if game.ready() else "wait"
    passes = game.passes + 1 if manner == "pass" else 0
    quiet = 0 if game.contact else game.quiet + 1
    events.append(TurnEnded(manner, passes, quiet, timed_out))
    if passes >= PASS_LIMIT:
        events.append(GameEnded(None, "passes"))
    elif quiet >= QUIET_LIMIT:
        events.append(GameEnded(None, "quiet"))
    return events
