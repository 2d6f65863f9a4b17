"""Pictures of a finished match: its result card, and two boards for a review.

A phone shrinks a picture to its width, so nothing stands beside a board.
"""

from typing import Final

from msgspec.structs import replace
from PIL import Image, ImageOps

from engine.board import SIDES, Side, Tile, coordinates
from render.board import Boards
from render.canvas import Canvas
from render.charts import plot
from render.layout import GAP, MARGIN, WIDTH, Point
from render.marks import marked_tiles, tiles_in_play
from render.pictures import Comparison, ResultCard, Standout
from render.scene import Banner, Scene
from render.sprites import Sprite
from render.theme import GOLD, INK, MUTED, PANEL, WHITE

_INSIDE: Final = WIDTH - 2 * MARGIN
_COLUMN: Final = (_INSIDE - GAP) // 2
_HEADER: Final = 132
_FOOTER: Final = 236
_CAPTION: Final = 56


def draw_comparison(boards: Boards, comparison: Comparison) -> Canvas:
    """One board above the other, both cut to where the two turns are played."""
    window = tiles_in_play(comparison.played) | tiles_in_play(comparison.better)
    halves = (
        (_field(boards, comparison.played, window), comparison.played_caption, PANEL, WHITE),
        (_field(boards, comparison.better, window), comparison.better_caption, GOLD, INK),
    )
    width, height = halves[0][0].size
    step = _CAPTION + height + 2 * GAP
    canvas = Canvas.blank(boards.sprites, width + 2 * MARGIN, 2 * (step + MARGIN) - GAP)
    for number, (field, caption, paper, ink) in enumerate(halves):
        top = MARGIN + number * step
        canvas.fill((MARGIN, top, MARGIN + width, top + _CAPTION), paper, 10)
        at, room = (MARGIN + width // 2, top + _CAPTION // 2), width - 40
        canvas.write(caption, at, 44, align="centre", ink=ink, paper=paper, width=room, smallest=30)
        canvas.paste(Sprite(field), (MARGIN, top + _CAPTION + GAP))
    return canvas


def draw_result(boards: Boards, card: ResultCard) -> Canvas:
    """A headline, the final board, the players, and then the hero and the chart."""
    scene, game = card.scene, card.scene.game
    # Empty ranks are left out, but no file: a narrow board would only be made taller.
    taken = marked_tiles(scene) | game.units.keys()
    ranks = {coordinates(tile)[1] for tile in taken}
    field = _field(boards, scene, {tile for tile in game.map if coordinates(tile)[1] in ranks})
    if field.width != _INSIDE:
        enlarged = ImageOps.scale(field.convert("RGBA"), _INSIDE / field.width)
        field = boards.sprites.in_palette(enlarged).image
    players = MARGIN + _HEADER + field.height + 2 * GAP
    footer = players + _players_height(card) + GAP
    canvas = Canvas.blank(boards.sprites, WIDTH, footer + _FOOTER + MARGIN)
    _draw_header(canvas, card)
    canvas.paste(Sprite(field), (MARGIN, MARGIN + _HEADER + GAP))
    columns = MARGIN, MARGIN + _COLUMN + GAP
    for left, side in zip(columns, SIDES, strict=True):
        if side in scene.banners:
            _draw_player(canvas, (left, players), card, side)
    if card.standout:
        _draw_standout(canvas, (MARGIN, footer), card.standout)
    left, right, bottom = columns[bool(card.standout)], WIDTH - MARGIN, footer + _FOOTER
    canvas.fill((left, footer, right, bottom), PANEL, 14)
    _caption(canvas, card.chart.title, (left, footer))
    plot(canvas, (left + 92, footer + 72, right - 36, bottom - 60), card.chart, ticks=3)
    return canvas


def _field(boards: Boards, scene: Scene, window: set[Tile]) -> Image.Image:
    scene = replace(scene, banners={}, window=window)
    return boards.draw(scene).image.crop(boards.layout(scene).wood)


def _draw_header(canvas: Canvas, card: ResultCard) -> None:
    outcome, right = card.scene.game.outcome, WIDTH - MARGIN
    paper, ink = (GOLD, INK) if outcome and outcome.winner else (PANEL, WHITE)
    canvas.fill((MARGIN, MARGIN, right, MARGIN + _HEADER), paper, 14)
    left, headline = MARGIN + 32, card.headline
    if outcome and outcome.winner:
        sign = canvas.sprites.sign(outcome.winner, 100, ground=paper)
        canvas.put(sign, (left + 36, MARGIN + _HEADER // 2))
        canvas.put(canvas.sprites.sign("best", 64), (left + 36, MARGIN + _HEADER // 2 - 2))
        left += 108
        name = card.scene.banners.get(outcome.winner, Banner("")).name
        if card.headline_fallback and not canvas.sprites.typeface.can_draw(name):
            headline = card.headline_fallback
    room = right - left - 24
    for text, y, size, smallest in ((headline, 42, 68, 44), (card.reason, 102, 42, 30)):
        at = left, MARGIN + y
        canvas.write(text, at, size, ink=ink, paper=paper, width=room, smallest=smallest)


def _players_height(card: ResultCard) -> int:
    return 104 if card.ratings else 68


def _draw_player(canvas: Canvas, corner: Point, card: ResultCard, side: Side) -> None:
    (left, top), banner, rating = corner, card.scene.banners[side], card.ratings.get(side)
    height, room = _players_height(card), _COLUMN - 96
    canvas.fill((left, top, left + _COLUMN, top + height), PANEL, 14)
    canvas.put(canvas.sprites.sign(side, 52, ground=PANEL), (left + 42, top + height // 2))
    name = canvas.sprites.typeface.drawable(banner.name, banner.fallback)
    canvas.write(name, (left + 82, top + 32), 44, paper=PANEL, width=room, smallest=32)
    if rating:
        at = left + 82, top + 78
        canvas.write(rating, at, 40, ink=GOLD, paper=PANEL, width=room, smallest=30)


def _draw_standout(canvas: Canvas, corner: Point, standout: Standout) -> None:
    left, top = corner
    canvas.fill((left, top, left + _COLUMN, top + _FOOTER), PANEL, 14)
    _caption(canvas, standout.heading, corner)
    canvas.put(
        canvas.sprites.portrait(standout.hero, standout.side, 160, PANEL), (left + 90, top + 144)
    )
    rows = [(standout.name, 44, WHITE), *((it, 36, MUTED) for it in standout.feat.splitlines()[:2])]
    for number, (text, size, ink) in enumerate(rows):
        at = left + 178, top + 98 + 48 * number
        canvas.write(text, at, size, ink=ink, paper=PANEL, width=_COLUMN - 188, smallest=26)


def _caption(canvas: Canvas, text: str, corner: Point) -> None:
    at = corner[0] + 20, corner[1] + 30
    canvas.write(text, at, 36, ink=MUTED, paper=PANEL, width=_COLUMN - 32, smallest=28)
