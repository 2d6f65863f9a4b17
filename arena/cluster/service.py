"""Several processes on one database: who runs which shards, and whose turn it is to log in."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Final

from arena.cluster.store import Process, ProcessStore
from arena.jobs.model import Shards
from arena.notes.store import NoteStore
from engine import Refusal

BEAT_SECONDS: Final = 1
_DEAD_SECONDS: Final = 4
_LOOKS_A_SECOND: Final = 5
LOGIN_SECONDS: Final = 5


class ShardsTaken(Refusal):
    wanted: str
    running: str


class Cluster:
    """A process that has an SQLite file to itself only checks that it does, and stores nothing."""

    def __init__(
        self, store: ProcessStore, notes: NoteStore, shards: Shards | None, now: Callable[[], float]
    ) -> None:
        self._store = store
        self._notes = notes
        self._now = now
        self._id = secrets.randbits(63)
        self.shards = shards or Shards()
        self.shared = store.shared
        self.orphans = Shards(self.shards.count, ())
        """The shards that no living process runs."""
        self.size = 1

    async def join(self) -> None:
        """Claim the shards. If another process has them, see whether its heartbeat stops."""
        first_seen: dict[int, float] = {}
        for looks_left in reversed(range(_DEAD_SECONDS * _LOOKS_A_SECOND)):
            async with self._store.transaction():
                everyone = await self._store.all()
                rivals = [each for each in everyone if each.shards.overlaps(self.shards)]
                for rival in rivals:
                    if first_seen.setdefault(rival.id, rival.beat) != rival.beat:
                        raise ShardsTaken(str(self.shards), str(rival.shards))
                if not (looks_left and living(rivals, self._now())):
                    await self._store.remove(*(rival.id for rival in rivals))
                    if self.shared:
                        await self._store.add(Process(self._id, self.shards, self._now()))
                    return
            await asyncio.sleep(1 / _LOOKS_A_SECOND)

    async def beat(self) -> bool:
        """False if this process was taken for dead, and another now runs its shards."""
        if not await self._store.beat(self._id, self._now()):
            return False
        alive = living(await self._store.all(), self._now())
        covered = {shard for process in alive for shard in process.shards.ids}
        count, self.size = self.shards.count, max(1, len(alive))
        self.orphans = Shards(
            count, tuple(sorted(set(range(count)) - covered - set(self.shards.ids)))
        )
        return True

    async def leave(self) -> None:
        if self.shared:
            await self._store.remove(self._id)

    async def reserve_login(self, bucket: int) -> float:
        """Seconds to wait. Discord allows one login in 5 s for each bucket, over all processes."""
        key = f"last login in bucket {bucket}"
        async with self._store.transaction():
            now, last = self._now(), float(await self._notes.get(key) or 0)
            slot = max(now, last + LOGIN_SECONDS)
            await self._notes.put(key, str(slot))
        return slot - now


def living(processes: list[Process], now: float) -> list[Process]:
    return [process for process in processes if now - process.beat < _DEAD_SECONDS]
