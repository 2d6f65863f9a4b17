"""A player's strip above or below the board: side, name, a note, and the army's strength."""

from engine.board import Side
from render import theme
from render.canvas import Canvas
from render.layout import BANNER, HEIGHT, MARGIN, WIDTH, Box
from render.scene import Scene
from render.theme import GOLD, INK, MUTED, PANEL, WHITE


def draw_banner(canvas: Canvas, scene: Scene, side: Side) -> None:
    banner, full = scene.banners[side], scene.full_strength.get(side)
    top = MARGIN if (side == "north") != scene.flipped else HEIGHT - MARGIN - BANNER
    left, right = MARGIN + 80, WIDTH - MARGIN - 16
    middle = top + (25 if full else BANNER // 2)
    paper, ink, faint = (GOLD, INK, INK) if banner.lit else (PANEL, WHITE, MUTED)
    canvas.fill((MARGIN, top, WIDTH - MARGIN, top + BANNER), paper, 14)
    canvas.put(canvas.sprites.sign(side, 52, ground=paper), (MARGIN + 40, top + BANNER // 2))
    used = canvas.write(
        banner.note, (right, middle), 36, align="right", ink=faint, paper=paper, width=640
    )
    name = canvas.sprites.typeface.drawable(banner.name, banner.fallback)
    canvas.write(name, (left, middle), 40, ink=ink, paper=paper, width=right - left - used - 20)
    if full:
        units = scene.game.units.values()
        hp = sum(unit.hp for unit in units if unit.side == side and not unit.hero.summoned)
        draw_strength(canvas, (left, top + 48, right, top + 66), side, hp / full)


def draw_strength(canvas: Canvas, box: Box, side: Side, share: float) -> None:
    left, top, right, bottom = box
    end = left + 3 + round((right - left - 6) * min(1, share))
    canvas.fill(box, INK, 6)
    canvas.fill((left + 3, top + 3, end, bottom - 3), theme.SIDE[side])
    canvas.fill((left + 3, top + 3, end, top + 7), theme.blend(theme.SIDE[side], WHITE, 0.45))
