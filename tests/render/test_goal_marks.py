"""A mission's goal on the board, and the picture of the campaign."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from engine import TILES
from engine.goals import MissionGoal
from render import theme
from render.campaign import CampaignMap, ChapterBand, Stop
from render.layout import CELL, MARGIN, Layout
from render.marks import marked_tiles
from render.pictures import LEGEND, Legend
from render.renderer import Renderer
from render.scene import Scene
from tests.render.looking import opened
from tools.harness.diagrams import diagram

GAME = diagram("e f\n8 . mage\n4 Mage Knight")
RENDERER = Renderer()


def drawn(picture):
    return Image.open(io.BytesIO(RENDERER(picture))).convert("RGB")


@pytest.mark.parametrize(
    ("field", "name"), [("targets", "f8"), ("wards", "e4"), ("runner", "f4"), ("exits", "c6")]
)
def test_a_goal_marks_its_tile_and_no_other_and_a_close_up_keeps_it(field, name):
    at = TILES[name]
    goal = MissionGoal("south", 5, **{field: at if field == "runner" else (at,)})
    scene = Scene(replace(GAME, goal=goal))
    x, y = Layout(GAME.map, (), False).centre(at)
    half = CELL // 2
    changed = ImageChops.difference(drawn(scene), drawn(Scene(GAME))).getbbox()
    assert changed == (x - half, y - half, x + half, y + half)
    assert marked_tiles(scene) == {at}


def test_each_star_and_the_trophy_show_on_the_way():
    def way(stars, *, trophy=False):
        stops = [Stop(stars, 3), Stop(0, 3, current=True), Stop(0, 3)]
        return drawn(CampaignMap([ChapterBand("Edge", "day", stops, "1/9", trophy)])).tobytes()

    assert len({*map(way, range(4)), way(3, trophy=True)}) == 5


@pytest.mark.parametrize("sign", theme.GOAL_FRAMES)
def test_the_legend_shows_each_goal_sign_in_its_frame(renderer, sign):
    legend = opened(renderer.render(Legend(dict.fromkeys(LEGEND, "")))).convert("RGB")
    row, column = divmod(LEGEND.index(sign), 2)
    left, top = MARGIN + column * (legend.width // 2 - MARGIN), MARGIN + row * (CELL + 8) + 4
    assert legend.getpixel((left, top + CELL // 2)) == theme.GOAL_FRAMES[sign]
