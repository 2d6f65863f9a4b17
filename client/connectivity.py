"""Whether players could reach the bot, which decides whether their clocks may run out."""

import logging
import time
from typing import Final, Literal

import discord
from cachetools import LRUCache

from arena.jobs.model import Shards
from arena.matches.clocks import SHORT_BREAK
from arena.matches.model import Match
from client.internals import gateway_silence
from client.probes import Probes
from client.services import Services

log = logging.getLogger(__name__)

_PAUSE_SECONDS: Final = 30
_HEARTBEAT_SECONDS: Final = 45
# After a crash, a daily turn gets back up to this much more than it lost.
_NOTE_SECONDS: Final = 60

_Link = tuple[Literal["shard", "server"], int]


class Connectivity:
    """Measures each time that this process could not serve its players, and has it given back."""

    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._client = client
        self._now = services.now
        self._clocks = services.clocks
        self._notes = services.notes
        self._cluster = services.cluster
        self._shards = services.cluster.shards
        self.probes = Probes(client, services.now)
        self._heard_at: dict[int, float] = {}
        self._down_since: dict[_Link, float] = {}
        # These are back, but count as down until their matches have had their time back.
        self._back: set[_Link] = set()
        self._unserved: LRUCache[tuple[int, int], float] = LRUCache(10_000)
        self._noted_at: float | None = None
        self._stalled_since: float | None = None
        self._last_tick: tuple[float, float] | None = None

    @property
    def shards_up(self) -> Shards:
        own = self._client.shard_ids or range(self._shard_count)
        ids = (shard for shard in own if ("shard", shard) not in self._down_since)
        return Shards(self._shard_count, tuple(ids))

    @property
    def all_shards_up(self) -> bool:
        return all(kind != "shard" for kind, _ in self._down_since)

    def shard_lost(self, shard: int) -> None:
        """A connection that missed a heartbeat has been dead since it was last heard from."""
        now = self._now()
        heard = self._heard_at.get(shard, now)
        self._lost(("shard", shard), heard if now - heard > _HEARTBEAT_SECONDS else now)

    def server_lost(self, server: int) -> None:
        self._lost(("server", server), self._now())

    def regained(self, kind: Literal["shard", "server"], number: int) -> None:
        self._back |= {(kind, number)} & self._down_since.keys()

    def store_failed(self, user: int, channel: int) -> None:
        """The store failed this user for an unknown time, so their turn must not run out."""
        self._unserved[user, channel] = self._now()

    def stalled(self, since: float) -> None:
        """Nobody could be served from then on. The next tick that works gives that time back."""
        if self._stalled_since is None:
            self._stalled_since = since

    def server_is_down(self, server: int) -> bool:
        guild = self._client.get_guild(server)
        if guild and guild.unavailable:
            self.server_lost(server)
        return ("server", server) in self._down_since

    async def could_play(self, match: Match) -> bool:
        """Whether the mover can reach the bot now, and the store has not failed them this turn.

        Of another process's server, all that is known is whether that process lives.
        """
        servers, home = match.mover_servers, match.home_of(match.game.turn)
        failed_at = self._unserved.pop((match.mover.id, home.place.channel), 0) if home else 0
        if failed_at >= match.board.since:
            return False
        for server in filter(self._shards.has, servers):
            shard = Shards(self._shard_count).shard_of(server)
            answers = await self.probes.answers(shard)
            if not answers or ("shard", shard) in self._down_since or self.server_is_down(server):
                return False
        return self._stalled_since is None and not any(map(self._cluster.orphans.has, servers))

    async def after_restart(self) -> None:
        served = float(await self._notes.get(self._note_key) or 0)
        await self._clocks.give_back_on(self._shards, max(0, self._now() - served), outage=True)
        self._noted_at = self._now()
        await self.note_served()

    async def note_served(self) -> None:
        """Store that players could reach the bot until now, for the next start to count from."""
        if self._noted_at is not None and self.all_shards_up and self._stalled_since is None:
            self._noted_at = self._now()
            await self._notes.put(self._note_key, str(self._noted_at))

    async def give_time_back(self) -> None:
        """Call it at each tick, before any deadline is looked at."""
        self._check_for_pause()
        if self._stalled_since is not None:
            await self._give_back(self._shards, self._stalled_since)
        self._stalled_since = None
        for link in list(self._back):
            kind, number = link
            if kind == "shard":
                await self._give_back(Shards(self._shard_count, (number,)), self._down_since[link])
            else:
                await self._give_back(self._shards, self._down_since[link], number)
            # It may have been lost again meanwhile.
            if link in self._back:
                self._back.remove(link)
                del self._down_since[link]
        for shard in self.shards_up.ids:
            self._heard_at[shard] = self._now() - (gateway_silence(self._client, shard) or 0)
        if self._now() - (self._noted_at or 0) >= _NOTE_SECONDS:
            await self.note_served()

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1

    @property
    def _note_key(self) -> str:
        return f"shards {self._shards} last served"

    def _lost(self, link: _Link, since: float) -> None:
        self._down_since.setdefault(link, since)
        self._back.discard(link)

    async def _give_back(self, shards: Shards, since: float, server: int | None = None) -> None:
        lost = self._now() - since
        log.info("%s was away for %d s", f"server {server}" if server else f"shard {shards}", lost)
        await self._clocks.give_back_on(shards, lost, outage=lost > SHORT_BREAK, server=server)

    def _check_for_pause(self) -> None:
        """The host may have slept, or its machine been frozen, since the last tick.

        The host's own clock must agree with the bot's, which a simulator can put ahead.
        """
        last, self._last_tick = self._last_tick, (self._now(), time.time())
        if last and min(self._now() - last[0], time.time() - last[1]) > _PAUSE_SECONDS:
            self.stalled(since=last[0])
