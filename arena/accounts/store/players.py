"""Players' preferences and names."""

import msgspec

from arena.accounts.model import Preferences
from arena.matches.model import NO_SERVER, Player
from arena.store.database import BaseStore, to_json
from engine.board import SIDES


class PlayerStore(BaseStore):
    async def preferences(self, user: int) -> Preferences:
        rows = await self._db.read("SELECT preferences FROM players WHERE id = :id", id=user)
        return msgspec.json.decode(rows[0]["preferences"] if rows else "{}", type=Preferences)

    async def set_preferences(self, user: int, preferences: Preferences) -> None:
        await self._db.upsert("players", "id", [{"id": user, "preferences": to_json(preferences)}])

    async def rename(self, server: int, player: Player) -> None:
        """On this server and in its own matches. Any other match keeps the name it began with."""
        values = {"user": player.id, "server": server, "name": player.name}
        async with self._db.transaction():
            sql = "UPDATE names SET name = :name WHERE user_id = :user AND server = :server"
            await self._db.write(sql, **values)
            for side in SIDES if server != NO_SERVER else ():
                await self._db.write(
                    f"UPDATE matches SET {side}_name = :name, {side}_handle = :handle"
                    f" WHERE {side} = :user AND server = :server",
                    **values,
                    handle=player.handle,
                )
