"""Erasing each sanction when its time is up."""

from collections.abc import Callable
from dataclasses import dataclass

from arena.accounts.store.sanctions import SanctionStore


@dataclass
class SanctionExpiry:
    _store: SanctionStore
    _now: Callable[[], float]

    async def start(self) -> None:
        """The key is made here, so that no transaction which is rolled back can have made it."""
        await self._store.key()
        await self._store.schedule_expiry()

    async def expire(self) -> None:
        await self._store.expire(self._now())
