"""Pictures of a finished match: its result card, and two boards side by side for a review."""

from typing import Final

from msgspec.structs import replace
from PIL import Image, ImageOps

from engine.board import Side
from render.board import Boards
from render.canvas import Canvas
from render.charts import plot
from render.layout import GAP, MARGIN, Point
from render.pictures import Comparison, ResultCard, Standout
from render.scene import Banner, Scene
from render.sprites import Sprite
from render.theme import GOLD, INK, MUTED, PANEL, WHITE

_FIELD: Final = 972, 974
"""The whole board with its rim."""
_COLUMN: Final = 500
_HEADER: Final = 176
_CAPTION: Final = 104


def draw_comparison(boards: Boards, comparison: Comparison) -> Canvas:
    width, height = _FIELD
    top = MARGIN + _CAPTION + GAP
    canvas = Canvas.blank(boards.sprites, 2 * width + 3 * MARGIN, top + height + MARGIN)
    halves = (
        (comparison.left, comparison.left_caption, PANEL, WHITE),
        (comparison.right, comparison.right_caption, GOLD, INK),
    )
    for number, (scene, caption, paper, ink) in enumerate(halves):
        left = MARGIN + number * (width + MARGIN)
        canvas.fill((left, MARGIN, left + width, MARGIN + _CAPTION), paper, 14)
        at = left + width // 2, MARGIN + _CAPTION // 2
        canvas.write(
            caption, at, 72, align="centre", ink=ink, paper=paper, width=width - 40, smallest=44
        )
        _paste_field(canvas, boards, scene, (left, top))
    return canvas


def draw_result(boards: Boards, card: ResultCard) -> Canvas:
    """A headline over the final board, and beside it the players, the hero and the chart."""
    left, top = MARGIN + _FIELD[0] + GAP, MARGIN + _HEADER + GAP
    right, bottom = left + _COLUMN, top + _FIELD[1]
    canvas = Canvas.blank(boards.sprites, right + MARGIN, bottom + MARGIN)
    _draw_header(canvas, card, right)
    _paste_field(canvas, boards, card.scene, (MARGIN, top))
    sides: tuple[Side, Side] = ("south", "north") if card.scene.flipped else ("north", "south")
    for side in sides:
        if side in card.scene.banners:
            top = _draw_player(canvas, (left, top), card, side) + GAP
    if card.standout:
        top = _draw_standout(canvas, (left, top), card.standout) + GAP
    canvas.fill((left, top, right, bottom), PANEL, 14)
    _centred(canvas, card.chart.title, (left, top + 34), 38, muted=True)
    plot(canvas, (left + 92, top + 84, right - 36, bottom - 64), card.chart, ticks=3)
    return canvas


def _paste_field(canvas: Canvas, boards: Boards, scene: Scene, corner: Point) -> None:
    """A smaller map is enlarged, and centred in the same room."""
    field = boards.draw(replace(scene, banners={})).image.crop(boards.layout(scene).wood)
    if field.size != _FIELD:
        enlarged = ImageOps.contain(field.convert("RGBA"), _FIELD, Image.Resampling.BICUBIC)
        field = canvas.sprites.in_palette(enlarged).image
    canvas.put(Sprite(field), (corner[0] + _FIELD[0] // 2, corner[1] + _FIELD[1] // 2))


def _draw_header(canvas: Canvas, card: ResultCard, right: int) -> None:
    outcome = card.scene.game.outcome
    paper, ink = (GOLD, INK) if outcome and outcome.winner else (PANEL, WHITE)
    canvas.fill((MARGIN, MARGIN, right, MARGIN + _HEADER), paper, 14)
    left, headline = MARGIN + 32, card.headline
    if outcome and outcome.winner:
        sign = canvas.sprites.sign(outcome.winner, 128, ground=paper)
        canvas.put(sign, (left + 60, MARGIN + _HEADER // 2))
        canvas.put(canvas.sprites.sign("best", 84), (left + 60, MARGIN + _HEADER // 2 - 2))
        left += 152
        name = card.scene.banners.get(outcome.winner, Banner("")).name
        if card.headline_fallback and not canvas.sprites.typeface.can_draw(name):
            headline = card.headline_fallback
    room = right - left - 24
    for text, y, size, smallest in ((headline, 60, 88, 56), (card.reason, 134, 52, 36)):
        at = left, MARGIN + y
        canvas.write(text, at, size, ink=ink, paper=paper, width=room, smallest=smallest)


def _draw_player(canvas: Canvas, corner: Point, card: ResultCard, side: Side) -> int:
    """Returns the bottom of what it drew."""
    (left, top), banner, rating = corner, card.scene.banners[side], card.ratings.get(side)
    height, room = 124 if rating else 84, _COLUMN - 104
    canvas.fill((left, top, left + _COLUMN, top + height), PANEL, 14)
    canvas.put(canvas.sprites.sign(side, 56, ground=PANEL), (left + 46, top + height // 2))
    name = canvas.sprites.typeface.drawable(banner.name, banner.fallback)
    canvas.write(name, (left + 90, top + 38), 52, paper=PANEL, width=room, smallest=36)
    if rating:
        at = left + 90, top + 93
        canvas.write(rating, at, 46, ink=GOLD, paper=PANEL, width=room, smallest=30)
    return top + height


def _draw_standout(canvas: Canvas, corner: Point, standout: Standout) -> int:
    """Returns the bottom of what it drew."""
    (left, top), feats = corner, standout.feat.splitlines()[:2]
    bottom = top + 330 + 44 * len(feats)
    canvas.fill((left, top, left + _COLUMN, bottom), PANEL, 14)
    _centred(canvas, standout.heading, (left, top + 34), 40, muted=True)
    portrait = canvas.sprites.portrait(standout.hero, standout.side, 200, PANEL)
    canvas.put(portrait, (left + _COLUMN // 2, top + 162))
    _centred(canvas, standout.name, (left, top + 290), 52)
    for number, feat in enumerate(feats):
        _centred(canvas, feat, (left, top + 342 + 44 * number), 40, muted=True)
    return bottom


def _centred(canvas: Canvas, text: str, at: Point, size: int, *, muted: bool = False) -> None:
    """A line in the middle of the column that begins at `at`."""
    centre, ink = (at[0] + _COLUMN // 2, at[1]), MUTED if muted else WHITE
    canvas.write(
        text, centre, size, align="centre", ink=ink, paper=PANEL, width=_COLUMN - 24, smallest=28
    )
