"""Answering one interaction within Discord's 3 seconds, whatever is slow or refused."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator
from dataclasses import replace
from typing import Final, Literal

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from arena.matches.model import NO_SERVER, Place
from client.errors import SEND_FAILURES, describe, failure_of
from client.payloads import to_edit, to_modal, to_send
from client.reply_tokens import ReplyToken
from client.services import Services
from render.painter import Painter
from ui.i18n import Translator
from ui.message import Form, Message
from ui.text import lines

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
        self.reply_failed = False
        """A private reply did not reach the user."""
        self.expects_delay = False
        """The user has asked for something that is always slow."""
        self.reply_id: int | None = None
        self.first_response_at: float | None = None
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
        source = self.interaction.message
        return await self._deliver(message, edit=bool(source and source.flags.ephemeral))

    async def edit_source(self, message: Message) -> None:
        """Replace the message whose button was pressed, public or not. It raises if refused."""
        await self._send(message, private=True, edit=True)

    async def dismiss_source(self) -> None:
        """Delete the private message whose button was pressed, once its buttons are of no use."""
        source = self.interaction.message
        if source and (webhook := self.services.private_messages.take(source.id)):
            with contextlib.suppress(*SEND_FAILURES):
                await webhook.delete_message(source.id)

    async def reply_public(self, message: Message) -> int:
        """A public answer, and its id. It needs no permission, and no rate limit counts it.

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

    async def _deliver(self, message: Message | str, *, edit: bool) -> int | None:
        """Try ever plainer forms of a message, for as long as it is the content that is refused."""
        message = Message(message) if isinstance(message, str) else message
        for form in self._plainer_forms(message):
            try:
                return await self._send(form, private=True, edit=edit)
            except SEND_FAILURES as error:
                log.warning("interaction %d: private reply failed: %s", self.id, describe(error))
                if edit and failure_of(error) == "refused":
                    # The message to edit was deleted meanwhile.
                    return await self._deliver(form, edit=False)
                if refuses_emoji(error) and form.without_emojis() != form:
                    return await self._deliver(form.without_emojis(), edit=edit)
                if failure_of(error) != "content":
                    break
        self.reply_failed = True
        return None

    def _plainer_forms(self, message: Message) -> Iterator[Message]:
        yield message
        if message.files:
            described = (file.alt for file in message.files)
            text = lines(message.text, self.words("notice-no-files"), *described)
            yield replace(message, text=text, files=())
        if message.rows:
            yield Message(message.text)
        yield Message(self.words("notice-blocked"))

    async def _send(self, message: Message, *, private: bool, edit: bool = False) -> int:
        message = await drawn(message, self.services.painter)
        self.answered = True
        sent = None
        if not await self._is_deferred() and self._state == "new":
            try:
                sent = await self._respond(message, private=private, edit=edit)
            except discord.HTTPException as error:
                if failure_of(error) != "expired" or not await self._is_deferred():
                    raise
        if sent is None:
            sent = await self._follow_up(message, private=private, edit=edit)
        self._responded("replied")
        if private:
            self.services.private_messages.remember(sent, self.interaction.followup)
        else:
            self.services.reply_tokens.note_message(sent, self.token)
        if self.place.server == NO_SERVER:
            self.services.reply_tokens.note_reply(self.place.channel, self.token)
        return sent

    async def _respond(self, message: Message, *, private: bool, edit: bool) -> int:
        response, source = self.interaction.response, self.interaction.message
        if edit and source:
            await response.edit_message(**await to_edit(message, self.services.painter))
            return source.id
        options = await to_send(message, self.services.painter)
        reply = await response.send_message(**options, ephemeral=private)
        self.reply_id = reply.message_id
        if not private:
            self.token.private = reply.is_ephemeral()
        return reply.message_id or self.id

    async def _follow_up(self, message: Message, *, private: bool, edit: bool) -> int:
        interaction, painter = self.interaction, self.services.painter
        if edit and self._state == "updating":
            return (await interaction.edit_original_response(**await to_edit(message, painter))).id
        if self._state == "thinking" and not private:
            # The first follow-up after a private defer is private, whatever it asks for.
            await interaction.followup.send(self.words("done"), ephemeral=True)
            self._state = "replied"
        self.token.follow_ups_left -= 1
        options = await to_send(message, painter)
        sent: discord.WebhookMessage
        sent = await interaction.followup.send(**options, ephemeral=private, wait=True)
        if not private:
            self.token.private = sent.flags.ephemeral
        return sent.id

    async def _is_deferred(self) -> bool:
        return self._deferring is not None and await asyncio.shield(self._deferring)

    async def _defer(self, *, thinking: bool) -> bool:
        """Sent by hand, since discord.py would queue it behind a response that is uploading.

        The bot's own HTTP client will not do either: it waits out a global 429, and for each
        request it walks a list of all the routes used in the last five minutes.
        """
        # The queue is found by the names `webhook_id` and `webhook_token`.
        route = Route(
            "POST",
            "/interactions/{webhook_id}/{token}/callback",
            webhook_id=self.id,
            token=self.interaction.token,
        )
        try:
            await async_context.get().request(
                route,
                self.interaction.followup.session,
                payload=_THINKING if thinking else _UPDATING,
            )
        except SEND_FAILURES as error:
            log.warning("interaction %d: could not defer: %s", self.id, describe(error))
            return False
        self._responded("thinking" if thinking else "updating")
        return True

    def _responded(self, state: _State) -> None:
        self._state = state
        if self.first_response_at is None:
            self.first_response_at = self.services.now()


def refuses_emoji(error: BaseException) -> bool:
    """Discord refuses a button whose emoji the host has deleted."""
    return (
        isinstance(error, discord.HTTPException) and error.code == 50035 and "emoji" in error.text
    )


async def drawn(message: Message, painter: Painter, *, urgent: bool = True) -> Message:
    """The message with its pictures as bytes, so that a second try does not draw them again."""
    if all(isinstance(file.content, bytes) for file in message.files):
        return message
    files = [
        file
        if isinstance(file.content, bytes)
        else replace(file, content=await painter.draw(file.content, urgent=urgent))
        for file in message.files
    ]
    return replace(message, files=files)
