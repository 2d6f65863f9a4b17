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
from client.board_poster import Courier
from client.connectivity import Link
from client.context import Visit
from client.services import Parts
from engine import Refusal
from ui import refusals
from ui.text import quoted

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
Number = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
"""A number in a route. SQLite takes none larger."""

OPTION_LIMIT: Final = 200
_REMEMBERED: Final = 2000


class Desk:
    def __init__(self, parts: Parts, courier: Courier, link: Link) -> None:
        self._parts = parts
        self._link = link
        self._courier = courier
        self._controls: dict[str, tuple[Handler, Any, int]] = {}
        self._seen: dict[int, None] = {}
        self.in_hand: set[asyncio.Task[Any]] = set()
        self.waiting = 0
        self.stopping = False

    def add_control(self, name: str, handler: Handler) -> None:
        """The handler's annotations say what its route may hold."""
        _, *wanted = (p.annotation for p in inspect.signature(handler).parameters.values())
        self._controls[name] = handler, tuple[tuple(wanted)], len(wanted)  # type: ignore[misc]

    async def receive(
        self, interaction: discord.Interaction, handler: Callable[[Visit], Awaitable[None]]
    ) -> None:
        # The store lets an interaction act once; this also keeps its twin from answering first.
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            del self._seen[next(iter(self._seen))]
        task = asyncio.current_task()
        assert task
        self.in_hand.add(task)
        self.waiting += 1
        try:
            await self._handle(Visit(interaction, self._parts), handler)
        finally:
            self.waiting -= 1
            self.in_hand.discard(task)

    async def follow_route(self, visit: Visit) -> None:
        data: dict[str, Any] = dict(visit.interaction.data or {})
        route = str(data.get("custom_id"))
        if route.startswith("menu:"):
            route = "".join(data.get("values", [])[:1])
        name, _, rest = route.partition(":")
        if name not in self._controls:
            raise refusals.UnknownControl
        handler, shape, count = self._controls[name]
        try:
            values = msgspec.convert(
                rest.split(":", count - 1) if count else [], shape, strict=False
            )
        except msgspec.ValidationError as error:
            raise refusals.UnknownControl from error
        await handler(visit, *values)

    async def _handle(self, visit: Visit, handler: Callable[[Visit], Awaitable[None]]) -> None:
        try:
            if self.stopping:
                raise refusals.Stopping
            visit.adopt(await self._parts.store.servers.settings(visit.place.server))
            await handler(visit)
        except Repeated:
            return
        except Refusal as refusal:
            if isinstance(refusal, StoreFailed):
                log.warning("channel %d: the store failed: %s", visit.place.channel, refusal.cause)
            if isinstance(refusal, MatchDamaged):
                await self._courier.set_aside(refusal.match)
            await visit.tell(visit.words.refusal(refusal, quoted))
        except Exception:
            log.exception("channel %d: interaction %d failed", visit.place.channel, visit.id)
            await visit.tell(visit.words("fault"))
        if visit.let_down:
            await self._make_amends(visit)
        if not (visit.brought_board or self.stopping):
            await self._courier.bring_owed(visit)
        if not visit.answered:
            await visit.tell(visit.words("done"))
        self._link.note(visit)

    async def _make_amends(self, visit: Visit) -> None:
        """A player who got no answer on their turn is owed the board, and a new clock."""
        with contextlib.suppress(Refusal):
            match = await visit.running_match()
            if match.mover.id == visit.player.id and not visit.brought_board:
                await self._parts.store.postings.renew(self._parts.now(), match.id)


def check_lengths(values: Sequence[object]) -> None:
    if any(isinstance(value, str) and len(value) > OPTION_LIMIT for value in values):
        raise refusals.TextTooLong(OPTION_LIMIT)
