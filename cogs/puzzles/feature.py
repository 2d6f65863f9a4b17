"""What puzzles add to the bot."""

from arena.accounts.store.servers import ServerStore
from arena.jobs.store import JobStore
from arena.puzzles.posts import PuzzlePostService
from arena.puzzles.service import PuzzleService
from arena.puzzles.store import PuzzleStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.puzzles.cog import Puzzles
from cogs.puzzles.doors import PUZZLE, waiting_puzzle
from cogs.puzzles.posts import PuzzlePosts, post_setting
from puzzles import load_puzzles


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    store = PuzzleStore(db)
    puzzles = PuzzleService(store, load_puzzles(), now)
    posts = PuzzlePostService(store, JobStore(db), ServerStore(db), now)
    return Feature(
        [Puzzles, PuzzlePosts],
        [puzzles, posts],
        forget_user=store.erase_user,
        erase_server=store.erase_server,
        settings=[post_setting],
        doors=[PUZZLE],
        waiting=waiting_puzzle,
        help=["commands-puzzles.learn"],
    )
