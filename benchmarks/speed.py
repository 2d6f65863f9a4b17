"""The picture, the engine and a whole command, beside what chess bots use."""

import io
import random
import time
import zlib

from PIL import Image

from benchmarks import engine_speed
from benchmarks.chess_pictures import Sprites, from_svg, mid_game_boards
from benchmarks.measuring import ms, report, side_by_side
from engine import EndTurn, apply, new_game, tile_name
from render.layout import WIDTH
from render.renderer import Renderer
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from tools.harness.playing import begin, mover, quick_turn
from tools.harness.simulator import Club
from ui.i18n import Languages
from ui.views.scenes import scene_of

FRAMES = 60
PILLOW_AT_ITS_FASTEST = {"compress_level": 1, "compress_type": zlib.Z_RLE}
ARMIES = [ROSTER.armies[name] for name in ("classic", "coven", "warband")]


def mid_game_scenes(count):
    chance, words = random.Random(0), Languages(ROSTER_PATH.with_name("locales"))["en"]
    scenes = []
    while len(scenes) < count:
        names = {side: (f"Player {chance.random():.6}", "") for side in ("south", "north")}
        game = new_game(ROSTER, *chance.sample(ARMIES, 2), "south")
        while not game.outcome and game.number <= 40:
            before, events = game, []
            for action in [EndTurn()] if game.must_wait() else quick_turn(game, chance):
                if not game.outcome and game.number == before.number:
                    game, happened = apply(game, action, lambda *_: chance.randint(1, 100))
                    events += happened
            if game.number > 10:
                scenes.append(scene_of(words, names, game, before, events))
    return scenes[:count]


async def pictures():
    """The caches are warm from other matches, as in a running bot; no timed frame is repeated."""
    renderer, scenes = Renderer(), mid_game_scenes(5 * FRAMES)
    for scene in scenes[FRAMES:]:
        renderer.render(scene)
    files = [Renderer().render(scene) for scene in scenes[:FRAMES]]
    finished = [Image.open(io.BytesIO(file)).copy() for file in files]
    boards, sprites = mid_game_boards(FRAMES), Sprites(WIDTH)
    ours, floor, pasted, svg = await side_by_side(
        FRAMES,
        lambda number: renderer.render(scenes[number]),
        lambda number: finished[number].save(io.BytesIO(), "PNG", **PILLOW_AT_ITS_FASTEST),
        lambda number: sprites.draw(boards[number]),
        lambda number: from_svg(boards[number], WIDTH),
    )
    size = f"{finished[0].width}×{finished[0].height} px"
    return [
        against("chess picture from cached sprites ÷ board", pasted, ours, 5),
        against("chess picture from SVG ÷ board", svg, ours, 12),
        report("board ÷ Pillow only encoding it", f"{ms(ours)}, {ms(floor)}", ours / floor, 2.5),
        report("largest board, KB", size, max(map(len, files)) / 1000, 130),
    ]


def against(what, peer, ours, target):
    return report(what, f"{ms(peer)}, {ms(ours)}", peer / ours, target, at_least=True)


async def command(folder):
    """`/move` with a facing, from the event to the reply. The simulator's work is counted too."""
    club, chance, boards = await Club(folder).start(), random.Random(0), mid_game_boards(FRAMES)
    ours = peer = 0
    try:
        await begin(club)
        for number in range(-20, FRAMES):
            match = await club.match()
            if not match.running or match.game.number > 28:
                club.channel = club.guild.create_text_channel(f"games{number}")
                await begin(club)
                match = await club.match()
            player, turn = await mover(club), [None]
            while not hasattr(turn[0], "to"):
                turn = quick_turn(match.game, chance)
            options = {"unit": tile_name(turn[0].unit), "to": tile_name(turn[0].to), "face": "N"}
            began = time.process_time()
            reply = await player.slash(club.channel, "move", **options)
            middle = time.process_time()
            assert reply.response.attachments and not reply.ephemeral
            if number >= 0:
                from_svg(boards[number], WIDTH)
                ours, peer = ours + middle - began, peer + time.process_time() - middle
    finally:
        await club.stop()
    return [
        against("chess picture from SVG ÷ turn-ending command", peer / FRAMES, ours / FRAMES, 4)
    ]


async def run(folder):
    return [*await pictures(), *await engine_speed.run(), *await command(folder)]
