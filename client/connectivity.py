"""Whether players could reach the bot, which decides whether their clocks may run out."""

import asyncio
import logging
import time
from typing import Final

import discord

from client.context import SEND_FAILURES, Context
from client.services import Services

log = logging.getLogger(__name__)

_SHORT_BREAK: Final = 10
_TOKEN_SECONDS: Final = 14 * 60
_FRESH_SECONDS: Final = 2
_PROBE_SECONDS: Final = 5
_PAUSE_SECONDS: Final = 30


class Connectivity:
    def __init__(self, services: Services) -> None:
        self._now = services.now
        self._postings = services.store.postings
        self.down_since: dict[int, float] = {}
        """The shards that have lost their connection, and when."""
        self._reconnected: set[int] = set()
        self._last_answer: tuple[float, discord.Webhook, int] | None = None
        self._verdict = (0.0, True)
        self._probing = asyncio.Lock()
        self._last_tick: tuple[float, float] | None = None

    def note(self, ctx: Context) -> None:
        if ctx.reply_id:
            self._last_answer = self._now(), ctx.interaction.followup, ctx.reply_id

    def lost(self, shard: int) -> None:
        self.down_since.setdefault(shard, self._now())
        self._reconnected.discard(shard)

    def regained(self, shard: int) -> None:
        """The shard counts as down until its matches have had their time back."""
        if shard in self.down_since:
            self._reconnected.add(shard)

    async def give_time_back(self, shards: int) -> None:
        """Call it at each tick, before any deadline is looked at."""
        if self._was_paused():
            log.info("the host was paused: every match gets a new clock")
            await self._postings.renew_all(self._now())
        for shard in list(self._reconnected):
            away = self._now() - self.down_since[shard]
            # Discord asks for a reconnection now and then, and that is not worth a new board.
            if away <= _SHORT_BREAK:
                await self._postings.extend_all(away, shards, shard)
            else:
                log.info("shard %d is back after %d s: its matches get new clocks", shard, away)
                await self._postings.renew_all(self._now(), shards, shard)
            if shard in self._reconnected:
                self._reconnected.remove(shard)
                del self.down_since[shard]

    def _was_paused(self) -> bool:
        """Whether the host slept, or its machine was frozen, since the last tick.

        The host's own clock must agree with the bot's, which a simulator can put ahead.
        """
        last, self._last_tick = self._last_tick, (self._now(), time.time())
        return bool(last and min(self._now() - last[0], time.time() - last[1]) > _PAUSE_SECONDS)

    async def answers(self) -> bool:
        """Ask Discord, since a dead gateway can go unnoticed for a minute: longer than a turn.

        It reads back a recent reply, which no rate limit counts. With none, it trusts the gateway.
        """
        async with self._probing:
            if self._last_answer is None or self._now() - self._last_answer[0] > _TOKEN_SECONDS:
                return True
            if self._now() - self._verdict[0] >= _FRESH_SECONDS:
                answered = await self._probe(*self._last_answer[1:])
                self._verdict = self._now(), answered
            return self._verdict[1]

    async def _probe(self, webhook: discord.Webhook, message: int) -> bool:
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                await webhook.fetch_message(message)
        except SEND_FAILURES as error:
            if getattr(error, "status", 500) >= 500:
                return False
            # Any refusal is an answer, but asking again would count against the host.
            self._last_answer = None
        return True
