"""The hand-made evaluation of a position: material, threats and distance to the enemy."""

from functools import lru_cache
from typing import Final, NamedTuple

from ai.hero_values import HP
from ai.threat_map import SearchCache, ThreatMap
from engine.bitboard import Bitboard, flood, tiles_of, within
from engine.board import ENEMY, SIDES, Side, Tile, distance
from engine.game import QUIET_LIMIT, Game, Unit
from engine.maps import WHOLE_BOARD, Map
from engine.reach import origins
from engine.roster import Weapon

_WIN: Final = 1500 * HP
"""What a win is worth, on top of the value of every unit on the board."""
_DRAW: Final = -120 * HP
"""The computer plays to win: it welcomes a draw only when it is far behind."""

# Weights in per cent, found by self-play. A side acts with one unit a turn, so its best threat
# counts most, and the side to play strikes first. A threat fades while its maker rests.
_TO_PLAY: Final = (90, 32, 16, 8)
_TO_FOLLOW: Final = (50, 18, 9, 4)
_BY_REST: Final = (100, 50, 25, 12)
_BYSTANDERS: Final = 35
_CAUTION: Final = 140

# The cost of each step between a fighter and the enemy, and the extra cost at full urgency.
_STEP: Final = HP // 2
_URGENT_STEP: Final = 5 * HP // 2
_STEPS_PER_WALL: Final = 3


class _Threat(NamedTuple):
    gain: int
    target: Tile


def readiness(unit: Unit) -> int:
    """How much the unit's threats count while it rests, in per cent."""
    return _BY_REST[min(unit.rest, len(_BY_REST) - 1)]


