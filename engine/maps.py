"""Maps: which of the board's tiles exist in a game. The tiles keep their numbers and names."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from msgspec import Struct

from engine.bitboard import BOARD, Bitboard, mask_of, tiles_of
from engine.board import NEIGHBOURS, SIZE, TILES, Tile


class Map(Struct, frozen=True, cache_hash=True):
    """A set of tiles. `files` and `ranks` are its bounding box, counted from 0.

    >>> glade = MAPS["glade"]
    >>> len(glade), TILES["c3"] in glade, glade.files, glade.ranks
    (45, False, range(2, 9), range(2, 9))
    """

    mask: Bitboard

    @classmethod
    def of(cls, tiles: Iterable[Tile]) -> "Map":
        return cls(mask_of(tiles) & BOARD)

    def __contains__(self, tile: Tile) -> bool:
        return tile >= 0 and bool(self.mask >> tile & 1)

    def __iter__(self) -> Iterator[Tile]:
        return (tile for tile in NEIGHBOURS if tile in self)

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __repr__(self) -> str:
        return f"<Map {self.name or f'of {len(self)} tiles'}>"

    @property
    def name(self) -> str | None:
        """Its key in `MAPS`, if it has one."""
        return next((name for name, known in MAPS.items() if known == self), None)

    @property
    def files(self) -> range:
        return _bounds(self)[0]

    @property
    def ranks(self) -> range:
        return _bounds(self)[1]


@lru_cache(256)
def _bounds(map: Map) -> tuple[range, range]:
    tiles = list(tiles_of(map.mask))
    return _span([tile % SIZE for tile in tiles]), _span([tile // SIZE for tile in tiles])


def _span(values: list[int]) -> range:
    return range(min(values, default=0), max(values, default=-1) + 1)


WHOLE_BOARD: Final = Map(BOARD)
MAPS: Final = {
    "board": WHOLE_BOARD,
    "glade": Map.of(
        TILES[file + rank]
        for file in "cdefghi"
        for rank in "3456789"
        if file + rank not in ("c3", "i3", "c9", "i9")
    ),
}
