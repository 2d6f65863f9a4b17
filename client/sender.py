"""Public messages: as an interaction's reply where there is one, and else through the channel."""

import hashlib
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

import discord

from arena.matches.model import Place
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from client.fallbacks import as_text, with_fallbacks
from client.internals import edit_reply
from client.payloads import drawn, edit_options, send_options
from client.reply_tokens import ReplyToken
from client.services import Services
from engine import Refusal
from ui.message import Message

log = logging.getLogger(__name__)


class NoReplyToken(Exception):
    """The bot can reach this place only by replying, and has nothing left to reply to."""


UNDELIVERED: Final = (*SEND_FAILURES, NoReplyToken)


@dataclass(frozen=True)
class Sent:
    id: int
    # The user who alone can see it, if Discord made it private.
    only_for: int | None = None


class Sender:
    """No send has a time limit. Cancelled during a global 429, it would block all later ones."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._painter = services.painter
        self._tokens = services.reply_tokens
        self._now = services.now

    async def deliver(
        self,
        place: Place,
        message: Message,
        key: str,
        ctx: Context | None = None,
        *,
        reader: int | None = None,
    ) -> Sent:
        """Send a public message: as the reply to `ctx` if that is in this place, or else as a post.

        Discord drops a second post with the same `key`, for a few minutes. With a `reader`, a
        follow-up that only they can see is good enough. It raises one of `UNDELIVERED`.
        """
        ctx = ctx if ctx and ctx.place.channel == place.channel else None
        token = self._tokens.for_follow_up(place.channel, reader, self._now())
        if place.reply_only and not (ctx or token):
            raise NoReplyToken
        message = await self._drawn(place, message, ctx)
        return await with_fallbacks(message, lambda form: self._send(place, form, ctx, key, reader))

    async def try_deliver(
        self, place: Place, message: Message, key: str, ctx: Context | None = None
    ) -> Sent | None:
        """The same for a message that is not worth a second try. None if it did not go out."""
        try:
            return await self.deliver(place, message, key, ctx)
        except UNDELIVERED as error:
            log.warning("channel %d: a message was not sent: %s", place.channel, describe(error))
            return None

    async def send_dm(self, user: int, message: Message, key: str) -> None:
        """Never as a follow-up, so that it fails if the user's DMs are closed."""
        channel = await self.open_dm(user)
        await self._post(channel, message, key)

    async def open_dm(self, user: int) -> int:
        """The channel's id. Whether the user takes DMs shows only when one is sent."""
        return (await self._client.create_dm(discord.Object(user))).id

    async def edit(self, place: Place, message_id: int, message: Message) -> None:
        """Replace a message, with the same plainer forms as `deliver`.

        A private one, or one in a reply-only place, can be edited only while its token lives.
        """
        message = await drawn(message, self._painter, urgent=False)
        await with_fallbacks(
            message, lambda form: self._edit(place, message_id, lambda: edit_options(form))
        )

    async def remove_buttons(self, place: Place, message_id: int) -> None:
        await self._edit(place, message_id, lambda: {"view": None})

    async def delete(self, place: Place, message_id: int) -> None:
        if token := self._tokens.of_message(message_id, self._now()):
            await token.webhook.delete_message(message_id)
        elif not place.reply_only:
            await self._channel(place.channel).get_partial_message(message_id).delete()

    async def _drawn(self, place: Place, message: Message, ctx: Context | None) -> Message:
        """A picture that cannot be drawn, or may not be posted, gives way to text."""
        if not (ctx or self._may_attach(place)):
            return as_text(message)
        try:
            return await drawn(message, self._painter, urgent=ctx is not None)
        except Refusal:
            raise
        except Exception:
            log.exception("channel %d: a picture could not be drawn", place.channel)
            return as_text(message)

    def _may_attach(self, place: Place) -> bool:
        guild = self._client.get_guild(place.server)
        channel = guild.get_channel(place.parent or place.channel) if guild else None
        if channel is None or channel.guild.me is None:
            return True
        granted = channel.permissions_for(channel.guild.me)
        # discord.py takes Attach Files away with Send Messages, which a thread does not need.
        return granted.attach_files or not granted.send_messages

    async def _send(
        self, place: Place, message: Message, ctx: Context | None, key: str, reader: int | None
    ) -> Sent:
        if ctx:
            try:
                return _sent(await ctx.reply_public(message), ctx.token)
            except SEND_FAILURES as error:
                if failure_of(error) == "content" and message.files:
                    raise
                log.warning("interaction %d: reply failed: %s", ctx.id, describe(error))
        # In a DM too: a follow-up arrives even if the user has closed their DMs.
        if sent := await self._follow_up(place.channel, message, reader):
            return sent
        if place.reply_only:
            raise NoReplyToken
        return Sent(await self._post(place.channel, message, key))

    async def _edit(
        self, place: Place, message_id: int, options: Callable[[], dict[str, Any]]
    ) -> None:
        """With the reply's own token while it lives, as no rate limit counts that.

        Each try needs new `options`, since discord.py closes their files.
        """
        if token := self._tokens.of_message(message_id, self._now()):
            try:
                await edit_reply(token.webhook, message_id, **options())
            except discord.HTTPException as error:
                if failure_of(error) != "expired":
                    raise
            else:
                return
        if not place.reply_only:
            posted = self._channel(place.channel).get_partial_message(message_id)
            await posted.edit(**options())

    async def _post(self, channel: int, message: Message, key: str) -> int:
        nonce = _nonce(channel, key)
        posted: discord.Message
        posted = await self._channel(channel).send(**send_options(message), nonce=nonce)
        return posted.id

    async def _follow_up(self, channel: int, message: Message, reader: int | None) -> Sent | None:
        """None if no token of that channel can post any more. Servers' channels have none."""
        while token := self._tokens.for_follow_up(channel, reader, self._now()):
            token.follow_ups_left -= 1
            options = send_options(message)
            try:
                posted: discord.WebhookMessage = await token.webhook.send(**options, wait=True)
            except discord.HTTPException as error:
                if failure_of(error) in ("content", "temporary", "gone"):
                    raise
                token.follow_ups_left = 0
            else:
                token.private = posted.flags.ephemeral
                self._tokens.note_message(posted.id, token)
                return _sent(posted.id, token)
        return None

    def _channel(self, channel: int) -> discord.PartialMessageable:
        """Does not use discord.py's cache, which drops archived threads."""
        return self._client.get_partial_messageable(channel)


def _sent(message: int, token: ReplyToken) -> Sent:
    return Sent(message, token.user if token.private else None)


def _nonce(channel: int, key: str) -> str:
    return hashlib.sha256(f"{channel}:{key}".encode()).hexdigest()[:25]
