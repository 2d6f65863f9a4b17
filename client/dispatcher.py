"""Where every command and button comes in, so that each is handled once and always answered."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final

import discord

from arena.matches import refusals as arena_refusals
from arena.matches.refusals import MatchDamaged, Repeated
from arena.store.refusals import StoreFailed
from client.connectivity import Connectivity
from client.context import Context
from client.load import Load
from client.payloads import MENU_PREFIX
from client.services import Services
from engine import Refusal
from engine.refusals import GameOver
from ui import refusals
from ui.routes import Route
from ui.text import lines, quoted

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]

OPTION_LIMIT: Final = 200
_REMEMBERED: Final = 2000
_FAIR_WAIT_SECONDS: Final = 3
_LOST_RACES: Final = (
    GameOver,
    arena_refusals.NoDrawOffer,
    arena_refusals.NoMatch,
    arena_refusals.NotYourTurn,
    arena_refusals.ComputerIsThinking,
    arena_refusals.Outdated,
)


class Dispatcher:
    def __init__(self, services: Services, connectivity: Connectivity, load: Load) -> None:
        self._load = load
        self._services = services
        self._connectivity = connectivity
        self.after_handler: list[Callable[[Context], Awaitable[None]]] = []
        """Called with each interaction that has not been answered with a board."""
        self.latest_news: list[Callable[[Context], Awaitable[str]]] = []
        """Each tells someone who lost a race what happened instead."""
        self._components: dict[str, tuple[type[Route], Handler]] = {}
        self._seen: dict[int, None] = {}
        self.pending_tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False
        self.on_first_response: Callable[[float | None], None] = lambda seconds: None
        """Told how long each interaction waited, or None if it got no response."""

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
        task, ctx = asyncio.current_task(), Context(interaction, self._services)
        assert task
        self.pending_tasks.add(task)
        # Behind so many, the answer would be late, and a busy loop might miss the last moment too.
        queued = self._load.gives_up("direct replies")
        try:
            with ctx.deferred_if_slow(at_once=queued), self._load.serving(ctx):
                await self._handle(ctx, handler)
                await self._make_up_for_wait(ctx)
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
            await self._refuse(ctx, refusal)
        except Exception:
            log.exception("channel %d: interaction %d failed", ctx.place.channel, ctx.id)
            await ctx.reply_private(ctx.words("fault"))
        if not (ctx.brought_board or self.stopping):
            if ctx.reply_failed:
                await self._renew_clock(ctx)
            for hook in self.after_handler:
                await hook(ctx)
        if not ctx.answered:
            await ctx.reply_private(ctx.words("done"))
        if ctx.reply_id:
            self._connectivity.probes.note_reply(ctx.interaction.followup, ctx.reply_id)

    async def _refuse(self, ctx: Context, refusal: Refusal) -> None:
        text = ctx.words.refusal(refusal, quoted)
        if isinstance(refusal, StoreFailed):
            log.warning("channel %d: the store failed: %s", ctx.place.channel, refusal.cause)
            self._connectivity.store_failed(ctx.player.id)
        with contextlib.suppress(Refusal):
            if isinstance(refusal, MatchDamaged):
                await self._services.boards.set_aside(refusal.match)
            if isinstance(refusal, _LOST_RACES):
                text = lines(text, *[await tell(ctx) for tell in self.latest_news])
        await ctx.reply_private(text)

    async def _make_up_for_wait(self, ctx: Context) -> None:
        if (waited := self._load.waited(ctx)) > _FAIR_WAIT_SECONDS:
            with contextlib.suppress(Refusal):
                match = await ctx.running_match()
                await self._services.clocks.excuse_wait(match, ctx.player.id, waited)

    async def _renew_clock(self, ctx: Context) -> None:
        """A player who got no answer on their turn gets the board, and a new clock."""
        with contextlib.suppress(Refusal):
            match = await ctx.running_match()
            await self._services.clocks.excuse_failed_reply(match.id, ctx.player.id)


def check_lengths(values: Sequence[object]) -> None:
    if any(isinstance(value, str) and len(value) > OPTION_LIMIT for value in values):
        raise refusals.TextTooLong(OPTION_LIMIT)
