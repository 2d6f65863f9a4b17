"""Servers: their settings, and what happens to their data when the bot leaves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from arena.accounts.model import ErasureHook, ServerSettings
from arena.accounts.store.erasure import ErasureStore
from arena.accounts.store.servers import ServerStore
from arena.jobs.model import Due, Job, Shards
from arena.jobs.store import JobStore
from arena.matches.pace import DAY

RETENTION: Final = 30 * DAY


class EraseServer(Job, frozen=True, tag="erase-server"):
    server: int


@dataclass
class ServerService:
    _store: ServerStore
    _erasure: ErasureStore
    _jobs: JobStore
    _shards: Shards
    _now: Callable[[], float]
    _erase_hooks: list[ErasureHook] = field(default_factory=list)

    def on_erase(self, hook: ErasureHook) -> None:
        """Have `hook` erase a feature's data of a server. It may be called more than once."""
        self._erase_hooks.append(hook)

    async def settings(self, server: int) -> ServerSettings:
        return await self._store.settings(server)

    async def change(self, server: int, **changes: object) -> ServerSettings:
        return await self._store.change(server, **changes)

    async def presence(self) -> dict[int, bool]:
        """This process's servers with stored data, and whether the bot was last on each."""
        known = await self._store.presence()
        return {server: present for server, present in known.items() if self._shards.has(server)}

    async def joined(self, server: int) -> None:
        async with self._store.transaction():
            await self._store.add(server)
            await self._store.set_removed(server, None)
            await self._jobs.cancel(EraseServer(server))

    async def left(self, server: int) -> None:
        now = self._now()
        async with self._store.transaction():
            await self._store.set_removed(server, now)
            await self._jobs.schedule(Due(EraseServer(server), now + RETENTION, server))

    async def expire_sanctions(self) -> None:
        await self._erasure.expire(self._now())

    async def erase(self, job: EraseServer) -> Due | None:
        """A little at each call, so that a large server never holds up a player's write."""
        for hook in self._erase_hooks:
            await hook(job.server)
        if await self._erasure.erase_server(job.server):
            return None
        return Due(job, self._now(), job.server)
