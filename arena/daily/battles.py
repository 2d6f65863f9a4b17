"""Making each day's battle once, and deleting old days.

A bot on which nobody plays it makes none. From the first request on, a job makes each day's
battle an hour ahead.
"""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Final

from cachetools import LRUCache

from arena.daily.model import KEPT, ONE_DAY, PrepareBattle
from arena.daily.store import DailyStore
from arena.jobs.model import Due
from arena.jobs.store import JobStore
from arena.matches.model import NO_SERVER
from arena.matches.pace import HOUR
from arena.puzzles.model import day_of, end_of
from missions import DailyBattle

_AHEAD_SECONDS: Final = HOUR


class BattleService:
    def __init__(
        self,
        store: DailyStore,
        jobs: JobStore,
        make: Callable[[date], Awaitable[DailyBattle]],
        now: Callable[[], float],
    ) -> None:
        self._store, self._jobs, self._make, self._now = store, jobs, make, now
        self._making = asyncio.Lock()
        self._cache: LRUCache[date, DailyBattle] = LRUCache(3)

    @property
    def today(self) -> date:
        return day_of(self._now())

    async def stored(self, day: date) -> DailyBattle | None:
        if day not in self._cache and (battle := await self._store.battle(day)):
            self._cache[day] = battle
        return self._cache.get(day)

    async def of_day(self, day: date) -> DailyBattle:
        """If it is not stored yet, this takes some seconds."""
        if battle := await self.stored(day):
            return battle
        # First, so that no crash leaves a battle with no job to delete it.
        await self._jobs.schedule(_preparation_after(day))
        return await self._stored_or_made(day)

    async def prepare_soon(self) -> None:
        """Have today's made in the background, if it is not there."""
        if not await self.stored(self.today):
            await self._jobs.schedule(Due(PrepareBattle(), self._now(), NO_SERVER))

    async def prepare(self) -> Due:
        """The job's work. It returns its next run."""
        today, day = self.today, day_of(self._now() + _AHEAD_SECONDS)
        await self._store.prune(today - KEPT)
        await self._stored_or_made(today)
        if day == today + ONE_DAY:
            await self._stored_or_made(day)
        return _preparation_after(day)

    async def _stored_or_made(self, day: date) -> DailyBattle:
        """Only what was read back is used, since another process may have stored its own first."""
        async with self._making:
            while (battle := await self.stored(day)) is None:
                await self._store.add_battle(await self._make(day))
        return battle


def _preparation_after(day: date) -> Due:
    return Due(PrepareBattle(), end_of(day) - _AHEAD_SECONDS, NO_SERVER)
