"""Looking back on a match: its turns, HP, turning point, luck and best unit."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import tanh
from typing import Final

from msgspec import Struct

from engine import Game
from engine import events as ev
from engine.board import ENEMY, SIDES, Side, Tile, turned_round
from engine.roster import Army, Hero, Placement

_BY_COUNT: Final = ("passes", "quiet", "goal")
"""These endings can come after a turn has ended."""
_ON_THE_BOARD: Final = ("deaths", "paralysis", "goal")
_STEEPNESS: Final = 3
"""With this, an army twice as strong as the other is three quarters of the way to a full lead."""


class PlayedTurn(Struct, frozen=True):
    before: Game
    events: tuple[ev.Event, ...]
    after: Game


class Luck(Struct):
    """One side's tries at blocking."""

    rolls: int = 0
    blocks: int = 0
    expected: float = 0


class Feats(Struct):
    """The HP that one unit took from enemies, and how many of them it killed."""

    hero: Hero
    side: Side
    damage: int = 0
    kills: int = 0


def turns_of(game: Game, events: Iterable[ev.Event]) -> list[PlayedTurn]:
    """Events in turns. The last may be unfinished, and a count's ending belongs to its turn."""
    groups: list[list[ev.Event]] = []
    ended = True
    for event in events:
        counted = isinstance(event, ev.GameEnded) and event.termination in _BY_COUNT
        if ended and not (counted and groups):
            groups.append([])
        groups[-1].append(event)
        ended = isinstance(event, ev.TurnEnded)
    turns = []
    for group in groups:
        turns.append(PlayedTurn(game, tuple(group), ev.after(game, group)))
        game = turns[-1].after
    return turns


def positions(opening: Game, turns: Iterable[PlayedTurn]) -> Iterator[Game]:
    yield opening
    yield from (turn.after for turn in turns)


def army_of(opening: Game, side: Side) -> Army:
    """The army that a side began with, as south would see it."""
    return tuple(
        Placement(unit.hero.id, at if side == "south" else turned_round(at))
        for at, unit in opening.units.items()
        if unit.side == side
    )


def total_hp(game: Game, side: Side) -> int:
    return sum(u.hp for u in game.units.values() if u.side == side and not u.hero.summoned)


def follow_unit(at: Tile, events: Iterable[ev.Event]) -> Tile | None:
    """Where the unit on this tile stands after these events. None if it has died."""
    for event in events:
        if isinstance(event, ev.Moved) and event.path[0] == at:
            at = event.path[-1]
        elif isinstance(event, ev.Died) and event.at == at:
            return None
    return at


def turning_point(opening: Game, turns: list[PlayedTurn]) -> int | None:
    """The turn in which the winner gained the most that they never gave back.

    With no such turn it is their best one, and with no winner the largest swing. One who was
    handed the match while not ahead has none.
    """
    outcome = turns[-1].after.outcome if turns else None
    winner = outcome.winner if outcome else None
    leads = [_lead(game, winner or "south") for game in positions(opening, turns)]
    if outcome and winner and leads[-1] <= 0 and outcome.termination not in _ON_THE_BOARD:
        return None
    swings = [now - was if winner else abs(now - was) for was, now in pairwise(leads)]
    # A gain is measured from before the enemy's turn too, so an even trade is worth nothing.
    kept = [min(leads[n:]) - max(leads[max(0, n - 2) : n]) for n in range(1, len(leads))]
    for gains in (kept, swings) if winner else (swings,):
        if max(gains, default=0) > 0:
            return gains.index(max(gains)) + 1
    return None


def _lead(game: Game, side: Side) -> float:
    """From -1 to 1. It flattens out, so a blow counts for less once the match is all but won."""
    own, other = _strength(game, side), _strength(game, ENEMY[side])
    return tanh(_STEEPNESS * (own - other) / (own + other or 1))


def _strength(game: Game, side: Side) -> int:
    """HP, and its full HP again for each hero that still stands: a kill outweighs a scratch."""
    standing = (unit for unit in game.standing(side) if not unit.hero.summoned)
    return total_hp(game, side) + sum(unit.hero.hp for unit in standing)


def luck_of(turns: Iterable[PlayedTurn]) -> dict[Side, Luck]:
    luck = {side: Luck() for side in SIDES}
    for turn in turns:
        for game, event in ev.unfold(turn.before, turn.events):
            if isinstance(event, ev.Rolled):
                own = luck[game.units[event.at].side]
                own.rolls += 1
                own.blocks += event.roll <= event.chance
                own.expected += event.chance / 100
    return luck


def standout(turns: Iterable[PlayedTurn]) -> Feats | None:
    """The unit that took most HP from enemies with its attacks, if any took some."""
    on_board: dict[Tile, Feats] = {}
    everyone: list[Feats] = []
    for turn in turns:
        attacker = None
        for game, event in ev.unfold(turn.before, turn.events):
            match event:
                case ev.Moved(path) if path[0] in on_board:
                    on_board[path[-1]] = on_board.pop(path[0])
                case ev.Attacked(at):
                    if at not in on_board:
                        on_board[at] = Feats(game.units[at].hero, game.units[at].side)
                        everyone.append(on_board[at])
                    attacker = on_board[at]
                case ev.Hurt(at, damage) if attacker:
                    victim = game.units[at]
                    if victim.side != attacker.side and not victim.hero.summoned:
                        attacker.damage += min(damage, victim.hp)
                        attacker.kills += damage >= victim.hp
                case ev.Died(at):
                    on_board.pop(at, None)
    best = max(everyone, key=lambda feats: (feats.damage, feats.kills), default=None)
    return best if best and best.damage else None
