"""Answering one interaction within Discord's 3 seconds, whatever is slow or refused."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import Iterator
from typing import Final, Literal

import discord

from arena.matches.model import NO_SERVER, Place
from client.errors import SEND_FAILURES, describe, failure_of, is_our_fault
from client.fallbacks import with_fallbacks
from client.internals import acknowledge
from client.payloads import drawn, edit_options, send_options, to_modal
from client.reply_tokens import ReplyToken
from client.services import Services
from ui.i18n import Translator
from ui.message import Form, Message

log = logging.getLogger(__name__)

_PATIENCE_SECONDS: Final = 2
_THINKING: Final = {"type": 5, "data": {"flags": discord.MessageFlags(ephemeral=True).value}}
_UPDATING: Final = {"type": 6}

_State = Literal["new", "thinking", "updating", "replied"]


class Responder:
    """No request is ever cancelled: one that waits out a global 429 would block all later ones."""

    words: Translator

    def __init__(self, interaction: discord.Interaction, services: Services, place: Place) -> None:
        self.interaction = interaction
        self.id = interaction.id
        self.place = place
        self.token = ReplyToken(
            interaction.followup,
            interaction.user.id,
            services.now(),
            private=bool(place.foreign_server) and not interaction.permissions.use_external_apps,
        )
        self.services = services
        self.answered = False
        self.reply_lost = False
        """A private reply did not reach the user, for a reason that they cannot bring about."""
        self.expects_delay = False
        """The user has asked for something that is always slow."""
        self.unhurried = False
        """It is about a private match, which has no clock, so others' answers go first."""
        self.keeps_source = False
        """The message whose button was pressed is neither replaced nor deleted."""
        self.reply_id: int | None = None
        self.first_response_at: float | None = None
        # The message that Discord calls this interaction's original response.
        self._original_id: int | None = None
        self._state: _State = "new"
        self._deferring: asyncio.Task[bool] | None = None

    @contextlib.contextmanager
    def deferred_if_slow(self, *, at_once: bool = False) -> Iterator[None]:
        """Defer at the last moment if there is no response yet, even in the middle of an upload."""

        def defer() -> None:
            if self._state == "new" and self._deferring is None:
                pressed = self.interaction.message is not None
                self._deferring = asyncio.create_task(self._defer(thinking=not pressed))

        timer = asyncio.get_running_loop().call_later(0 if at_once else _PATIENCE_SECONDS, defer)
        try:
            yield
        finally:
            timer.cancel()

    @property
    def replied(self) -> bool:
        return self._state == "replied"

    @property
    def _source_gives_way(self) -> bool:
        source = self.interaction.message
        return bool(source and source.flags.ephemeral) and not self.keeps_source

    async def defer(self) -> bool:
        """Ask for more than 3 seconds. False if the user has already been told of no response."""
        self.expects_delay = True
        if self._state == "new" and self._deferring is None:
            self._deferring = asyncio.create_task(self._defer(thinking=True))
        return self._state != "new" or await self._is_deferred()

    async def reply_private(self, message: Message | str) -> int | None:
        """A new private message, and its id if it went out."""
        return await self._deliver(message, edit=False)

    async def replace_private(self, message: Message | str) -> int | None:
        """A private message, in place of the private one whose button was pressed."""
        return await self._deliver(message, edit=self._source_gives_way)

    async def amend(self, message_id: int, message: Message) -> None:
        """Replace the reply once more, if its token still lives. A failure is only logged."""

        async def edit(form: Message) -> None:
            if message_id == self._original_id:
                await self.interaction.edit_original_response(**edit_options(form))
            else:
                await self.interaction.followup.edit_message(message_id, **edit_options(form))

        try:
            if self.token.lives(self.services.now()):
                await with_fallbacks(await self._drawn(message), edit)
        except SEND_FAILURES as error:
            log.warning("interaction %d: a reply was not amended: %s", self.id, describe(error))

    async def edit_source(self, message: Message) -> None:
        """Replace the message whose button was pressed, public or not. It raises if refused."""
        await self._send(await self._drawn(message), private=True, edit=True)

    async def dismiss_source(self) -> None:
        """Delete the private message whose button was pressed, once its buttons are of no use."""
        source = self.interaction.message
        if not (source and self._source_gives_way):
            return
        if token := self.services.reply_tokens.of_message(source.id, self.services.now()):
            with contextlib.suppress(*SEND_FAILURES):
                await token.webhook.delete_message(source.id)

    async def reply_public(self, message: Message) -> int:
        """For `Sender.deliver`. A reply needs no permission, and no rate limit counts it.

        Where the bot is not present, Discord may make it private: `token.private` then says so.
        """
        return await self._send(message, private=False)

    async def open_form(self, form: Form) -> None:
        """A form can only be the first response."""
        if await self._is_deferred():
            await self.reply_private(self.words("too-slow"))
            return
        self.answered = True
        with contextlib.suppress(*SEND_FAILURES):
            await self.interaction.response.send_modal(to_modal(form))
            self._responded("replied")

    async def _drawn(self, message: Message) -> Message:
        return await drawn(message, self.services.painter, unhurried=self.unhurried)

    async def _deliver(self, message: Message | str, *, edit: bool) -> int | None:
        message = Message(message) if isinstance(message, str) else message
        send = functools.partial(self._send, private=True, edit=edit)
        blocked = Message(self.words("notice-blocked"))
        try:
            message = await self._drawn(message)
            return await with_fallbacks(message, send, last_resort=blocked)
        except SEND_FAILURES as error:
            log.warning("interaction %d: private reply failed: %s", self.id, describe(error))
            if edit and failure_of(error) == "refused":
                # The message to edit was deleted meanwhile.
                return await self._deliver(message, edit=False)
            self.reply_lost |= is_our_fault(error)
            return None

    async def _send(self, message: Message, *, private: bool, edit: bool = False) -> int:
        self.answered = True
        sent = None
        if not await self._is_deferred() and self._state == "new":
            try:
                sent = self._original_id = await self._respond(message, private=private, edit=edit)
            except discord.HTTPException as error:
                if failure_of(error) != "expired" or not await self._is_deferred():
                    raise
        if sent is None:
            sent = await self._follow_up(message, private=private, edit=edit)
        self._responded("replied")
        self.services.reply_tokens.note_message(sent, self.token)
        if self.place.server == NO_SERVER:
            self.services.reply_tokens.note_reply(self.place.channel, self.token)
        return sent

    async def _respond(self, message: Message, *, private: bool, edit: bool) -> int:
        response, source = self.interaction.response, self.interaction.message
        if edit and source:
            await response.edit_message(**edit_options(message))
            return source.id
        reply = await response.send_message(**send_options(message), ephemeral=private)
        self.reply_id = reply.message_id
        if not private:
            self.token.private = reply.is_ephemeral()
        return reply.message_id or self.id

    async def _follow_up(self, message: Message, *, private: bool, edit: bool) -> int:
        interaction = self.interaction
        if (self._state == "thinking" and private) or (self._state == "updating" and edit):
            original = await interaction.edit_original_response(**edit_options(message))
            self._original_id = original.id
            return original.id
        if self._state == "thinking":
            # The deferred response is private, so a public message has to follow it.
            await interaction.edit_original_response(content=self.words("done"))
            self._state = "replied"
        self.token.follow_ups_left -= 1
        options = send_options(message)
        sent: discord.WebhookMessage
        sent = await interaction.followup.send(**options, ephemeral=private, wait=True)
        if not private:
            self.token.private = sent.flags.ephemeral
        return sent.id

    async def _is_deferred(self) -> bool:
        return self._deferring is not None and await asyncio.shield(self._deferring)

    async def _defer(self, *, thinking: bool) -> bool:
        try:
            await acknowledge(self.interaction, _THINKING if thinking else _UPDATING)
        except SEND_FAILURES as error:
            log.warning("interaction %d: could not defer: %s", self.id, describe(error))
            return False
        self._responded("thinking" if thinking else "updating")
        return True

    def _responded(self, state: _State) -> None:
        self._state = state
        if self.first_response_at is None:
            self.first_response_at = self.services.now()
