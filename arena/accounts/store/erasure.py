"""Erasing a user on request, and a server some time after the bot has left it."""

from typing import Final

from arena.matches.model import FORGOTTEN
from arena.store.database import BaseStore
from engine.board import SIDES

_MATCHES_AT_ONCE: Final = 20
_BY_USER: Final = ("results", "standings", "names")
_BY_SERVER: Final = ("standings", "seasons", "sanctions", "names", "destinations", "jobs")


class ErasureStore(BaseStore):
    async def erase_user(self, user: int) -> None:
        """Their matches stay whole for their opponents, with nobody in their seat."""
        values = {"user": user, "nobody": FORGOTTEN}
        async with self._db.transaction():
            await self._anonymise_ratings(user)
            await self._db.write(
                "UPDATE results SET opponent = :nobody WHERE opponent = :user"
                " AND match_id IN (SELECT match_id FROM results WHERE user_id = :user)",
                **values,
            )
            for table in _BY_USER:
                await self._db.write(f"DELETE FROM {table} WHERE user_id = :user", user=user)
            await self._db.write("DELETE FROM players WHERE id = :user", user=user)
            for side in SIDES:
                await self._db.write(
                    f"UPDATE matches SET {side} = :nobody, {side}_name = '', {side}_handle = ''"
                    f" WHERE {side} = :user",
                    **values,
                )

    async def erase_server(self, server: int) -> bool:
        """Erase some of a server's data. True when none is left."""
        erased = await self._db.write(
            "DELETE FROM matches WHERE id IN"
            " (SELECT id FROM matches WHERE server = :server LIMIT :limit) RETURNING id",
            server=server,
            limit=_MATCHES_AT_ONCE,
        )
        if len(erased) == _MATCHES_AT_ONCE:
            return False
        async with self._db.transaction():
            for table in _BY_SERVER:
                await self._db.write(f"DELETE FROM {table} WHERE server = :server", server=server)
            await self._db.write("DELETE FROM servers WHERE id = :server", server=server)
        await self._db.scrub()
        return True

    async def scrub(self) -> None:
        await self._db.scrub()

    async def _anonymise_ratings(self, user: int) -> None:
        """Others' ratings rest on these results, so they stay, under a number that is nobody's.

        The number differs for each ladder and season. It is negative, as no Discord id is.
        """
        seasons = await self._db.read(
            "SELECT server, season, -min(id) AS alias FROM results"
            " WHERE user_id = :user AND new_rating IS NOT NULL GROUP BY server, season",
            user=user,
        )
        theirs = "user_id = :user AND server = :server AND season = :season"
        theirs += " AND new_rating IS NOT NULL"
        for row in seasons:
            values = {name: row[name] for name in ("server", "season", "alias")} | {"user": user}
            await self._db.write(
                "UPDATE results SET opponent = :alias WHERE opponent = :user"
                f" AND match_id IN (SELECT match_id FROM results WHERE {theirs})",
                **values,
            )
            await self._db.write(f"UPDATE results SET user_id = :alias WHERE {theirs}", **values)
