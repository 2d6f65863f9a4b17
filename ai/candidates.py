"""Pruning: from thousands of legal turns to the few that deserve to be played out."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from ai.evaluate import Evaluator, readiness
from ai.facing import best_facing
from ai.hero_values import HP
from engine import Attack, Game, Move, Unit
from engine.bitboard import Bitboard, mask_of, tiles_of
from engine.board import ENEMY, Tile
from engine.forecast import Activation
from engine.movement import destinations
from engine.reach import cover, footprints, origins
from engine.roster import Weapon
from engine.rules import rest_cost
from engine.targeting import area

_EXPOSURE: Final = 15
"""How much of the blows that a tile is open to counts against it, in per cent. It is low, so that
risky attacks stay on the shortlist, where the evaluation can weigh their danger properly."""


class Candidate(NamedTuple):
    """An activation, empty if the unit only turns, with a guess at what it gains."""

    estimate: int
    unit: Unit
    activation: Activation


class _Strike(NamedTuple):
    origin: Tile
    aim: Tile | None
    victims: Bitboard
    gain: int


class Shortlist:
    """The promising turns of the side to play."""

    def __init__(self, game: Game, evaluator: Evaluator) -> None:
        self.game = game
        self.evaluator = evaluator
        self.threat_map = threat_map = evaluator.threat_map(game)
        self.friends, self.foes = threat_map.sides[game.turn], threat_map.sides[ENEMY[game.turn]]
        self.attackers = [
            (foe, weapon, threat_map.reach(foe, weapon))
            for foe, weapon in threat_map.fighters(ENEMY[game.turn])
        ]

    def best(self, count: int, variants: int) -> list[Candidate]:
        """The best few, with at most `variants` ways for a unit to do the same thing."""
        found = [each for unit in self.game.usable() for each in self._of_unit(unit, variants)]
        return _best_first(found)[:count]

    def _of_unit(self, unit: Unit, variants: int) -> list[Candidate]:
        game, at = self.game, unit.at
        moves = [] if game.moved else destinations(game, unit)
        tile_scores = self._tile_scores(unit, [at, *moves])
        moves.sort(key=lambda tile: -tile_scores[tile])
        per_rest, focus_value = (
            self.threat_map.hero_values[unit.hero.id].per_rest,
            self.threat_map.focus_values.get(at, 0),
        )

        def candidate(gain: int, activation: Activation, end: Tile, attacks: bool) -> Candidate:
            rest = rest_cost(unit.hero, moved=end != at, attacked=attacks)
            estimate = gain + tile_scores[end] - tile_scores[at] - per_rest * rest - focus_value
            return Candidate(estimate, unit, activation)

        found = [candidate(0, (Move(at, to),), to, False) for to in moves[: variants + 1]]
        if game.actor is None and self._should_turn(unit):
            found.append(Candidate(0, unit, ()))
        # Walking off would end a focus, and a summons may have closed the way.
        weapon = unit.hero.attack
        hit_and_run = weapon and not weapon.rules.status and not weapon.summons
        by_victims: dict[Bitboard, list[Candidate]] = {}
        for origin, aim, victims, gain in self._attacks(unit, moves):
            ways = by_victims.setdefault(victims, [])
            attack = Attack(origin, aim)
            if origin != at:
                ways.append(candidate(gain, (Move(at, origin), attack), origin, True))
                continue
            ways.append(candidate(gain, (attack,), at, True))
            if hit_and_run:
                ways += [
                    candidate(gain, (attack, Move(at, to)), to, True) for to in moves[:variants]
                ]
        for ways in by_victims.values():
            found += _best_first(ways)[:variants]
        return found

    def _should_turn(self, unit: Unit) -> bool:
        exposed = any(
            weapon.rules.blockable and reach.touches >> unit.at & 1
            for _, weapon, reach in self.attackers
        )
        blocks = unit.facing is not None and any(unit.hero.block)
        return exposed and blocks and best_facing(self.threat_map, unit) != unit.facing

    def _tile_scores(self, unit: Unit, tiles: list[Tile]) -> dict[Tile, int]:
        """How well each tile suits the unit: out of harm's way, and near enough to fight."""
        threat_map, evaluator, choices = self.threat_map, self.evaluator, mask_of(tiles)
        ours = self.game.turn == evaluator.side
        fear = _EXPOSURE * (evaluator.caution if ours else 100)
        dangers = sorted(
            (
                (threat_map.harm(weapon, reach.stands, unit) * readiness(foe), reach.touches)
                for foe, weapon, reach in self.attackers
                if reach.touches & choices
            ),
            reverse=True,
        )
        tile_scores = dict(zip(tiles, evaluator.placement(threat_map, unit, tiles), strict=True))
        for tile in tiles:
            # Only one enemy strikes a turn, so each after the worst counts for less.
            danger, share = 0, 1
            for harm, touches in dangers:
                if touches >> tile & 1:
                    danger += harm // share
                    share *= 3
            tile_scores[tile] += -danger * fear // 100**3
        return tile_scores

    def _attacks(self, unit: Unit, moves: list[Tile]) -> Iterator[_Strike]:
        """Each attack that does more good than harm, once for each origin and victims."""
        weapon = unit.hero.attack
        if weapon is None or self.game.attacked or self.game.disarmed(unit.at):
            return
        if weapon.summons:
            yield from self._walls(unit, weapon)
            return
        for origin in (unit.at, *moves):
            friends = self.friends & ~(1 << unit.at) | 1 << origin
            wanted = self.foes if weapon.rules.hostile else friends
            if cover(weapon, origin, self.game.map) & wanted:
                yield from self._attacks_from(unit, weapon, origin, wanted)

    def _attacks_from(
        self, unit: Unit, weapon: Weapon, origin: Tile, wanted: Bitboard
    ) -> Iterator[_Strike]:
        units = dict(self.game.units)
        units[origin] = replace(units.pop(unit.at), at=origin)
        occupied = (self.friends | self.foes) & ~(1 << unit.at) | 1 << origin
        aims: dict[Bitboard, Tile | None] = {}
        for aim, footprint in footprints(weapon, origin, self.game.map):
            if footprint & wanted:
                if weapon.area in ("first", "allies"):
                    # These two shapes depend on who stands where.
                    footprint = mask_of(area(replace(self.game, units=units), origin, aim))
                victims = footprint & occupied
                # Aiming at a unit reads better than aiming past it.
                if victims not in aims or (aim in units and aims[victims] not in units):
                    aims[victims] = aim
        harms: dict[Tile, int] = {}
        for victims, aim in aims.items():
            gain = 0
            for at in tiles_of(victims):
                if at not in harms:
                    harm = self.threat_map.harm(weapon, 1 << origin, units[at])
                    harms[at] = harm if self.foes >> at & 1 else -harm
                gain += harms[at]
            if gain > 0:
                yield _Strike(origin, aim, victims & ~(1 << origin), gain)

    def _walls(self, unit: Unit, weapon: Weapon) -> Iterator[_Strike]:
        """Summons are worth a look on tiles that the enemy could strike from, or must cross."""
        attack_tiles = 0
        for foe, foe_weapon, reach in self.attackers:
            for friend in tiles_of(self.friends & self.threat_map.animate if not foe.rest else 0):
                attack_tiles |= reach.stands & origins(foe_weapon, friend, self.game.map)
        attack_tiles |= self.evaluator.way_to_bar(self.threat_map)
        attack_tiles &= ~(self.friends | self.foes)
        for aim, footprint in footprints(weapon, unit.at, self.game.map):
            if filled := footprint & attack_tiles:
                yield _Strike(unit.at, aim, 0, 2 * HP * filled.bit_count())


def _best_first(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.estimate)
