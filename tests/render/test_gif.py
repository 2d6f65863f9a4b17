import random

from PIL import ImageChops, ImageSequence

from engine import apply, new_game
from render.board import Boards
from render.gif import encode_gif
from render.pictures import Animation
from render.scene import Banner, Scene
from render.sprites import Sprites
from tests.render.looking import draw, opened, tile_of
from tools.harness.diagrams import ROSTER, all_blocks, diagram, record
from tools.harness.playing import eager_action

BANNERS = {"south": Banner("Ann", note="won", lit=True), "north": Banner("Bob", note="turn 9")}


def frames_of(data):
    for frame in ImageSequence.Iterator(opened(data)):
        # Images are equal only if their `info` is.
        image = frame.convert("RGB")
        image.info.clear()
        yield image, frame.info["duration"]


def test_a_unit_walks_and_its_blow_flies(renderer):
    before = diagram("f\n9 hurler\n3 Mage")
    after, events = record(before, "f3-f6 f6xf9 end")
    animation = Animation(
        [(Scene(before), 1500), (Scene(after, BANNERS, before, events), 4000)], motion=True
    )
    first, *motion, last = frames_of(renderer.render(animation))
    assert first == (draw(renderer, before), 1500)
    assert last == (draw(renderer, after, banners=BANNERS, before=before, events=events), 4000)
    assert all(length < 500 for _, length in motion)

    def first_change(tile):
        bare = tile_of(first[0], tile)
        return next(n for n, (frame, _) in enumerate(motion) if tile_of(frame, tile) != bare)

    assert first_change("f4") < first_change("f6") < first_change("f8") < first_change("f9")


def test_a_film_gives_up_frames_to_keep_to_its_size_and_still_ends_on_the_result(renderer):
    chance, scenes = random.Random(0), []
    game = new_game(ROSTER, ROSTER.armies["classic"], ROSTER.armies["classic"], "south")
    while len(scenes) < 30:
        before, events = game, []
        while game.number == before.number:
            game, happened = apply(game, eager_action(game, chance), all_blocks)
            events += happened
        scenes.append((Scene(game, BANNERS, before, events), 1100))
    boards, counts = Boards(Sprites()), []
    for limit in (600_000, 1_000_000):
        data = encode_gif(boards, Animation(scenes, motion=True), limit)
        animation = opened(data)
        animation.seek(animation.n_frames - 1)
        ending = opened(renderer.render(scenes[-1][0])).convert("RGB")
        assert not ImageChops.difference(animation.convert("RGB"), ending).getbbox()
        assert len(data) <= limit
        counts.append(animation.n_frames)
    assert counts[0] < len(scenes) < counts[1]
