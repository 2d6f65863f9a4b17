"""Players: their names and preferences, and erasing them."""

import contextlib
from dataclasses import dataclass, field

from msgspec.structs import replace

from ai import LEVELS, Level
from arena.accounts.model import ContextData, ErasureHook, Preferences
from arena.accounts.store.context import ContextStore
from arena.accounts.store.erasure import ErasureStore
from arena.accounts.store.players import PlayerStore
from arena.matches.model import Place, Player
from arena.matches.refusals import MatchDamaged
from arena.matches.service import MatchService
from arena.matches.store.listings import ListingStore
from arena.store.refusals import StoreFailed
from engine.refusals import GameOver


@dataclass
class PlayerService:
    _store: PlayerStore
    _context: ContextStore
    _erasure: ErasureStore
    _listings: ListingStore
    _matches: MatchService
    _hooks_before: list[ErasureHook] = field(default_factory=list)
    _hooks_after: list[ErasureHook] = field(default_factory=list)

    def on_forget(self, hook: ErasureHook, *, after_surrender: bool = False) -> None:
        """Have `hook` erase a feature's data of a user, by default before their matches end."""
        (self._hooks_after if after_surrender else self._hooks_before).append(hook)

    async def context_data(self, place: Place, player: Player) -> ContextData:
        """Discord reports a new name only with an interaction, so this is where it is noted."""
        data = await self._context.load(place, player.id)
        if data.name not in (None, player.name):
            with contextlib.suppress(StoreFailed):
                await self._store.rename(place.server, player)
                return await self._context.load(place, player.id)
        return data

    async def change_preferences(self, user: int, **changes: object) -> Preferences:
        async with self._store.transaction():
            preferences = replace(await self._store.preferences(user), **changes)
            await self._store.set_preferences(user, preferences)
        return preferences

    async def note_beaten(self, user: int, level: Level) -> None:
        async with self._store.transaction():
            best = (await self._store.preferences(user)).beaten or level
            await self.change_preferences(user, beaten=max(best, level, key=LEVELS.index))

    async def forget(self, user: int) -> None:
        """Surrender the user's running matches, and erase the user from the store."""
        async with self._store.transaction():
            for hook in self._hooks_before:
                await hook(user)
            for match_id in {each.id for each in await self._listings.running_of(user)}:
                with contextlib.suppress(MatchDamaged, GameOver):
                    await self._matches.surrender(match_id, user)
            for hook in self._hooks_after:
                await hook(user)
            await self._erasure.erase_user(user)
        with contextlib.suppress(StoreFailed):
            await self._erasure.scrub()
