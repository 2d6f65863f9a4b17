"""One interaction: who came, from where, in which language, and how to answer."""

import contextlib
import logging
from typing import Any, Final

import aiohttp
import discord

from arena.match import Match, Place, Player
from arena.refusals import NoMatch
from arena.store.servers import ServerSettings
from client.payloads import to_edit, to_modal, to_send
from client.services import Services
from engine.roster import Army
from ui.message import Form, Message
from ui.parsing.armies import army_suggestions, read_army
from ui.parsing.choices import Suggestion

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

    async def present_match(self, match_id: int) -> Match:
        """What an old button leads to: the match that runs here now, or else its own."""
        matches = self._services.store.matches
        return await matches.running_in(self.place.channel) or await matches.get(match_id)

    async def match_here(self, match_id: int) -> Match:
        """The match that a button names. A button reaches no other channel's match."""
        match = await self._services.store.matches.get(match_id)
        if match.place.channel != self.place.channel:
            raise NoMatch
        return match

    async def army_named(self, text: str) -> tuple[str, Army]:
        services = self._services
        saved = await services.armies.saved(self.player.id)
        return read_army(services.languages, services.roster, saved, text)

    async def army_suggestions(self, typed: str) -> list[Suggestion]:
        saved = await self._services.armies.saved(self.player.id)
        return army_suggestions(self.words, self._services.roster, saved, typed)

    @property
    def origin(self) -> int:
        return self.id

    def may_watch(self, match: Match) -> bool:
        return bool(match.side_of(self.player.id)) or self.can_see(match.place, playing=False)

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

    async def open_form(self, form: Form) -> None:
        self.answered = True
        with contextlib.suppress(*SEND_FAILURES):
            await self.interaction.response.send_modal(to_modal(form))

    async def defer(self) -> None:
        """Ask for more than Discord's 3 seconds. The next answer will be private."""
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=True)
        except SEND_FAILURES as error:
            log.warning("interaction %d: could not defer: %s", self.id, describe(error))

    async def reply_public(self, message: Message) -> int:
        """A public answer, and its id. It needs no permission, and no rate limit counts it."""
        return await self._send(await to_send(message, self._services.painter))

    async def _privately(self, message: Message | str, *, replace: bool) -> None:
        message = Message(message) if isinstance(message, str) else message
        try:
            if replace and not self.interaction.response.is_done():
                await self.interaction.response.edit_message(
                    **(await to_edit(message, self._services.painter))
                )
            else:
                await self._send(
                    (await to_send(message, self._services.painter)) | {"ephemeral": True}
                )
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
