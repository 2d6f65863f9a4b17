"""What a match does by itself: its boards, reminders and time-outs, and the computer's turns."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

from arena.jobs.model import Due
from arena.matches.jobs import (
    ComputerTurn,
    ConsiderNotice,
    MatchJob,
    PostBoard,
    Relocate,
    Remind,
    TimeOut,
    next_job,
)
from arena.matches.model import NO_SERVER, Destination, Match, Place
from arena.matches.pace import HOUR, MINUTE
from arena.matches.refusals import MatchDamaged, NoMatch, NotStranded, Outdated
from arena.notices.service import NoticeService
from arena.reviews.fair_play import FairPlay
from arena.store.refusals import StoreFailed
from client.bot import Blightwood
from client.cog import Cog, job
from client.errors import SEND_FAILURES, failure_of
from cogs.turn.poster import BoardPoster
from cogs.turn.private import PrivateMatches
from cogs.turn.views import board
from engine.board import ENEMY, Side
from ui.i18n import Translator
from ui.message import Message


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
        return await self.services[BoardPoster].post(job)

    @job
    async def consider_notice(self, job: ConsiderNotice) -> Due | None:
        match = await self.services[BoardPoster].match_for(job)
        due = self._next(match, job) if match else None
        if not (match and due and isinstance(due.job, ConsiderNotice)):
            return due
        await self.services[NoticeService].turn_came(match, job.channel, match.game.turn)
        # As of when this was due, so that being late skips no reminder.
        return next_job(await self.services.matches.get(match.id), job.channel, due.at)

    @job
    async def remind(self, job: Remind) -> Due | None:
        match = await self.services[BoardPoster].match_for(job)
        if match is None:
            return None
        due, destination = self._next(match, job), match.destination_in(job.channel)
        if destination and due and isinstance(due.job, TimeOut) and due.at > self.services.now():
            words = await self.services.words_at(destination)
            reminder, key = board.reminder(words, match, due.at), f"remind:{destination.message}"
            await self.bot.sender.try_deliver(destination.place, reminder, key)
        return due

    @job
    async def time_out(self, job: TimeOut) -> Due | None:
        match = await self.services[BoardPoster].match_for(job)
        if match is None:
            return None
        due = self._next(match, job)
        if due and isinstance(due.job, TimeOut) and due.at <= self.services.now():
            if self.bot.load.owes_answer(match.mover.id, match.id, asked_by=due.at):
                return Due(job, self.services.now() + 1, due.server)
            reachable = await self.bot.connectivity.could_play(match)
            try:
                match = await self.services.clocks.time_out(match.id, reachable=reachable)
            except StoreFailed:
                # The player could not have acted either.
                if home := match.home_of(match.game.turn):
                    self.bot.connectivity.store_failed(match.mover.id, home.place.channel)
                raise
            await self.services[BoardPoster].deliver(match)
        return self._next(match, job)

    @job
    async def play_computers_turn(self, job: ComputerTurn) -> Due | None:
        match, task = await self.services[BoardPoster].match_for(job), asyncio.current_task()
        if match is None or task is None:
            return None
        due = self._next(match, job)
        if not (due and isinstance(due.job, ComputerTurn)):
            return due
        if await self.services[FairPlay].copies_running_match(match, [match.game]):
            if match.private:
                await self.services[PrivateMatches].say_why_waiting(match, "computer-waits")
            else:
                what = f"copy-{match.version}"
                await self._say_once(match, "south", what, lambda words, _: words("computer-waits"))
            return Due(job, self.services.now() + MINUTE, due.server)
        self._thinking.add(task)
        hurried = self.bot.load.gives_up("depth")
        try:
            match = await self.services.computer.play_turn(match, hurried=hurried)
        except (Outdated, NoMatch):
            return due  # Someone has ended or erased the match meanwhile.
        finally:
            self._thinking.discard(task)
        if match.private:
            await self.services[PrivateMatches].show_reply(match)
        await self.services[BoardPoster].deliver(match)
        return self._next(match, job)

    @job
    async def relocate(self, job: Relocate) -> Due | None:
        try:
            match = await self.services.matches.get(job.match)
        except (NoMatch, MatchDamaged):
            return None
        if not match.is_stranded(job.side):
            return None
        if await self._move_to_dm(match, job.side):
            # If the DM refuses the board, that brings this job back.
            return None
        late = match.game.turn == job.side and self.services.now() >= match.forfeit_time
        if late and await self.bot.connectivity.could_play(match):
            match = await self.services.boards.give_up_on(match.id, job.side)
        elif late:
            await self.services.clocks.give_back([match.id], HOUR, outage=True)
            match = await self.services.matches.get(match.id)
        if not match.running:
            await self.services[BoardPoster].deliver(match)
            return None
        if match.game.turn == job.side and match.deadline is None:
            what = f"wait-{match.game.number}-{match.forfeit_time:.0f}"
            await self._say_once(match, ENEMY[job.side], what, board.out_of_reach)
        # Each turn moves the time of the forfeit, so this looks again when a turn may have ended.
        again = min(match.deadline or match.forfeit_time, match.forfeit_time)
        return Due(job, max(again, self.services.now() + MINUTE), NO_SERVER)

    async def _move_to_dm(self, match: Match, side: Side) -> bool:
        """False if the player's DM has been tried before, or cannot be opened."""
        own = [each for each in match.destinations if each.has(side)]
        if any(each.place.is_dm for each in own):
            return False
        try:
            channel = await self.bot.sender.open_dm(match.players[side].id)
        except SEND_FAILURES as error:
            if failure_of(error) == "temporary":
                raise
            return False
        language = (await self.services.words_at(own[-1])).code
        dm = Destination(Place(NO_SERVER, channel), language=language, exclusive=False)
        with contextlib.suppress(NotStranded):
            await self.services[BoardPoster].deliver(
                await self.services.boards.move(match.id, side, dm)
            )
        return True

    async def _say_once(
        self, match: Match, side: Side, what: str, text: Callable[[Translator, Match], str]
    ) -> None:
        """Tell a side why its opponent does not move."""
        home = match.home_of(side)
        if home is None or home.trouble:
            return
        if await self.services.matches.claim_share(match.id, home.place, what):
            note = Message(text(await self.services.words_at(home), match))
            await self.bot.sender.try_deliver(home.place, note, f"{match.id}:{what}")

    def _next(self, match: Match, job: MatchJob) -> Due | None:
        return next_job(match, job.channel, self.services.now())
