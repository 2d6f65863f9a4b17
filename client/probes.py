"""Asking Discord whether it is there, since an outage can go unnoticed for longer than a turn."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, Final

import discord

from client.errors import SEND_FAILURES, failure_of
from client.internals import gateway_silence, send_heartbeat

_TOKEN_SECONDS: Final = 14 * 60
_FRESH_SECONDS: Final = 2
_WAIT_SECONDS: Final = 5


class Probes:
    """Commands come in through the gateway and replies go out by HTTP. Either can fail alone."""

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now
        self._last_reply: tuple[float, discord.Webhook, int] | None = None
        # The latest probe of HTTP (None) and of each shard, which all who ask meanwhile share.
        self._probes: dict[int | None, tuple[float, asyncio.Task[bool]]] = {}

    def note_reply(self, webhook: discord.Webhook, message: int) -> None:
        self._last_reply = self._now(), webhook, message

    async def answers(self, shard: int) -> bool:
        probes = [self._shared(None, self._http), self._shared(shard, lambda: self._gateway(shard))]
        # Never cancel the probe: cancelling during a global 429 blocks all later requests.
        done, late = await asyncio.wait(probes, timeout=_WAIT_SECONDS)
        return not late and all(probe.result() for probe in done)

    def _shared(
        self, key: int | None, probe: Callable[[], Coroutine[Any, Any, bool]]
    ) -> asyncio.Task[bool]:
        began, task = self._probes.get(key, (0, None))
        if task is None or (task.done() and self._now() - began >= _FRESH_SECONDS):
            task = asyncio.create_task(probe())
            self._probes[key] = self._now(), task
        return task

    async def _http(self) -> bool:
        """Read back a recent reply, which no rate limit counts, or else the bot's own user."""
        try:
            if self._last_reply and self._now() - self._last_reply[0] < _TOKEN_SECONDS:
                await self._last_reply[1].fetch_message(self._last_reply[2])
            elif self._client.user:
                await self._client.fetch_user(self._client.user.id)
        except SEND_FAILURES as error:
            if failure_of(error) == "temporary":
                return False
            # A refusal shows that Discord is up. Repeating it would risk a ban.
            self._last_reply = None
        return True

    async def _gateway(self, shard: int) -> bool:
        """Send a heartbeat early, and listen for anything at all."""
        asked = time.perf_counter()
        if (gateway_silence(self._client, shard) or 0) < _FRESH_SECONDS:
            return True
        try:
            await send_heartbeat(self._client, shard)
        except (discord.ConnectionClosed, *SEND_FAILURES):
            return False
        while (waited := time.perf_counter() - asked) < _WAIT_SECONDS:
            silence = gateway_silence(self._client, shard)
            if silence is None or silence < waited:
                return silence is not None
            await asyncio.sleep(0.02)
        return False
