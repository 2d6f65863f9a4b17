"""Servers: their settings, and whether the bot is still on them."""

import msgspec
from msgspec import Struct

from arena.pace import Pace
from arena.store.database import Database


class ServerSettings(Struct, frozen=True, omit_defaults=True):
    """With no `language` the host's applies, and with no `channels` every one is allowed."""

    language: str | None = None
    pace: Pace = "classic"
    threads: bool = False
    channels: tuple[int, ...] = ()


class Servers:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def settings(self, server: int) -> ServerSettings:
        rows = await self._db.read("SELECT settings FROM servers WHERE id = ?", server)
        return msgspec.json.decode(rows[0]["settings"] if rows else "{}", type=ServerSettings)

    async def change(self, server: int, **changes: object) -> ServerSettings:
        async with self._db.transaction():
            await self.enrol(server)
            settings = msgspec.structs.replace(await self.settings(server), **changes)
            body = msgspec.json.encode(settings).decode()
            await self._db.write("UPDATE servers SET settings = ? WHERE id = ?", body, server)
        return settings

    async def enrol(self, server: int) -> None:
        """The bot is on this server, for the first time or again."""
        await self._db.write(
            "INSERT INTO servers (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL",
            server,
        )

    async def mark_removed(self, server: int, now: float) -> None:
        sql = "UPDATE servers SET removed_at = coalesce(removed_at, ?) WHERE id = ?"
        await self._db.write(sql, now, server)

    async def presence(self) -> dict[int, bool]:
        """Every server with stored data, and whether the bot was last known to be on it."""
        rows = await self._db.read("SELECT id, removed_at IS NULL FROM servers")
        return {server: bool(present) for server, present in rows}
