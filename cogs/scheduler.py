"""The task loop: time-outs, owed boards, reminders, the computer's turns, lapses and erasure."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, Final

from discord.ext import tasks

from arena.challenge import Challenge
from arena.match import Match
from arena.pace import REMINDER_LEAD
from arena.refusals import MatchDamaged, NoMatch, Outdated, StoreFailed
from arena.turns import on_last_chance
from client.bot import Blightwood
from client.cog import Cog
from ui.message import Message
from ui.text import countdown
from ui.views.challenge import closed

log = logging.getLogger(__name__)

TICK_SECONDS: Final = 2
# Each errand costs one of the 50 requests a second that Discord allows the whole bot.
_MATCHES_PER_TICK: Final = 44
_LAPSES_PER_TICK: Final = 4
# With this many people waiting for an answer, errands slow to a trickle.
_CROWDED: Final = 8
_MATCHES_WHEN_CROWDED: Final = 4


class Scheduler(Cog):
    """The loop only starts errands. It never waits for one, so no channel can hold up another."""

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._now = bot.services.now
        self._busy: set[int] = set()
        self._thinking: set[asyncio.Task[Any]] = set()
        self._connectivity = bot.connectivity
        # Nothing is due before this moment, unless the store's count of commits moves on.
        self._calm = (-1, 0.0)

    async def cog_load(self) -> None:
        self.loop.start()

    async def cog_unload(self) -> None:
        self.loop.cancel()
        # A thought is not worth waiting for: the turn is played again after the restart.
        for task in self._thinking:
            task.cancel()

    @tasks.loop(seconds=TICK_SECONDS)
    async def loop(self) -> None:
        # Any error that got out would stop the loop for good.
        try:
            await self.tick()
        except StoreFailed as failure:
            log.warning("the clock could not use the store: %s", failure.cause)
        except Exception:
            log.exception("a tick of the clock failed")

    @loop.before_loop
    async def _wait_for_discord(self) -> None:
        await self.bot.wait_until_ready()

    async def tick(self) -> None:
        now, shards = self._now(), self.bot.shard_count or 1
        await self._connectivity.give_time_back(shards)
        commits, until = self._calm
        if commits == self.store.commits and now < until:
            return
        self._calm = self.store.commits, await self.store.next_due()
        if now < self._calm[1]:
            return
        most = (
            _MATCHES_PER_TICK if self.bot.dispatcher.waiting < _CROWDED else _MATCHES_WHEN_CROWDED
        )
        due = await self.store.postings.due(
            now, len(self._busy) + most, shards, self._connectivity.down_since
        )
        for match_id in [match for match in due if match not in self._busy][:most]:
            self._attend_soon(match_id)
        for challenge in await self.store.challenges.remove_lapsed(now, _LAPSES_PER_TICK):
            self._spawn(self._mark_lapsed(challenge))
        await self.store.erasure.erase_departed(now)

    @Cog.listener()
    async def on_computer_to_play(self, match_id: int) -> None:
        self._attend_soon(match_id)

    def _attend_soon(self, match_id: int) -> None:
        if match_id not in self._busy and not self.bot.dispatcher.stopping:
            self._busy.add(match_id)
            self._spawn(self._attend(match_id))

    def _spawn(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self.bot.dispatcher.pending_tasks.add(task)
        task.add_done_callback(self.bot.dispatcher.pending_tasks.discard)

    async def _attend(self, match_id: int) -> None:
        match = None
        try:
            async with self.poster.slow_lane:
                match = await self.store.matches.get(match_id)
            if match.posting.deadline and match.posting.deadline <= self._now():
                reachable = await self._connectivity.answers()
                async with self.poster.slow_lane:
                    match = await self.services.matches.time_out(match_id, reachable=reachable)
            await self._remind(match)
            await self.poster.deliver(match)
            await self._let_computer_play(match)
        except (Outdated, NoMatch):
            pass  # Someone ended the match meanwhile, and posts its board.
        except MatchDamaged as damaged:
            if place := await self.poster.set_aside(match_id):
                words = await self.services.words_for(place.server)
                await self.poster.say(place.channel, Message(words.refusal(damaged)))
        except StoreFailed as failure:
            log.warning("match %d: the store failed: %s", match_id, failure.cause)
        except Exception:
            log.exception("match %d: the clock's errand failed", match_id)
            if match:
                await self.store.postings.retry_later(match, self._now())
        finally:
            self._busy.discard(match_id)

    async def _let_computer_play(self, match: Match) -> None:
        """It plays once its board is up, and again at once if the person has to wait."""
        task = asyncio.current_task()
        assert task
        while match.computer_to_play and not self.bot.dispatcher.stopping:
            match = await self.store.matches.get(match.id)
            if match.posting.owed or not match.computer_to_play:
                return
            self._thinking.add(task)
            try:
                match = await self.services.computer.play_turn(match)
            finally:
                self._thinking.discard(task)
            await self.poster.deliver(match)

    async def _remind(self, match: Match) -> None:
        due, deadline = match.posting.due, match.posting.deadline
        if not (due and deadline and due <= self._now() and due <= deadline - REMINDER_LEAD / 2):
            return
        await self.store.postings.reminded(match)
        words = await self.services.words_for(match.place.server)
        text = words("reminder", player=f"<@{match.mover.id}>", deadline=countdown(deadline))
        warning = f"\n{words('prompt-last-chance')}" * on_last_chance(match)
        await self.poster.say(match.place.channel, Message(text + warning, ping=[match.mover.id]))

    async def _mark_lapsed(self, challenge: Challenge) -> None:
        if challenge.message:
            note = closed(
                await self.services.words_for(challenge.place.server), challenge, "lapsed"
            )
            await self.poster.amend(challenge.place.channel, challenge.message, note)
