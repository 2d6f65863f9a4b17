"""Making a match's thread, without waiting out Discord's rate limit on new threads."""

import asyncio
import contextlib
import logging
import re
from collections.abc import Callable
from typing import Final

import discord

from arena.matches.model import Place, Player
from arena.matches.pace import Pace
from client.errors import SEND_FAILURES, describe, failure_of
from ui.i18n import Translator
from ui.refusals import ThreadFailed
from ui.text import clip, plain

log = logging.getLogger(__name__)

_PATIENCE_SECONDS: Final = 5


class ThreadMaker:
    """The limit's 429 lasts minutes. discord.py sleeps through it, and must not be cancelled.

    So a server has one request at a time, and nobody waits more than a few seconds for it.
    """

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now
        # Each server's request, and the time after which it is late.
        self._requests: dict[int, tuple[asyncio.Task[Place | None], float]] = {}

    async def make(self, parent: Place, names: list[str], pace: Pace) -> Place | None:
        """None if the thread would take long: use the channel. `ThreadFailed` if it is refused.

        AutoMod may refuse a player's name, so the `names` are tried in order.
        """
        while earlier := self._requests.get(parent.server):
            if not await self._wait(*earlier):
                return None
        late_at, given_up = self._now() + _PATIENCE_SECONDS, asyncio.Event()
        request = asyncio.create_task(self._create(parent, names, pace, given_up))
        self._requests[parent.server] = request, late_at
        if await self._wait(request, late_at):
            return request.result()
        given_up.set()
        return None

    async def _wait(self, request: asyncio.Task[Place | None], until: float) -> bool:
        await asyncio.wait([request], timeout=max(0, until - self._now()))
        return request.done()

    async def _create(
        self, parent: Place, names: list[str], pace: Pace, given_up: asyncio.Event
    ) -> Place | None:
        try:
            thread = await self._request(parent, names, pace)
        except SEND_FAILURES as error:
            log.warning("channel %d: no thread was made: %s", parent.channel, describe(error))
            if given_up.is_set() or getattr(error, "status", None) == 429:
                return None
            raise ThreadFailed from error
        finally:
            del self._requests[parent.server]
        if given_up.is_set():
            # Its match is in the channel by now. Deleting a thread would take Manage Threads.
            with contextlib.suppress(*SEND_FAILURES):
                await thread.edit(archived=True)
        return Place(parent.server, thread.id, parent.channel)

    async def _request(self, parent: Place, names: list[str], pace: Pace) -> discord.Thread:
        client = self._client
        channel = client.get_channel(parent.channel) or await client.fetch_channel(parent.channel)
        if not isinstance(channel, discord.TextChannel):
            raise ThreadFailed
        try:
            return await channel.create_thread(
                name=clip(names[0], 100),
                type=discord.ChannelType.public_thread,
                auto_archive_duration=10080 if pace == "daily" else 1440,
            )
        except discord.HTTPException as error:
            if failure_of(error) != "content" or len(names) == 1:
                raise
        return await self._request(parent, names[1:], pace)


def thread_names(words: Translator, south: Player, north: Player) -> list[str]:
    named = words("thread-name", south=thread_title(south), north=thread_title(north))
    return [named, words("thread-name.plain")]


def thread_title(player: Player) -> str:
    """Discord repeats a thread's name in a message of its own, where nothing can be escaped."""
    return plain(re.sub(r"[\\*_~`|#<>@\[\]:/]", " ", player.name)) or player.handle
