"""Sanctions, which are stored under a hash of the user so that they outlive `/forget`."""

from typing import Final

from arena.accounts.model import ExpireSanctions, Sanction
from arena.accounts.store.hashes import HashStore
from arena.jobs.model import Due
from arena.jobs.store import JobStore
from arena.matches.model import NO_SERVER

_ALL: Final = "sanctions WHERE kind = :kind AND subject = :subject"
_ONE: Final = f"{_ALL} AND digest = :digest"


class SanctionStore(HashStore):
    async def get(self, sanction: Sanction, user: int) -> str | None:
        """The value that it was imposed with, or None if the user is not under it."""
        rows = await self._db.read(f"SELECT value FROM {_ONE}", **await self._row(sanction, user))
        return str(rows[0]["value"]) if rows else None

    async def holds(self, sanction: Sanction, user: int) -> bool:
        return await self.get(sanction, user) is not None

    async def impose(
        self, sanction: Sanction, user: int, value: str = "", expires: float | None = None
    ) -> None:
        """Replaces any earlier value. With no `expires` it lasts until it is lifted."""
        row = await self._row(sanction, user)
        details = {"server": sanction.server, "value": value, "expires": expires}
        async with self._db.transaction():
            await self._db.upsert("sanctions", ", ".join(row), [row | details])
            if expires is not None:
                await self._schedule_expiry()

    async def lift(self, sanction: Sanction, user: int) -> None:
        await self._db.write(f"DELETE FROM {_ONE}", **await self._row(sanction, user))

    async def lift_all(self, sanction: Sanction) -> None:
        await self._db.write(f"DELETE FROM {_ALL}", kind=sanction.kind, subject=sanction.subject)

    async def expire(self, now: float) -> None:
        """Runs at each start too, so the key is never made in a transaction that may fail."""
        await self.key()
        async with self._db.transaction():
            await self._db.write("DELETE FROM sanctions WHERE expires <= :now", now=now)
            await self._schedule_expiry()

    async def _schedule_expiry(self) -> None:
        sql = "SELECT min(expires) AS soonest FROM sanctions WHERE expires IS NOT NULL"
        [row] = await self._db.read(sql)
        if row["soonest"] is not None:
            await JobStore(self._db).schedule(Due(ExpireSanctions(), row["soonest"], NO_SERVER))

    async def _row(self, sanction: Sanction, user: int) -> dict[str, object]:
        digest = await self.digest(f"{sanction.subject}:{user}")
        return {"kind": sanction.kind, "subject": sanction.subject, "digest": digest}
