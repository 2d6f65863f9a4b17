"""The optional endpoints for a host's monitoring: `/health`, and `/metrics` for Prometheus."""

import contextlib
from collections.abc import AsyncIterator
from typing import Final

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)

from arena.store.refusals import StoreFailed
from cli import refusals
from client.bot import Blightwood

_LATE_SECONDS: Final = 3
_BUCKETS: Final = (0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


class Monitor:
    """It shows counts alone: no name, id or message."""

    def __init__(self, bot: Blightwood) -> None:
        self._bot = bot
        self._registry = registry = CollectorRegistry()
        self._responses = Histogram(
            "blightwood_first_response_seconds",
            "From an interaction to its first response",
            buckets=_BUCKETS,
            registry=registry,
        )
        self._late = Counter(
            "blightwood_late_replies",
            "First responses that failed or took over 3 s",
            registry=registry,
        )
        self._running, self._pending, self._overdue = (
            Gauge(f"blightwood_{name}", about, registry=registry)
            for name, about in (
                ("running_matches", "Matches being played, in the whole database"),
                ("pending_boards", "Boards not yet posted, in the whole database"),
                ("overdue_jobs", "Jobs that have been due for over 10 s, in the whole database"),
            )
        )
        bot.dispatcher.on_first_response = self._note_response

    async def health(self, request: web.Request) -> web.Response:
        bot = self._bot
        if not bot.is_ready() or bot.dispatcher.stopping or not bot.connectivity.all_shards_up:
            return web.Response(status=503, text="not connected to Discord\n")
        try:
            await bot.services.jobs.backlog()
        except StoreFailed:
            return web.Response(status=503, text="the database does not answer\n")
        return web.Response(text="ok\n")

    async def metrics(self, request: web.Request) -> web.Response:
        services = self._bot.services
        running = pending = overdue = float("nan")
        with contextlib.suppress(StoreFailed):
            pending, overdue = await services.jobs.backlog()
            running = await services.matches.count_running()
        for gauge, value in (
            (self._running, running),
            (self._pending, pending),
            (self._overdue, overdue),
        ):
            gauge.set(value)
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(self._registry), headers=headers)

    def _note_response(self, seconds: float | None) -> None:
        if seconds is not None:
            self._responses.observe(seconds)
        if seconds is None or seconds > _LATE_SECONDS:
            self._late.inc()


@contextlib.asynccontextmanager
async def monitoring(bot: Blightwood, address: tuple[str, int] | None) -> AsyncIterator[None]:
    if address is None:
        yield
        return
    monitor, app = Monitor(bot), web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            raise refusals.MetricsPortTaken(f"{address[0]}:{address[1]}") from error
        yield
    finally:
        await runner.cleanup()
