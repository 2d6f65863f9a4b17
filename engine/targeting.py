"""Where an attack can be aimed, and which tiles it then covers."""

from collections.abc import Sequence

from engine import refusals
from engine.board import NEIGHBOURS, Tile, distance, lines, ray, ring, sight
from engine.game import Game, Unit
from engine.roster import Weapon


def aims_from(weapon: Weapon, at: Tile) -> Sequence[Tile | None]:
    """Every aim in range of a tile; just None for an attack that takes no aim."""
    if weapon.aim == "none":
        return (None,)
    return (lines if weapon.aim == "line" else ring)(at, *weapon.range)


def check_aim(unit: Unit, weapon: Weapon, aim: Tile | None) -> None:
    if aim in aims_from(weapon, unit.at):
        return
    if aim is None:
        raise refusals.AimNeeded(unit)
    if weapon.aim == "none":
        raise refusals.TakesNoAim(unit)
    if aim not in NEIGHBOURS:
        raise refusals.NoSuchTile(str(aim))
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
                return tiles[: index + 1]
    return tiles


def open_area(weapon: Weapon, at: Tile, aim: Tile | None) -> tuple[Tile, ...]:
    """The tiles that an attack would cover on an empty board."""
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
            return ()
