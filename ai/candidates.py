"""Pruning: from thousands of legal turns to the few that deserve to be played out."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from ai.guard import best_facing
from ai.judge import Judge, readiness, steps_short
from ai.masks import Mask, cover, footprints, mask_of, tiles_of
from ai.survey import Survey
from ai.worth import HP
from engine import Attack, Game, Move, Unit
from engine.board import ENEMY, Tile
from engine.forecast import Deed
from engine.movement import destinations
from engine.roster import HOSTILE, STATUSES, Weapon
from engine.rules import rest_cost
from engine.targeting import area

_EXPOSURE: Final = 15
"""How much of the blows that a tile is open to counts against it, in per cent. It is low because
the judge weighs danger properly later, and can only weigh the attacks that get through here."""


class Candidate(NamedTuple):
    """A deed, empty if the unit only turns, with a guess at what it gains."""

    promise: int
    unit: Unit
    deed: Deed


class _Blow(NamedTuple):
    origin: Tile
    aim: Tile | None
    victims: Mask
    gain: int


class Shortlist:
    """The promising turns of the side to play."""

    def __init__(self, game: Game, judge: Judge) -> None:
        self.game = game
        self.judge = judge
        self.survey = survey = Survey(game, judge.memory)
        self.friends, self.foes = survey.sides[game.turn], survey.sides[ENEMY[game.turn]]
        self.menaces = [
            (foe, weapon, survey.reach(foe, weapon))
            for foe, weapon in survey.fighters(ENEMY[game.turn])
        ]

    def best(self, count: int, variants: int) -> list[Candidate]:
        """The best few, with at most `variants` ways for a unit to do the same thing."""
        found = [each for unit in self.game.usable() for each in self._of_unit(unit, variants)]
        return _by_promise(found)[:count]

    def _of_unit(self, unit: Unit, variants: int) -> list[Candidate]:
        game, at = self.game, unit.at
        moves = [] if game.moved else destinations(game, unit)
        comfort = self._comfort(unit, [at, *moves])
        moves.sort(key=lambda tile: -comfort[tile])
        per_rest, stake = self.survey.worth[unit.hero.id].per_rest, self.survey.stakes.get(at, 0)

        def candidate(gain: int, deed: Deed, end: Tile, attacks: bool) -> Candidate:
            rest = rest_cost(unit.hero, moved=end != at, attacked=attacks)
            promise = gain + comfort[end] - comfort[at] - per_rest * rest - stake
            return Candidate(promise, unit, deed)

        found = [candidate(0, (Move(at, to),), to, False) for to in moves[: variants + 1]]
        if game.actor is None and self._should_turn(unit):
            found.append(Candidate(0, unit, ()))
        # Walking off would end a focus, and a summons may have closed the way.
        weapon = unit.hero.attack
        hit_and_run = weapon and weapon.effect not in STATUSES and not weapon.summons
        by_victims: dict[Mask, list[Candidate]] = {}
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
            found += _by_promise(ways)[:variants]
        return found

    def _should_turn(self, unit: Unit) -> bool:
        exposed = any(
            weapon.effect == "physical" and reach.touches >> unit.at & 1
            for _, weapon, reach in self.menaces
        )
        blocks = unit.facing is not None and any(unit.hero.block)
        return exposed and blocks and best_facing(self.survey, unit) != unit.facing

    def _comfort(self, unit: Unit, tiles: list[Tile]) -> dict[Tile, int]:
        """How well each tile suits the unit: out of harm's way, and near enough to fight."""
        survey, judge, choices = self.survey, self.judge, mask_of(tiles)
        ours = self.game.turn == judge.side
        fear = _EXPOSURE * (judge.caution if ours else 100)
        dangers = sorted(
            (
                (survey.harm(weapon, reach.stands, unit) * readiness(foe), reach.touches)
                for foe, weapon, reach in self.menaces
                if reach.touches & choices
            ),
            reverse=True,
        )
        post, prey = survey.worth[unit.hero.id].post, self.foes & survey.animate
        comfort = {}
        for tile in tiles:
            # Only one enemy strikes a turn, so each after the worst counts for less.
            danger, share = 0, 1
            for harm, touches in dangers:
                if touches >> tile & 1:
                    danger += harm // share
                    share *= 3
            comfort[tile] = -danger * fear // 100**3
            if post:
                comfort[tile] -= steps_short(tile, post, prey) * (judge.per_step + HP // 2)
        return comfort

    def _attacks(self, unit: Unit, moves: list[Tile]) -> Iterator[_Blow]:
        """Each attack that does more good than harm, once for each origin and victims."""
        weapon = unit.hero.attack
        if weapon is None or self.game.attacked or self.game.has(unit.at, "poison"):
            return
        if weapon.summons:
            yield from self._walls(unit, weapon)
            return
        for origin in (unit.at, *moves):
            friends = self.friends & ~(1 << unit.at) | 1 << origin
            wanted = self.foes if weapon.effect in HOSTILE else friends
            if cover(weapon, origin) & wanted:
                yield from self._attacks_from(unit, weapon, origin, wanted)

    def _attacks_from(
        self, unit: Unit, weapon: Weapon, origin: Tile, wanted: Mask
    ) -> Iterator[_Blow]:
        units = dict(self.game.units)
        units[origin] = replace(units.pop(unit.at), at=origin)
        occupied = (self.friends | self.foes) & ~(1 << unit.at) | 1 << origin
        aims: dict[Mask, Tile | None] = {}
        for aim, footprint in footprints(weapon, origin):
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
                    harm = self.survey.harm(weapon, 1 << origin, units[at])
                    harms[at] = harm if self.foes >> at & 1 else -harm
                gain += harms[at]
            if gain > 0:
                yield _Blow(origin, aim, victims & ~(1 << origin), gain)

    def _walls(self, unit: Unit, weapon: Weapon) -> Iterator[_Blow]:
        """Summons are worth a look where they fill tiles that the enemy could strike from."""
        posts = 0
        for foe, arm, reach in self.menaces:
            for friend in tiles_of(self.friends & self.survey.animate if not foe.rest else 0):
                posts |= reach.stands & cover(arm, friend)
        posts &= ~(self.friends | self.foes)
        for aim, footprint in footprints(weapon, unit.at):
            if filled := footprint & posts:
                yield _Blow(unit.at, aim, 0, 2 * HP * filled.bit_count())


def _by_promise(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.promise)
