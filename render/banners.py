"""A player's strip above or below the board: side, name, a note, and the army's strength."""

from collections.abc import Sequence

from engine.board import Side
from render import theme
from render.canvas import Canvas
from render.layout import BANNER, Box, Layout
from render.scene import Scene
from render.sprites import Sprite, Sprites
from render.theme import GOLD, INK, MUTED, PANEL, WHITE, Colour


def draw_banner(canvas: Canvas, layout: Layout, scene: Scene, side: Side) -> None:
    banner, full, scaled = scene.banners[side], scene.full_strength.get(side), layout.scaled
    margin, height = layout.margin, scaled(BANNER)
    top = margin if (side == "north") != scene.flipped else layout.height - margin - height
    left, right = margin + scaled(80), layout.width - margin - scaled(16)
    middle = top + (scaled(25) if full else height // 2)
    paper, ink, faint = (GOLD, INK, INK) if banner.lit else (PANEL, WHITE, MUTED)
    strip = canvas.sprites.composed(_strip, side, layout.width - 2 * margin, height, paper)
    canvas.paste(strip, (margin, top))
    room = right - left - scaled(236)
    used = canvas.write(
        banner.note, (right, middle), scaled(36), align="right", ink=faint, paper=paper, width=room
    )
    name = canvas.sprites.typeface.drawable(banner.name, banner.fallback)
    room = right - left - used - scaled(20)
    canvas.write(name, (left, middle), scaled(40), ink=ink, paper=paper, width=room)
    if full:
        units = scene.game.units.values()
        hp = sum(unit.hp for unit in units if unit.side == side and not unit.hero.summoned)
        draw_strength(canvas, (left, top + scaled(48), right, top + scaled(66)), side, hp / full)


def _strip(sprites: Sprites, side: Side, width: int, height: int, paper: Colour) -> Sprite:
    canvas = Canvas.blank(sprites, width, height)
    canvas.fill((0, 0, width, height), paper, 14 * height // BANNER)
    sign = sprites.sign(side, 52 * height // BANNER, ground=paper)
    canvas.put(sign, (40 * height // BANNER, height // 2))
    return Sprite(canvas.image)


def draw_goal(canvas: Canvas, layout: Layout, parts: Sequence[tuple[str, str]]) -> None:
    """The top strip of a mission: signs and their words, centred, and shrunk if they are long."""
    margin, height, sign = layout.margin, layout.scaled(BANNER), layout.scaled(54)
    canvas.fill((margin, margin, layout.width - margin, margin + height), PANEL, layout.scaled(14))
    for size in range(layout.scaled(46), 10, -2):
        font = canvas.sprites.typeface.text(size)
        widths = [sign + 6 + (round(font.getlength(text)) + 14 if text else 0) for _, text in parts]
        if sum(widths) <= layout.width - 2 * margin - 8:
            break
    left, middle = (layout.width - sum(widths)) // 2 + 6, margin + height // 2
    for (name, text), width in zip(parts, widths, strict=True):
        canvas.put(canvas.sprites.sign(name, sign, ground=PANEL), (left + sign // 2, middle))
        if text:
            canvas.write(text, (left + sign + 6, middle), size, paper=PANEL)
        left += width


def draw_strength(canvas: Canvas, box: Box, side: Side, share: float) -> None:
    left, top, right, bottom = box
    end = left + 3 + round((right - left - 6) * min(1, share))
    canvas.paste(canvas.sprites.composed(_trough, right - left, bottom - top), (left, top))
    canvas.fill((left + 3, top + 3, end, bottom - 3), theme.SIDE[side])
    canvas.fill((left + 3, top + 3, end, top + 7), theme.blend(theme.SIDE[side], WHITE, 0.45))


def _trough(sprites: Sprites, width: int, height: int) -> Sprite:
    canvas = Canvas.clear(sprites, width, height)
    canvas.fill((0, 0, width, height), INK, 6)
    return canvas.as_sprite()
