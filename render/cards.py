"""Pictures of heroes: a card, the gallery of them all, and an emoji."""

import io
from collections.abc import Sequence
from typing import Final

from PIL import Image

from engine import TILES, Game, Roster
from engine.board import SIDES, Side, Tile, coordinates, distance, offset
from engine.game import fresh_unit
from engine.roster import Hero
from engine.targeting import aims_from, area
from render import portraits, theme
from render.badges import SIZES
from render.canvas import Canvas
from render.ground import draw_taken
from render.layout import MARGIN, Point
from render.pictures import Card
from render.pieces import Piece, draw_piece
from render.sprites import Sprites
from render.theme import GREEN, MUTED, PANEL, RED, WHITE

_WIDTH: Final = 920
_HEADER: Final = 216
_ROW: Final = 58
_DIAGRAM: Final = 400
_EMOJI: Final = 128


def draw_card(sprites: Sprites, card: Card) -> Canvas:
    """A portrait, the unit as the board shows it, its figures, and a diagram of its attack."""
    unit, right = card.unit, _WIDTH - MARGIN
    top = MARGIN + _HEADER + 16
    height = top + max(len(card.rows) * _ROW, _DIAGRAM if unit.hero.attack else 0) + 24
    canvas = Canvas.blank(sprites, _WIDTH, height)
    middle = MARGIN + _HEADER // 2
    canvas.fill((MARGIN, MARGIN, right, MARGIN + _HEADER), PANEL, 14)
    canvas.put(sprites.portrait(unit.hero, unit.side, 200, PANEL), (MARGIN + 116, middle))
    canvas.write(card.title, (250, middle - 50), 64, paper=PANEL, width=right - 270, smallest=40)
    tile = 294, middle + 46
    draw_taken(canvas, tile)
    draw_piece(canvas, tile, Piece(unit, unit.facing, tuple((sign, "") for sign in card.signs)))
    end = right - _DIAGRAM - 32
    for index, (label, value) in enumerate(card.rows):
        y = top + index * _ROW + _ROW // 2
        used = canvas.write(value, (end, y), 40, align="right", width=240)
        canvas.write(label, (32, y), 36, ink=MUTED, width=end - 48 - used, smallest=28)
        if index:
            canvas.line([(32, y - _ROW // 2), (end, y - _ROW // 2)], PANEL, 2)
    if unit.hero.attack:
        centre = right - _DIAGRAM // 2, top + _DIAGRAM // 2
        _draw_diagram(canvas, centre, unit.hero, unit.side)
    return canvas


def _draw_diagram(canvas: Canvas, centre: Point, hero: Hero, side: Side) -> None:
    """Blue where the hero can aim, and one aim with the area that it covers."""
    assert hero.attack
    # Standing off centre lets an aim of six tiles fit on the real board.
    home = TILES["f6" if hero.attack.aim == "none" else "f4"]
    game = Game(Roster({}, {}), {home: fresh_unit(hero, "south", home)}, "south")
    aims = [aim for aim in aims_from(hero.attack, home) if aim is not None]
    ahead = max(aims, key=lambda aim: (offset(home, aim)[0] == 0, aim), default=None)
    covered = area(game, home, ahead)
    everywhere = hero.attack.area == "allies"

    def mirrored(tile: Tile) -> tuple[int, int]:
        east, north = offset(home, tile)
        return min(abs(east), abs(north)), max(abs(east), abs(north))

    in_range, hit = set(map(mirrored, aims)), {offset(home, tile) for tile in covered}
    radius = max(2, *(distance(home, tile) for tile in (*aims, *covered, home)))
    step = _DIAGRAM // (2 * radius + 1)
    for east in range(-radius, radius + 1):
        for north in range(-radius, radius + 1):
            colour = theme.GROUNDS[(east + north) % 2]
            if (east, north) in hit or everywhere:
                colour = RED if hero.attack.rules.hostile else GREEN
            elif (min(abs(east), abs(north)), max(abs(east), abs(north))) in in_range:
                colour = theme.TINTS["reach"]
            x, y, half = centre[0] + east * step, centre[1] - north * step, step // 2 - 1
            canvas.fill((x - half, y - half, x + half + 1, y + half + 1), colour, 3)
            if (east, north) in hit and not isinstance(hero.attack.power, int):
                power = str(hero.attack.power_at(abs(east) + abs(north)))
                canvas.write(power, (x, y), step * 3 // 5, align="centre", paper=colour)
    canvas.put(canvas.sprites.portrait(hero, side, step, theme.GRID), centre)
    if ahead is not None:
        ranks = coordinates(ahead)[1] - coordinates(home)[1]
        aim = centre[0] + offset(home, ahead)[0] * step, centre[1] - ranks * step
        canvas.dot(aim, step // 5, WHITE)


def draw_gallery(sprites: Sprites, heroes: Sequence[tuple[Hero, str]]) -> Canvas:
    """Every hero with its name and its two tokens, four to a row."""
    width, height, rows = 250, 232, -(-len(heroes) // 4)
    canvas = Canvas.blank(sprites, 4 * width + 2 * MARGIN, rows * height + 2 * MARGIN)
    for number, (hero, name) in enumerate(heroes):
        row, column = divmod(number, 4)
        left, top = MARGIN + column * width, MARGIN + row * height
        middle, room = left + width // 2, width - 20
        canvas.fill((left + 4, top + 4, left + width - 4, top + height - 4), PANEL, 14)
        canvas.put(sprites.portrait(hero, "south", 148, PANEL), (middle - 36, top + 82))
        for index, side in enumerate(SIDES):
            token = sprites.token(hero, side, SIZES[0][0], "ready")
            canvas.put(token, (middle + 78, top + 48 + 68 * index))
        fits = sprites.typeface.text(36).getlength(name) <= room
        lines = [name] if fits else name.rsplit(" ", 1)
        for index, line in enumerate(lines):
            at = middle, top + 190 + 34 * index - 17 * (len(lines) - 1)
            size = 36 if fits else 30
            canvas.write(line, at, size, align="centre", paper=PANEL, width=room, smallest=24)
    return canvas


def draw_emoji(sprites: Sprites, hero: Hero, side: Side) -> bytes:
    """The one picture that is not in the palette: it must blend with any of Discord's themes."""
    picture = Image.new("RGBA", (_EMOJI, _EMOJI))
    figure = sprites.figures.draw(hero, side, _EMOJI)
    picture.alpha_composite(sprites.base(side, _EMOJI - 8), (4, 4))
    picture.alpha_composite(figure, (0, (_EMOJI - figure.height) // 2))
    if hero.portrait:
        picture = portraits.framed(hero.portrait, side, _EMOJI) or picture
    buffer = io.BytesIO()
    picture.save(buffer, "PNG")
    return buffer.getvalue()
