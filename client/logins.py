"""Discord's limits on logins, which discord.py does not share between processes."""

import asyncio
import logging
from typing import Final

import discord

from arena.cluster.service import Cluster
from arena.store.refusals import StoreFailed

log = logging.getLogger(__name__)

_SPARE_LOGINS: Final = 10
_RETRY_SECONDS: Final = 5


async def wait_to_log_in(client: discord.AutoShardedClient, cluster: Cluster, shard: int) -> None:
    """Discord counts the day's logins of all processes, and resets the token if they run out."""
    limits = await client.fetch_session_start_limits()
    if limits.remaining <= _SPARE_LOGINS and limits.reset_after:
        log.warning("the day's logins are nearly used up, so shard %d waits for more", shard)
        await asyncio.sleep(limits.reset_after / 1000)
    try:
        await asyncio.sleep(await cluster.reserve_login(shard % limits.max_concurrency))
    except StoreFailed:
        await asyncio.sleep(_RETRY_SECONDS)
