"""Boards that are owed and clocks that run: rows with a due time, never sleeping tasks."""

from collections.abc import Iterable
from typing import Final

from arena.match import Match, Place
from arena.pace import REMINDER_LEAD, UNPOSTED_LIMIT
from arena.store.database import Database

_LONGEST_RETRY: Final = 60
_SHARD: Final = "(server >> 22) % ?"


class Postings:
    """A write names the board's serial, so news of an older board changes nothing."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def due(
        self, now: float, limit: int, shards: int = 1, down: Iterable[int] = ()
    ) -> list[int]:
        """The matches that have waited longest, on the shards that are not down."""
        rows = await self._db.read(
            f"SELECT id FROM matches WHERE due <= ? AND {_SHARD} NOT IN"
            " (SELECT value FROM json_each(?)) ORDER BY due LIMIT ?",
            *(now, shards, str(list(down)), limit),
        )
        return [row["id"] for row in rows]

    async def owed_to(self, channel: int) -> list[int]:
        sql = "SELECT id FROM matches WHERE channel = ? AND owed_since IS NOT NULL ORDER BY +id"
        return [row["id"] for row in await self._db.read(sql, channel)]

    async def still_owed(self, match: Match) -> bool:
        sql = "SELECT 1 FROM matches WHERE id = ? AND serial = ? AND owed_since IS NOT NULL"
        return bool(await self._db.read(sql, match.id, match.posting.serial))

    async def posted(self, match: Match, message: int, now: float, deadline: float | None) -> bool:
        """The board is up, and its clock starts. False if it is no longer the newest."""
        due = now if match.computer_to_play else deadline
        if deadline and match.terms.pace == "daily":
            due = deadline - REMINDER_LEAD
        return await self._update(
            match,
            "owed_since = NULL, notice = NULL, message = ?, deadline = ?, due = ?,"
            " opened_by = coalesce(opened_by, ?)",
            *(message, deadline, due, message),
        )

    async def reminded(self, match: Match) -> None:
        await self._update(match, "due = deadline")

    async def retry_later(self, match: Match, now: float) -> None:
        """Wait as long again as the board has waited so far, up to a minute."""
        waited = now - (match.posting.owed_since or now - _LONGEST_RETRY)
        await self._update(match, "due = ?", now + max(1, min(waited, _LONGEST_RETRY)))

    async def barred(self, match: Match) -> None:
        """Stop trying: Discord bans a host that keeps asking for what it was refused."""
        await self._update(match, "notice = 'barred', due = owed_since + ?", UNPOSTED_LIMIT)

    async def unbar(self, server: int, now: float) -> None:
        """Permissions changed, so each barred board gets one more try."""
        where = "owed_since IS NOT NULL AND notice = 'barred' AND +server = ?"
        if await self._db.read(f"SELECT 1 FROM matches WHERE {where}", server):
            await self._db.write(f"UPDATE matches SET due = ? WHERE {where}", now, server)

    async def give_up(self, match: Match) -> None:
        await self._update(match, "owed_since = NULL, due = NULL")

    async def set_aside(self, match_id: int) -> Place | None:
        """Free the channel of a match that cannot be read, and keep its data as it is."""
        rows = await self._db.write(
            "UPDATE matches SET running = 0, owed_since = NULL, due = NULL, deadline = NULL"
            " WHERE id = ? RETURNING server, channel",
            match_id,
        )
        return Place(*rows[0]) if rows else None

    async def renew(self, now: float, match_id: int) -> None:
        """After downtime, owe a running match a new board and a full clock."""
        await self._renew(now, "id = ?", match_id)

    async def renew_all(self, now: float, shards: int = 1, shard: int = 0) -> None:
        await self._renew(now, f"{_SHARD} = ?", shards, shard)

    async def extend_all(self, seconds: float, shards: int, shard: int) -> None:
        """After a short break, give back the time that it took."""
        await self._db.write(
            "UPDATE matches SET deadline = deadline + ?, due = due + ?"
            f" WHERE running AND deadline IS NOT NULL AND {_SHARD} = ?",
            *(seconds, seconds, shards, shard),
        )

    async def _renew(self, now: float, where: str, *values: object) -> None:
        await self._db.write(
            "UPDATE matches SET serial = serial + (owed_since IS NULL), due = ?, deadline = NULL,"
            " notice = coalesce(notice, 'downtime'), owed_since = coalesce(owed_since, ?)"
            f" WHERE running AND {where}",
            *(now, now, *values),
        )

    async def _update(self, match: Match, changes: str, *values: object) -> bool:
        sql = f"UPDATE matches SET {changes} WHERE id = ? AND serial = ? RETURNING id"
        return bool(await self._db.write(sql, *values, match.id, match.posting.serial))
