"""`/puzzle`: the day's puzzle and more, played privately on the panel of a real turn."""

import asyncio
from collections.abc import Sequence
from functools import partial

from ai.plan import Step
from arena.matches.model import Version
from arena.matches.refusals import Outdated
from arena.puzzles.service import PuzzleService
from client.bot import Blightwood
from client.cog import command, component
from client.context import Context
from client.practice import PracticeCog, question_of
from client.sharing import check_may_write, released_on_failure
from client.single_flight import single_flight
from cogs.puzzles.routes import AnotherPuzzle, DailyPuzzle, ShareScore, ShowSolution
from cogs.puzzles.views import posts as puzzle_posts
from cogs.puzzles.views.puzzle import PuzzleView
from ui import refusals
from ui.message import Message
from ui.refusals import AlreadyShared, ShareFailed
from ui.routes.turns import Practice


class Puzzles(PracticeCog):
    kind = "puzzle"

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._puzzles = self.services[PuzzleService]
        # Proving a win in two can take half a second, so each user has one proof at a time.
        self._proving: set[int] = set()

    @command
    async def puzzle(self, ctx: Context) -> None:
        await self.daily(ctx, DailyPuzzle())

    @component
    async def daily(self, ctx: Context, route: DailyPuzzle) -> None:
        number = self._puzzles.of_day(self._puzzles.today).number
        await ctx.replace_private(await self.question(ctx, Practice("puzzle", number)))

    @component
    async def another(self, ctx: Context, route: AnotherPuzzle) -> None:
        progress = await self._puzzles.another(ctx.player.id, route.grade, route.after)
        await ctx.replace_private(question_of(ctx, PuzzleView(ctx.words, progress)))

    @component
    async def show_solution(self, ctx: Context, route: ShowSolution) -> None:
        puzzles, user = self._puzzles, ctx.player.id
        progress = await puzzles.progress(user, route.number)
        if progress.counts and not (route.sure and route.version == progress.attempt.version):
            await ctx.replace_private(PuzzleView(ctx.words, progress).ask_to_give_up())
            return
        with single_flight(self._proving, user, refusals.Busy):
            view = PuzzleView(ctx.words, await puzzles.give_up(user, progress))
            message = await asyncio.to_thread(view.solution)
        await ctx.replace_private(message)

    @component
    async def share(self, ctx: Context, route: ShareScore) -> None:
        """The claim is stored first, so that no second press or restart posts it again."""
        puzzles, user = self._puzzles, ctx.player.id
        check_may_write(ctx)
        puzzle = (await puzzles.progress(user, route.number)).puzzle
        score = await puzzles.claim_share(user, puzzle.number, ctx.place)
        if score is None:
            raise AlreadyShared
        release = partial(puzzles.release_share, user, puzzle.number, ctx.place)
        async with released_on_failure(release):
            post = puzzle_posts.shared_score(ctx.public_words, ctx.player.name, puzzle, score)
            if not await self.bot.sender.try_deliver(ctx.place, post, f"share {ctx.id}", ctx):
                raise ShareFailed

    async def view(self, ctx: Context, practice: Practice) -> PuzzleView:
        progress = await self._puzzles.progress(ctx.player.id, practice.number)
        return PuzzleView(ctx.words, progress)

    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        puzzles, user = self._puzzles, ctx.player.id
        progress = await puzzles.progress(user, practice.number)
        if progress.attempt.version != version:
            raise Outdated
        with single_flight(self._proving, user, refusals.Busy):
            progress, verdict = await puzzles.try_turn(user, progress, turn)
        return PuzzleView(ctx.words, progress).answer(verdict)
