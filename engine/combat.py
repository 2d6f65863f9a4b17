"""What an attack does to the units in its area."""

from collections.abc import Callable, Iterator

from engine import refusals
from engine.board import OPPOSITE, Tile, bearings, distance, toward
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
)
from engine.game import Game, Unit
from engine.movement import end_focus_and_barrier
from engine.roster import DAMAGING, HOSTILE, STATUSES, Effect, Weapon
from engine.targeting import area, check_aim

Dice = Callable[[Tile, int], int]
"""Given a defender's tile and its chance, a roll of 1 to 100. At the chance or under, it blocks."""


def no_blocks(tile: Tile, chance: int) -> int:
    """Dice that lose every block, even a certain one.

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
            if weapon.effect in DAMAGING and victim.side != unit.side and not victim.hero.summoned:
                contact = True

    facing = unit.facing if aim is None else toward(unit.at, aim, unit.facing)
    return [*events, Attacked(unit.at, aim, facing, contact), *results]


def damage_to(game: Game, victim: Unit, power: int) -> int:
    """What a blow of this power does, after armour. Any blow kills a summoned unit."""
    # Whole numbers, since halves go up and `round` would send 16.5 down.
    damage = (power * (100 - game.armour(victim.at)) + 50) // 100
    return max(damage, victim.hp) if victim.hero.summoned else damage


def poison_loss(victim: Unit, power: int) -> int:
    """Poison ignores armour, and never takes the last HP."""
    return min(power, victim.hp - 1)


def immunity(game: Game, victim: Unit, effect: Effect) -> Immunity | None:
    """Why the effect would do nothing to the unit, or None if it would reach it."""
    hero = victim.hero
    if effect in hero.immune:
        return "nature"
    if effect not in STATUSES and game.has(victim.at, "barrier"):
        return "barrier"
    if hero.inanimate and effect == "poison":
        return "inanimate"
    if hero.inanimate and effect == "physical" and not (hero.summoned or _helpless(game, victim)):
        return "inanimate"
    return None


def _helpless(game: Game, unit: Unit) -> bool:
    return game.has(unit.at, "paralyse") or bool(game.held_by(unit.at))


def _affect(game: Game, unit: Unit, weapon: Weapon, victim: Unit, dice: Dice) -> Iterator[Event]:
    at, power = victim.at, weapon.power_at(distance(unit.at, victim.at))
    angle = angle_of_attack(victim, unit.at) if weapon.effect == "physical" else None
    if angle and (chance := block_chance(game, victim, angle)):
        roll = dice(at, chance)
        yield Rolled(at, chance, roll)
        if roll <= chance:
            yield Blocked(at, angle, toward(at, unit.at, victim.facing))
            return

    dies = False
    if weapon.effect in DAMAGING:
        damage = damage_to(game, victim, power)
        dies = damage >= victim.hp
        yield Hurt(at, damage, angle)
    elif weapon.effect == "heal":
        yield Healed(at, min(power, victim.hero.hp - victim.hp))
    elif weapon.effect == "poison" and (loss := poison_loss(victim, power)):
        yield Hurt(at, loss)

    if weapon.effect in HOSTILE and game.held_by(at):
        yield FocusBroken(at)
    if dies:
        yield Died(at)
        return
    if status := STATUSES.get(weapon.effect):
        yield Held(at, status, unit.at)
    if weapon.stun:
        yield Stunned(at, weapon.stun)


def angle_of_attack(victim: Unit, attacker: Tile) -> Angle | None:
    """Where a blow from this tile comes from, as the victim stands."""
    directions = bearings(victim.at, attacker)
    if victim.facing is None or not directions:
        return None
    if OPPOSITE[victim.facing] in directions:
        return "behind"
    return "front" if victim.facing in directions else "side"


def block_chance(game: Game, victim: Unit, angle: Angle) -> int:
    """The chance, in per cent, that the unit blocks a physical blow from this angle."""
    if angle == "behind" or _helpless(game, victim):
        return 0
    front, side = victim.hero.block
    return front if angle == "front" else side
