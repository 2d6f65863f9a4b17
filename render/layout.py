"""Where things are on the picture of a board, in pixels."""

from collections.abc import Collection
from typing import Final

from engine.board import OPPOSITE, SIZE, Direction, Tile
from engine.maps import Map

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom. The last two are just outside the box."""

CELL: Final = 84
MARGIN: Final = 16
"""Phones crop a picture's edge, so nothing is drawn in the margin."""
BANNER: Final = 72
GAP: Final = 8
WIDTH: Final = 1004
"""Of the whole board's picture."""

_FEWEST_FILES: Final = 7
"""A narrower picture has no room for the banners' words."""
_FEWEST_RANKS: Final = 5


class Layout:
    """A picture of the smallest window on a map that holds `tiles`, or else the whole map.

    A tile is always `CELL` px wide. A phone enlarges a narrow picture, so on one of those the
    margins, banners and letters are smaller.
    """

    def __init__(self, game_map: Map, tiles: Collection[Tile], flipped: bool) -> None:
        shown = Map.of(tiles) if tiles else game_map
        self.map, self.flipped = game_map, flipped
        self.files = _widened(shown.files, _FEWEST_FILES, game_map.files)
        self.ranks = _widened(shown.ranks, _FEWEST_RANKS, game_map.ranks)
        self.is_close_up = not (
            _holds(self.files, game_map.files) and _holds(self.ranks, game_map.ranks)
        )
        self._narrow = len(self.files) <= _FEWEST_FILES + 1
        self.margin, gutter, rim = (7, 24, 1) if self._narrow else (MARGIN, 38, 10)
        beside_banner = self.margin + self.scaled(BANNER + GAP)
        left, top = self.margin + gutter, beside_banner + self.scaled(8)
        right, bottom = left + len(self.files) * CELL, top + len(self.ranks) * CELL
        self.field: Box = left, top, right, bottom
        # The field with its rim, and the names of the files and ranks.
        self.wood: Box = self.margin, beside_banner, right + rim, bottom + self.scaled(42)
        self.width, self.height = self.wood[2] + self.margin, self.wood[3] + beside_banner

    def scaled(self, size: int) -> int:
        """A size outside the field, given as it is on the whole board."""
        return size * 2 // 3 if self._narrow else size

    def shows(self, tile: Tile) -> bool:
        return tile % SIZE in self.files and tile // SIZE in self.ranks

    def centre(self, tile: Tile) -> Point:
        left, top, right, bottom = self.field
        east = (tile % SIZE - self.files.start) * CELL + CELL // 2
        north = (tile // SIZE - self.ranks.start) * CELL + CELL // 2
        return (right - east, top + north) if self.flipped else (left + east, bottom - north)

    def as_seen(self, facing: Direction | None) -> Direction | None:
        """The facing on the picture, where N is up."""
        return OPPOSITE[facing] if facing and self.flipped else facing


def _widened(span: range, least: int, on_map: range) -> range:
    """The span, grown evenly to `least` lines. It stays on the map if the map is large enough."""
    room, size = on_map if len(on_map) >= least else range(SIZE), max(least, len(span))
    start = max(room.start, min(span.start - (size - len(span)) // 2, room.stop - size))
    return range(start, start + size)


def _holds(span: range, inner: range) -> bool:
    return span.start <= inner.start and inner.stop <= span.stop