class Evaluator:
    """Scores positions for the side that is thinking.

    `caution` is how seriously it takes the enemy's threats, in per cent. It falls, and the wish to
    close in rises, with urgency. Urgency grows with the quiet count, or two careful players would
    never meet, and with the lead, so that a won game is not dragged out.
    """

    def __init__(self, game: Game, *, sees_danger: bool) -> None:
        self.side = game.turn
        self.cache = SearchCache(game)
        threat_map = self.threat_map(game)
        ours, theirs = (
            sum(threat_map.value(game.units[at]) for at in tiles_of(threat_map.free(side)))
            for side in (self.side, ENEMY[self.side])
        )
        lead = max(0, 100 * (ours - theirs) // max(1, ours))
        # Squared, so that only a large lead makes it careless.
        urgency = min(100, max(lead * lead * 7 // 1000, 100 * game.quiet // QUIET_LIMIT))
        self.caution = _CAUTION * (100 - urgency) // 100 if sees_danger else 0
        self.per_step = _STEP + _URGENT_STEP * urgency // 100
        # Fixed for the whole search, or killing the nearest enemy would add to the distance.
        self._targets = threat_map.sides[ENEMY[self.side]] & threat_map.animate
        self._win = _WIN + sum(map(threat_map.value, game.units.values()))

    def threat_map(self, game: Game) -> ThreatMap:
        return ThreatMap(game, self.cache)

    def placement(self, threat_map: ThreatMap, unit: Unit, tiles: list[Tile]) -> list[int]:
        """How well each tile suits the unit, danger aside: the nearer to a fight, the better."""
        best_range = threat_map.hero_values[unit.hero.id].best_range
        if not best_range:
            return [0] * len(tiles)
        terrain, per_step = threat_map.terrain(unit), self.per_step + HP // 2
        targets = threat_map.sides[ENEMY[unit.side]] & threat_map.animate
        return [-per_step * steps_short(terrain, tile, best_range, targets) for tile in tiles]

    def way_to_bar(self, threat_map: ThreatMap) -> Bitboard:
        """Tiles that the side to play would like to close to the enemy. Only a goal has any."""
        return 0

    def score(self, game: Game) -> int:
        if game.outcome:
            if game.outcome.winner is None:
                return _DRAW
            return self._win if game.outcome.winner == self.side else -self._win
        threat_map = self.threat_map(game)
        steps = self._distance_to_enemy(threat_map) + _STEPS_PER_WALL * self._walls(threat_map)
        drift_to_draw = HP * game.quiet**2 // 25 + HP * game.passes // 2
        return (
            self._material(threat_map)
            + self._threats(threat_map, self.side)
            - self._threats(threat_map, ENEMY[self.side]) * self.caution // 100
            - steps * self.per_step
            - drift_to_draw
        )

    def _material(self, threat_map: ThreatMap) -> int:
        totals = dict.fromkeys(SIDES, 0)
        for at, unit in threat_map.game.units.items():
            if threat_map.obstacles >> at & 1:
                continue
            value_of = threat_map.hero_values[unit.hero.id]
            value = value_of.life + value_of.per_hp * unit.hp - value_of.per_rest * unit.rest
            totals[unit.side] += value + threat_map.focus_values.get(at, 0)
        return totals[self.side] - totals[ENEMY[self.side]]

    def _threats(self, threat_map: ThreatMap, side: Side) -> int:
        threats = sorted(
            (
                (threat.gain * readiness(unit) // 100, threat.target)
                for unit, weapon in threat_map.fighters(side)
                if (threat := _threat(threat_map, unit, weapon))
            ),
            reverse=True,
        )
        weights = _TO_PLAY if side == threat_map.game.turn else _TO_FOLLOW
        total = 0
        # A unit dies only once. Without this, surrounding it would look better than killing it.
        left: dict[Tile, int] = {}
        for (gain, target), weight in zip(threats, weights, strict=False):
            counted = min(gain, left.get(target, gain))
            left[target] = max(
                0, left.get(target, threat_map.value(threat_map.game.units[target])) - gain
            )
            total += counted * weight
        return total // 100

    def _walls(self, threat_map: ThreatMap) -> int:
        """The enemy's obstacles that shelter one of its units, and so are worth clearing."""
        enemy = threat_map.sides[ENEMY[self.side]]
        walls = tiles_of(enemy & threat_map.obstacles)
        return sum(bool(within(at, 1) & enemy & threat_map.animate) for at in walls)

    def _distance_to_enemy(self, threat_map: ThreatMap) -> int:
        return sum(
            steps_short(threat_map.terrain(unit), at, best_range, self._targets)
            for at, unit in threat_map.game.units.items()
            if unit.side == self.side
            and (best_range := threat_map.hero_values[unit.hero.id].best_range)
        )


def steps_short(terrain: Map, at: Tile, best_range: int, targets: Bitboard) -> int:
    """How many steps a tile lacks to be within `best_range` of the nearest target.

    The steps go round missing tiles. If no way leads to a target, they go straight.
    """
    spread = _spread(terrain, at)
    if not spread[-1] & targets:
        spread = _spread(WHOLE_BOARD, at)
    steps = best_range
    while steps < len(spread) and targets and not spread[steps] & targets:
        steps += 1
    return steps - best_range


@lru_cache(4096)
def _spread(terrain: Map, at: Tile) -> tuple[Bitboard, ...]:
    """The tiles within 0, 1, 2… steps of a walker, until no more can be reached."""
    spread = [1 << at]
    while (wider := flood(spread[-1], terrain.mask, 1)) != spread[-1]:
        spread.append(wider)
    return tuple(spread)


def _threat(threat_map: ThreatMap, unit: Unit, weapon: Weapon) -> _Threat | None:
    """The most that the unit could gain with its next turn, and from whom."""
    stands, touches = threat_map.reach(unit, weapon)
    victims = touches & threat_map.sides[ENEMY[unit.side]] & ~threat_map.obstacles
    if not victims:
        return None
    game = threat_map.game
    harms = [
        (threat_map.harm(weapon, stands & origins(weapon, at, game.map), game.units[at]), at)
        for at in tiles_of(victims)
    ]
    gain, target = max(harms)
    if weapon.area not in ("tile", "first"):
        # Whoever stands near the target may be caught too.
        span = 2 if weapon.area in ("cross", "ray") else weapon.range[1] + 1
        beside = [harm for harm, at in harms if 0 < distance(at, target) <= span]
        gain += sum(beside) * _BYSTANDERS // 100
    gain -= threat_map.focus_values.get(unit.at, 0)
    return _Threat(gain, target) if gain > 0 else None
