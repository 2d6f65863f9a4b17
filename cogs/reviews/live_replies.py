"""Private replies that are edited as background work goes on, until their token expires."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Final

from discord.ext import tasks

from arena.store.refusals import StoreFailed
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from client.payloads import drawn
from client.sender import Sender
from ui.message import Message

log = logging.getLogger(__name__)

_POLL_SECONDS: Final = 2
# An interaction's token lives for 15 minutes.
_FOLLOWED_SECONDS: Final = 14 * 60

Latest = Callable[[Context, int], Awaitable[tuple[Message, bool]]]
"""Gives what the reply about a match should say now, and whether that is final."""


@dataclass
class _Reply:
    ctx: Context
    match: int
    # None once it cannot be edited.
    message_id: int | None
    shown: Message
    until: float


class LiveReplies:
    """One for each user. It polls, as another process may be doing the work.

    A restart or a dead token leaves the reply as it is, so it needs a button that refreshes it.
    """

    def __init__(self, sender: Sender, latest: Latest) -> None:
        self._sender = sender
        self._latest = latest
        self._by_user: dict[int, _Reply] = {}

    def follow(self, ctx: Context, match: int, message_id: int | None, shown: Message) -> None:
        """Keep up to date the private reply that `ctx` has just sent or replaced."""
        until = ctx.services.now() + _FOLLOWED_SECONDS
        self._by_user[ctx.player.id] = _Reply(ctx, match, message_id, shown, until)
        if not self._poll.is_running():
            self._poll.start()

    def match_of(self, user: int) -> int | None:
        reply = self._by_user.get(user)
        return reply.match if reply else None

    def stop(self, user: int, match: int) -> None:
        if self.match_of(user) == match:
            del self._by_user[user]

    def close(self) -> None:
        self._poll.cancel()

    @tasks.loop(seconds=_POLL_SECONDS)
    async def _poll(self) -> None:
        await asyncio.gather(*(self._try_update(*each) for each in self._by_user.items()))

    async def _try_update(self, user: int, reply: _Reply) -> None:
        try:
            over = reply.ctx.services.now() >= reply.until or await self._update(user, reply)
        except StoreFailed:
            over = False
        except SEND_FAILURES as error:
            log.warning("interaction %d: no update: %s", reply.ctx.id, describe(error))
            over = False
            if failure_of(error) != "temporary":
                reply.message_id = None
        except Exception:
            # Any error that got out would stop the loop for everyone.
            log.exception("interaction %d: an update failed", reply.ctx.id)
            over = True
        if over and self._by_user.get(user) is reply:
            del self._by_user[user]

    async def _update(self, user: int, reply: _Reply) -> bool:
        """Edit the reply if it has changed. True if that was its final form."""
        message, final = await self._latest(reply.ctx, reply.match)
        if reply.message_id and message != reply.shown:
            ready = await drawn(message, reply.ctx.services.painter, urgent=False)
            # Its user may have refreshed it and gone on meanwhile.
            if self._by_user.get(user) is reply:
                await self._sender.edit(reply.ctx.place, reply.message_id, ready)
                reply.shown = message
        return final
