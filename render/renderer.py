"""Turns a picture into bytes, at once. On the event loop, use the painter instead."""

from render.animation import animate
from render.board import draw_board, empty_board
from render.cards import draw_card, draw_gallery, draw_legend
from render.charts import Chart, draw_chart
from render.pictures import Card, Film, Gallery, Legend, Picture
from render.scene import Scene
from render.sprites import Sprites


class Renderer:
    """Owns the fonts and the caches. Its methods may be called from any thread."""

    def __init__(self) -> None:
        self._sprites = Sprites()
        self._empty = empty_board(self._sprites)

    def has_icon(self, name: str) -> bool:
        return self._sprites.typeface.has_icon(name)

    def render(self, picture: Picture) -> bytes:
        """A GIF for a film, and a PNG for anything else."""
        sprites = self._sprites
        match picture:
            case Scene():
                return draw_board(sprites, self._empty, picture).png()
            case Film(frames):
                return animate(
                    (draw_board(sprites, self._empty, scene).image, length)
                    for scene, length in frames
                )
            case Card(unit, signs, title, rows):
                return draw_card(sprites, unit, signs, title, rows).png()
            case Legend(captions):
                return draw_legend(sprites, captions).png()
            case Gallery(heroes):
                return draw_gallery(sprites, heroes).png()
            case Chart():
                return draw_chart(sprites, picture).png()
