"""All that a picture of the board is made from. Every word in it arrives finished."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from engine import Game
from engine.board import SIZE, Direction, Side, Tile
from engine.events import Event
from render.lights import Light

Risk = Literal["safe", "hurt", "deadly"]


class Banner(Struct, frozen=True):
    """A player's strip. `fallback` stands in for a name that the font cannot draw."""

    name: str
    fallback: str = ""
    note: str = ""
    lit: bool = False


class Danger(Struct, frozen=True):
    """The worst that the enemy's next turn can do to a unit. A hold may do 0 damage."""

    damage: int
    deadly: bool = False


class Scene(Struct, frozen=True):
    """Tiles and directions are the engine's own, even when `flipped` puts north at the bottom."""

    game: Game
    banners: Mapping[Side, Banner] = {}
    # What led here: the events, and the position before them.
    before: Game | None = None
    events: Sequence[Event] = ()
    # The events are a preview, so a blow that takes a roll of the dice is marked as unsure.
    preview: bool = False
    # A panel's marks.
    chosen: Tile | None = None
    reach: Collection[Tile] = ()
    targets: Collection[Tile] = ()
    # The picture is cut to the box round these tiles, or else to the map.
    window: Collection[Tile] = ()
    # An army's picture shows only so many ranks of the whole board, from the bottom.
    ranks: int = SIZE
    flipped: bool = False
    # Each army's HP when the match began. Without it, the side's banner has no bar.
    full_strength: Mapping[Side, int] = {}
    # Units that can be hit, and what the chosen unit would risk on each empty tile.
    dangers: Mapping[Tile, Danger] = {}
    risks: Mapping[Tile, Risk] = {}
    # These units are drawn with this facing, in green, in place of their own.
    best_facing: Mapping[Tile, Direction] = {}
    # A mission's goal, as signs of `art/signs` with their words. It replaces the enemy's banner.
    goal: Sequence[tuple[str, str]] = ()
    light: Light | None = None
