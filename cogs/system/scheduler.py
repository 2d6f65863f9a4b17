"""The one task loop. It starts whichever jobs are due, and knows none of their kinds."""

import logging
from typing import Final

from discord.ext import tasks

from arena.store.refusals import StoreFailed
from client.cog import Cog

log = logging.getLogger(__name__)

TICK_SECONDS: Final = 2
# A job costs about one of the 50 requests a second that Discord allows the whole bot.
_JOBS_PER_TICK: Final = 44
_JOBS_WHEN_CROWDED: Final = 4


class Scheduler(Cog):
    async def cog_load(self) -> None:
        self._ticked_at, shards = self.services.now(), self.services.cluster.shards
        if len(shards.ids) < shards.count:
            # While this process logs in, another can post its boards and so start their clocks.
            self.bot.connectivity.stalled(since=self._ticked_at)
        self.loop.start()

    async def cog_unload(self) -> None:
        self.loop.cancel()

    @tasks.loop(seconds=TICK_SECONDS)
    async def loop(self) -> None:
        # Any error that got out would stop the loop for good.
        try:
            await self.tick()
        except StoreFailed as failure:
            log.warning("the scheduler could not use the store: %s", failure.cause)
            self.bot.connectivity.stalled(since=self._ticked_at)
        except Exception:
            log.exception("a tick of the scheduler failed")
        self._ticked_at = self.services.now()

    @loop.before_loop
    async def _wait_for_discord(self) -> None:
        await self.bot.wait_until_ready()

    async def tick(self) -> None:
        await self.bot.connectivity.give_time_back()
        limit = _JOBS_WHEN_CROWDED if self.bot.load.gives_up("jobs") else _JOBS_PER_TICK
        cluster = self.services.cluster
        await self.bot.jobs.start_due(
            cluster.shards.share_of(limit), self.bot.connectivity.shards_up
        )
        if cluster.orphans.ids:
            limit = cluster.orphans.share_of(limit // cluster.size)
            await self.bot.jobs.take_over(limit, cluster.orphans)
