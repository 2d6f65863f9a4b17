"""Looking back on a match: its turns, HP, turning point, luck and best unit."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from engine import Game
from engine import events as ev
from engine.board import ENEMY, SIDES, Side, Tile, turned_round
from engine.roster import Army, Hero, Placement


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
    """Events in turns. The last may be unfinished, and a draw belongs to the turn that made it."""
    groups: list[list[ev.Event]] = []
    ended = True
    for event in events:
        counted = isinstance(event, ev.GameEnded) and event.termination in ("passes", "quiet")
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


def turning_point(opening: Game, turns: list[PlayedTurn]) -> int | None:
    """The turn from which the winner kept the lead in HP.

    For one who won on the board from behind it is their best turn, and in a draw the largest swing.
    """
    outcome = turns[-1].after.outcome if turns else None
    winner = outcome.winner if outcome else None
    side = winner or "south"
    leads = [total_hp(g, side) - total_hp(g, ENEMY[side]) for g in positions(opening, turns)]
    level = [number for number, lead in enumerate(leads) if lead <= 0]
    if winner and level and leads[-1] > 0:
        return level[-1] + 1
    if outcome and outcome.termination in ("surrender", "absence"):
        return None
    swings = [now - was if winner else abs(now - was) for was, now in pairwise(leads)]
    return swings.index(max(swings)) + 1 if max(swings, default=0) > 0 else None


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
