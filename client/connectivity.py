"""Whether players could reach the bot, which decides whether their clocks may run out."""

import logging
import time
from typing import Final

import discord

from arena.jobs.model import Shards
from client.probes import Probes
from client.services import Services

log = logging.getLogger(__name__)

_SHORT_BREAK: Final = 10
_PAUSE_SECONDS: Final = 30
_HEARTBEAT_SECONDS: Final = 45


class Connectivity:
    """All of this is about one process's own connections, and a restart renews every clock."""

    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._client = client
        self._now = services.now
        self._clocks = services.clocks
        self._cluster = services.cluster
        self._shards = services.cluster.shards
        self.probes = Probes(client, services.now)
        self._down_since: dict[int, float] = {}
        self._heard_at: dict[int, float] = {}
        self._down_servers: set[int] = set()
        # These count as down until their matches have had their time back.
        self._shards_back: set[int] = set()
        self._servers_back: set[int] = set()
        self._failed_users: set[int] = set()
        self._stalled_since: float | None = None
        self._last_tick: tuple[float, float] | None = None

    @property
    def shards_up(self) -> Shards:
        own = self._client.shard_ids or range(self._shard_count)
        ids = (shard for shard in own if shard not in self._down_since)
        return Shards(self._shard_count, tuple(ids))

    @property
    def all_shards_up(self) -> bool:
        return not self._down_since

    def shard_lost(self, shard: int) -> None:
        """A connection that missed a heartbeat has been dead since it was last heard from."""
        now = self._now()
        heard = self._heard_at.get(shard, now)
        self._down_since.setdefault(shard, heard if now - heard > _HEARTBEAT_SECONDS else now)
        self._shards_back.discard(shard)

    def shard_regained(self, shard: int) -> None:
        if shard in self._down_since:
            self._shards_back.add(shard)

    def server_lost(self, server: int) -> None:
        self._down_servers.add(server)
        self._servers_back.discard(server)

    def server_regained(self, server: int) -> None:
        if server in self._down_servers:
            self._servers_back.add(server)

    def store_failed(self, user: int) -> None:
        """The user could not be served. That is written down as soon as the store works again."""
        self._failed_users.add(user)

    def stalled(self, since: float) -> None:
        """Nobody could be served from then on. The next tick that works gives that time back."""
        if self._stalled_since is None:
            self._stalled_since = since

    def server_is_down(self, server: int) -> bool:
        guild = self._client.get_guild(server)
        if guild and guild.unavailable:
            self.server_lost(server)
        return server in self._down_servers

    async def can_be_reached(self, *servers: int) -> bool:
        """Of another process's server, all that is known is whether that process lives."""
        for server in filter(self._shards.has, servers):
            shard = Shards(self._shard_count).shard_of(server)
            answers = await self.probes.answers(shard)
            if not answers or shard in self._down_since or self.server_is_down(server):
                return False
        return self._stalled_since is None and not any(map(self._cluster.orphans.has, servers))

    async def give_time_back(self) -> None:
        """Call it at each tick, before any deadline is looked at."""
        if self._was_paused():
            log.info("the host was paused: every match gets a new clock")
            await self._clocks.renew_on_shards(self._shards)
        elif self._stalled_since is not None:
            await self._make_up(self._shards, self._now() - self._stalled_since)
        self._stalled_since = None
        for shard in self.shards_up.ids:
            self._heard_at[shard] = self._now() - self.probes.silence(shard)
        for shard in list(self._shards_back):
            await self._make_up_for_shard(shard)
        for server in list(self._servers_back):
            await self._clocks.renew_on_server(server)
            if server in self._servers_back:
                self._servers_back.remove(server)
                self._down_servers.remove(server)
        for user in list(self._failed_users):
            await self._clocks.excuse_failed_store(user)
            self._failed_users.discard(user)

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1

    async def _make_up(self, shards: Shards, away: float) -> None:
        # Discord asks for a reconnection now and then, and that is not worth a new board.
        if away <= _SHORT_BREAK:
            await self._clocks.extend_on_shards(shards, away)
        else:
            log.info("shards %s are back after %d s: their matches get new clocks", shards, away)
            await self._clocks.renew_on_shards(shards)

    async def _make_up_for_shard(self, shard: int) -> None:
        away = self._now() - self._down_since[shard]
        await self._make_up(Shards(self._shard_count, (shard,)), away)
        if shard in self._shards_back:
            self._shards_back.remove(shard)
            del self._down_since[shard]
            self._heard_at[shard] = self._now()

    def _was_paused(self) -> bool:
        """Whether the host slept, or its machine was frozen, since the last tick.

        The host's own clock must agree with the bot's, which a simulator can put ahead.
        """
        last, self._last_tick = self._last_tick, (self._now(), time.time())
        return bool(last and min(self._now() - last[0], time.time() - last[1]) > _PAUSE_SECONDS)
