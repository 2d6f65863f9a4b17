"""All that a picture of the board is made from. Every word in it arrives finished."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from engine import Game
from engine.board import SIZE, Side, Tile
from engine.events import Event


class Banner(Struct, frozen=True):
    """A player's strip. `fallback` stands in for a name that the font cannot draw."""

    name: str
    fallback: str = ""
    note: str = ""
    lit: bool = False


class Scene(Struct, frozen=True):
    game: Game
    banners: Mapping[Side, Banner] = {}
    # What led here: the events, and the position before them.
    before: Game | None = None
    events: Sequence[Event] = ()
    # A panel's marks.
    chosen: Tile | None = None
    reach: Collection[Tile] = ()
    targets: Collection[Tile] = ()
    threats: Collection[Tile] = ()
    ranks: int = SIZE
