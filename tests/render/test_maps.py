"""A picture is cut to its map, or to a window on it."""

import random

import pytest
from msgspec.structs import replace

from engine import MAPS, TILES, Map, tile_name
from render import theme
from render.charts import Chart, Curve
from render.ground import box_of
from render.layout import CELL, Layout
from render.pictures import Animation, Comparison, ResultCard
from render.scene import Banner, Scene
from tests.render.looking import draw, opened, tile_of
from tools.harness.diagrams import diagram, record

GLADE = MAPS["glade"]
CHART = Chart("HP", [Curve("south", "Ann", [50, 33])])
WHOLE = diagram("d f\n8 . knight\n4 Mage Knight")
BANNERS = {"south": Banner("Ann", note="to move", lit=True), "north": Banner("Bob", note="turn 9")}


def middle(tile):
    """Without the edges, where thorns may grow."""
    return tile.crop((22, 22, CELL - 22, CELL - 22))


@pytest.mark.parametrize("flipped", [False, True])
def test_the_glades_tiles_are_46_px_on_a_phone_and_each_is_in_its_place(renderer, flipped):
    glade = draw(renderer, replace(WHOLE, map=GLADE), flipped=flipped)
    board = draw(renderer, WHOLE, flipped=flipped)
    assert round(CELL * 340 / glade.width) == 46
    for name in map(tile_name, GLADE):
        assert middle(tile_of(glade, name, flipped, GLADE)) == middle(tile_of(board, name, flipped))


@pytest.mark.parametrize("seed", range(8))
def test_on_any_map_a_tile_is_grass_exactly_if_it_exists(renderer, seed):
    chance = random.Random(seed)
    tiles = Map.of(chance.sample(sorted(TILES.values()), [1, 2, 5, 20, 50, 80, 100, 108][seed]))
    picture, layout = draw(renderer, replace(WHOLE, units={}, map=tiles)), Layout(tiles, (), False)
    assert all(map(layout.shows, tiles))
    for tile in filter(layout.shows, TILES.values()):
        colours = middle(tile_of(picture, tile_name(tile), on=tiles)).getcolors()
        assert (max(colours)[1] in theme.GROUNDS) == (tile in tiles)


def test_a_close_up_shows_nothing_of_what_is_outside_its_window(renderer):
    before = diagram("b c f\n7 . . knight\n5 Mage Knight .\n2 . Golem .")
    after, events = record(before, "c2-e4")
    marks = {"banners": BANNERS, "window": [TILES["e5"], TILES["j8"]]}
    busy = draw(renderer, after, before=before, events=events, **marks)
    empty = draw(renderer, replace(after, units={}), **marks)
    field = Layout(after.map, marks["window"], False).field
    assert busy.size < draw(renderer, after).size and busy.crop(field) != empty.crop(field)
    busy.paste(empty.crop(field), field)
    assert busy == empty


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("game_map", [WHOLE.map, GLADE])
def test_a_close_up_shows_each_tile_as_the_whole_picture_does(renderer, game_map, flipped):
    game, window = replace(WHOLE, map=game_map), [TILES["e4"], TILES["g6"]]
    layouts = [Layout(game_map, tiles, flipped) for tiles in (window, ())]
    pictures = [draw(renderer, game, window=tiles, flipped=flipped) for tiles in (window, ())]
    assert layouts[0].is_close_up
    for tile in ("e4", "f4", "e5", "g6"):
        near, far = (
            p.crop(box_of(at.centre(TILES[tile]))) for p, at in zip(pictures, layouts, strict=True)
        )
        assert near == far


def test_a_gif_is_cut_to_the_map_and_cards_keep_its_tiles_large(renderer):
    before = replace(WHOLE, map=GLADE)
    after, events = record(before, "f4-f7 f7xf8 end")
    scene = Scene(after, BANNERS, before, events)
    gif = opened(renderer.render(Animation([(Scene(before, BANNERS), 9), (scene, 9)], motion=True)))
    assert gif.size == draw(renderer, after).size and gif.n_frames > 2

    def grass_on_a_phone(picture):
        image = opened(renderer.render(picture)).convert("RGB")
        grass = sum(pixels for pixels, colour in image.getcolors() if colour in theme.GROUNDS)
        return grass * (300 / image.width) ** 2

    # A card leaves out the two empty ranks of seven, and shrinks no tile.
    least = grass_on_a_phone(scene) * 5 / 7
    assert grass_on_a_phone(ResultCard(scene, "", "", CHART)) > least
    assert grass_on_a_phone(Comparison(scene, "A", scene, "B")) > 2 * least
