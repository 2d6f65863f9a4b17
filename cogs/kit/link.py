"""Whether players could reach the bot, which decides whether their clocks may run out."""

import asyncio
import time
from collections.abc import Callable
from typing import Final

import discord

from cogs.kit.visit import SEND_FAILURES, Visit

_TOKEN_SECONDS: Final = 14 * 60
_FRESH_SECONDS: Final = 2
_PROBE_SECONDS: Final = 5
_PAUSE_SECONDS: Final = 30


class Link:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.down_since: dict[int, float] = {}
        """The shards that have lost their connection, and when."""
        self._last_answer: tuple[float, discord.Webhook, int] | None = None
        self._verdict = (0.0, True)
        self._probing = asyncio.Lock()
        self._last_tick: tuple[float, float] | None = None

    def note(self, visit: Visit) -> None:
        if visit.reply_id:
            self._last_answer = self._now(), visit.interaction.followup, visit.reply_id

    def was_paused(self) -> bool:
        """Call it at each tick. True if the host slept, or its machine was frozen, since the last.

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
