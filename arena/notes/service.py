"""Small facts that the bot keeps about itself, such as what it last sent to Discord."""

from dataclasses import dataclass

from arena.notes.store import NoteStore


@dataclass
class NoteService:
    _store: NoteStore

    async def get(self, key: str) -> str | None:
        return await self._store.get(key)

    async def put(self, key: str, value: str) -> None:
        await self._store.put(key, value)
