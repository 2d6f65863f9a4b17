"""Where every command and button comes in, so that each is handled once and always answered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final

import discord
from cachetools import FIFOCache

from arena.matches.refusals import Repeated
from arena.store.refusals import StoreFailed
from client.connectivity import Connectivity
from client.context import Context
from client.load import Load
from client.payloads import MENU_PREFIX
from client.services import Services
from engine import Refusal
from ui import refusals
from ui.routes import Aside, Route
from ui.text import quoted

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]

OPTION_LIMIT: Final = 200


class Hooks:
    """What is done with every interaction, whatever its handler. A feature may replace this."""

    async def refuse(self, ctx: Context, refusal: Refusal, text: str) -> None:
        await ctx.reply_private(text)

    async def after(self, ctx: Context) -> None:
        """Called once the handler has finished or been refused."""


class Dispatcher:
    def __init__(self, services: Services, connectivity: Connectivity, load: Load) -> None:
        self._load = load
        self._services = services
        self._connectivity = connectivity
        self.hooks = Hooks()
        self._components: dict[str, tuple[type[Route], Handler]] = {}
        self._seen: FIFOCache[int, None] = FIFOCache(2000)
        self.pending_tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False
        self.on_first_response: Callable[[float | None], None] = lambda seconds: None
        """Called with how long each interaction waited, or None if it got no response."""

    def add_component(self, kind: type[Route], handler: Handler) -> None:
        assert kind.tag() not in self._components, f"two handlers for {kind.tag()}"
        self._components[kind.tag()] = kind, handler

    async def receive(
        self, interaction: discord.Interaction, handler: Callable[[Context], Awaitable[None]]
    ) -> None:
        # Discord may send an interaction twice. The copy must not answer before the original.
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        task, ctx = asyncio.current_task(), Context(interaction, self._services)
        assert task
        self.pending_tasks.add(task)
        # With this many waiting, defer at once: the reply would miss Discord's 3 s.
        queued = self._load.gives_up("direct replies")
        try:
            with ctx.deferred_if_slow(at_once=queued), self._load.serving(ctx):
                await self._handle(ctx, handler)
        finally:
            self.pending_tasks.discard(task)
            responded = ctx.first_response_at
            if ctx.answered:
                self.on_first_response(responded and responded - interaction.created_at.timestamp())

    async def follow_route(self, ctx: Context) -> None:
        data: dict[str, Any] = dict(ctx.interaction.data or {})
        custom_id = str(data.get("custom_id"))
        if custom_id.startswith(MENU_PREFIX):
            custom_id = "".join(data.get("values", [])[:1])
        if custom_id.startswith(f"{Aside.tag()}:"):
            custom_id, ctx.keeps_source = Aside.parse(custom_id).route_id, True
        tag = custom_id.partition(":")[0]
        if tag not in self._components:
            raise refusals.UnknownControl
        kind, handler = self._components[tag]
        await handler(ctx, kind.parse(custom_id))

    async def _handle(self, ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> None:
        try:
            if self.stopping:
                raise refusals.Stopping
            await ctx.load()
            await handler(ctx)
        except Repeated:
            return
        except Refusal as refusal:
            if isinstance(refusal, StoreFailed):
                log.warning("channel %d: the store failed: %s", ctx.place.channel, refusal.cause)
                if ctx.asked_about or not ctx.loaded:
                    self._connectivity.store_failed(ctx.player.id, ctx.place.channel)
            await self.hooks.refuse(ctx, refusal, ctx.words.refusal(refusal, quoted))
        except Exception:
            log.exception("channel %d: interaction %d failed", ctx.place.channel, ctx.id)
            await ctx.reply_private(ctx.words("fault"))
        if not self.stopping:
            await self.hooks.after(ctx)
        if ctx.replied:
            await ctx.start_clock()
        if not ctx.answered:
            await ctx.reply_private(ctx.words("done"))
        if ctx.reply_id:
            self._connectivity.probes.note_reply(ctx.interaction.followup, ctx.reply_id)


def check_lengths(values: Sequence[object]) -> None:
    if any(isinstance(value, str) and len(value) > OPTION_LIMIT for value in values):
        raise refusals.TextTooLong(OPTION_LIMIT)
