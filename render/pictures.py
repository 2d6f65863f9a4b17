"""Every kind of picture, as a plain value that can be queued or sent to another process."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine import Unit
from engine.roster import Hero
from render.charts import Chart
from render.scene import Scene


class Film(Struct, frozen=True):
    """A GIF: positions, and how many ms each is shown."""

    frames: Sequence[tuple[Scene, int]]


class Card(Struct, frozen=True):
    """A unit with a table of its figures."""

    unit: Unit
    signs: Sequence[str]
    title: str
    rows: Sequence[tuple[str, str]]


class Legend(Struct, frozen=True):
    captions: Mapping[str, str]


class Gallery(Struct, frozen=True):
    """Heroes, each with its name."""

    heroes: Sequence[tuple[Hero, str]]


Picture = Scene | Film | Card | Legend | Gallery | Chart
