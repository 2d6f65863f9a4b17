"""Where an attack can be aimed, and which tiles it then covers."""

from functools import lru_cache

from engine import refusals
from engine.board import NEIGHBOURS, Tile, distance, lines, ray, ring, sight
from engine.game import Game, Unit
from engine.maps import WHOLE_BOARD, Map
from engine.roster import Weapon


@lru_cache(4096)
def aims_from(weapon: Weapon, at: Tile, map: Map = WHOLE_BOARD) -> tuple[Tile | None, ...]:
    """Every aim in range of a tile; just None for an attack that takes no aim."""
    if weapon.aim == "none":
        return (None,)
    in_range = (lines if weapon.aim == "line" else ring)(at, *weapon.range)
    return tuple(tile for tile in in_range if tile in map)


def check_on_map(map: Map, tile: Tile) -> None:
    if tile not in NEIGHBOURS or not map.mask >> tile & 1:
        raise refusals.OffMap(tile) if tile in NEIGHBOURS else refusals.NoSuchTile(str(tile))


def check_aim(unit: Unit, weapon: Weapon, aim: Tile | None, map: Map) -> None:
    if aim in aims_from(weapon, unit.at, map):
        return
    if aim is None:
        raise refusals.AimNeeded(unit)
    if weapon.aim == "none":
        raise refusals.TakesNoAim(unit)
    check_on_map(map, aim)
    steps, (nearest, farthest) = distance(unit.at, aim), weapon.range
    if nearest <= steps <= farthest:
        raise refusals.NotInLine(unit, aim)
    raise refusals.OutOfRange(unit, aim, steps, nearest, farthest)


def area(game: Game, at: Tile, aim: Tile | None) -> tuple[Tile, ...]:
    """The tiles that the unit's attack covers, empty ones too, in the order of the dice.

    A shot that the first unit stops covers its way up to that unit.
    """
    unit = game.units[at]
    weapon = unit.hero.attack
    if weapon is None:
        return ()
    if weapon.area == "allies":
        return tuple(sorted([u.at for u in game.units.values() if u.side == unit.side]))
    tiles = open_area(weapon, at, aim)
    if weapon.area == "first":
        for index, tile in enumerate(tiles):
            if tile in game.units:
                tiles = tiles[: index + 1]
                break
    return tiles if game.map == WHOLE_BOARD else tuple(t for t in tiles if t in game.map)


def open_area(weapon: Weapon, at: Tile, aim: Tile | None) -> tuple[Tile, ...]:
    """The tiles that an attack would cover on the whole board, with no other unit on it."""
    centre = at if aim is None else aim
    match weapon.area:
        case "tile":
            return (centre,)
        case "cross":
            return ring(centre, 0, 1)
        case "first":
            return sight(at, centre)
        case "ray":
            return ray(at, centre, *weapon.range)
        case "around":
            return ring(at, *weapon.range)
        case "lines":
            return lines(at, *weapon.range)
        case "allies":
            return (at,)
