"""All use of discord.py's private parts. Check this file before allowing a newer discord.py."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context


async def acknowledge(interaction: discord.Interaction, payload: dict[str, Any]) -> None:
    """Defer an interaction. discord.py would queue this behind a response that is uploading.

    The bot's own HTTP client will not do either: it waits out a global 429.
    """
    # The queue is found by the names `webhook_id` and `webhook_token`, so one is changed.
    path = "/interactions/{webhook_id}/{token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, token=interaction.token)
    await async_context.get().request(route, interaction.followup.session, payload=payload)


async def edit_reply(webhook: discord.Webhook, message_id: int, **options: Any) -> None:
    """As `Webhook.edit_message`, which would also build the message that nobody reads."""
    assert webhook.token
    silent = discord.AllowedMentions.none()
    with handle_message_parameters(**options, previous_allowed_mentions=silent) as body:
        await async_context.get().edit_webhook_message(
            webhook.id,
            webhook.token,
            message_id,
            session=webhook.session,
            payload=body.payload,
            multipart=body.multipart,
            files=body.files,
            with_components=bool(options.get("view")),
        )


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


async def listed_commands(client: discord.Client) -> list[Any]:
    """As Discord's JSON. discord.py's own objects drop the fields of an Activity's command."""
    return await client.http.get_global_commands(client.application_id or 0)


async def replace_commands(client: discord.Client, entries: list[Any]) -> None:
    await client.http.bulk_upsert_global_commands(client.application_id or 0, entries)


def wait_before_relogins(info: discord.ShardInfo, wait: Callable[[], Awaitable[None]]) -> None:
    """discord.py has no hook before it reconnects, so the shard's own methods are replaced."""
    shard = info._parent
    methods = type(shard)

    async def log_in() -> None:
        await wait()
        shard._task = None
        await methods.reconnect(shard)

    async def reconnect() -> None:
        await shard.disconnect()
        # As the shard's own task, it holds up no other shard, and closing the bot ends it.
        shard._task = asyncio.create_task(log_in())

    async def reidentify(exc: ReconnectWebSocket) -> None:
        await (methods.reidentify(shard, exc) if exc.resume else reconnect())

    shard.reconnect, shard.reidentify = reconnect, reidentify  # type: ignore[method-assign]
