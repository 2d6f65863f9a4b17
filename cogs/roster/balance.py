"""**Test balance**: games in the background, and a private message that shows how far they are."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

from discord.ext import tasks

from arena.rosters.balance import BalanceTest, at_lowest_priority, play_for
from arena.rosters.refusals import TooManyBalanceTests
from client.bot import Blightwood
from client.cog import component
from client.context import Context
from client.errors import SEND_FAILURES, describe
from cogs.roster.base import RosterCog
from cogs.roster.drafts import check_manager
from cogs.roster.model import Proposal, heroes_to_try
from cogs.roster.routes import MeasureDraft, StopMeasuring
from cogs.roster.views import balance as view
from ui.message import Message
from workers import WorkerFailed, Workers

log = logging.getLogger(__name__)

SECONDS: Final = 150
"""With the last slice and the picture, a test ends within three minutes."""
_SLICE_SECONDS: Final = 2
_LONGEST_ROUND: Final = 8
_WORKER_SECONDS: Final = 20
_SHOWN_EVERY: Final = 6
_MOST_TESTS: Final = 3


@dataclass
class _Run:
    ctx: Context
    proposal: Proposal
    test: BalanceTest
    until: float
    shown_at: float
    message: int | None = None


class BalanceTests(RosterCog):
    """All tests take turns in one process of the lowest priority, and none plays under load.

    A test lives in memory. After a restart, the button on its message offers to begin again.
    """

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._runs: dict[tuple[int, int], _Run] = {}
        self._worker: Workers[Callable[[], BalanceTest], BalanceTest] | None = None

    async def cog_unload(self) -> None:
        self._loop.cancel()
        self._close_worker()

    @component
    async def measure(self, ctx: Context, route: MeasureDraft) -> None:
        check_manager(ctx)
        key, proposal = (ctx.place.server, ctx.player.id), await self._proposal(ctx)
        if proposal is None:
            return
        earlier, old, new = self._runs.get(key), proposal.old, proposal.new
        if earlier and earlier.proposal.fingerprint == proposal.fingerprint:
            await ctx.reply_private(ctx.words("roster-balance.under-way"))
            return
        if not earlier and len(self._runs) >= _MOST_TESTS:
            raise TooManyBalanceTests
        test, now = BalanceTest.begin(old, new, heroes_to_try(old, new)), self.services.now()
        run = self._runs[key] = _Run(ctx, proposal, test, now + SECONDS, now)
        if not self._loop.is_running():
            self._loop.start()
        run.message = await ctx.reply_private(view.progress(ctx.words, test, run.until))
        if earlier:
            await self._show(earlier, Message(earlier.ctx.words("roster-balance.superseded")))

    @component
    async def stop(self, ctx: Context, route: StopMeasuring) -> None:
        check_manager(ctx)
        run = self._runs.pop((ctx.place.server, ctx.player.id), None)
        if run is None:
            await ctx.reply_private(view.over(ctx.words))
        else:
            await ctx.replace_private(view.result(ctx.words, run.proposal, run.test))

    @tasks.loop(seconds=_SLICE_SECONDS)
    async def _loop(self) -> None:
        if self._loop.current_loop == 0:
            return
        try:
            await self._play_slice()
            await self._report()
        except Exception:
            # Any error that got out would stop the loop for everyone.
            log.exception("a balance test failed")
            runs, self._runs = self._runs, {}
            for run in runs.values():
                await self._show(run, view.over(run.ctx.words))
        if not self._runs:
            self._close_worker()

    async def _play_slice(self) -> None:
        if not self._runs or self.bot.load.gives_up("reviews"):
            return
        key, run = next(iter(self._runs.items()))
        self._runs[key] = self._runs.pop(key)
        self._worker = self._worker or Workers(at_lowest_priority, seconds=_WORKER_SECONDS)
        try:
            work = partial(play_for, run.test, _SLICE_SECONDS, _LONGEST_ROUND)
            run.test = await self._worker.run(work)
        except WorkerFailed as failure:
            log.warning("a balance test's process %s", failure)

    async def _report(self) -> None:
        for key, run in list(self._runs.items()):
            words, now = run.ctx.words, self.services.now()
            if self._runs.get(key) is not run:
                continue
            if run.test.progress >= 1 or now >= run.until:
                del self._runs[key]
                await self._show(run, view.result(words, run.proposal, run.test))
            elif now >= run.shown_at + _SHOWN_EVERY:
                run.shown_at = now
                await self._show(run, view.progress(words, run.test, run.until))

    async def _show(self, run: _Run, message: Message) -> None:
        try:
            if run.message:
                await self.bot.sender.edit(run.ctx.place, run.message, message)
        except SEND_FAILURES as error:
            log.warning("interaction %d: no update: %s", run.ctx.id, describe(error))

    def _close_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None
