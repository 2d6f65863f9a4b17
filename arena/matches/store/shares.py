"""Which replays have been shared in which channels."""

from arena.matches.model import Place
from arena.store.database import BaseStore


class ShareStore(BaseStore):
    async def claim(self, match_id: int, place: Place, what: str) -> bool:
        row = {"match_id": match_id, "server": place.server, "channel": place.channel, "what": what}
        return bool(await self._db.insert("shares", [row], "ON CONFLICT DO NOTHING RETURNING what"))

    async def release(self, match_id: int, channel: int, what: str) -> None:
        sql = "DELETE FROM shares WHERE match_id = :id AND channel = :channel AND what = :what"
        await self._db.write(sql, id=match_id, channel=channel, what=what)

    async def exists(self, match_id: int, channel: int) -> bool:
        sql = "SELECT 1 FROM shares WHERE match_id = :id AND channel = :channel"
        return bool(await self._db.read(sql, id=match_id, channel=channel))
