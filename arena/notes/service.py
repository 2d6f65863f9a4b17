"""Small facts that the bot keeps about itself, such as what it last sent to Discord."""

from arena.store import Store


class NoteService:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def get(self, key: str) -> str | None:
        return await self._store.notes.get(key)

    async def put(self, key: str, value: str) -> None:
        await self._store.notes.put(key, value)
