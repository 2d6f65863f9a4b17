"""Erasing a user on request, and a server some time after the bot has left it."""

from typing import Final

from arena.match import FORGOTTEN
from arena.pace import DAY
from arena.store.database import Database
from engine.board import SIDES

SERVER_RETENTION: Final = 30 * DAY
_MATCHES_AT_ONCE: Final = 20


class Erasure:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def erase_user(self, user: int) -> None:
        """Their matches stay whole for their opponents, with nobody in their seat."""
        async with self._db.transaction():
            await self._db.write(
                "UPDATE results SET opponent = ? WHERE opponent = ?"
                " AND match IN (SELECT match FROM results WHERE user = ?)",
                *(FORGOTTEN, user, user),
            )
            for table in ("results", "standings", "armies", "drafts"):
                await self._db.write(f"DELETE FROM {table} WHERE user = ?", user)
            await self._db.write("DELETE FROM challenges WHERE ? IN (challenger, opponent)", user)
            for side in SIDES:
                await self._db.write(
                    f"UPDATE matches SET {side} = ?, {side}_name = '', {side}_handle = ''"
                    f" WHERE {side} = ?",
                    *(FORGOTTEN, user),
                )

    async def erase_departed(self, now: float) -> None:
        """A little at each call, so that a large server never holds up a player's write."""
        sql = "SELECT id FROM servers WHERE removed_at <= ? LIMIT 1"
        for (server,) in await self._db.read(sql, now - SERVER_RETENTION):
            erased = await self._db.write(
                "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE server = ? LIMIT ?)"
                " RETURNING id",
                *(server, _MATCHES_AT_ONCE),
            )
            if len(erased) < _MATCHES_AT_ONCE:
                await self._db.write("DELETE FROM servers WHERE id = ?", server)
                await self._db.scrub()
