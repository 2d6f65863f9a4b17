"""How good a position is, without playing on: what stands, what is threatened, who is closing."""

from typing import Final, NamedTuple

from ai.masks import Mask, cover, tiles_of, within
from ai.survey import Memory, Survey
from ai.worth import HP
from engine.board import ENEMY, SIDES, Side, Tile, distance
from engine.game import QUIET_LIMIT, Game, Unit
from engine.roster import Weapon

_WIN: Final = 1500 * HP
"""What a win is worth, over and above all that stands on the board."""
_DRAW: Final = -120 * HP
"""The computer plays to win: it welcomes a draw only when it is far behind."""

# Weights in per cent, found by self-play. A side acts with one unit a turn, so its best threat
# counts most, and the side to play strikes first. A threat fades while its maker rests.
_TO_PLAY: Final = (90, 32, 16, 8)
_TO_FOLLOW: Final = (50, 18, 9, 4)
_BY_REST: Final = (100, 50, 25, 12)
_BYSTANDERS: Final = 35
_CAUTION: Final = 140

# What each step between a fighter and the enemy costs: at leisure, and more in the greatest haste.
_STEP: Final = HP // 2
_HASTY_STEP: Final = 5 * HP // 2
_STEPS_PER_WALL: Final = 3


class _Threat(NamedTuple):
    gain: int
    target: Tile


def readiness(unit: Unit) -> int:
    """How much the unit's threats count while it rests, in per cent."""
    return _BY_REST[min(unit.rest, len(_BY_REST) - 1)]


class Judge:
    """Scores positions for the side that is thinking.

    `caution` is how seriously it takes the enemy's threats, in per cent. It grows bolder and
    keener to close in as the draw count runs, or two careful players would never meet, and as
    its lead grows, so that a won game is not dragged out.
    """

    def __init__(self, game: Game, *, sees_danger: bool) -> None:
        self.side = game.turn
        self.memory = Memory(game.roster)
        survey = Survey(game, self.memory)
        ours, theirs = (
            sum(survey.value(game.units[at]) for at in tiles_of(survey.free(side)))
            for side in (self.side, ENEMY[self.side])
        )
        lead = max(0, 100 * (ours - theirs) // max(1, ours))
        # Squared, so that only a large lead makes it careless.
        haste = min(100, max(lead * lead * 7 // 1000, 100 * game.quiet // QUIET_LIMIT))
        self.caution = _CAUTION * (100 - haste) // 100 if sees_danger else 0
        self.per_step = _STEP + _HASTY_STEP * haste // 100
        # Fixed now, or killing the nearest enemy would seem to put the rest farther away.
        self._prey = survey.sides[ENEMY[self.side]] & survey.animate
        self._win = _WIN + sum(map(survey.value, game.units.values()))

    def score(self, game: Game) -> int:
        if game.outcome:
            if game.outcome.winner is None:
                return _DRAW
            return self._win if game.outcome.winner == self.side else -self._win
        survey = Survey(game, self.memory)
        steps = self._way_to_go(survey) + _STEPS_PER_WALL * self._walls(survey)
        drift_to_draw = HP * game.quiet**2 // 25 + HP * game.passes // 2
        return (
            self._material(survey)
            + self._threats(survey, self.side)
            - self._threats(survey, ENEMY[self.side]) * self.caution // 100
            - steps * self.per_step
            - drift_to_draw
        )

    def _material(self, survey: Survey) -> int:
        totals = dict.fromkeys(SIDES, 0)
        for at, unit in survey.game.units.items():
            if survey.obstacles >> at & 1:
                continue
            worth = survey.worth[unit.hero.id]
            value = worth.life + worth.per_hp * unit.hp - worth.per_rest * unit.rest
            totals[unit.side] += value + survey.stakes.get(at, 0)
        return totals[self.side] - totals[ENEMY[self.side]]

    def _threats(self, survey: Survey, side: Side) -> int:
        threats = sorted(
            (
                (threat.gain * readiness(unit) // 100, threat.target)
                for unit, weapon in survey.fighters(side)
                if (threat := _threat(survey, unit, weapon))
            ),
            reverse=True,
        )
        weights = _TO_PLAY if side == survey.game.turn else _TO_FOLLOW
        total = 0
        # A unit dies only once. Without this, surrounding it would look better than killing it.
        left: dict[Tile, int] = {}
        for (gain, target), weight in zip(threats, weights, strict=False):
            counted = min(gain, left.get(target, gain))
            left[target] = max(0, left.get(target, survey.value(survey.game.units[target])) - gain)
            total += counted * weight
        return total // 100

    def _walls(self, survey: Survey) -> int:
        """The enemy's obstacles that shelter one of its units, and so are worth clearing."""
        enemy = survey.sides[ENEMY[self.side]]
        walls = tiles_of(enemy & survey.obstacles)
        return sum(bool(within(at, 1) & enemy & survey.animate) for at in walls)

    def _way_to_go(self, survey: Survey) -> int:
        return sum(
            steps_short(at, post, self._prey)
            for at, unit in survey.game.units.items()
            if unit.side == self.side and (post := survey.worth[unit.hero.id].post)
        )


def steps_short(at: Tile, post: int, prey: Mask) -> int:
    """How many steps a tile lacks to be within `post` of the nearest prey."""
    steps = post
    while prey and not within(at, steps) & prey:
        steps += 1
    return steps - post


def _threat(survey: Survey, unit: Unit, weapon: Weapon) -> _Threat | None:
    """The most that the unit could gain with its next turn, and from whom."""
    stands, touches = survey.reach(unit, weapon)
    victims = touches & survey.sides[ENEMY[unit.side]] & ~survey.obstacles
    if not victims:
        return None
    units = survey.game.units
    harms = [
        (survey.harm(weapon, stands & cover(weapon, at), units[at]), at) for at in tiles_of(victims)
    ]
    gain, target = max(harms)
    if weapon.area not in ("tile", "first"):
        # Whoever stands near the target may be caught too.
        span = 2 if weapon.area in ("cross", "ray") else weapon.range[1] + 1
        beside = [harm for harm, at in harms if 0 < distance(at, target) <= span]
        gain += sum(beside) * _BYSTANDERS // 100
    gain -= survey.stakes.get(unit.at, 0)
    return _Threat(gain, target) if gain > 0 else None
