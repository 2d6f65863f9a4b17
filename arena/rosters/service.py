"""The roster of a place."""

from typing import Final

from cachetools import LRUCache

from arena.rosters.model import RosterVersion
from arena.rosters.store import RosterStore
from engine import Roster
from engine.roster_file import parse_roster

_CACHED_CHARACTERS: Final = 8_000_000
"""Room for about a thousand rosters without portraits."""


class RosterService:
    """A version never changes, so a process may keep it and ask only which is the newest."""

    def __init__(self, host: Roster, store: RosterStore) -> None:
        self.host = host
        self._store = store
        self._cache: LRUCache[int, tuple[Roster, int]] = LRUCache(
            _CACHED_CHARACTERS, getsizeof=lambda entry: entry[1]
        )

    async def of(self, server: int) -> Roster:
        """The roster for what begins on this server now. DMs have the host's."""
        newest = await self.newest(server)
        return await self.version(newest.id if newest else None) or self.host

    async def newest(self, server: int) -> RosterVersion | None:
        return next(iter(await self._store.versions(server, 1)), None) if server else None

    async def history(self, server: int) -> list[RosterVersion]:
        """The versions that can be restored, newest first."""
        return await self._store.versions(server)

    async def version(self, version: int | None) -> Roster | None:
        """With no id, the host's roster. None if that version is no longer kept."""
        if version is None:
            return self.host
        if version not in self._cache:
            text = await self._store.text(version)
            if text is None:
                return None
            self._cache[version] = parse_roster(text) if text else self.host, len(text) + 1000
        return self._cache[version][0]

    async def any_server_has_its_own(self) -> bool:
        return await self._store.any_server_has_its_own()

    async def hold(self, version: int | None) -> None:
        """Keep a version, however many follow it, until `release` is called."""
        if version is not None:
            await self._store.count_tournament(version, 1)

    async def release(self, version: int | None) -> None:
        if version is not None:
            await self._store.count_tournament(version, -1)
