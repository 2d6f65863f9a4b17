"""Pictures that teach: a hero's card, and the legend of the board's signs."""

from collections.abc import Mapping, Sequence
from typing import Final

from engine import TILES, Game, Roster, Unit
from engine.board import Tile, coordinates, distance, offset
from engine.game import fresh_unit
from engine.roster import HOSTILE, Hero
from engine.targeting import aims_from, area
from render import theme
from render.canvas import Canvas, Point
from render.pieces import draw_signs, draw_token
from render.sprites import CELL, Sprites
from render.theme import GOLD, GREEN, INK, MUTED, RED, WHITE

_WIDTH: Final = 900
_ROW: Final = 58
_DIAGRAM: Final = 400
_COLUMN: Final = 520

LEGEND: Final = (
    *("south", "north", "facing", "hp", "rest", "dim", "focus", "hold", "paralyse", "poison"),
    *("armour", "barrier", "move", "blow", "aid", "block", "damage", "healing", "death"),
    *("reach", "target", "threat"),
)
"""The signs that the legend explains, in order."""


def draw_card(
    sprites: Sprites, unit: Unit, signs: Sequence[str], title: str, rows: Sequence[tuple[str, str]]
) -> Canvas:
    """The unit as the board shows it, a table of its figures, and a diagram of its attack."""
    height = 150 + max(len(rows) * _ROW, _DIAGRAM if unit.hero.attack else 0) + 24
    canvas = Canvas.blank(sprites, _WIDTH, height)
    _draw_unit(canvas, (76, 76), unit, signs)
    canvas.write(title, (144, 74), 58, width=_WIDTH - 170)
    for index, (label, value) in enumerate(rows):
        y = 150 + index * _ROW + _ROW // 2
        used = canvas.write(value, (_WIDTH - _DIAGRAM - 56, y), 40, align="right", width=240)
        canvas.write(label, (32, y), 36, ink=MUTED, width=_WIDTH - _DIAGRAM - 100 - used)
    if unit.hero.attack:
        _draw_diagram(canvas, (_WIDTH - 28 - _DIAGRAM // 2, 150 + _DIAGRAM // 2), unit.hero)
    return canvas


def _draw_diagram(canvas: Canvas, centre: Point, hero: Hero) -> None:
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
                colour = RED if hero.attack.effect in HOSTILE else GREEN
            elif (min(abs(east), abs(north)), max(abs(east), abs(north))) in in_range:
                colour = theme.TINTS["reach"]
            x, y, half = centre[0] + east * step, centre[1] - north * step, step // 2 - 1
            canvas.fill((x - half, y - half, x + half, y + half), colour)
            if (east, north) in hit and not isinstance(hero.attack.power, int):
                power = str(hero.attack.power_at(abs(east) + abs(north)))
                canvas.write(power, (x, y), step * 3 // 5, align="centre", paper=colour)
    canvas.dot(centre, step * 2 // 5, WHITE)
    canvas.dot(centre, step * 2 // 5 - 3, theme.SIDE["south"])
    if ahead is not None:
        ranks = coordinates(ahead)[1] - coordinates(home)[1]
        aim = centre[0] + offset(home, ahead)[0] * step, centre[1] - ranks * step
        canvas.dot(aim, step // 5, WHITE)


def draw_legend(sprites: Sprites, captions: Mapping[str, str]) -> Canvas:
    """Every sign in `LEGEND`, with a caption of one or two lines."""
    canvas, centres = _columns(sprites, len(LEGEND))
    for sign, (x, y) in zip(LEGEND, centres, strict=True):
        _draw_sample(canvas, (x, y), sign)
        lines = captions[sign].split("\n")
        for number, line in enumerate(lines):
            at = x + 60, y + number * 44 - (len(lines) - 1) * 22
            canvas.write(line, at, 35, ink=MUTED if number else WHITE, width=_COLUMN - 116)
    return canvas


def draw_gallery(sprites: Sprites, heroes: Sequence[tuple[Hero, str]]) -> Canvas:
    """Every hero's icon, with its name."""
    canvas, centres = _columns(sprites, len(heroes))
    for (hero, name), (x, y) in zip(heroes, centres, strict=True):
        canvas.put(sprites.token("south", hero.icon, False), (x, y))
        canvas.write(name, (x + 56, y), 40, width=_COLUMN - 112)
    return canvas


def _columns(sprites: Sprites, count: int) -> tuple[Canvas, list[Point]]:
    row = CELL + 10
    canvas = Canvas.blank(sprites, 2 * _COLUMN + 32, (count + 1) // 2 * row + 32)
    return canvas, [(68 + n % 2 * _COLUMN, 64 + n // 2 * row) for n in range(count)]


def _draw_sample(canvas: Canvas, centre: Point, sign: str) -> None:
    sprites, (x, y) = canvas.sprites, centre
    tint = {"death": "blow", "move": "trail"}.get(sign, sign)
    ground = theme.TINTS.get(tint, theme.GROUNDS[0])
    canvas.put(sprites.ground("", ground, sign == "threat"), centre)
    match sign:
        case "south" | "north":
            canvas.put(sprites.token(sign, "", False), centre)
        case "facing":
            canvas.put(sprites.token("south", "", False), centre)
            canvas.put(sprites.wedge("E"), centre)
        case "hp":
            canvas.put(sprites.plate("50", INK, WHITE), centre)
        case "rest":
            canvas.put(sprites.plate("2", GOLD, INK, True), centre)
        case "barrier":
            canvas.put(sprites.ground("", theme.BARRIER), centre)
            canvas.put(sprites.token("south", "", False), centre)
        case "hold":
            ends = (x - 27, y + 27), (x + 27, y - 27)
            canvas.cord([ends[0], (x + 27, y + 27), ends[1]], theme.SIGNS["poison"][1], 7)
            canvas.put(sprites.badge("focus"), ends[0])
            canvas.put(sprites.badge("poison"), ends[1])
        case "dim":
            canvas.put(sprites.token("north", "", True), centre)
        case "move" | "blow" | "aid":
            canvas.arrow([(x - 34, y), (x + 38, y)], theme.ARROWS.get(sign, GOLD))
        case "damage":
            canvas.put(sprites.plate("-17", RED, WHITE), centre)
        case "healing":
            canvas.put(sprites.plate("+12", GREEN, WHITE), centre)
        case "death":
            canvas.put(sprites.icon("close-thick", 56, WHITE), centre)
        case _ if sign in theme.SIGNS:
            canvas.put(sprites.badge(sign), centre)


def _draw_unit(canvas: Canvas, centre: Point, unit: Unit, signs: Sequence[str]) -> None:
    canvas.put(canvas.sprites.ground("", theme.GROUNDS[0]), centre)
    draw_token(canvas, centre, unit, signs)
    draw_signs(canvas, centre, unit, signs)
