"""Saved armies and the editor's draft, kept as codes. They follow a user to every server."""

from arena.armies.code import decode_army, encode_army
from arena.store.database import BaseStore
from engine.roster import Army


class ArmyStore(BaseStore):
    async def saved(self, user: int) -> dict[str, Army]:
        sql = "SELECT name, code FROM armies WHERE user_id = :user ORDER BY key"
        return {
            row["name"]: decode_army(row["code"]) for row in await self._db.read(sql, user=user)
        }

    async def add(self, user: int, name: str, army: Army) -> None:
        row = {"user_id": user, "key": name.casefold(), "name": name, "code": encode_army(army)}
        await self._db.insert("armies", [row])

    async def remove(self, user: int, name: str) -> None:
        sql = "DELETE FROM armies WHERE user_id = :user AND key = :key"
        await self._db.write(sql, user=user, key=name.casefold())

    async def draft(self, user: int) -> tuple[str, Army] | None:
        """The army being edited, and the name that it was opened or last saved under."""
        rows = await self._db.read("SELECT name, code FROM drafts WHERE user_id = :user", user=user)
        return (rows[0]["name"], decode_army(rows[0]["code"])) if rows else None

    async def keep_draft(self, user: int, name: str, army: Army) -> None:
        row = {"user_id": user, "name": name, "code": encode_army(army)}
        await self._db.upsert("drafts", "user_id", [row])

    async def erase_user(self, user: int) -> None:
        for table in ("armies", "drafts"):
            await self._db.write(f"DELETE FROM {table} WHERE user_id = :user", user=user)
