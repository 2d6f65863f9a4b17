"""Where every command and tap comes in, so that each is handled once and always answered."""

import asyncio
import contextlib
import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, Any, Final

import discord
import msgspec

from arena.refusals import MatchDamaged, Repeated, StoreFailed
from client.board_poster import BoardPoster
from client.connectivity import Connectivity
from client.context import Context
from client.services import Services
from engine import Refusal
from ui import refusals
from ui.text import quoted

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
Number = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
"""A number in a route. SQLite takes none larger."""

OPTION_LIMIT: Final = 200
_REMEMBERED: Final = 2000


class Dispatcher:
    def __init__(self, services: Services, poster: BoardPoster, connectivity: Connectivity) -> None:
        self._services = services
        self._connectivity = connectivity
        self._poster = poster
        self._components: dict[str, tuple[Handler, Any, int]] = {}
        self._seen: dict[int, None] = {}
        self.pending_tasks: set[asyncio.Task[Any]] = set()
        self.waiting = 0
        self.stopping = False

    def add_component(self, name: str, handler: Handler) -> None:
        """The handler's annotations say what its route may hold."""
        _, *wanted = (p.annotation for p in inspect.signature(handler).parameters.values())
        self._components[name] = handler, tuple[tuple(wanted)], len(wanted)  # type: ignore[misc]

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
        route = str(data.get("custom_id"))
        if route.startswith("menu:"):
            route = "".join(data.get("values", [])[:1])
        name, _, rest = route.partition(":")
        if name not in self._components:
            raise refusals.UnknownControl
        handler, shape, count = self._components[name]
        try:
            values = msgspec.convert(
                rest.split(":", count - 1) if count else [], shape, strict=False
            )
        except msgspec.ValidationError as error:
            raise refusals.UnknownControl from error
        await handler(ctx, *values)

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
