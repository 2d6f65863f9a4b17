"""Turns a picture into bytes, at once. On the event loop, use the painter instead."""

from typing import Final

from render.board import Boards
from render.campaign import CampaignMap, draw_campaign
from render.cards import draw_card, draw_emoji, draw_gallery
from render.charts import Chart, draw_chart
from render.gif import encode_gif
from render.legend import draw_legend
from render.pictures import Animation, Card, Comparison, Emoji, Gallery, Legend, Picture, ResultCard
from render.results import draw_comparison, draw_result
from render.rosters import Balance, Changes, draw_balance, draw_changes
from render.scene import Scene
from render.sprites import Sprites
from render.tournaments import Bracket, Podium, Standings, draw_tournament

_MAX_BOARD_BYTES: Final = 130_000


class Renderer:
    """Owns the fonts and the caches. Its methods may be called from any thread."""

    def __init__(self) -> None:
        self._sprites = Sprites()
        self._boards = Boards(self._sprites)

    def __reduce__(self) -> tuple[type["Renderer"], tuple[()]]:
        """A worker process builds its own fonts and caches."""
        return Renderer, ()

    def __call__(self, picture: Picture) -> bytes:
        return self.render(picture)

    def has_icon(self, name: str) -> bool:
        return self._sprites.typeface.has_icon(name)

    def digest(self, emoji: Emoji) -> str:
        """Eight hex digits that change only when the emoji's art does. Nothing is drawn."""
        return self._sprites.figures.digest(emoji.hero, emoji.side)

    def render(self, picture: Picture) -> bytes:
        """A GIF for an animation, and a PNG for anything else."""
        sprites, boards = self._sprites, self._boards
        match picture:
            case Scene():
                canvas = boards.draw(picture)
                data = canvas.png()
                # Only a board with some thirty units or more is this large.
                return canvas.png(tight=True) if len(data) > _MAX_BOARD_BYTES else data
            case Animation():
                return encode_gif(boards, picture)
            case Card():
                return draw_card(sprites, picture).png()
            case Legend(captions):
                return draw_legend(sprites, captions).png()
            case Gallery(heroes):
                return draw_gallery(sprites, heroes).png()
            case Chart():
                return draw_chart(sprites, picture).png()
            case Emoji(hero, side):
                return draw_emoji(sprites, hero, side)
            case Comparison():
                return draw_comparison(boards, picture).png()
            case Standings() | Bracket() | Podium():
                return draw_tournament(sprites, picture).png()
            case Balance():
                return draw_balance(sprites, picture).png()
            case Changes():
                return draw_changes(sprites, picture).png()
            case CampaignMap():
                return draw_campaign(sprites, picture)
            case ResultCard():
                return draw_result(boards, picture).png()
