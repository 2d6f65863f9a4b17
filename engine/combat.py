"""What an attack does to the units in its area."""

from collections.abc import Callable, Iterator

from engine import refusals
from engine.bitboard import BIT, Bitboard, sector
from engine.board import OPPOSITE, Direction, Tile, distance, toward
from engine.effects import EFFECTS, Effect
from engine.events import (
    Angle,
    Attacked,
    Blocked,
    Died,
    Event,
    FocusBroken,
    Healed,
    Held,
    Hurt,
    Immunity,
    Rolled,
    Stunned,
    Summoned,
    Unaffected,
    after,
)
from engine.game import Game, Unit
from engine.movement import end_focus_and_barrier
from engine.roster import Weapon
from engine.targeting import area, check_aim

Dice = Callable[[Tile, int], int]
"""Given a defender's tile and its chance, a roll of 1 to 100. At the chance or under, it blocks."""


def no_blocks(tile: Tile, chance: int) -> int:
    """Dice with which every block fails, even one with a chance of 100.

    >>> from engine import TILES
    >>> no_blocks(TILES["f5"], 80)
    101
    """
    return 101


def attack(game: Game, unit: Unit, aim: Tile | None, dice: Dice) -> list[Event]:
    """Every unit in the area is judged from one position; only then does anything change."""
    weapon = unit.hero.attack
    if weapon is None:
        raise refusals.HasNoAttack(unit)
    if game.attacked:
        raise refusals.AlreadyAttacked(unit)
    if game.has(unit.at, "poison"):
        raise refusals.Poisoned(unit)
    check_aim(unit, weapon, aim, game.map)
    game, events = end_focus_and_barrier(game, unit)

    results: list[Event] = []
    contact = False
    for tile in area(game, unit.at, aim):
        victim = game.units.get(tile)
        if weapon.summons:
            if victim is None:
                results.append(Summoned(tile, weapon.summons))
        elif victim is None:
            continue
        elif reason := immunity(game, victim, weapon.effect):
            results.append(Unaffected(tile, reason))
        else:
            results += _affect(game, unit, weapon, victim, dice)
            if weapon.rules.contact and victim.side != unit.side and not victim.hero.summoned:
                contact = True
    if weapon.rules.leech:
        results += _leeched(game, unit.at, weapon.rules.leech, results)

    facing = unit.facing if aim is None else toward(unit.at, aim, unit.facing)
    return [*events, Attacked(unit.at, aim, facing, contact), *results]


def hp_loss(game: Game, victim: Unit, weapon: Weapon, power: int) -> int:
    """The HP that the weapon takes from a unit that it reaches. It may exceed what is left."""
    loss = weapon.rules.loss
    if loss is None:
        return 0
    armoured = game.holds and game.has(victim.at, "armour")
    return loss(victim, power, game.armour(victim.at) if armoured else victim.hero.armour)


def immunity(game: Game, victim: Unit, effect: Effect) -> Immunity | None:
    """Why the effect would do nothing to the unit, or None if it would reach it."""
    hero, rules = victim.hero, EFFECTS[effect]
    if effect in hero.immune:
        return "nature"
    if game.holds and not rules.passes_barrier and game.has(victim.at, "barrier"):
        return "barrier"
    if not hero.inanimate or rules.inanimate == "always":
        return None
    exposed = rules.inanimate == "exposed" and (hero.summoned or _helpless(game, victim))
    return None if exposed else "inanimate"


def _helpless(game: Game, unit: Unit) -> bool:
    return bool(game.holds and (game.paralysed(unit.at) or game.held_by(unit.at)))


def _affect(game: Game, unit: Unit, weapon: Weapon, victim: Unit, dice: Dice) -> Iterator[Event]:
    at, rules, power = victim.at, weapon.rules, weapon.power_at(distance(unit.at, victim.at))
    angle = angle_of_attack(victim, unit.at) if rules.blockable else None
    if angle and (chance := block_chance(game, victim, angle)):
        roll = dice(at, chance)
        yield Rolled(at, chance, roll)
        if roll <= chance:
            yield Blocked(at, angle, toward(at, unit.at, victim.facing))
            return

    loss = hp_loss(game, victim, weapon, power)
    if loss or rules.contact:
        yield Hurt(at, loss, angle)
    if rules.heals:
        yield Healed(at, min(power, victim.hero.hp - victim.hp))
    if rules.hostile and game.held_by(at):
        yield FocusBroken(at)
    if loss >= victim.hp:
        yield Died(at)
        return
    if rules.status:
        yield Held(at, rules.status, unit.at)
    if weapon.stun:
        yield Stunned(at, weapon.stun)


def _leeched(game: Game, at: Tile, share: int, results: list[Event]) -> list[Event]:
    """An attacker that survives gains a share of the HP that others lost, up to its maximum."""
    unit = after(game, results).units.get(at)
    hits = [event for event in results if isinstance(event, Hurt) and event.at != at]
    taken = sum(min(hit.damage, game.units[hit.at].hp) for hit in hits)
    gain = min(taken * share // 100, unit.hero.hp - unit.hp) if unit else 0
    return [Healed(at, gain)] if gain else []


def angle_of_attack(victim: Unit, attacker: Tile) -> Angle | None:
    """Where a blow from this tile comes from, as the victim stands."""
    if victim.facing is None or attacker == victim.at:
        return None
    return best_angle(victim.at, victim.facing, BIT[attacker])


def best_angle(at: Tile, facing: Direction, starts: Bitboard) -> Angle:
    """The angle that an attacker would choose, if it can strike from any of these tiles."""
    if starts & sector(at, OPPOSITE[facing]):
        return "behind"
    return "side" if starts & ~sector(at, facing) else "front"


def block_chance(game: Game, victim: Unit, angle: Angle) -> int:
    """The chance, in per cent, that the unit blocks a blow from this angle."""
    if angle == "behind" or _helpless(game, victim):
        return 0
    front, side = victim.hero.block
    return front if angle == "front" else side
