"""Tells the other processes on the database that this one is alive."""

import asyncio
import contextlib
import logging

from discord.ext import tasks

from arena.cluster.service import BEAT_SECONDS
from arena.store.refusals import StoreFailed
from client.cog import Cog

log = logging.getLogger(__name__)


class Heartbeat(Cog):
    """It does not wait for Discord, since many shards take minutes to log in."""

    async def cog_load(self) -> None:
        if self.services.cluster.shared:
            self.loop.start()

    async def cog_unload(self) -> None:
        self.loop.cancel()
        with contextlib.suppress(StoreFailed):
            await self.services.cluster.leave()

    @tasks.loop(seconds=BEAT_SECONDS)
    async def loop(self) -> None:
        # Any error that got out would stop the loop for good.
        try:
            if not await self.services.cluster.beat():
                log.error("another process has taken over these shards, so this one stops")
                self._closing = asyncio.create_task(self.bot.close())
        except StoreFailed:
            pass  # The scheduler reports it.
        except Exception:
            log.exception("a heartbeat failed")
