"""What a match does by itself: its boards, reminders and time-outs, and the computer's turns."""

import asyncio
from typing import Any

from arena.jobs import Due
from arena.match import Match
from arena.match_jobs import ComputerTurn, MatchJob, PostBoard, Remind, TimeOut, next_job
from arena.refusals import Outdated, StoreFailed
from client.bot import Blightwood
from client.cog import Cog, job
from ui.views import board


class MatchJobs(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._thinking: set[asyncio.Task[Any]] = set()

    async def cog_unload(self) -> None:
        # A search is not worth waiting for: the turn is played again after the restart.
        for task in self._thinking:
            task.cancel()

    @job
    async def post_board(self, job: PostBoard) -> Due | None:
        return await self.poster.post(job)

    @job
    async def remind(self, job: Remind) -> Due | None:
        match = await self.poster.match_for(job)
        if match is None:
            return None
        due, destination = self._next(match, job), match.destination_in(job.channel)
        if destination and due and isinstance(due.job, TimeOut) and due.at > self.services.now():
            words = await self.services.words_at(destination)
            await self.bot.sender.say(job.channel, board.reminder(words, match, due.at))
        return due

    @job
    async def time_out(self, job: TimeOut) -> Due | None:
        match = await self.poster.match_for(job)
        if match is None:
            return None
        due = self._next(match, job)
        if due and isinstance(due.job, TimeOut) and due.at <= self.services.now():
            reachable = await self.bot.connectivity.can_be_reached(due.server)
            try:
                match = await self.services.clocks.time_out(match.id, reachable=reachable)
            except StoreFailed:
                # The player could not have acted either.
                self.bot.connectivity.store_failed(match.mover.id)
                raise
            await self.poster.deliver(match)
        return self._next(match, job)

    @job
    async def play_computers_turn(self, job: ComputerTurn) -> Due | None:
        match, task = await self.poster.match_for(job), asyncio.current_task()
        if match is None or task is None:
            return None
        due = self._next(match, job)
        if not (due and isinstance(due.job, ComputerTurn)):
            return due
        self._thinking.add(task)
        try:
            match = await self.services.computer.play_turn(match)
        except Outdated:
            return due  # Someone has ended the match meanwhile.
        finally:
            self._thinking.discard(task)
        await self.poster.deliver(match)
        return self._next(match, job)

    def _next(self, match: Match, job: MatchJob) -> Due | None:
        return next_job(match, job.channel, self.services.now())
