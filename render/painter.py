"""The one way in: scenes and finished strings go in, and the bytes of a picture come out."""

from collections.abc import Iterable, Mapping, Sequence

from engine import Unit
from engine.roster import Hero
from render.animation import animate
from render.board import draw_board, empty_board
from render.cards import draw_card, draw_gallery, draw_legend
from render.charts import Chart, draw_chart
from render.scene import Scene
from render.sprites import Sprites


class Painter:
    """Owns the fonts and the caches. Its methods may be called from any thread."""

    def __init__(self) -> None:
        self._sprites = Sprites()
        self._empty = empty_board(self._sprites)

    def has_icon(self, name: str) -> bool:
        return self._sprites.typeface.has_icon(name)

    def board(self, scene: Scene) -> bytes:
        """A position, as a PNG."""
        return draw_board(self._sprites, self._empty, scene).png()

    def film(self, scenes: Iterable[tuple[Scene, int]]) -> bytes:
        """Positions and how many ms each is shown, as a GIF."""
        return animate(
            (draw_board(self._sprites, self._empty, scene).image, length)
            for scene, length in scenes
        )

    def card(
        self, unit: Unit, signs: Sequence[str], title: str, rows: Sequence[tuple[str, str]]
    ) -> bytes:
        return draw_card(self._sprites, unit, signs, title, rows).png()

    def legend(self, captions: Mapping[str, str]) -> bytes:
        return draw_legend(self._sprites, captions).png()

    def gallery(self, heroes: Sequence[tuple[Hero, str]]) -> bytes:
        return draw_gallery(self._sprites, heroes).png()

    def chart(self, chart: Chart) -> bytes:
        return draw_chart(self._sprites, chart).png()
