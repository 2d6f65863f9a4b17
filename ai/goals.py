"""Playing to a goal, on either side: hunt or guard the marked units, run or bar the way."""

from typing import Final

from ai.evaluate import Evaluator, steps_short
from ai.hero_values import HP
from ai.threat_map import SearchCache, ThreatMap
from engine.bitboard import Bitboard, flood, mask_of, tiles_of, within
from engine.board import ENEMY, Side, Tile, distance
from engine.combat import best_angle, block_chance, hp_loss, immunity
from engine.effects import Status
from engine.game import Game, Unit
from engine.goals import MissionGoal
from engine.knockouts import winning_moves
from engine.movement import occupancy
from engine.reach import starts_against
from engine.roster import Weapon

# What a marked unit is worth beyond its hero's value: for each hit point, and for its life.
_MARKED_HP: Final = 3 * HP
_MARKED_LIFE: Final = 200 * HP
_MARKED_STATUS: Final = {"poison": 20 * HP, "armour": -30 * HP, "barrier": -50 * HP}
_WALL: Final = 8 * HP
"""What a tombstone is worth to the side that time works for."""

# The cost of each step: of the runner from an exit, of a hunter from its prey, of a guard from its
# post, and of any other fighter from the enemy.
_RUNNER_STEP: Final = 9 * HP
_HUNTER_STEP: Final = 3 * HP
_GUARD_STEP: Final = 2 * HP
_FIGHTER_STEP: Final = HP
_GUARD_RANGE: Final = 2
_STEP_TOO_MANY: Final = 40 * HP
"""The extra cost of each step that the runner has no time left to take."""
_STEPS_WHEN_BARRED: Final = 4
"""A closed way counts as so many more steps: about the turn that it takes to open it."""
_STEPS_WHEN_PARALYSED: Final = 6
_CAUTION_IN_HASTE: Final = 70
_ABOUT_TO_EXIT: Final = 1000 * HP


class _MarkedThreatMap(ThreatMap):
    """A threat map in which the goal's units, and the walls that delay it, count for more."""

    def __init__(self, game: Game, cache: SearchCache) -> None:
        self.goal = goal = _goal(game)
        self.marked = mask_of((*goal.targets, *goal.protected))
        super().__init__(game, cache)
        self.obstacles &= ~self.marked

    def status_cost(self, unit: Unit, status: Status) -> int:
        cost = super().status_cost(unit, status)
        if not self.marked >> unit.at & 1:
            return cost
        if status == "paralyse":
            return cost + (unit.at == self.goal.runner) * _STEPS_WHEN_PARALYSED * _RUNNER_STEP
        return cost + _MARKED_STATUS[status]

    def harm(self, weapon: Weapon, origins: Bitboard, victim: Unit) -> int:
        harm, game, rules = super().harm(weapon, origins, victim), self.game, weapon.rules
        if harm > 0 and _is_wall(self.goal, victim):
            return harm + _WALL
        if (
            not self.marked >> victim.at & 1
            or rules.status
            or immunity(game, victim, weapon.effect)
        ):
            return harm
        if rules.heals:
            return harm * (HP + _MARKED_HP) // HP
        if weapon.area == "first" and not self._has_clear_shot(weapon, origins, victim):
            return 0
        nearest = min((distance(at, victim.at) for at in tiles_of(origins)), default=0)
        damage = min(victim.hp, hp_loss(game, victim, weapon, weapon.power_at(nearest)))
        lands = 100
        if rules.blockable and victim.facing:
            lands -= block_chance(game, victim, best_angle(victim.at, victim.facing, origins))
        return harm + (damage * _MARKED_HP + (damage == victim.hp) * _MARKED_LIFE) * lands // 100

    def _has_clear_shot(self, weapon: Weapon, origins: Bitboard, victim: Unit) -> bool:
        game = self.game
        return any(
            True
            for unit in game.units.values()
            if unit.hero.attack == weapon
            for _ in starts_against(game, unit, victim.at, origins, occupancy(game, unit.side))
        )


