"""Which servers have had their welcome card."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from arena.accounts.store.servers import ServerStore
from arena.jobs.model import Due, Job
from arena.jobs.store import JobStore


class Greeted(Struct, frozen=True):
    """This feature's part of a server's settings."""

    greeted: bool = False


class PostWelcome(Job, frozen=True, tag="welcome"):
    needs_gateway = True

    server: int


@dataclass
class Greetings:
    _servers: ServerStore
    _jobs: JobStore
    _now: Callable[[], float]

    async def claim(self, server: int) -> bool:
        """Schedule the card. False if that has been done since the bot joined."""
        if await self._is_greeted(server):
            return False
        async with self._servers.transaction():
            if await self._is_greeted(server):
                return False
            await self._servers.change(server, greeted=True)
            await self._jobs.schedule(Due(PostWelcome(server), self._now(), server))
        return True

    async def reset(self, server: int) -> None:
        await self._servers.change(server, greeted=False)

    async def _is_greeted(self, server: int) -> bool:
        return (await self._servers.settings(server)).of(Greeted).greeted
