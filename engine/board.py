"""The board's geometry: 109 tiles, four directions and two sides."""

from functools import cache
from typing import Final, Literal

Tile = int
"""A tile's index: `rank * SIZE + file`, both counted from 0 at the south-west."""

Side = Literal["south", "north"]
Direction = Literal["N", "E", "S", "W"]

SIZE: Final = 11
FILES: Final = "abcdefghijk"
SIDES: Final[tuple[Side, Side]] = ("south", "north")
DIRECTIONS: Final[tuple[Direction, ...]] = ("N", "E", "S", "W")
ENEMY: Final[dict[Side, Side]] = {"south": "north", "north": "south"}
FORWARD: Final[dict[Side, Direction]] = {"south": "N", "north": "S"}
OPPOSITE: Final[dict[Direction, Direction]] = {"N": "S", "E": "W", "S": "N", "W": "E"}
STEPS: Final[dict[Direction, tuple[int, int]]] = {
    "N": (0, 1),
    "E": (1, 0),
    "S": (0, -1),
    "W": (-1, 0),
}


def tile_at(file: int, rank: int) -> Tile | None:
    """The tile at these coordinates, or None off the board and in its cut corners."""
    from_side, from_end = min(file, SIZE - 1 - file), min(rank, SIZE - 1 - rank)
    if from_side < 0 or from_end < 0 or from_side + from_end < 2:
        return None
    return rank * SIZE + file


def coordinates(tile: Tile) -> tuple[int, int]:
    """The tile's file and rank, both from 0."""
    return tile % SIZE, tile // SIZE


def tile_name(tile: Tile) -> str:
    """The name that players use, such as `f5`.

    >>> tile_name(TILES["f5"])
    'f5'
    """
    return f"{FILES[tile % SIZE]}{tile // SIZE + 1}"


def shifted(tile: Tile, east: int, north: int) -> Tile | None:
    return tile_at(tile % SIZE + east, tile // SIZE + north)


TILES: Final[dict[str, Tile]] = {
    tile_name(tile): tile for tile in range(SIZE * SIZE) if shifted(tile, 0, 0) is not None
}
"""Every tile, by name."""

NEIGHBOURS: Final[dict[Tile, tuple[Tile, ...]]] = {
    tile: tuple(near for step in STEPS.values() if (near := shifted(tile, *step)) is not None)
    for tile in TILES.values()
}


def offset(start: Tile, end: Tile) -> tuple[int, int]:
    return end % SIZE - start % SIZE, end // SIZE - start // SIZE


def distance(start: Tile, end: Tile) -> int:
    """Steps between two tiles, with no diagonals."""
    return abs(end % SIZE - start % SIZE) + abs(end // SIZE - start // SIZE)


def turned_round(tile: Tile) -> Tile:
    """The same tile as the other side sees it: c2 becomes i10."""
    return SIZE * SIZE - 1 - tile


@cache
def bearings(start: Tile, end: Tile) -> tuple[Direction, ...]:
    """The direction of the longer offset: both on a diagonal, none for the same tile."""
    east, north = offset(start, end)
    found: tuple[Direction, ...] = ()
    if east and abs(east) >= abs(north):
        found += ("E" if east > 0 else "W",)
    if north and abs(north) >= abs(east):
        found += ("N" if north > 0 else "S",)
    return found


def toward(start: Tile, end: Tile, facing: Direction | None) -> Direction | None:
    """The facing after turning toward a tile. A unit with no facing gains none."""
    options = bearings(start, end)
    if facing is None or not options or facing in options:
        return facing
    if len(options) == 2 and options[0] == OPPOSITE[facing]:
        return options[1]
    return options[0]


@cache
def ring(centre: Tile, nearest: int, farthest: int) -> tuple[Tile, ...]:
    """Tiles within a range of distances, nearest first."""
    inside = (tile for tile in NEIGHBOURS if nearest <= distance(centre, tile) <= farthest)
    return tuple(sorted(inside, key=lambda tile: distance(centre, tile)))


@cache
def lines(centre: Tile, nearest: int, farthest: int) -> tuple[Tile, ...]:
    """The part of a ring that shares the centre's rank or file."""
    return tuple(tile for tile in ring(centre, nearest, farthest) if 0 in offset(centre, tile))


@cache
def ray(centre: Tile, aim: Tile, nearest: int, farthest: int) -> tuple[Tile, ...]:
    """The part of those lines that lies in the aim's direction."""
    heading = bearings(centre, aim)
    return tuple(t for t in lines(centre, nearest, farthest) if bearings(centre, t) == heading)


@cache
def sight(start: Tile, aim: Tile) -> tuple[Tile, ...]:
    """Tiles in the way of a shot, nearest first, the aim included."""
    a, b = offset(start, aim)
    way = [
        (abs(x) + abs(y), tile)
        for x in range(min(0, a), max(0, a) + 1)
        for y in range(min(0, b), max(0, b) + 1)
        if 4 * abs(x * b - y * a) <= abs(a) + abs(b)
        if (tile := shifted(start, x, y)) is not None and tile != start
    ]
    return tuple(tile for _, tile in sorted(way))
