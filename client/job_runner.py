"""Runs jobs with the handlers that the cogs have registered for their kinds."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Any

import msgspec

from arena.jobs.model import Due, Job, Lease, Shards
from arena.store.refusals import StoreFailed
from client.connectivity import Connectivity
from client.errors import SEND_FAILURES, describe, failure_of
from client.services import Services
from ui.refusals import Overloaded

log = logging.getLogger(__name__)

JobHandler = Callable[[Any], Awaitable[Due | None]]
"""Returns the job that takes this one's place, or None if that was all."""
Work = Callable[[], Awaitable[Due | None]]


class JobRunner:
    """A job whose handler raises is tried again later, unless Discord has refused it for good.

    Raising `Overloaded` is how a handler puts its job off.
    """

    def __init__(self, services: Services, connectivity: Connectivity) -> None:
        self._queue = services.jobs
        self._now = services.now
        self._shards = services.cluster.shards
        self._connectivity = connectivity
        self._handlers: dict[str, tuple[type[Job], JobHandler]] = {}
        self.pending_tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False

    def register(self, kind: type[Job], handler: JobHandler) -> None:
        assert kind.tag() not in self._handlers, f"two handlers for {kind.tag()}"
        self._handlers[kind.tag()] = kind, handler

    async def start_due(self, limit: int, shards: Shards) -> None:
        """It never waits for a job, so that no channel can hold up another."""
        await self._queue.renew_leases()
        for lease in await self._queue.lease_due(limit, shards):
            self.spawn(self._run(lease))

    async def take_over(self, limit: int, shards: Shards) -> None:
        """Start the due jobs of shards whose process is dead."""
        but = [tag for tag, (kind, _) in self._handlers.items() if kind.needs_gateway]
        for lease in await self._queue.lease_due(limit, shards, but):
            self.spawn(self._run(lease))

    def start_soon(self, key: str) -> None:
        """Run a stored job in the background, without waiting for the loop to find it."""
        if not self.stopping:
            self.spawn(self.run_now(key))

    async def run_now(self, key: str, work: Work | None = None) -> None:
        """Run a stored job unless someone else is. `work` stands in for its handler."""
        # What was stored stands, and the loop will find it: the user must not hear "not done".
        with contextlib.suppress(StoreFailed):
            if lease := await self._queue.lease(key):
                await self._run(lease, work)

    @contextlib.asynccontextmanager
    async def running(self, lease: Lease) -> AsyncIterator[None]:
        """Keep the lease while inside. An error stays here, and has the job tried again later."""
        with self._queue.holding(lease), contextlib.suppress(StoreFailed):
            try:
                yield
            except Exception as error:
                await self._failed(lease, error)

    async def finish(self, lease: Lease, successor: Due | None) -> None:
        await self._queue.finish(lease, successor)
        if successor and successor.at <= self._now():
            self.start_soon(successor.job.key)

    async def _run(self, lease: Lease, work: Work | None = None) -> None:
        async with self.running(lease):
            if work is None and self._must_wait(lease):
                await self._queue.retry(lease, back_off=False)
            else:
                await self.finish(lease, await (work() if work else self._handle(lease)))

    def _must_wait(self, lease: Lease) -> bool:
        kind, _ = self._handlers.get(lease.kind, (Job, None))
        elsewhere = kind.needs_gateway and not self._shards.has(lease.server)
        return elsewhere or self._connectivity.server_is_down(lease.server)

    async def _handle(self, lease: Lease) -> Due | None:
        kind, handler = self._handlers[lease.kind]
        return await handler(msgspec.json.decode(lease.payload, type=kind))

    async def _failed(self, lease: Lease, error: Exception) -> None:
        if isinstance(error, StoreFailed):
            log.warning("job %s: the store failed: %s", lease.key, error.cause)
        elif isinstance(error, SEND_FAILURES):
            log.warning("job %s: %s", lease.key, describe(error))
            if failure_of(error) != "temporary":
                # Discord bans a host that keeps asking for what it was refused.
                await self._queue.finish(lease, None)
                return
        elif not isinstance(error, Overloaded):
            log.error("job %s failed", lease.key, exc_info=error)
        await self._queue.retry(lease, back_off=not isinstance(error, StoreFailed))

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run this in the background. A stop waits a moment for it."""
        task = asyncio.create_task(work)
        self.pending_tasks.add(task)
        task.add_done_callback(self.pending_tasks.discard)
