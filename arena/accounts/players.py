"""Players: their names and preferences, and erasing them."""

import contextlib
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from arena.accounts.model import ContextData, Preferences
from arena.matches.model import Place, Player
from arena.matches.refusals import MatchDamaged, StoreFailed
from arena.matches.service import MatchService
from arena.store import Store


class PlayerService:
    def __init__(self, store: Store, matches: MatchService) -> None:
        self._store = store
        self._matches = matches
        self._forget_hooks: list[Callable[[int], Awaitable[None]]] = []

    def on_forget(self, hook: Callable[[int], Awaitable[None]]) -> None:
        """Have `hook` erase a feature's data of a user, before their matches are surrendered."""
        self._forget_hooks.append(hook)

    async def context_data(self, place: Place, player: Player) -> ContextData:
        """Discord reports a new name only with an interaction, so this is where it is noted."""
        data = await self._store.context.load(place, player.id)
        if data.name not in (None, player.name):
            with contextlib.suppress(StoreFailed):
                await self._store.players.rename(place.server, player)
                return await self._store.context.load(place, player.id)
        return data

    async def preferences(self, user: int) -> Preferences:
        return await self._store.players.preferences(user)

    async def change_preferences(self, user: int, **changes: object) -> Preferences:
        async with self._store.transaction():
            preferences = replace(await self.preferences(user), **changes)
            await self._store.players.set_preferences(user, preferences)
        return preferences

    async def forget(self, user: int) -> None:
        """Surrender the user's running matches, and erase the user from the store."""
        async with self._store.transaction():
            for hook in self._forget_hooks:
                await hook(user)
            for match_id in {each.id for each in await self._store.listings.running_of(user)}:
                with contextlib.suppress(MatchDamaged):
                    await self._matches.surrender(match_id, user)
            await self._store.erasure.erase_user(user)
        with contextlib.suppress(StoreFailed):
            await self._store.db.scrub()
