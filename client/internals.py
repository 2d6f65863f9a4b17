"""All use of discord.py's private parts. Check this file before allowing a newer discord.py."""

import time
from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context


async def acknowledge(interaction: discord.Interaction, payload: dict[str, Any]) -> None:
    """Defer an interaction. discord.py would queue this behind a response that is uploading.

    The bot's own HTTP client will not do either: it waits out a global 429.
    """
    # The queue is found by the names `webhook_id` and `webhook_token`, so one is changed.
    path = "/interactions/{webhook_id}/{token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, token=interaction.token)
    await async_context.get().request(route, interaction.followup.session, payload=payload)


class RawView(discord.ui.View):
    """Controls as Discord's JSON. discord.py's own items took a tenth of the event loop's time."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is not kept in memory. Presses find their way by route.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def gateway_silence(client: discord.Client, shard: int) -> float | None:
    """Seconds since the shard's gateway last sent anything. None if it is not connected."""
    socket = _socket(client, shard)
    keep_alive = socket._keep_alive if socket else None
    return time.perf_counter() - keep_alive._last_recv if keep_alive else None


async def send_heartbeat(client: discord.Client, shard: int) -> None:
    socket = _socket(client, shard)
    if socket and socket._keep_alive:
        await socket.send_heartbeat(socket._keep_alive.beat())


def _socket(client: discord.Client, shard: int) -> DiscordWebSocket | None:
    try:
        socket = client._get_websocket(shard_id=shard)
    except KeyError:
        return None
    return socket if isinstance(socket, DiscordWebSocket) else None
