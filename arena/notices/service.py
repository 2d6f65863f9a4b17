"""DMs that tell a player of their turn, of a seek that was taken, or of the daily puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from arena.jobs.model import REPLY_GRACE, Due
from arena.jobs.store import JobStore
from arena.matches.model import NO_SERVER, Match
from arena.matches.store.destinations import DestinationStore
from arena.notices.model import NoticeKind, RemindOfPuzzle, SendNotice, Subscription
from arena.notices.reminders import first_reminder
from arena.notices.store import NoticeStore
from engine.board import Side


@dataclass
class NoticeService:
    _store: NoticeStore
    _destinations: DestinationStore
    _jobs: JobStore
    _now: Callable[[], float]

    async def subscription(self, user: int) -> Subscription:
        return await self._store.get(user)

    async def change(self, user: int, **changes: object) -> Subscription:
        async with self._store.transaction():
            before = await self.subscription(user)
            subscription = replace(before, **changes)
            if subscription.wants_puzzle and not before.wants_puzzle:
                subscription = replace(subscription, ignored=0)
                await self._jobs.schedule(first_reminder(user, self._now()))
            elif before.wants_puzzle and not subscription.wants_puzzle:
                await self._jobs.cancel(RemindOfPuzzle(user))
            await self._store.put(user, subscription)
        return subscription

    async def note_reminder(self, user: int, day: date, ignored: int) -> None:
        """Unless it was switched off, or the user erased, while the DM was being sent."""
        async with self._store.transaction():
            if (await self.subscription(user)).wants_puzzle:
                await self.change(user, reminded=day, ignored=ignored)

    async def note_closed(self, user: int) -> None:
        """Discord has refused a DM. A user who was erased meanwhile is not stored again."""
        async with self._store.transaction():
            if await self.subscription(user) != Subscription():
                await self.change(user, closed=True)

    async def turn_came(self, match: Match, channel: int, side: Side) -> None:
        """Tell this side, once a turn at most, unless they have begun to play it."""
        async with self._store.transaction():
            turn = match.game.number
            first = await self._destinations.mark_notified(match.id, channel, turn)
            if first and not match.this_turn:
                await self._schedule(match, side, "turns", self._now())

    async def seek_taken(self, match: Match, side: Side) -> None:
        """Tell this side that its match has begun. Call it in the transaction that starts it."""
        # By then the first board is up, and the DM can link to it.
        await self._schedule(match, side, "seeks", self._now() + REPLY_GRACE / 2)

    async def forget(self, user: int) -> None:
        await self._store.remove(user)
        await self._jobs.cancel(RemindOfPuzzle(user))

    async def _schedule(self, match: Match, side: Side, topic: NoticeKind, at: float) -> None:
        home, subscription = match.home_of(side), await self.subscription(match.players[side].id)
        if home and subscription.wants(topic, home.place):
            notice = SendNotice(match.id, side, topic, match.game.number)
            await self._jobs.schedule(Due(notice, at, NO_SERVER))
