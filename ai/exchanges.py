"""The attacks that are on the board: every attacker against every victim in its reach."""

from typing import Final, NamedTuple

from ai.threat_map import ThreatMap
from engine import Unit
from engine.bitboard import Bitboard, tiles_of, within
from engine.board import ENEMY, SIDES, Side, Tile
from engine.reach import origins
from engine.roster import Weapon


class BestAttack(NamedTuple):
    """What a unit could gain, from which tiles, and how many enemies it could choose from."""

    gain: int
    origins: Bitboard
    victims: int


NO_ATTACK: Final = BestAttack(0, 0, 0)


class Exchanges:
    """Who could attack whom with their next turn."""

    def __init__(self, threat_map: ThreatMap) -> None:
        self.threat_map = threat_map
        self.attacks: dict[Tile, BestAttack] = {}
        # For each victim: the harm, its attacker's rest, and whether it is a status.
        self.incoming: dict[Tile, list[tuple[int, int, bool]]] = {}
        # The tiles that each side's ready units can touch.
        self.covered: dict[Side, Bitboard] = dict.fromkeys(SIDES, 0)
        # The tile and range of each attacker that cannot move.
        self.turrets: dict[Side, list[tuple[Tile, int]]] = {side: [] for side in SIDES}
        for side in SIDES:
            targets = threat_map.sides[ENEMY[side]] & ~threat_map.obstacles
            for unit, weapon in threat_map.fighters(side):
                stands, touches = threat_map.reach(unit, weapon)
                if not unit.hero.move:
                    self.turrets[side].append((unit.at, weapon.range[1]))
                if not unit.rest:
                    self.covered[side] |= touches
                if touches & targets:
                    self._add(unit, weapon, stands, touches & targets)

    def _add(self, unit: Unit, weapon: Weapon, stands: Bitboard, victims: Bitboard) -> None:
        units, holds, hits = self.threat_map.game.units, bool(weapon.rules.status), []
        for at in tiles_of(victims):
            starts = stands & origins(weapon, at, self.threat_map.game.map)
            harm = self.threat_map.harm(weapon, starts, units[at])
            if harm > 0:
                hits.append((harm, at, starts))
                self.incoming.setdefault(at, []).append((harm, unit.rest, holds))
        if not hits:
            return
        hits.sort(reverse=True)
        gain, target, starts = hits[0]
        if weapon.area not in ("tile", "first"):
            # Add the next best victims for as long as one attack could cover them all.
            centres = within(target, 1) if weapon.area == "cross" else starts
            for harm, at, tiles in hits[1:]:
                if shared := centres & (within(at, 1) if weapon.area == "cross" else tiles):
                    gain, centres = gain + harm, shared
        self.attacks[unit.at] = BestAttack(gain, starts, len(hits))
