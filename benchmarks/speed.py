"""The picture, the engine and a whole command, beside what chess bots use."""

import io
import random
import time

import cairosvg
import chess
import chess.svg
from PIL import Image

from benchmarks.measuring import ms, quick_turn, report, side_by_side
from engine import EndTurn, apply, legal_actions, new_game, tile_name
from render.board import WIDTH
from render.canvas import PNG_OPTIONS
from render.renderer import Renderer
from tests.diagrams import ROSTER, ROSTER_PATH
from tests.playing import begin, mover
from tests.simulator import Club
from ui.i18n import Languages
from ui.views.scenes import scene_of

FRAMES = 60
ARMIES = [ROSTER.armies[name] for name in ("classic", "coven", "warband")]


def chess_picture_maker():
    chance, board, boards = random.Random(0), chess.Board(), []
    while len(boards) < FRAMES:
        board.push(chance.choice(list(board.legal_moves)))
        if board.ply() > 10:
            boards.append(board.copy())
        if board.ply() > 40 or board.is_game_over():
            board = chess.Board()

    def draw(number):
        board = boards[number % FRAMES]
        return cairosvg.svg2png(chess.svg.render(board, lastmove=board.peek(), size=WIDTH).encode())

    return draw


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
    ours, floor, peer = await side_by_side(
        FRAMES,
        lambda number: renderer.render(scenes[number]),
        lambda number: finished[number].save(io.BytesIO(), "PNG", **PNG_OPTIONS),
        chess_picture_maker(),
    )
    size = f"{finished[0].width}×{finished[0].height} px"
    return [
        report("chess picture ÷ board", f"{ms(peer)}, {ms(ours)}", peer / ours, 12, at_least=True),
        report("board ÷ encoding alone", f"{ms(ours)}, {ms(floor)}", ours / floor, 2.5),
        report("largest board, KB", size, max(map(len, files)) / 1000, 120),
    ]


async def engine(actions=2000):
    """Games begin again after 80 plies or turns, so that both boards stay well filled."""

    def ours(seed):
        chance, game = random.Random(seed), None
        for _ in range(actions):
            if game is None or game.outcome or game.number > 80:
                game = new_game(ROSTER, chance.choice(ARMIES), chance.choice(ARMIES), "south")
            units = game.usable()
            listed = legal_actions(game, chance.choice(units).at) if units else []
            action = chance.choice(listed) if listed else EndTurn()
            game, _ = apply(game, action, lambda *_: chance.randint(1, 100))

    def peer(seed):
        chance, board = random.Random(seed), chess.Board()
        for _ in range(actions):
            if not (moves := list(board.legal_moves)) or board.ply() > 80:
                board = chess.Board()
                moves = list(board.legal_moves)
            board.push(chance.choice(moves))

    own, theirs = await side_by_side(15, ours, peer)
    rates = f"{actions / own:,.0f} and {actions / theirs:,.0f} a second"
    return [
        report("engine's actions ÷ python-chess's moves", rates, theirs / own, 0.5, at_least=True)
    ]


async def command(folder):
    """`/move` with a facing, from the event to the reply. The simulator's work is counted too."""
    club, chance, draw_chess = await Club(folder).start(), random.Random(0), chess_picture_maker()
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
                draw_chess(number)
                ours, peer = ours + middle - began, peer + time.process_time() - middle
    finally:
        await club.stop()
    figures = f"{ms(peer / FRAMES)}, {ms(ours / FRAMES)}"
    return [report("chess picture ÷ turn-ending command", figures, peer / ours, 4, at_least=True)]


async def run(folder):
    return [*await pictures(), *await engine(), *await command(folder)]
