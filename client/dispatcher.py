"""Where every command and tap comes in, so that each is handled once and always answered."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final

import discord

from arena.refusals import MatchDamaged, Repeated, StoreFailed
from client.board_poster import BoardPoster
from client.connectivity import Connectivity
from client.context import Context
from client.payloads import MENU_PREFIX
from client.services import Services
from engine import Refusal
from ui import refusals
from ui.routes import Route
from ui.text import quoted

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]

OPTION_LIMIT: Final = 200
_REMEMBERED: Final = 2000


class Dispatcher:
    def __init__(self, services: Services, poster: BoardPoster, connectivity: Connectivity) -> None:
        self._services = services
        self._connectivity = connectivity
        self._poster = poster
        self._components: dict[str, tuple[type[Route], Handler]] = {}
        self._seen: dict[int, None] = {}
        self.pending_tasks: set[asyncio.Task[Any]] = set()
        self.waiting = 0
        self.stopping = False

    def add_component(self, kind: type[Route], handler: Handler) -> None:
        assert kind.tag() not in self._components, f"two handlers for {kind.tag()}"
        self._components[kind.tag()] = kind, handler

    async def receive(
        self, interaction: discord.Interaction, handler: Callable[[Context], Awaitable[None]]
    ) -> None:
        # The store lets an interaction act once; this also keeps its twin from answering first.
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            del self._seen[next(iter(self._seen))]
        task = asyncio.current_task()
        assert task
        self.pending_tasks.add(task)
        self.waiting += 1
        try:
            await self._handle(Context(interaction, self._services), handler)
        finally:
            self.waiting -= 1
            self.pending_tasks.discard(task)

    async def follow_route(self, ctx: Context) -> None:
        data: dict[str, Any] = dict(ctx.interaction.data or {})
        custom_id = str(data.get("custom_id"))
        if custom_id.startswith(MENU_PREFIX):
            custom_id = "".join(data.get("values", [])[:1])
        tag = custom_id.partition(":")[0]
        if tag not in self._components:
            raise refusals.UnknownControl
        kind, handler = self._components[tag]
        await handler(ctx, kind.parse(custom_id))

    async def _handle(self, ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> None:
        try:
            if self.stopping:
                raise refusals.Stopping
            ctx.adopt(await self._services.store.servers.settings(ctx.place.server))
            await handler(ctx)
        except Repeated:
            return
        except Refusal as refusal:
            if isinstance(refusal, StoreFailed):
                log.warning("channel %d: the store failed: %s", ctx.place.channel, refusal.cause)
            if isinstance(refusal, MatchDamaged):
                await self._poster.set_aside(refusal.match)
            await ctx.reply_private(ctx.words.refusal(refusal, quoted))
        except Exception:
            log.exception("channel %d: interaction %d failed", ctx.place.channel, ctx.id)
            await ctx.reply_private(ctx.words("fault"))
        if ctx.reply_failed:
            await self._renew_clock(ctx)
        if not (ctx.brought_board or self.stopping):
            await self._poster.bring_owed(ctx)
        if not ctx.answered:
            await ctx.reply_private(ctx.words("done"))
        self._connectivity.note(ctx)

    async def _renew_clock(self, ctx: Context) -> None:
        """A player who got no answer on their turn is owed the board, and a new clock."""
        with contextlib.suppress(Refusal):
            match = await ctx.running_match()
            if match.mover.id == ctx.player.id and not ctx.brought_board:
                await self._services.store.postings.renew(self._services.now(), match.id)


def check_lengths(values: Sequence[object]) -> None:
    if any(isinstance(value, str) and len(value) > OPTION_LIMIT for value in values):
        raise refusals.TextTooLong(OPTION_LIMIT)
