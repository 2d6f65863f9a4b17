"""Small facts that the bot keeps about itself."""

from arena.store.database import BaseStore


class NoteStore(BaseStore):
    async def get(self, key: str) -> str | None:
        rows = await self._db.read("SELECT value FROM notes WHERE key = :key", key=key)
        return str(rows[0]["value"]) if rows else None

    async def put(self, key: str, value: str) -> None:
        await self._db.upsert("notes", "key", [{"key": key, "value": value}])
