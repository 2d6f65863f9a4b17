"""The table of due jobs. A write names its lease, and does nothing if that lease is void."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

import msgspec

from arena.jobs.model import LEASE_SECONDS, Due, Job, Lease, Shards
from arena.store.database import BaseStore, to_json

J = TypeVar("J", bound=Job)

ON_SHARDS: Final = "(server >> 22) % :shard_count IN (:shard_ids)"


class JobStore(BaseStore):
    async def schedule(self, *dues: Due) -> None:
        await self._db.upsert("jobs", "key", [_row(due) for due in dues])

    async def cancel(self, job: Job) -> None:
        await self._db.write("DELETE FROM jobs WHERE key = :key", key=job.key)

    async def next_due(self) -> float:
        [row] = await self._db.read("SELECT min(due) AS due FROM jobs")
        return float("inf") if row["due"] is None else float(row["due"])

    async def backlog(self, now: float, overdue_after: float) -> tuple[int, int]:
        """The number of pending posts of boards, and of jobs that are overdue."""
        [row] = await self._db.read(
            "SELECT (SELECT count(*) FROM jobs WHERE channel IS NOT NULL) AS boards,"
            " (SELECT count(*) FROM jobs WHERE due < :limit) AS overdue",
            limit=now - overdue_after,
        )
        return row["boards"], row["overdue"]

    async def lease_due(
        self, now: float, token: int, limit: int, shards: Shards, but: Sequence[str] = ()
    ) -> list[Lease]:
        """The jobs that have waited longest, apart from the kinds in `but`."""
        wanted = f"{ON_SHARDS} AND kind NOT IN (:but)" if but else ON_SHARDS
        due = f"SELECT key FROM jobs WHERE due <= :now AND {wanted} ORDER BY due LIMIT :limit"
        where = f"due <= :now AND key IN ({due})"
        return await self._lease(
            where, now, token, limit=limit, but=list(but), **shard_values(shards)
        )

    async def lease(self, key: str, now: float, token: int) -> Lease | None:
        """One job, due or not, unless someone else is running it."""
        where = "key = :key AND (lease IS NULL OR due <= :now)"
        return next(iter(await self._lease(where, now, token, key=key)), None)

    async def stands(self, lease: Lease) -> bool:
        sql = "SELECT 1 FROM jobs WHERE key = :key AND lease = :token"
        return bool(await self._db.read(sql, key=lease.key, token=lease.token))

    async def extend(self, leases: Iterable[Lease], now: float) -> None:
        sql = "UPDATE jobs SET due = :due WHERE key = :key AND lease = :token"
        async with self._db.transaction():
            for lease in leases:
                await self._db.write(sql, due=now + LEASE_SECONDS, key=lease.key, token=lease.token)

    async def finish(self, lease: Lease, successor: Due | None) -> None:
        """Delete a job that has run, or put its successor, which has the same key, in its place."""
        held = "WHERE key = :key AND lease = :token"
        if successor is None:
            await self._db.write(f"DELETE FROM jobs {held}", key=lease.key, token=lease.token)
            return
        assert successor.job.key == lease.key
        row = _row(successor)
        changes = ", ".join(f"{column} = :{column}" for column in row if column != "key")
        await self._db.write_unsynced(f"UPDATE jobs SET {changes} {held}", **row, token=lease.token)

    async def retry(self, lease: Lease, at: float) -> None:
        await self._db.write(
            "UPDATE jobs SET due = :at, lease = NULL, failures = failures + 1"
            " WHERE key = :key AND lease = :token",
            at=at,
            key=lease.key,
            token=lease.token,
        )

    async def recover(self, now: float, shards: Shards) -> None:
        """At a start, try each pending board again, and take back the last run's leases."""
        # Where others share the database, a lease may be theirs, so it is left to run out.
        waiting = "lease IS NOT NULL OR channel IS NOT NULL"
        if self._db.shared:
            waiting = "lease IS NULL AND channel IS NOT NULL"
        await self._db.write(
            f"UPDATE jobs SET due = :now, lease = NULL WHERE ({waiting}) AND {ON_SHARDS}",
            now=now,
            **shard_values(shards),
        )

    async def for_channel(self, channel: int, kind: type[J]) -> list[J]:
        sql = "SELECT payload FROM jobs WHERE channel = :channel AND kind = :kind"
        rows = await self._db.read(sql, channel=channel, kind=kind.tag())
        return [msgspec.json.decode(row["payload"], type=kind) for row in rows]

    async def hasten(self, kind: type[Job], server: int, now: float) -> None:
        """Make due now the posts of this kind that wait on a server."""
        where = "channel IS NOT NULL AND kind = :kind AND server = :server AND lease IS NULL"
        values = {"kind": kind.tag(), "server": server}
        # Read before writing: role and channel events are frequent, and a waiting job is rare.
        if await self._db.read(f"SELECT 1 FROM jobs WHERE {where}", **values):
            await self._db.write(f"UPDATE jobs SET due = :now WHERE {where}", **values, now=now)

    async def _lease(self, where: str, now: float, token: int, **values: object) -> list[Lease]:
        rows = await self._db.write(
            f"UPDATE jobs SET due = :until, lease = :token WHERE {where} RETURNING *",
            now=now,
            until=now + LEASE_SECONDS,
            token=token,
            **values,
        )
        return [
            Lease(r["key"], token, r["kind"], r["payload"], r["server"], r["failures"])
            for r in rows
        ]


def shard_values(shards: Shards) -> dict[str, object]:
    return {"shard_count": shards.count, "shard_ids": list(shards.ids)}


def _row(due: Due) -> dict[str, object]:
    return {
        "key": due.job.key,
        "kind": due.job.tag(),
        "payload": to_json(due.job),
        "due": due.at,
        "server": due.server,
        "channel": due.channel,
        "lease": due.lease,
        "failures": 0,
    }
