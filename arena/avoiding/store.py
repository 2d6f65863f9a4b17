"""Whom each player refuses to meet again.

A row is found by a hash of the two ids. So it still works once the avoided player's id and name
are erased, and `/forget` is no way back to someone who wants to be left alone.
"""

from arena.accounts.store.hashes import HashStore
from arena.avoiding.model import Avoided
from arena.matches.model import FORGOTTEN, Player


class AvoidStore(HashStore):
    async def of(self, user: int) -> list[Avoided]:
        """The newest first."""
        sql = "SELECT * FROM avoided WHERE user_id = :user ORDER BY match_id DESC"
        rows = await self._db.read(sql, user=user)
        return [Avoided(Player(row["other"], row["name"]), row["match_id"]) for row in rows]

    async def avoids(self, user: int, other: int) -> bool:
        return await self._has_any([await self._pair(user, other)])

    async def keeps_apart(self, one: int, other: int) -> bool:
        return await self._has_any([await self._pair(one, other), await self._pair(other, one)])

    async def _has_any(self, pairs: list[str]) -> bool:
        return bool(await self._db.read("SELECT 1 FROM avoided WHERE pair IN (:ids)", ids=pairs))

    async def add(self, user: int, avoided: Avoided) -> None:
        row = {
            "pair": await self._pair(user, avoided.player.id),
            "user_id": user,
            "other": avoided.player.id,
            "name": avoided.player.name,
            "match_id": avoided.match,
        }
        await self._db.insert("avoided", [row], "ON CONFLICT (pair) DO NOTHING")

    async def remove(self, user: int, match_id: int) -> None:
        sql = "DELETE FROM avoided WHERE user_id = :user AND match_id = :match"
        await self._db.write(sql, user=user, match=match_id)

    async def erase_user(self, user: int) -> None:
        await self._db.write("DELETE FROM avoided WHERE user_id = :user", user=user)
        sql = "UPDATE avoided SET other = :nobody, name = '' WHERE other = :user"
        await self._db.write(sql, user=user, nobody=FORGOTTEN)

    async def _pair(self, user: int, other: int) -> str:
        return await self.digest(f"{user} avoids {other}")
