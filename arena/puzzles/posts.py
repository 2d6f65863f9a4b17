"""The daily puzzle's post, in the channel that a server's admin has chosen."""

from collections.abc import Callable
from datetime import date
from typing import Final

from arena.accounts.model import ServerSettings
from arena.jobs.model import Due, Job
from arena.puzzles.model import end_of
from arena.store import Store

_SPREAD_SECONDS: Final = 600
"""Servers' posts are spread over this long after midnight, so that they hold up no board."""


class PostPuzzle(Job, frozen=True, tag="post-puzzle"):
    server: int


class PuzzlePostService:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def set_channel(self, server: int, channel: int | None) -> ServerSettings:
        """A channel gets today's puzzle at once, unless it has had it. None stops the posts."""
        async with self._store.transaction():
            settings = await self._store.servers.settings(server)
            if settings.puzzle_channel == channel:
                return settings
            if channel is None:
                await self._store.jobs.cancel(PostPuzzle(server))
            else:
                await self._store.jobs.schedule(Due(PostPuzzle(server), self._now(), server))
            return await self._store.servers.change(server, puzzle_channel=channel)

    async def is_due(self, server: int, channel: int, day: date) -> bool:
        posted = await self._store.puzzles.last_posted(server, channel)
        return posted is None or posted < day

    async def posted(self, server: int, channel: int, day: date) -> None:
        await self._store.puzzles.set_posted(server, channel, day)

    async def channel_gone(self, server: int, channel: int) -> None:
        async with self._store.transaction():
            if (await self._store.servers.settings(server)).puzzle_channel == channel:
                await self.set_channel(server, None)


def next_post(job: PostPuzzle, day: date) -> Due:
    return Due(job, end_of(day) + (job.server >> 22) % _SPREAD_SECONDS, job.server)
