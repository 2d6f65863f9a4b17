"""Private messages about an open challenge or seek, which are closed when it is."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

import discord
from cachetools import TTLCache

from arena.matches.pace import MINUTE
from client.context import Context
from client.errors import SEND_FAILURES
from ui.i18n import Translator
from ui.message import Message

_TOKEN_SECONDS: Final = 15 * MINUTE
_REMEMBERED: Final = 5000


@dataclass
class _Offer:
    messages: dict[int, tuple[discord.Webhook, Translator]] = field(default_factory=dict)
    # The locale key of what its messages say once it is closed.
    closed: str | None = None


class PrivateOffers:
    """Only its interaction's token can edit a private message, and tokens are never stored.

    So word such a message to stay true if it is left as it is.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._offers = TTLCache[int, _Offer](_REMEMBERED, _TOKEN_SECONDS, now)

    async def show(self, ctx: Context, offer_id: int, message: Message) -> None:
        """Send it, in place of the private message whose button was pressed, if any."""
        sent = await ctx.replace_private(message)
        offer = self._offers[offer_id] = self._offers.get(offer_id) or _Offer()
        if sent:
            offer.messages[sent] = ctx.interaction.followup, ctx.words
        if offer.closed:
            await self.close(offer_id, offer.closed)

    async def close(self, offer_id: int, key: str) -> None:
        offer = self._offers.setdefault(offer_id, _Offer())
        offer.closed = key
        while offer.messages:
            message, (webhook, words) = offer.messages.popitem()
            with contextlib.suppress(*SEND_FAILURES):
                await webhook.edit_message(message, content=words(key), view=None, attachments=[])
