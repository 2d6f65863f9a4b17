"""DMs that tell a player of their turn, or of a seek that was taken."""

from collections.abc import Callable

from arena.match import Match
from arena.store import Store
from engine.board import Side


class NoticeService:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def seek_taken(self, match: Match, side: Side) -> None:
        """Tell this side that its match has begun. Call it in the transaction that starts it."""

    async def forget(self, user: int) -> None:
        await self._store.db.write("DELETE FROM subscriptions WHERE user_id = :user", user=user)
