"""Seeks that wait or whose match is running."""

import msgspec

from arena.seeks.model import CloseSeek, Seek
from arena.store.database import BaseStore, to_json


class SeekStore(BaseStore):
    async def get(self, seek_id: int) -> Seek | None:
        return next(iter(await self._where("id = :id", id=seek_id)), None)

    async def waiting_in(self, pool: int) -> list[Seek]:
        """The waiting seeks of a pool. They are always few, as any two that fit are paired."""
        seeks = await self._where("pool = :pool AND match_id IS NULL", pool=pool)
        return [seek for seek in seeks if seek.partner is None]

    async def of_user(self, user: int) -> list[Seek]:
        return await self._where("user_id = :user", user=user)

    async def of_match(self, match_id: int) -> list[Seek]:
        return await self._where("match_id = :match", match=match_id)

    async def on_server(self, server: int) -> list[Seek]:
        return await self._where("server = :server", server=server)

    async def put(self, *seeks: Seek) -> None:
        rows = [
            {
                "id": seek.id,
                "user_id": seek.player.id,
                "server": seek.home.place.server,
                "pool": seek.pool,
                "match_id": seek.match,
                "body": to_json(seek),
            }
            for seek in seeks
        ]
        await self._db.upsert("seeks", "id", rows)

    async def remove(self, seek_id: int) -> None:
        await self._db.write("DELETE FROM seeks WHERE id = :id", id=seek_id)

    async def cancel_notices(self, user: int) -> None:
        """Drop the jobs that would tell this user of a closed seek."""
        sql = "DELETE FROM jobs WHERE kind = :kind AND payload LIKE :user"
        await self._db.write(sql, kind=CloseSeek.tag(), user=f'%"user":{user}%')

    async def _where(self, where: str, **values: object) -> list[Seek]:
        rows = await self._db.read(f"SELECT body FROM seeks WHERE {where}", **values)
        seeks = (msgspec.json.decode(row["body"], type=Seek) for row in rows)
        return sorted(seeks, key=lambda seek: seek.id)
