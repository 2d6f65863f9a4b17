"""Which way to face when a turn ends."""

from ai.evaluate import readiness
from ai.threat_map import ThreatMap
from engine import Unit
from engine.bitboard import tiles_of
from engine.board import DIRECTIONS, ENEMY, Direction, distance, offset
from engine.combat import best_angle, block_chance
from engine.reach import origins


def best_facing(threat_map: ThreatMap, unit: Unit) -> Direction:
    """The facing that blocks most of what can reach the unit, or else the one toward the enemy."""
    game, at, enemy = threat_map.game, unit.at, ENEMY[unit.side]
    blows = [
        (weapon.power_at(0) * readiness(foe), starts)
        for foe, weapon in threat_map.fighters(enemy)
        if weapon.rules.blockable
        and (starts := threat_map.reach(foe, weapon).stands & origins(weapon, at, game.map))
    ]
    foes = tiles_of(threat_map.sides[enemy] & threat_map.animate)
    east, north = offset(at, min(foes, key=lambda foe: distance(at, foe), default=at))
    ahead = {"N": north, "E": east, "S": -north, "W": -east}

    def safety(facing: Direction) -> tuple[int, int]:
        angles = [(size, best_angle(at, facing, starts)) for size, starts in blows]
        blocked = sum(size * block_chance(game, unit, angle) for size, angle in angles)
        return blocked, ahead[facing]

    return max(DIRECTIONS, key=safety)
