"""Erasing a user or a server from matches and the other tables that no feature owns."""

from typing import Final

from arena.accounts.store.sanctions import SanctionStore
from arena.matches.model import FORGOTTEN, NO_SERVER, PRIVATE_CHANNEL
from engine.board import SIDES

_MATCHES_AT_ONCE: Final = 20
_THEIR_MATCHES: Final = "(SELECT id FROM matches WHERE south = :user OR north = :user)"
_NOBODY_ELSE_PLAYS_THERE: Final = " AND ".join(
    f"(coalesce(side, '{s}') <> '{s}' OR {s} IN (:user, {FORGOTTEN}) OR {s}_level IS NOT NULL)"
    for s in SIDES
)


class ErasureStore(SanctionStore):
    async def erase_user(self, user: int) -> None:
        """Their matches stay whole for their opponents, with nobody in their seat."""
        await self._db.write(
            "DELETE FROM matches WHERE south = :user AND EXISTS (SELECT 1 FROM destinations"
            f" WHERE match_id = matches.id AND channel = {PRIVATE_CHANNEL})",
            user=user,
        )
        await self._erase_unused_rosters()
        await self._erase_places(
            f"d.server = {NO_SERVER} AND m.id IN {_THEIR_MATCHES} AND {_NOBODY_ELSE_PLAYS_THERE}",
            user=user,
        )
        for sql in (
            # Off a server the channel may be their DM, with the bot or with a friend.
            f"DELETE FROM shares WHERE server = {NO_SERVER} AND match_id IN {_THEIR_MATCHES}",
            # Discord can trace an interaction's id to its user, and a board's story has names.
            f"UPDATE actions SET interaction = NULL WHERE match_id IN {_THEIR_MATCHES}",
            "UPDATE destinations SET south_chose = 0, north_chose = 0, standing = '[]'"
            f" WHERE match_id IN {_THEIR_MATCHES}",
            *(
                f"UPDATE matches SET {side} = {FORGOTTEN}, {side}_name = '', {side}_handle = '',"
                f" opened_by = NULL WHERE {side} = :user"
                for side in SIDES
            ),
            "DELETE FROM names WHERE user_id = :user",
            "DELETE FROM players WHERE id = :user",
        ):
            await self._db.write(sql, user=user)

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
            if await self._erase_places("d.server = :server", _MATCHES_AT_ONCE, server=server):
                return False
            for table in ("sanctions", "names", "jobs", "shares"):
                await self._db.write(f"DELETE FROM {table} WHERE server = :server", server=server)
            await self._erase_unused_rosters()
            await self._db.write("DELETE FROM servers WHERE id = :server", server=server)
        await self.scrub()
        return True

    async def scrub(self) -> None:
        await self._db.scrub()

    async def _erase_unused_rosters(self) -> None:
        """A deleted match's heroes may have the names and portraits of a server or of a draft."""
        await self._db.write(
            "DELETE FROM rosters WHERE id IN"
            " (SELECT id FROM rosters EXCEPT SELECT roster FROM matches)"
        )

    async def _erase_places(self, where: str, limit: int = 2**31, **values: object) -> bool:
        """Negate the channels' ids, as a match needs a destination. True if more are left."""
        rows = await self._db.read(
            "SELECT match_id, channel FROM destinations d JOIN matches m ON m.id = match_id"
            f" WHERE channel > 0 AND {where} LIMIT :limit",
            limit=limit,
            **values,
        )
        for row in rows:
            await self._db.write(
                "UPDATE destinations SET channel = -1 + (SELECT coalesce(min(channel), 0)"
                " FROM destinations WHERE match_id = :match AND channel < 0),"
                f" server = {NO_SERVER}, parent = NULL, foreign_server = NULL, message = NULL,"
                " standing = '[]', running = FALSE, trouble = 'gone'"
                " WHERE match_id = :match AND channel = :channel",
                match=row["match_id"],
                channel=row["channel"],
            )
        for channel in {row["channel"] for row in rows}:
            # Other people may still have matches in a group chat.
            sql = "SELECT 1 FROM destinations WHERE channel = :channel LIMIT 1"
            if not await self._db.read(sql, channel=channel):
                await self._db.write("DELETE FROM jobs WHERE key LIKE :key", key=f"%:{channel}")
        return len(rows) == limit
