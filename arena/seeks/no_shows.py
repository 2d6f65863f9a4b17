"""Players who are paired and then do not play, and what they may not do for a while."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

import msgspec

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore
from arena.matches.pace import HOUR, MINUTE
from arena.matches.refusals import MatchDamaged
from arena.matches.store.matches import MatchStore
from arena.seeks.model import NoShows, Seek
from arena.seeks.refusals import SeekTooSoon, TooManyUnplayed
from arena.seeks.rules import NO_SHOW_MEMORY, may_seek_at, one_more
from arena.seeks.store import SeekStore

UNPLAYED_LIMIT: Final = 3
_NO_SHOWS: Final = Sanction("no-shows")


@dataclass
class NoShowPolicy:
    _store: SeekStore
    _sanctions: SanctionStore
    _match_store: MatchStore
    _now: Callable[[], float]

    async def check(self, user: int) -> None:
        """Refuse a user who may not be paired now."""
        wait = may_seek_at(await self._record(user)) - self._now()
        if wait > 0:
            hours = math.ceil(wait / HOUR) if wait > HOUR else 0
            raise SeekTooSoon(math.ceil(wait / MINUTE), hours)
        # Without this limit, one player could take every waiting seek before a clock ran out.
        unplayed = [await self._is_unplayed(seek) for seek in await self._store.of_user(user)]
        if sum(unplayed) >= UNPLAYED_LIMIT:
            raise TooManyUnplayed(UNPLAYED_LIMIT)

    async def count(self, user: int) -> bool:
        """Count one more no-show. True if the user now has to wait."""
        now = self._now()
        record = one_more(await self._record(user), now)
        await self._sanctions.impose(
            _NO_SHOWS, user, msgspec.json.encode(record).decode(), now + NO_SHOW_MEMORY
        )
        return may_seek_at(record) > now

    async def _record(self, user: int) -> NoShows:
        return msgspec.json.decode(await self._sanctions.get(_NO_SHOWS, user) or "{}", type=NoShows)

    async def _is_unplayed(self, seek: Seek) -> bool:
        """Whether it is paired and its maker has not acted. Its match may still await a thread."""
        if seek.match is None:
            return seek.partner is not None
        with contextlib.suppress(MatchDamaged):
            match = await self._match_store.get(seek.match)
            return not match.counters.played.get(match.side_of(seek.player.id) or "south")
        return False
