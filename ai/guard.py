"""Which way to face when a turn ends."""

from ai.judge import readiness
from ai.masks import cover, tiles_of
from ai.survey import Survey, block_chance
from engine import Unit
from engine.board import DIRECTIONS, ENEMY, Direction, distance, offset


def best_facing(survey: Survey, unit: Unit) -> Direction:
    """The facing that blocks most of what can reach the unit, or else the one toward the enemy."""
    at, enemy = unit.at, ENEMY[unit.side]
    blows = [
        (weapon.power_at(0) * readiness(foe), origins)
        for foe, weapon in survey.fighters(enemy)
        if weapon.effect == "physical"
        and (origins := survey.reach(foe, weapon).stands & cover(weapon, at))
    ]
    foes = tiles_of(survey.sides[enemy] & survey.animate)
    east, north = offset(at, min(foes, key=lambda foe: distance(at, foe), default=at))
    ahead = {"N": north, "E": east, "S": -north, "W": -east}

    def safety(facing: Direction) -> tuple[int, int]:
        blocked = sum(size * block_chance(unit, facing, origins) for size, origins in blows)
        return blocked, ahead[facing]

    return max(DIRECTIONS, key=safety)
