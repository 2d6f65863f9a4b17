"""The way through the wood: a band for each chapter, and a stop on the path for each mission."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from msgspec import Struct
from PIL import Image, ImageDraw

from engine.board import Side
from engine.roster import Hero
from render import png, svg, theme
from render.layout import Point
from render.lights import LIGHTS, Light
from render.sprites import Look, Sprite, Sprites
from render.theme import GOLD, INK, MUTED, WHITE, Colour, blend

_WIDTH: Final = 840
_BAND: Final = 250
_SHORT_BAND: Final = 214
"""For a chapter that gives no stars."""
_EDGE: Final = 78
_RADIUS: Final = 31
_STAR: Final = 32
_TOKEN: Final = 88
_ROAD: Final = (226, 196, 140)


class Stop(Struct, frozen=True):
    """A mission, with `stars` of `most`. With `most` 0, a star only says that it was won."""

    stars: int
    most: int
    current: bool = False
    boss: Hero | None = None


class ChapterBand(Struct, frozen=True):
    name: str
    light: Light
    stops: Sequence[Stop]
    score: str = ""
    trophy: bool = False

    @property
    def height(self) -> int:
        return _BAND if self.score else _SHORT_BAND


class CampaignMap(Struct, frozen=True):
    """The first chapter is at the bottom. `leader` stands on the current stop."""

    chapters: Sequence[ChapterBand]
    leader: Hero | None = None


def draw_campaign(sprites: Sprites, campaign: CampaignMap) -> bytes:
    """Its four lights do not fit the shared palette, so it is drawn in RGB."""
    plan = tuple((band.light, band.height, len(band.stops)) for band in campaign.chapters)
    image = sprites.composed(_scenery, plan).image.copy()
    stops = [(n, stop) for band in campaign.chapters for n, stop in enumerate(band.stops, 1)]
    points = _points(plan)
    walked = max((n for n, (_, it) in enumerate(stops) if it.stars or it.current), default=0)
    shapes = [_road(points[: walked + 1], _ROAD, 13)]
    shapes += [_stop(stop, at) for (_, stop), at in zip(stops, points, strict=True)]
    image.alpha_composite(_rasterised("".join(shapes), image.height))
    for (number, stop), at in zip(stops, points, strict=True):
        _label(sprites, image, number, stop, at, campaign.leader)
    for index, (band, top) in enumerate(zip(campaign.chapters, _tops(plan), strict=True)):
        _heading(sprites, image, band, top, eastward=index % 2 == 0)
    return png.encode(image.convert("RGB"))


Plan = tuple[tuple[Light, int, int], ...]
"""Each chapter's light, height and number of stops."""


def _tops(plan: Plan) -> list[int]:
    return [sum(height for _, height, _ in plan[n + 1 :]) for n in range(len(plan))]


def _points(plan: Plan) -> list[Point]:
    """The path winds, and turns back at the end of each chapter."""
    points = []
    for index, ((_, _, count), top) in enumerate(zip(plan, _tops(plan), strict=True)):
        for n in range(count):
            x = _EDGE + (_WIDTH - 2 * _EDGE) * n // max(1, count - 1)
            points.append((_WIDTH - x if index % 2 else x, top + (122 if (count - n) % 2 else 160)))
    return points


def _scenery(sprites: Sprites, plan: Plan) -> Sprite:
    """All that is the same for every player."""
    tops, points = _tops(plan), _points(plan)
    bands = [_band(light, top, height) for (light, height, _), top in zip(plan, tops, strict=True)]
    defs = "".join(
        svg.shipped(name).partition("<defs>")[2].partition("</defs>")[0]
        for name in ("wood", "campaign")
    )
    road = _road(points, INK, 23, 0.55) + _road(points, blend(_ROAD, INK, 0.45), 5, dashed=True)
    drawing = f"<defs>{defs}</defs>{''.join(reversed(bands))}{road}"
    return Sprite(_rasterised(drawing, tops[0] + plan[0][1]))


def _band(light: Light, top: int, height: int) -> str:
    """The light's sky and landmarks from `art/campaign.svg`, with two rows of trees between."""
    grass, floor, pines, _ = LIGHTS[light]
    chance = random.Random(light)

    def trees(y: int, step: int, colour: Colour, scale: float) -> Iterator[str]:
        for x in range(0, _WIDTH + step, step):
            shape = (
                "snag" if chance.random() < {"dusk": 0.35, "night": 0.55}.get(light, 0) else "pine"
            )
            place = f"translate({x + chance.randint(-9, 9)} {y + chance.randint(-5, 5)})"
            size = scale * chance.uniform(0.75, 1.15)
            paint = f'color="{_hex(colour)}"'
            yield f'<use href="#{shape}" transform="{place} scale({size:.2f})" {paint}/>'

    ground = _hex(blend(grass, floor, 0.2))
    parts = [
        f'<use href="#{light}-sky"/>',
        *trees(108, 26, blend(pines, floor, 0.2), 0.8),
        f'<path d="M0 96q140-14 280 0t280 0 280 0V{height}H0z" fill="{ground}"/>',
        f'<use href="#{light}-ground"/>',
        *trees(height + 14, 34, floor, 0.55),
    ]
    return f'<svg y="{top}" width="{_WIDTH}" height="{height}">{"".join(parts)}</svg>'


