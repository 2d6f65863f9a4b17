"""The empty board: the wood, the field and its coordinates. Also a tile in another colour."""

from typing import Final

from engine.board import FILES, SIZE, STEPS, shifted, tile_name
from engine.maps import WHOLE_BOARD, Map
from render import svg, theme
from render.canvas import Canvas
from render.layout import CELL, Box, Layout, Point
from render.sprites import TURNS, Sprite, Sprites
from render.theme import GRID, INK, MUTED, PANEL, WHITE, Colour

_THICKETS: Final = 5
"""`art/wood.svg` has this many drawings for a missing tile."""
_TILE_SIGNS: Final = {"safe": "safe", "hurt": "hurt", "deadly": "deadly", "exit": "flag"}


def empty_board(sprites: Sprites, layout: Layout) -> Canvas:
    canvas = _blank(sprites, layout)
    _draw_grass(canvas, layout, layout.map)
    if layout.map == WHOLE_BOARD:
        left, top, right, _ = layout.wood
        wood = svg.rasterise(svg.shipped("wood"), right - left)
        canvas.paste(sprites.in_palette(wood, PANEL), (left, top))
    else:
        _draw_thickets(canvas, layout, layout.map)
        _draw_watchers(canvas, layout)
    _write_coordinates(canvas, layout)
    return canvas


def whole_ground(sprites: Sprites, game_map: Map, flipped: bool) -> Canvas:
    """The map, and the wood as far as the whole board goes. Close-ups are cut from it."""
    layout = Layout(WHOLE_BOARD, (), flipped)
    canvas = _blank(sprites, layout)
    _draw_grass(canvas, layout, game_map)
    _draw_thickets(canvas, layout, game_map)
    return canvas


def empty_close_up(ground: Canvas, layout: Layout) -> Canvas:
    """The ground goes on past the field, until it is `framed`."""
    whole = Layout(WHOLE_BOARD, (), layout.flipped)
    left, top = (a - b for a, b in zip(whole.centre(0), layout.centre(0), strict=True))
    box = left, top, left + layout.width, top + layout.height
    canvas = Canvas(ground.sprites, ground.image.crop(box))
    _draw_watchers(canvas, layout)
    return canvas


def framed(close_up: Canvas, layout: Layout) -> Canvas:
    """The field alone, with the rim and the coordinates round it."""
    canvas = _blank(close_up.sprites, layout)
    canvas.image.paste(close_up.image.crop(layout.field), layout.field)
    _write_coordinates(canvas, layout)
    return canvas


def _blank(sprites: Sprites, layout: Layout) -> Canvas:
    canvas = Canvas.blank(sprites, layout.width, layout.height)
    canvas.fill(layout.wood, PANEL, layout.scaled(14))
    return canvas


def _draw_grass(canvas: Canvas, layout: Layout, game_map: Map) -> None:
    for tile in game_map:
        draw_tile(canvas, layout.centre(tile), theme.GROUNDS[tile % 2], tile_name(tile))


def _write_coordinates(canvas: Canvas, layout: Layout) -> None:
    scaled = layout.scaled
    for file in layout.files:
        at = layout.centre(file)[0], layout.field[3] + scaled(20)
        canvas.write(FILES[file], at, scaled(36), align="centre", ink=MUTED, paper=PANEL)
    for rank in layout.ranks:
        at = layout.field[0] - scaled(19), layout.centre(rank * SIZE)[1]
        canvas.write(str(rank + 1), at, scaled(32), align="centre", ink=MUTED, paper=PANEL)


def _draw_thickets(canvas: Canvas, layout: Layout, game_map: Map) -> None:
    """Trees stand on each missing tile, and thorns creep over the edges of the others."""
    for tile in filter(layout.shows, range(SIZE * SIZE)):
        centre = layout.centre(tile)
        if tile not in game_map:
            # The step keeps neighbours, in a rank or in a file, from looking the same.
            name = f"thicket{(tile + tile // SIZE * 2) % _THICKETS}"
            canvas.put(canvas.sprites.composed(_scenery, name, 0), centre)
            continue
        for direction, step in STEPS.items():
            beyond = shifted(tile, *step)
            if beyond is None or beyond not in game_map:
                name, turn = f"edge{tile % 3}", TURNS[layout.as_seen(direction) or direction]
                canvas.put(canvas.sprites.composed(_scenery, name, turn), centre)


