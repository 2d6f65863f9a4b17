"""The daily puzzle's post, in the channel that a server's admin has chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Final

from msgspec import Struct

from arena.accounts.model import ServerSettings
from arena.accounts.store.servers import ServerStore
from arena.jobs.model import Due, Job
from arena.jobs.store import JobStore
from arena.puzzles.model import end_of
from arena.puzzles.store import PuzzleStore

_SPREAD_SECONDS: Final = 600
"""Servers' posts are spread over this long after midnight, so that matches are not delayed."""


class PuzzleSettings(Struct, frozen=True):
    puzzle_channel: int | None = None


class PostPuzzle(Job, frozen=True, tag="post-puzzle"):
    server: int


@dataclass
class PuzzlePostService:
    _store: PuzzleStore
    _jobs: JobStore
    _servers: ServerStore
    _now: Callable[[], float]

    async def set_channel(self, server: int, channel: int | None) -> ServerSettings:
        """A channel gets today's puzzle at once, unless it has had it. None stops the posts."""
        async with self._store.transaction():
            settings = await self._servers.settings(server)
            if settings.of(PuzzleSettings).puzzle_channel == channel:
                return settings
            if channel is None:
                await self._jobs.cancel(PostPuzzle(server))
            else:
                await self._jobs.schedule(Due(PostPuzzle(server), self._now(), server))
            return await self._servers.change(server, puzzle_channel=channel)

    async def is_due(self, server: int, channel: int, day: date) -> bool:
        posted = await self._store.last_posted(server, channel)
        return posted is None or posted < day

    async def posted(self, server: int, channel: int, day: date) -> None:
        await self._store.set_posted(server, channel, day)

    async def channel_gone(self, server: int, channel: int) -> None:
        async with self._store.transaction():
            if (await self._servers.settings(server)).of(PuzzleSettings).puzzle_channel == channel:
                await self.set_channel(server, None)


def next_post(job: PostPuzzle, day: date) -> Due:
    return Due(job, end_of(day) + (job.server >> 22) % _SPREAD_SECONDS, job.server)
