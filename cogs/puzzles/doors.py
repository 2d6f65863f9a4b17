"""What `/play` shows of puzzles."""

from typing import Final

from arena.puzzles.service import PuzzleService
from client.context import Context
from client.feature import Door, Waiting
from cogs.puzzles.routes import DailyPuzzle

PUZZLE: Final = Door("button-door-puzzle", DailyPuzzle(), 40)


async def waiting_puzzle(ctx: Context) -> list[Waiting]:
    """Only for someone who has a streak to lose."""
    puzzles = ctx.services[PuzzleService]
    progress = await puzzles.progress(ctx.player.id, puzzles.of_day(puzzles.today).number)
    if not (progress.counts and progress.streak.length):
        return []
    return [Waiting(ctx.words("play-puzzle", count=progress.streak.length))]
