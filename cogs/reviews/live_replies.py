"""Private replies that are edited as background work goes on, until their token expires."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

from discord.ext import tasks

from arena.reviews.refusals import PositionInPlay
from arena.store.refusals import StoreFailed
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from client.payloads import to_edit
from client.services import Services
from ui.message import Message

log = logging.getLogger(__name__)

_POLL_SECONDS: Final = 2
# An interaction's token lives for 15 minutes.
_FOLLOWED_SECONDS: Final = 14 * 60

Latest = Callable[[], Awaitable[tuple[Message, bool]]]
"""Gives what the reply should say now, and whether that is final."""


@dataclass
class _Reply:
    ctx: Context
    subject: int
    shown: Message
    latest: Latest
    until: float
    edit: Callable[..., Awaitable[object]] | None


class LiveReplies:
    """One for each user. It polls, as another process may be doing the work.

    A restart or a dead token leaves the reply as it is, so it needs a button that refreshes it.
    """

    def __init__(self, services: Services) -> None:
        self._now = services.now
        self._painter = services.painter
        self._by_user: dict[int, _Reply] = {}

    def follow(self, ctx: Context, subject: int, shown: Message, latest: Latest) -> None:
        """Keep up to date the private reply that `ctx` has just sent or replaced."""
        until = self._now() + _FOLLOWED_SECONDS
        self._by_user[ctx.player.id] = _Reply(ctx, subject, shown, latest, until, _editor(ctx))
        if not self._poll.is_running():
            self._poll.start()

    def subject_of(self, user: int) -> int | None:
        reply = self._by_user.get(user)
        return reply.subject if reply else None

    def stop(self, user: int, subject: int) -> None:
        if self.subject_of(user) == subject:
            del self._by_user[user]

    def close(self) -> None:
        self._poll.cancel()

    @tasks.loop(seconds=_POLL_SECONDS)
    async def _poll(self) -> None:
        await asyncio.gather(*(self._try_update(*each) for each in self._by_user.items()))

    async def _try_update(self, user: int, reply: _Reply) -> None:
        try:
            over = self._now() >= reply.until or await self._update(user, reply)
        except StoreFailed:
            over = False
        except SEND_FAILURES as error:
            log.warning("interaction %d: no update: %s", reply.ctx.id, describe(error))
            over = False
            if failure_of(error) != "temporary":
                reply.edit = None
        except Exception:
            # Any error that got out would stop the loop for everyone.
            log.exception("interaction %d: an update failed", reply.ctx.id)
            over = True
        if over and self._by_user.get(user) is reply:
            del self._by_user[user]

    async def _update(self, user: int, reply: _Reply) -> bool:
        """Edit the reply if it has changed. True if that was its final form."""
        try:
            message, final = await reply.latest()
        except PositionInPlay as refusal:
            message, final = Message(reply.ctx.words.refusal(refusal)), True
        if reply.edit and message != reply.shown:
            options = await to_edit(message, self._painter, urgent=False)
            # Its user may have refreshed it and gone on meanwhile.
            if self._by_user.get(user) is reply:
                await reply.edit(**options)
                reply.shown = message
        return final


def _editor(ctx: Context) -> Callable[..., Awaitable[object]] | None:
    """None after a deferred press of a public button: an edit would change the public message."""
    interaction, source = ctx.interaction, ctx.interaction.message
    if ctx.reply_id:
        return partial(interaction.followup.edit_message, ctx.reply_id)
    if source is None or source.flags.ephemeral:
        return interaction.edit_original_response
    return None
