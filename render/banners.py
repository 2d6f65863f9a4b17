"""A player's strip above or below the board: side, name, a note, and the army's strength."""

from engine.board import Side
from render import theme
from render.canvas import Canvas
from render.layout import BANNER, Box, Layout
from render.scene import Scene
from render.theme import GOLD, INK, MUTED, PANEL, WHITE


def draw_banner(canvas: Canvas, layout: Layout, scene: Scene, side: Side) -> None:
    banner, full, scaled = scene.banners[side], scene.full_strength.get(side), layout.scaled
    margin, height = layout.margin, scaled(BANNER)
    top = margin if (side == "north") != scene.flipped else layout.height - margin - height
    left, right = margin + scaled(80), layout.width - margin - scaled(16)
    middle = top + (scaled(25) if full else height // 2)
    paper, ink, faint = (GOLD, INK, INK) if banner.lit else (PANEL, WHITE, MUTED)
    canvas.fill((margin, top, layout.width - margin, top + height), paper, scaled(14))
    sign = canvas.sprites.sign(side, scaled(52), ground=paper)
    canvas.put(sign, (margin + scaled(40), top + height // 2))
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


def draw_strength(canvas: Canvas, box: Box, side: Side, share: float) -> None:
    left, top, right, bottom = box
    end = left + 3 + round((right - left - 6) * min(1, share))
    canvas.fill(box, INK, 6)
    canvas.fill((left + 3, top + 3, end, bottom - 3), theme.SIDE[side])
    canvas.fill((left + 3, top + 3, end, top + 7), theme.blend(theme.SIDE[side], WHITE, 0.45))
