"""Turns that run out, and time that is given back after a fault."""

import contextlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.jobs.model import Shards
from arena.matches import turns
from arena.matches.model import Match
from arena.matches.refusals import MatchDamaged
from arena.matches.service import MatchService
from arena.matches.store.destinations import DestinationStore
from arena.matches.store.listings import ListingStore
from arena.matches.store.matches import MatchStore
from arena.matches.turns import Change

# Few enough that other writers never wait long for the transaction.
_MATCHES_AT_ONCE: Final = 50
_MOST_EXTRA_SECONDS: Final = 120


@dataclass
class ClockService:
    _store: MatchStore
    _destinations: DestinationStore
    _listings: ListingStore
    _matches: MatchService
    _now: Callable[[], float]

    async def time_out(self, match_id: int, *, reachable: bool) -> Match:
        """End the turn if its time has run out, unless the player could not have played it."""

        def change(match: Match) -> Change:
            now, deadline = self._now(), match.deadline
            if deadline is None or deadline > now:
                return match, ()
            if not reachable or match.counters.store_failed_turn == match.game.number:
                counters = replace(match.counters, store_failed_turn=None)
                return replace(turns.renewed(match, now), counters=counters), ()
            return turns.play(match, [turns.time_out(match)], now, None)

        return await self._matches.update(match_id, change)

    async def excuse_failed_reply(self, match_id: int, user: int) -> None:
        """A new board and clock for a mover who got no answer. Once a turn, or it would not end."""

        def change(match: Match) -> Change:
            turn = match.game.number
            if match.mover.id != user or match.counters.excused_turn == turn:
                return match, ()
            counters = replace(match.counters, excused_turn=turn)
            return replace(turns.renewed(match, self._now()), counters=counters), ()

        await self._matches.update(match_id, change)

    async def excuse_wait(self, seen: Match, user: int, seconds: float) -> None:
        """Give the mover back the time that the bot took to answer, up to a limit for the turn."""
        # One statement, since it is needed most when writers are queueing.
        if seen.mover.id == user:
            await self._store.extend_clock(seen, seconds, _MOST_EXTRA_SECONDS)

    async def excuse_failed_store(self, user: int) -> None:
        """The store could not serve this user, so no turn that they are playing may run out."""

        def change(match: Match) -> Change:
            if match.mover.id != user:
                return match, ()
            counters = replace(match.counters, store_failed_turn=match.game.number)
            return replace(match, counters=counters), ()

        await self._update_each({m.id for m in await self._listings.running_of(user)}, change)

    async def renew_on_server(self, server: int) -> None:
        listings = await self._listings.running_on(server)
        await self._renew({each.id for each in listings}, lambda home: home == server)

    async def renew_on_shards(self, shards: Shards) -> None:
        """After downtime, each match whose mover plays there gets a new board and a full clock."""
        await self._renew(await self._destinations.depending_on(shards), shards.has)

    async def renew(self, match_id: int) -> Match:
        return await self._matches.update(match_id, lambda m: (turns.renewed(m, self._now()), ()))

    async def extend_on_shards(self, shards: Shards, seconds: float) -> None:
        """After a short break, give back the time that it took."""
        await self._store.extend_clocks(shards, seconds)

    async def _renew(self, match_ids: Iterable[int], was_down: Callable[[int], bool]) -> None:
        def change(match: Match) -> Change:
            harmed = any(map(was_down, match.mover_servers))
            return turns.renewed(match, self._now()) if harmed else match, ()

        await self._update_each(match_ids, change)

    async def _update_each(
        self, match_ids: Iterable[int], change: Callable[[Match], Change]
    ) -> None:
        ordered = sorted(match_ids)
        for start in range(0, len(ordered), _MATCHES_AT_ONCE):
            async with self._store.transaction():
                for match_id in ordered[start : start + _MATCHES_AT_ONCE]:
                    # A damaged match is set aside when its own job runs.
                    with contextlib.suppress(MatchDamaged):
                        await self._matches.update(match_id, change)
