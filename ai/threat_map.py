"""A quick look at a position: who could reach whom, and roughly how much it would hurt.

Reach, immunity, blocks and damage come from the engine. What they are worth is a guess, which ranks
turns and scores positions far more cheaply than playing each attack would.
"""

from typing import Final, NamedTuple

from ai.hero_values import HP, hero_value
from engine.bitboard import Bitboard, mask_of, within
from engine.board import ENEMY, SIZE, Side, Tile
from engine.combat import best_angle, block_chance, hp_loss, immunity
from engine.effects import STATUSES, Status
from engine.game import Game, Unit
from engine.maps import WHOLE_BOARD, Map
from engine.movement import destinations
from engine.reach import cover
from engine.roster import Weapon

_LAST_UNIT: Final = 150 * HP
"""The extra harm in a blow that would put a whole side out."""
_PARALYSIS: Final = 18
"""The share of a unit's value that paralysis takes, in per cent. One blow can undo it."""


class Reach(NamedTuple):
    """Where a unit could stand after one move, and what it could touch from there."""

    stands: Bitboard
    touches: Bitboard


class SearchCache:
    """Results that the positions of one search share."""

    def __init__(self, game: Game) -> None:
        self.hero_values = {kind: hero_value(hero) for kind, hero in game.roster.heroes.items()}
        files, ranks = game.map.files, game.map.ranks
        self.centre = ranks[len(ranks) // 2] * SIZE + files[len(files) // 2]
        self.reaches: dict[tuple[str, Tile, Bitboard, Bitboard], Reach] = {}


class ThreatMap:
    """One position, with its units sorted into masks."""

    def __init__(self, game: Game, cache: SearchCache) -> None:
        self.game = game
        self.cache = cache
        self.hero_values = cache.hero_values
        self.sides: dict[Side, Bitboard] = {"south": 0, "north": 0}
        self.animate: Bitboard = 0
        self.obstacles: Bitboard = 0
        for at, unit in game.units.items():
            self.sides[unit.side] |= 1 << at
            if not unit.hero.inanimate:
                self.animate |= 1 << at
            elif unit.hero.attack is None:
                self.obstacles |= 1 << at
        self.under: dict[Status, Bitboard] = dict.fromkeys(STATUSES, 0)
        # For each focusing unit, what its side would lose if it let go.
        self.focus_values: dict[Tile, int] = {}
        for hold in game.holds:
            held = game.units[hold.at]
            status_cost = self.status_cost(held, hold.status)
            self.under[hold.status] |= 1 << hold.at
            focus_value = -status_cost if held.side == game.units[hold.holder].side else status_cost
            self.focus_values[hold.holder] = self.focus_values.get(hold.holder, 0) + focus_value

    def free(self, side: Side) -> Bitboard:
        """The units that keep a side in the game."""
        return self.sides[side] & self.animate & ~self.under["paralyse"]

    def terrain(self, unit: Unit) -> Map:
        """The tiles that the unit can pass over."""
        return WHOLE_BOARD if unit.hero.teleports else self.game.map

    def value(self, unit: Unit) -> int:
        value_of = self.hero_values[unit.hero.id]
        return value_of.life + value_of.per_hp * unit.hp

    def status_cost(self, unit: Unit, status: Status) -> int:
        """What a status costs the unit's side; less than nothing for a welcome one."""
        value_of = self.hero_values[unit.hero.id]
        if status == "paralyse":
            return self.value(unit) * _PARALYSIS // 100
        if status == "poison":
            return value_of.life // 6 + value_of.per_hp * min(unit.hp - 1, 8)
        return -value_of.life // 12

    def reach(self, unit: Unit, weapon: Weapon) -> Reach:
        # Only the units within a move's length can be in the way, so most answers can be reused.
        near = within(unit.at, unit.hero.move)
        key = (
            unit.hero.id,
            unit.at,
            self.sides[unit.side] & near,
            self.sides[ENEMY[unit.side]] & near,
        )
        reach = self.cache.reaches.get(key)
        if reach is None:
            stands = [unit.at, *destinations(self.game, unit)]
            touches = 0
            for tile in stands:
                touches |= cover(weapon, tile, self.game.map)
            reach = self.cache.reaches[key] = Reach(mask_of(stands), touches)
        return reach

    def fighters(self, side: Side) -> list[tuple[Unit, Weapon]]:
        """The side's units that can do harm, now or when they have rested."""
        disarmed = self.under["paralyse"] | self.under["poison"]
        return [
            (unit, weapon)
            for at, unit in self.game.units.items()
            if unit.side == side
            and (weapon := unit.hero.attack)
            and weapon.rules.hostile
            and not disarmed >> at & 1
        ]

    def harm(self, weapon: Weapon, origins: Bitboard, victim: Unit) -> int:
        """What the victim's side expects to lose to an attack from the best of some tiles."""
        game, at, rules = self.game, victim.at, weapon.rules
        if immunity(game, victim, weapon.effect):
            return 0
        if rules.status:
            return self._harm_of_status(weapon, rules.status, victim)
        per_hp = self.hero_values[victim.hero.id].per_hp
        if rules.heals:
            return -per_hp * min(weapon.power_at(0), victim.hero.hp - victim.hp)

        lands = 100
        if rules.blockable and victim.facing:
            lands -= block_chance(game, victim, best_angle(at, victim.facing, origins))
        damage = hp_loss(game, victim, weapon, _best_power(weapon, origins, at))
        dies = damage >= victim.hp
        loss = self.value(victim) if dies else damage * per_hp
        if self.under["paralyse"] >> at & 1:
            loss -= loss * _PARALYSIS // 100
        elif dies and self.free(victim.side) == 1 << at:
            loss += _LAST_UNIT
        return (loss + self.focus_values.get(at, 0)) * lands // 100

    def _harm_of_status(self, weapon: Weapon, status: Status, victim: Unit) -> int:
        at = victim.at
        if self.under[status] >> at & 1:
            return 0
        # A loss that comes with a status goes on each turn, so two of them are counted.
        loss = hp_loss(self.game, victim, weapon, 2 * weapon.power_at(0))
        harm = self.status_cost(victim, status) + self.hero_values[victim.hero.id].per_hp * loss
        if weapon.rules.hostile:
            harm += self.focus_values.get(at, 0)
        if status == "paralyse" and self.free(victim.side) == 1 << at:
            harm += _LAST_UNIT
        return harm


def _best_power(weapon: Weapon, origins: Bitboard, at: Tile) -> int:
    if isinstance(weapon.power, int):
        return weapon.power
    nearest, farthest = weapon.range
    steps = next((n for n in range(nearest, farthest) if origins & within(at, n)), farthest)
    return weapon.power_at(steps)
