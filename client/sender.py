"""Public messages: as an interaction's reply where there is one, and else through the channel."""

import logging

import discord

from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from client.payloads import to_edit, to_send
from client.responder import drawn
from render.painter import Painter
from ui.message import Message

log = logging.getLogger(__name__)


class Sender:
    """No send has a time limit. Cancelled during a global 429, it would block all later ones."""

    def __init__(self, client: discord.Client, painter: Painter) -> None:
        self._client = client
        self._painter = painter

    async def send(
        self, channel: int, message: Message, ctx: Context | None = None, nonce: str | None = None
    ) -> int:
        """Returns the message's id. A `nonce` makes a repeated send harmless for a few minutes."""
        message = await drawn(message, self._painter, urgent=ctx is not None)
        if ctx:
            try:
                return await ctx.reply_public(message)
            except SEND_FAILURES as error:
                if failure_of(error) == "content" and message.files:
                    raise
                log.warning("interaction %d: reply failed: %s", ctx.id, describe(error))
        options = await to_send(message, self._painter)
        options["nonce"] = nonce
        sent: discord.Message = await self._channel(channel).send(**options)
        return sent.id

    async def say(self, channel: int, message: Message, ctx: Context | None = None) -> int | None:
        """For a message that is not worth a second try. Returns its id if it went out."""
        try:
            return await self.send(channel, message, ctx)
        except SEND_FAILURES as error:
            log.warning("channel %d: a message was not sent: %s", channel, describe(error))
            return None

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        options = await to_edit(message, self._painter, urgent=False)
        await self._channel(channel).get_partial_message(message_id).edit(**options)

    async def delete(self, channel: int, message_id: int) -> None:
        await self._channel(channel).get_partial_message(message_id).delete()

    def _channel(self, channel: int) -> discord.PartialMessageable:
        """Not from the cache, which idle threads leave."""
        return self._client.get_partial_messageable(channel)