class GoalEvaluator(Evaluator):
    """The usual material and threats, with each unit drawn to the place that the goal gives it."""

    def __init__(self, game: Game, *, sees_danger: bool) -> None:
        super().__init__(game, sees_danger=sees_danger)
        goal = _goal(game)
        if self.side == _in_haste(goal):
            self.caution = min(self.caution, _CAUTION_IN_HASTE)
        marked = [game.units[at] for at in (*goal.targets, *goal.protected)]
        self._win += 2 * sum(map(_marked_value, marked))

    def threat_map(self, game: Game) -> ThreatMap:
        return _MarkedThreatMap(game, self.cache)

    def score(self, game: Game) -> int:
        threat_map = self.threat_map(game)
        material = self._material(threat_map)
        if game.outcome:
            # A draw serves neither side. Material tells a narrow end from a clear one.
            return (self._win if game.outcome.winner == self.side else -self._win) + material // 4
        goal = _goal(game)
        steps = _steps_to_exit(game)
        progress = -_RUNNER_STEP * steps - _STEP_TOO_MANY * max(0, steps - _steps_in_time(game))
        if any(winning_moves(game)):
            progress += _ABOUT_TO_EXIT
        return (
            material
            + self._threats(threat_map, self.side)
            - self._threats(threat_map, ENEMY[self.side]) * self.caution // 100
            + (progress if self.side == goal.side else -progress)
            + sum(
                self._pull(threat_map, unit, [at], self._targets)[0]
                for at, unit in game.units.items()
                if unit.side == self.side and unit.hero.move
            )
            - HP * game.passes
        )

    def placement(self, threat_map: ThreatMap, unit: Unit, tiles: list[Tile]) -> list[int]:
        game, foes = threat_map.game, threat_map.sides[ENEMY[unit.side]] & threat_map.animate
        pulls, goal = self._pull(threat_map, unit, tiles, foes), _goal(game)
        if goal.kind != "reach":
            return pulls
        per_step = -_RUNNER_STEP if unit.side == goal.side else _RUNNER_STEP
        steps = [_steps_to_exit(game, (unit.at, tile)) for tile in tiles]
        return [pull + per_step * count for pull, count in zip(pulls, steps, strict=True)]

    def way_to_bar(self, threat_map: ThreatMap) -> Bitboard:
        game = threat_map.game
        goal = _goal(game)
        if game.turn == goal.side:
            return 0
        way = mask_of(goal.exits)
        for runner in _runners(game):
            way |= within(runner.at, runner.hero.move)
        return way

    def _material(self, threat_map: ThreatMap) -> int:
        game = threat_map.game
        goal = _goal(game)
        lead = sum(_marked_value(game.units[at]) for at in goal.protected)
        lead -= sum(_marked_value(game.units[at]) for at in goal.targets)
        walls = _WALL * sum(_is_wall(goal, unit) for unit in game.units.values())
        return (
            super()._material(threat_map)
            + (lead if self.side == goal.side else -lead)
            + (-walls if self.side == _in_haste(goal) else walls)
        )

    def _pull(
        self, threat_map: ThreatMap, unit: Unit, tiles: list[Tile], foes: Bitboard
    ) -> list[int]:
        """For each tile, minus the cost of its distance from where the unit is needed."""
        goal, terrain = _goal(threat_map.game), threat_map.terrain(unit)
        best_range = threat_map.hero_values[unit.hero.id].best_range
        own, prey = mask_of(goal.protected), mask_of(goal.targets)
        if unit.side != goal.side:
            own, prey = prey, own
        needs: list[tuple[Bitboard, int, int]] = []
        if own >> unit.at & 1:
            # A marked unit seeks no fight, unless it is the last that can hunt.
            if prey and best_range and threat_map.free(unit.side) == 1 << unit.at:
                needs.append((prey, best_range, _HUNTER_STEP))
        else:
            if unit.side != goal.side and goal.exits:
                needs.append((mask_of(goal.exits), _GUARD_RANGE, _GUARD_STEP))
            if own:
                needs.append((own, _GUARD_RANGE, _GUARD_STEP))
            if best_range and prey:
                needs.append((prey, best_range, _HUNTER_STEP))
            elif best_range and goal.kind == ("defeat" if unit.side == goal.side else "hold"):
                needs.append((foes, best_range, _HUNTER_STEP))
            elif best_range and goal.kind != "hold":
                needs.append((foes, best_range, _FIGHTER_STEP))
        return [
            -sum(cost * steps_short(terrain, tile, near, place) for place, near, cost in needs)
            for tile in tiles
        ]


def _goal(game: Game) -> MissionGoal:
    assert game.goal is not None
    return game.goal


def _in_haste(goal: MissionGoal) -> Side:
    """The side that time runs against: the one that must do something, or must break a hold."""
    return ENEMY[goal.side] if goal.kind == "hold" else goal.side


def _is_wall(goal: MissionGoal, unit: Unit) -> bool:
    return unit.hero.summoned and unit.side != _in_haste(goal)


def _marked_value(unit: Unit) -> int:
    return _MARKED_LIFE + _MARKED_HP * unit.hp


def _runners(game: Game) -> list[Unit]:
    goal = _goal(game)
    return [unit for at, unit in game.units.items() if goal.may_exit(game, at)]


def _steps_in_time(game: Game) -> int:
    """How far a runner can still go, if it does nothing but move and rest."""
    left = _goal(game).turns_left(game)
    return max(
        (
            unit.hero.move * len(range(unit.rest, left, 1 + unit.hero.rest // 2))
            for unit in _runners(game)
        ),
        default=0,
    )


def _steps_to_exit(game: Game, supposed: tuple[Tile, Tile] | None = None) -> int:
    """How far the best-placed runner has to go, if one unit made the `supposed` move."""
    goal = _goal(game)
    if goal.kind != "reach":
        return 0
    start, end = supposed or (-1, -1)
    occupied = barring = 0
    for at, unit in game.units.items():
        bit = 1 << (end if at == start else at)
        occupied |= bit
        if unit.side != goal.side or unit.hero.inanimate or unit.hero.solid:
            barring |= bit
    exits, found = mask_of(goal.exits), []
    for runner in _runners(game):
        at = end if runner.at == start else runner.at
        free = exits & ~(occupied & ~(1 << at))
        if runner.hero.teleports:
            steps = min(distance(at, to) for to in tiles_of(free or exits))
            steps += 0 if free else _STEPS_WHEN_BARRED
        else:
            walked = _walk(at, game.map.mask & ~barring, free)
            barred = steps_short(game.map, at, 0, exits) + _STEPS_WHEN_BARRED
            steps = barred if walked is None else min(walked, barred)
        found.append(steps + _STEPS_WHEN_PARALYSED * game.paralysed(runner.at))
    return min(found, default=0)


def _walk(start: Tile, passable: Bitboard, ends: Bitboard) -> int | None:
    """The steps to the nearest of the ends, or None if there is no way."""
    reached, steps = 1 << start, 0
    while not reached & ends:
        wider = flood(reached, passable, 1) | reached
        if wider == reached:
            return None
        reached, steps = wider, steps + 1
    return steps
