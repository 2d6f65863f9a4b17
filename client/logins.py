"""Discord's limits on logins, which discord.py does not share between processes or restarts."""

import asyncio
import logging
from typing import Final

import discord
import yarl
from discord.ext import commands

from arena.cluster.service import LOGIN_SECONDS, Cluster
from arena.store.refusals import StoreFailed
from client.errors import SEND_FAILURES
from client.internals import wait_before_relogins

log = logging.getLogger(__name__)

_SPARE_LOGINS: Final = 10


class QueuedLogins(commands.AutoShardedBot):
    """A shard waits for its turn to log in before it opens its socket.

    discord.py's own hook runs with the socket open, and a long wait there is cut off and repeated.
    """

    cluster: Cluster

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        await self._wait_to_log_in(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)
        wait_before_relogins(self.shards[shard_id], lambda: self._wait_to_log_in(shard_id))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not self.cluster.shared:
            await super().before_identify_hook(shard_id, initial=initial)

    async def _wait_to_log_in(self, shard: int) -> None:
        """Discord resets the token if the day's logins run out, as in a loop of restarts."""
        try:
            limits = await self.fetch_session_start_limits()
            if limits.remaining <= _SPARE_LOGINS and limits.reset_after:
                log.warning("the day's logins are nearly used up, so shard %d waits", shard)
                await asyncio.sleep(limits.reset_after / 1000)
            if self.cluster.shared:
                await asyncio.sleep(
                    await self.cluster.reserve_login(shard % limits.max_concurrency)
                )
        except (StoreFailed, discord.GatewayNotFound, *SEND_FAILURES):
            await asyncio.sleep(LOGIN_SECONDS)
