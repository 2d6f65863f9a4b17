"""How good a position is, without playing on: what stands, what is threatened, who is closing."""

from typing import Final

from ai.masks import Mask, cover, tiles_of, within
from ai.survey import Memory, Survey
from ai.worth import HP
from engine.board import ENEMY, SIDES, Side, Tile, distance
from engine.game import QUIET_LIMIT, Game, Unit
from engine.roster import Weapon

WIN: Final = 1000 * HP
DRAW: Final = -80 * HP
"""The computer plays to win: it welcomes a draw only when it is far behind."""

# All in per cent. A side acts with one unit a turn, so its best threat counts most, and the
# side to play strikes first. A threat fades while its maker rests.
_TO_PLAY: Final = (70, 25, 12, 6)
_TO_FOLLOW: Final = (35, 20, 10, 5)
_BY_REST: Final = (100, 55, 30, 15)
_SPLASH: Final = 50


def readiness(unit: Unit) -> int:
    return _BY_REST[min(unit.rest, len(_BY_REST) - 1)]


class Judge:
    """Scores positions for the side that is thinking.

    `caution` is how seriously it takes the enemy's threats, in per cent. As the draw count runs
    it grows bolder and keener to close in, or two careful players would never meet.
    """

    def __init__(self, game: Game, caution: int) -> None:
        self.side = game.turn
        self.memory = Memory(game.roster)
        self.caution = caution * (QUIET_LIMIT - game.quiet) // QUIET_LIMIT
        self.per_step = 30 + 8 * game.quiet

    def score(self, game: Game) -> int:
        if game.outcome:
            if game.outcome.winner is None:
                return DRAW
            return WIN if game.outcome.winner == self.side else -WIN
        survey = Survey(game, self.memory)
        ours, theirs = self.side, ENEMY[self.side]
        return (
            self._material(survey)
            + self._threats(survey, ours)
            - self._threats(survey, theirs) * self.caution // 100
            - self._way_to_go(survey) * self.per_step
            - 4 * game.quiet**2
            - HP // 2 * game.passes
        )

    def _material(self, survey: Survey) -> int:
        totals = dict.fromkeys(SIDES, 0)
        for at, unit in survey.game.units.items():
            worth = survey.worth[unit.hero.id]
            value = worth.life + worth.per_hp * unit.hp - worth.per_rest * unit.rest
            totals[unit.side] += value + survey.stakes.get(at, 0)
        return totals[self.side] - totals[ENEMY[self.side]]

    def _threats(self, survey: Survey, side: Side) -> int:
        threats = [
            _threat(survey, unit, weapon) * readiness(unit)
            for unit, weapon in survey.fighters(side)
        ]
        threats.sort(reverse=True)
        weights = _TO_PLAY if side == survey.game.turn else _TO_FOLLOW
        return sum(map(int.__mul__, threats, weights)) // 10_000

    def _way_to_go(self, survey: Survey) -> int:
        prey = survey.sides[ENEMY[self.side]] & survey.animate
        return sum(
            steps_short(at, post, prey)
            for at, unit in survey.game.units.items()
            if unit.side == self.side and (post := survey.worth[unit.hero.id].post)
        )


def steps_short(at: Tile, post: int, prey: Mask) -> int:
    """How many steps a tile lacks to be within `post` of the nearest prey."""
    steps = post
    while prey and not within(at, steps) & prey:
        steps += 1
    return steps - post


def _threat(survey: Survey, unit: Unit, weapon: Weapon) -> int:
    """The most that the unit could gain with its next turn."""
    stands, touches = survey.reach(unit, weapon)
    victims = touches & survey.sides[ENEMY[unit.side]]
    if not victims:
        return 0
    units = survey.game.units
    harms = [
        (survey.harm(weapon, stands & cover(weapon, at), units[at]), at) for at in tiles_of(victims)
    ]
    gain, target = max(harms)
    if weapon.area not in ("tile", "first"):
        span = 2 if weapon.area in ("cross", "ray") else weapon.range[1] + 1
        beside = [harm for harm, at in harms if 0 < distance(at, target) <= span]
        gain += sum(beside) * _SPLASH // 100
    return max(0, gain - survey.stakes.get(unit.at, 0))
