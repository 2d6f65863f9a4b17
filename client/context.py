"""One interaction: who came, from where, in which language, and how to answer."""

import logging
from typing import Any, Final

import aiohttp
import discord

from arena.match import Match, Place, Player
from arena.refusals import NoMatch
from arena.store.servers import ServerSettings
from client.services import Services
from ui.message import Message

log = logging.getLogger(__name__)

SEND_FAILURES: Final = (discord.HTTPException, aiohttp.ClientError, OSError)
UNSENDABLE: Final = (50035, 40005, 200000)
"""Discord's codes for a bad form, too large a file and AutoMod. Plain text may still pass."""


class Context:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction = interaction
        self.id = interaction.id
        self._services = services
        user, channel = interaction.user, interaction.channel
        self.player = Player(user.id, user.display_name, user.name)
        thread = channel if isinstance(channel, discord.Thread) else None
        self.place = Place(
            interaction.guild_id or 0,
            interaction.channel_id or 0,
            parent=thread.parent_id if thread else None,
            private=bool(thread and thread.is_private()),
        )
        self.answered = False
        self.brought_board = False
        self.reply_id: int | None = None
        self.reply_failed = False
        """A private reply did not reach the user."""
        self.adopt(ServerSettings())

    def adopt(self, settings: ServerSettings) -> None:
        """A public message follows the server's language, and a private one the user's."""
        self.settings = settings
        self.public_words = self._services.server_words(settings)
        own = self._services.languages.closest(self.interaction.locale.value)
        self.words = own or self.public_words

    async def running_match(self) -> Match:
        match = await self._services.store.matches.running_in(self.place.channel)
        if match is None:
            raise NoMatch
        return match

    async def match_here(self, match_id: int) -> Match:
        """The match that a button names. A button reaches no other channel's match."""
        match = await self._services.store.matches.get(match_id)
        if match.place.channel != self.place.channel:
            raise NoMatch
        return match

    def can_see(self, place: Place, *, playing: bool) -> bool:
        """Nobody's place in a private thread is known to the bot, except its players'."""
        guild, user = self.interaction.guild, self.interaction.user
        if place.channel == self.place.channel:
            return True
        if not guild or not isinstance(user, discord.Member) or (place.private and not playing):
            return False
        channel = guild.get_channel(place.parent or place.channel)
        return channel is not None and channel.permissions_for(user).view_channel

    async def reply_private(self, message: Message | str) -> None:
        """A new private message."""
        await self._privately(message, replace=False)

    async def replace_private(self, message: Message | str) -> None:
        """A private message, in place of the private one whose control was tapped."""
        source = self.interaction.message
        await self._privately(message, replace=bool(source and source.flags.ephemeral))

    async def edit_source(self, message: Message) -> None:
        """Replace the message whose control was tapped, public or not."""
        await self._privately(message, replace=True)

    async def defer(self) -> None:
        """Ask for more than Discord's 3 seconds. The next answer will be private."""
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=True)
        except SEND_FAILURES as error:
            log.warning("interaction %d: could not defer: %s", self.id, describe(error))

    async def reply_public(self, message: Message) -> int:
        """A public answer, and its id. It needs no permission, and no rate limit counts it."""
        return await self._send(message.to_send())

    async def _privately(self, message: Message | str, *, replace: bool) -> None:
        message = Message(message) if isinstance(message, str) else message
        try:
            if replace and not self.interaction.response.is_done():
                await self.interaction.response.edit_message(**message.to_edit())
            else:
                await self._send(message.to_send() | {"ephemeral": True})
        except SEND_FAILURES as error:
            log.warning("interaction %d: private reply failed: %s", self.id, describe(error))
            if getattr(error, "code", 0) in UNSENDABLE and (message.files or message.rows):
                await self.reply_private(message.text)
            else:
                self.reply_failed = True
        self.answered = True

    async def _send(self, options: dict[str, Any]) -> int:
        self.answered = True
        if self.interaction.response.is_done():
            followup: discord.WebhookMessage
            followup = await self.interaction.followup.send(wait=True, **options)
            return followup.id
        reply = await self.interaction.response.send_message(**options)
        self.reply_id = reply.message_id
        return reply.message_id or self.id


def describe(error: BaseException) -> str:
    """For a log. A client error's own text may hold a URL, and with it a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
