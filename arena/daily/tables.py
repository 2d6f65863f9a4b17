"""Sharing a result, which is what puts a player in a server's tables."""

from dataclasses import dataclass
from datetime import date

from arena.daily.model import DayResult, TableRow, Tables, ranked, week_of
from arena.daily.refusals import BattleAlreadyShared, NoBattleResult
from arena.daily.store import DailyStore
from arena.matches.model import NO_SERVER, Place, Player


@dataclass
class TableService:
    _store: DailyStore

    async def of_day(self, server: int, day: date) -> list[TableRow]:
        return ranked(await self._store.totals(server, day, day))

    async def tables(self, server: int, day: date) -> Tables:
        week = ranked(await self._store.totals(server, *week_of(day)))
        return Tables(day, await self.of_day(server, day), week)

    async def claim_share(self, player: Player, day: date, place: Place) -> DayResult:
        """Only the first claim on a server succeeds, whatever the channel."""
        async with self._store.transaction():
            _, result = await self._store.scored_try(player.id, day) or (None, None)
            if result is None:
                raise NoBattleResult
            if not await self._store.add_share(_audience(place), day, player.id):
                raise BattleAlreadyShared
            if place.server != NO_SERVER:
                await self._store.set_name(place.server, player)
        return result

    async def release_share(self, user: int, day: date, place: Place) -> None:
        await self._store.remove_share(_audience(place), day, user)


def _audience(place: Place) -> int:
    """Discord gives no server the id of another's channel."""
    return place.server or place.foreign_server or place.channel
