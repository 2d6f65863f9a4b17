"""Saved armies and the editor's draft, kept as codes. They follow a user to every server."""

from arena.army_code import decode_army, encode_army
from arena.store.database import Database
from engine.roster import Army


class Armies:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def saved(self, user: int) -> dict[str, Army]:
        rows = await self._db.read(
            "SELECT name, code FROM armies WHERE user = ? ORDER BY key", user
        )
        return {name: decode_army(code) for name, code in rows}

    async def add(self, user: int, name: str, army: Army) -> None:
        sql = "INSERT INTO armies VALUES (?, ?, ?, ?)"
        await self._db.write(sql, user, name.casefold(), name, encode_army(army))

    async def remove(self, user: int, name: str) -> None:
        await self._db.write("DELETE FROM armies WHERE user = ? AND key = ?", user, name.casefold())

    async def draft(self, user: int) -> tuple[str, Army] | None:
        """The army being edited, and the name that it was opened or last saved under."""
        rows = await self._db.read("SELECT name, code FROM drafts WHERE user = ?", user)
        return (rows[0]["name"], decode_army(rows[0]["code"])) if rows else None

    async def keep_draft(self, user: int, name: str, army: Army) -> None:
        await self._db.write("REPLACE INTO drafts VALUES (?, ?, ?)", user, name, encode_army(army))
