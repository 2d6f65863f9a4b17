"""A player's refusal to meet someone again."""

from dataclasses import dataclass
from typing import Final

from arena.avoiding.model import Avoided
from arena.avoiding.refusals import AvoidListFull, NobodyToAvoid
from arena.avoiding.store import AvoidStore
from arena.matches import refusals
from arena.matches.model import FORGOTTEN, Match, Player
from engine.board import ENEMY

AVOID_LIMIT: Final = 200


@dataclass
class AvoidService:
    _store: AvoidStore

    async def list_of(self, user: int) -> list[Avoided]:
        return await self._store.of(user)

    async def avoid(self, user: int, match: Match) -> Avoided:
        """Add the user's opponent in this match to their list, unless they are on it."""
        side = match.side_of(user)
        if side is None:
            raise refusals.NotPlaying
        other = match.players[ENEMY[side]]
        if other.id == FORGOTTEN or match.level:
            raise NobodyToAvoid
        async with self._store.transaction():
            listed = await self.list_of(user)
            if known := next((each for each in listed if each.player.id == other.id), None):
                return Avoided(other, known.match)
            if len(listed) >= AVOID_LIMIT:
                raise AvoidListFull(AVOID_LIMIT)
            avoided = Avoided(Player(other.id, other.name), match.id)
            await self._store.add(user, avoided)
        return avoided

    async def allow(self, user: int, match_id: int) -> None:
        """Stop avoiding the player who was this match's opponent."""
        await self._store.remove(user, match_id)

    async def forget(self, user: int) -> None:
        await self._store.erase_user(user)
