"""Recent private replies. Only an interaction that sent or edited one can read or delete it."""

from typing import Final

import discord

_REMEMBERED: Final = 3000


class PrivateMessages:
    """Losing these in a restart only leaves an old panel on a player's screen."""

    def __init__(self) -> None:
        self._webhooks: dict[int, discord.Webhook] = {}

    def remember(self, message: int, webhook: discord.Webhook) -> None:
        self._webhooks.pop(message, None)
        self._webhooks[message] = webhook
        if len(self._webhooks) > _REMEMBERED:
            del self._webhooks[next(iter(self._webhooks))]

    def take(self, message: int) -> discord.Webhook | None:
        return self._webhooks.pop(message, None)
