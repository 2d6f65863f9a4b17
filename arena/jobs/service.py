"""This process's side of the table of jobs: taking leases, keeping them, and giving them up."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from arena.jobs.model import LEASE_SECONDS, Due, Lease, Shards
from arena.jobs.store import JobStore

_LONGEST_RETRY: Final = 60


class JobQueue:
    def __init__(self, store: JobStore, now: Callable[[], float]) -> None:
        self._jobs = store
        self._now = now
        # Each lease that is held here, and when it was last renewed.
        self._held: dict[Lease, float] = {}

    async def recover(self, shards: Shards) -> None:
        await self._jobs.recover(self._now(), shards)

    async def lease_due(self, limit: int, shards: Shards, but: Sequence[str] = ()) -> list[Lease]:
        now = self._now()
        # Most ticks find nothing, and a read does not queue behind the writers.
        if now < await self._jobs.next_due():
            return []
        return await self._jobs.lease_due(now, _new_token(), limit, shards, but)

    async def backlog(self) -> tuple[int, int]:
        """Pending boards, and jobs that have been due for longer than a lease."""
        return await self._jobs.backlog(self._now(), LEASE_SECONDS)

    async def lease(self, key: str) -> Lease | None:
        """The job with this key, due or not, unless it is done or being run."""
        return await self._jobs.lease(key, self._now(), _new_token())

    @contextmanager
    def holding(self, lease: Lease) -> Iterator[None]:
        """While inside, `renew_leases` keeps the lease, however long a send may take."""
        self._held[lease] = self._now()
        try:
            yield
        finally:
            del self._held[lease]

    async def stands(self, lease: Lease) -> bool:
        """False if the job is done, or has been scheduled anew since this lease."""
        return await self._jobs.stands(lease)

    async def renew_leases(self) -> None:
        now = self._now()
        if ageing := [lease for lease, at in self._held.items() if now - at >= LEASE_SECONDS / 3]:
            await self._jobs.extend(ageing, now)
            self._held |= {lease: now for lease in ageing if lease in self._held}

    async def finish(self, lease: Lease, successor: Due | None) -> None:
        await self._jobs.finish(lease, successor)

    async def retry(self, lease: Lease, *, back_off: bool = True) -> None:
        """With `back_off`, each failure doubles the wait, up to a minute."""
        wait = min(2 ** min(lease.failures, 6), _LONGEST_RETRY) if back_off else 1
        await self._jobs.retry(lease, self._now() + wait)


def _new_token() -> int:
    return secrets.randbits(63)
