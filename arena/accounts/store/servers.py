"""Servers: their settings, and whether the bot is still on them."""

from arena.accounts.model import ServerSettings
from arena.matches.model import NO_SERVER
from arena.store.database import BaseStore, to_json


class ServerStore(BaseStore):
    async def settings(self, server: int) -> ServerSettings:
        rows = await self._db.read("SELECT settings FROM servers WHERE id = :id", id=server)
        return ServerSettings.parse(rows[0]["settings"] if rows else None)

    async def change(self, server: int, **changes: object) -> ServerSettings:
        async with self._db.transaction():
            text = to_json((await self.settings(server)).stored | changes)
            await self._db.upsert("servers", "id", [{"id": server, "settings": text}])
        return ServerSettings.parse(text)

    async def add(self, server: int) -> None:
        """Note that there is data of this server's, to be erased when the bot has left it."""
        if server != NO_SERVER:
            await self._db.insert("servers", [{"id": server}], "ON CONFLICT DO NOTHING")

    async def set_removed(self, server: int, at: float | None) -> None:
        await self._db.write("UPDATE servers SET removed_at = :at WHERE id = :id", at=at, id=server)

    async def presence(self) -> dict[int, bool]:
        rows = await self._db.read("SELECT id, removed_at FROM servers")
        return {row["id"]: row["removed_at"] is None for row in rows}
