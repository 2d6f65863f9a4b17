"""Players who are paired and then never play, and what they may not do for a while."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from arena.jobs.model import Due
from arena.jobs.store import JobStore
from arena.matches.model import NO_SERVER
from arena.matches.pace import HOUR, MINUTE
from arena.matches.refusals import MatchDamaged
from arena.matches.store.matches import MatchStore
from arena.seeks import refusals as seek_refusals
from arena.seeks.model import ClearNoShows
from arena.seeks.rules import NO_SHOW_MEMORY, may_seek_at, one_more
from arena.seeks.store import SeekStore

UNPLAYED_LIMIT: Final = 3


@dataclass
class NoShowPolicy:
    _store: SeekStore
    _jobs: JobStore
    _match_store: MatchStore
    _now: Callable[[], float]

    async def check(self, user: int) -> None:
        """Refuse a user who may not be paired now."""
        wait = may_seek_at(await self._store.no_shows(user)) - self._now()
        if wait > 0:
            hours = math.ceil(wait / HOUR) if wait > HOUR else 0
            raise seek_refusals.SeekTooSoon(math.ceil(wait / MINUTE), hours)
        # Or one player could take every waiting seek before their first clock ran out.
        if await self._unplayed(user) >= UNPLAYED_LIMIT:
            raise seek_refusals.TooManyUnplayed(UNPLAYED_LIMIT)

    async def count(self, user: int) -> bool:
        """Count one more match left unplayed. True if the user now has to wait."""
        now = self._now()
        record = one_more(await self._store.no_shows(user), now)
        await self._store.set_no_shows(user, record)
        await self._jobs.schedule(Due(ClearNoShows(user), now + NO_SHOW_MEMORY, NO_SERVER))
        return may_seek_at(record) > now

    async def expire(self, user: int) -> None:
        async with self._store.transaction():
            if self._now() - (await self._store.no_shows(user)).latest >= NO_SHOW_MEMORY:
                await self._store.clear_no_shows(user)

    async def forget(self, user: int) -> None:
        await self._store.clear_no_shows(user)
        await self._jobs.cancel(ClearNoShows(user))

    async def _unplayed(self, user: int) -> int:
        """The user's paired matches in which they have not yet acted."""
        count = 0
        for seek in await self._store.of_user(user):
            if seek.match:
                with contextlib.suppress(MatchDamaged):
                    match = await self._match_store.get(seek.match)
                    side = match.side_of(user)
                    if side and not match.counters.played.get(side):
                        count += 1
        return count