def _road(
    points: Sequence[Point], colour: Colour, width: int, opacity: float = 1, *, dashed: bool = False
) -> str:
    path = f"M{points[0][0]} {points[0][1]}"
    for (x0, y0), (x1, y1) in pairwise(points):
        # Between chapters the path swings out toward the picture's edge.
        out = x0 + (78 if x0 > _WIDTH // 2 else -78)
        bend = out if x0 == x1 else (x0 + x1) // 2
        path += f"C{bend} {y0} {bend} {y1} {x1} {y1}"
    dashes = ' stroke-dasharray="2 13"' if dashed else ""
    paint = f'stroke="{_hex(colour)}" stroke-width="{width}" opacity="{opacity}"'
    return f'<path d="{path}" fill="none" stroke-linecap="round" {paint}{dashes}/>'


def _stop(stop: Stop, at: Point) -> str:
    def disc(radius: int, colour: Colour, opacity: float = 1) -> str:
        paint = f'fill="{_hex(colour)}" opacity="{opacity}"'
        return f'<circle cx="{at[0]}" cy="{at[1]}" r="{radius}" {paint}/>'

    if stop.current:
        # A boss is on a square, whose corners would hide a smaller ring.
        ring = 66 if stop.boss else 51
        return disc(ring + 10, WHITE, 0.3) + disc(ring + 3, INK) + disc(ring, GOLD)
    rim, face = (
        (WHITE, theme.SIDE["south"]) if stop.stars else (blend(MUTED, INK, 0.5), theme.PAPER)
    )
    return (
        ""
        if stop.boss
        else disc(_RADIUS + 4, INK) + disc(_RADIUS + 1, rim) + disc(_RADIUS - 3, face)
    )


def _label(
    sprites: Sprites, image: Image.Image, number: int, stop: Stop, at: Point, leader: Hero | None
) -> None:
    x, y = at
    if stop.boss:
        _put(image, _token(sprites, stop.boss, "north", "fallen" if stop.stars else "ready"), at)
    elif stop.current and leader:
        _put(image, _token(sprites, leader, "south"), at)
    else:
        ink = WHITE if stop.stars else MUTED
        ImageDraw.Draw(image).text((x, y - 1), str(number), ink, sprites.typeface.text(42), "mm")
    for n in range(stop.most if stop.stars else 0):
        middle = n - (stop.most - 1) / 2
        place = (
            x + round(middle * (_STAR - 3)),
            y + (58 if stop.boss else 50) - round(abs(middle) * 7),
        )
        _put(
            image,
            sprites.drawing("signs/best" if n < stop.stars else "signs/no-star", _STAR),
            place,
        )


def _heading(
    sprites: Sprites, image: Image.Image, band: ChapterBand, top: int, *, eastward: bool
) -> None:
    """The chapter's name and score, on the side where the path does not leave the band."""
    pen, font = ImageDraw.Draw(image), sprites.typeface.text(38)
    name = sprites.typeface.fit(sprites.typeface.drawable(band.name), 38, _WIDTH // 2 + 40)
    name_width = round(font.getlength(name))
    score_width = round(font.getlength(band.score)) + 56 if band.score else 0
    width = name_width + score_width + 60 * band.trophy + 36
    left, middle = 16 if eastward else _WIDTH - 16 - width, top + 40
    pen.rounded_rectangle((left, middle - 28, left + width, middle + 28), 14, INK)
    pen.text((left + 18, middle - 1), name, WHITE, font, "lm")
    left += name_width + 18
    if band.score:
        _put(image, sprites.drawing("signs/best", _STAR), (left + 34, middle))
        pen.text((left + 56, middle - 1), band.score, GOLD, font, "lm")
    if band.trophy:
        _put(image, sprites.drawing("heroes/trophy", 60), (left + score_width + 38, middle))


def _token(sprites: Sprites, hero: Hero, side: Side, look: Look = "ready") -> Image.Image:
    sprite = sprites.token(hero, side, _TOKEN, look)
    image = sprite.image.convert("RGBA")
    image.putalpha(sprite.mask or 255)
    return image


def _put(image: Image.Image, layer: Image.Image, centre: Point) -> None:
    image.alpha_composite(layer, (centre[0] - layer.width // 2, centre[1] - layer.height // 2))


def _rasterised(shapes: str, height: int) -> Image.Image:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}">'
    return svg.rasterise(f"{head}{shapes}</svg>", _WIDTH)


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