def _draw_watchers(canvas: Canvas, layout: Layout) -> None:
    """A tree keeps watch in each corner of the picture that is not a tile."""
    files, ranks = layout.files, layout.ranks
    for tile in {
        rank * SIZE + file for rank in (ranks[0], ranks[-1]) for file in (files[0], files[-1])
    }:
        if tile not in layout.map:
            x, y = centre = layout.centre(tile)
            corner = (x - layout.field[0] > CELL) + 2 * (y - layout.field[1] > CELL)
            canvas.fill(box_of(centre), PANEL)
            canvas.put(canvas.sprites.composed(_scenery, f"watcher{corner}", 0), centre)


def _scenery(sprites: Sprites, name: str, turn: int) -> Sprite:
    """One of the parts that `art/wood.svg` defines for a single tile."""
    parts = svg.shipped("wood").partition("</defs>")[0].replace("0 0 972 974", "0 0 84 84")
    drawing = svg.rasterise(f'{parts}</defs><use href="#{name}"/></svg>', CELL)
    return sprites.in_palette(drawing.rotate(turn), PANEL)


def box_of(centre: Point, inset: int = 0) -> Box:
    half = CELL // 2 - inset
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def draw_tile(canvas: Canvas, centre: Point, colour: Colour, label: str = "") -> None:
    canvas.fill(box_of(centre), GRID)
    canvas.fill(box_of(centre, 1), colour, 5)
    if label:
        canvas.write(label, centre, 30, align="centre", ink=_label_ink(colour), paper=colour)


def draw_tinted(canvas: Canvas, centre: Point, tint: str, label: str = "") -> None:
    canvas.put(canvas.sprites.composed(_tinted, tint, label), centre)


def draw_taken(canvas: Canvas, centre: Point, tint: str | None = None) -> None:
    """The ground under a unit."""
    canvas.put(canvas.sprites.composed(_taken, tint), centre)


def _taken(sprites: Sprites, tint: str | None) -> Sprite:
    canvas, centre = Canvas.clear(sprites), (CELL // 2, CELL // 2)
    bright = theme.TINTS[tint] if tint else theme.GROUNDS[0]
    canvas.fill(box_of(centre), theme.blend(bright, WHITE, 0.7 if tint == "target" else 0.45))
    # White arrows and gold badges would be lost on the lighter tints.
    dark = theme.blend(bright, INK, 0.5 if tint == "hurt" else 0.25) if bright[1] > 100 else bright
    canvas.fill(box_of(centre, 2), dark if tint else theme.TAKEN, 4)
    return Sprite(canvas.image)


def _tinted(sprites: Sprites, tint: str, label: str) -> Sprite:
    """Red and green grounds look alike to many eyes, so tints also differ by a frame or a sign."""
    canvas, colour = Canvas.clear(sprites), theme.TINTS[tint]
    x, y = centre = CELL // 2, CELL // 2
    if label and tint in _TILE_SIGNS:
        draw_tile(canvas, centre, colour)
        canvas.write(label, (x, y + 23), 30, align="centre", ink=_label_ink(colour), paper=colour)
        canvas.put(sprites.sign(_TILE_SIGNS[tint], 38, ground=colour), (x, y - 15))
    else:
        draw_tile(canvas, centre, colour, label)
    if tint in ("blow", "aid"):
        canvas.frame(box_of(centre, 1), theme.ARROWS[tint], 3)
    elif tint == "target":
        canvas.frame(box_of(centre, 1), WHITE, 3)
    return Sprite(canvas.image)


def _label_ink(ground: Colour) -> Colour:
    if ground in theme.GROUNDS:
        return theme.blend(ground, WHITE, 0.3)
    return theme.blend(ground, INK, 0.75) if ground[1] > 150 else theme.blend(ground, WHITE, 0.7)
