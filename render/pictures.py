"""Every kind of picture, as a plain value that can be queued or sent to another process."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct

from engine import Unit
from engine.board import Side
from engine.effects import STATUSES
from engine.roster import Hero
from render.campaign import CampaignMap
from render.charts import Chart
from render.rosters import Balance, Changes
from render.scene import Scene
from render.tournaments import Bracket, Podium, Standings

LEGEND: Final = (
    *("south", "north", "facing", "hp", "rest", "strength", *STATUSES, "focus", "hold"),
    *("move", "blow", "damage", "death", "healing", "block", "aid", "best", "reach", "target"),
    *("safe", "hurt", "deadly", "danger", "unsure", "flag", "marked", "ward", "crowd"),
)
"""The signs that the legend explains, in order."""


class Animation(Struct, frozen=True):
    """A GIF: positions, and how many ms each is shown.

    With `motion`, shorter frames before a scene play out the move and the blow in its `events`.
    """

    frames: Sequence[tuple[Scene, int]]
    motion: bool = False


class Card(Struct, frozen=True):
    """A unit with a table of its figures."""

    unit: Unit
    signs: Sequence[str]
    title: str
    rows: Sequence[tuple[str, str]]


class Legend(Struct, frozen=True):
    """The board's signs, with a caption for each name in `LEGEND`."""

    captions: Mapping[str, str]


class Gallery(Struct, frozen=True):
    """Heroes, each with its name."""

    heroes: Sequence[tuple[Hero, str]]


class Emoji(Struct, frozen=True):
    """A hero in a side's colours: 128 px square, on a transparent ground."""

    hero: Hero
    side: Side


class Comparison(Struct, frozen=True):
    """Two turns from one position, each under its caption. Their banners are left out."""

    played: Scene
    played_caption: str
    better: Scene
    better_caption: str


class Standout(Struct, frozen=True):
    """The hero of the match, under `heading`. `feat` says what it did, in a line or two."""

    hero: Hero
    side: Side
    heading: str
    name: str
    feat: str


class ResultCard(Struct, frozen=True):
    """How a match ended. The players' names are those of the scene's banners."""

    scene: Scene
    headline: str
    reason: str
    chart: Chart
    standout: Standout | None = None
    # A line under each player's name, such as "1512 → 1530 (+18)".
    ratings: Mapping[Side, str] = {}
    # Stands in for the headline if the font cannot draw the winner's name.
    headline_fallback: str = ""


Picture = (
    Scene
    | Animation
    | Card
    | Legend
    | Gallery
    | Chart
    | Emoji
    | Comparison
    | ResultCard
    | Standings
    | Bracket
    | Podium
    | CampaignMap
    | Balance
    | Changes
)
