"""Seeks that wait or whose match is running, and the count of matches left unplayed."""

import msgspec

from arena.seeks.model import NoShows, Seek
from arena.store.database import BaseStore, to_json


class SeekStore(BaseStore):
    async def get(self, seek_id: int) -> Seek | None:
        return next(iter(await self._where("id = :id", id=seek_id)), None)

    async def waiting_in(self, pool: int) -> list[Seek]:
        """There are few, however many players there are: any two that fit have been paired."""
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

    async def no_shows(self, user: int) -> NoShows:
        sql = "SELECT times, latest FROM no_shows WHERE user_id = :user"
        rows = await self._db.read(sql, user=user)
        return NoShows(rows[0]["times"], rows[0]["latest"]) if rows else NoShows()

    async def set_no_shows(self, user: int, record: NoShows) -> None:
        row = {"user_id": user, "times": record.times, "latest": record.latest}
        await self._db.upsert("no_shows", "user_id", [row])

    async def clear_no_shows(self, user: int) -> None:
        await self._db.write("DELETE FROM no_shows WHERE user_id = :user", user=user)

    async def _where(self, where: str, **values: object) -> list[Seek]:
        rows = await self._db.read(f"SELECT body FROM seeks WHERE {where}", **values)
        seeks = (msgspec.json.decode(row["body"], type=Seek) for row in rows)
        return sorted(seeks, key=lambda seek: seek.id)
