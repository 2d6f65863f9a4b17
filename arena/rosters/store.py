"""Servers' published rosters and their admins' drafts."""

import msgspec

from arena.rosters.model import VERSIONS_KEPT, RosterDraft, RosterVersion
from arena.store.database import BaseStore, to_json


class RosterStore(BaseStore):
    async def versions(self, server: int, limit: int = VERSIONS_KEPT) -> list[RosterVersion]:
        """Newest first."""
        rows = await self._db.read(
            "SELECT id, number, published, roster IS NULL AS is_hosts FROM roster_versions"
            " WHERE server = :server ORDER BY number DESC LIMIT :limit",
            server=server,
            limit=limit,
        )
        return [
            RosterVersion(row["id"], row["number"], row["published"], bool(row["is_hosts"]))
            for row in rows
        ]

    async def text(self, version: int) -> str | None:
        """The version's roster, "" if that is the host's, or None if it is no longer kept."""
        rows = await self._db.read("SELECT roster FROM roster_versions WHERE id = :id", id=version)
        return (rows[0]["roster"] or "") if rows else None

    async def any_server_has_its_own(self) -> bool:
        return bool(
            await self._db.read(
                "SELECT 1 FROM roster_versions v WHERE roster IS NOT NULL AND number ="
                " (SELECT max(number) FROM roster_versions WHERE server = v.server) LIMIT 1"
            )
        )

    async def add(self, server: int, number: int, now: float, text: str | None) -> RosterVersion:
        """Store a version, and drop those that are too old and that no tournament needs."""
        await self._note_server(server)
        row = {"server": server, "number": number, "published": now, "roster": text}
        [added] = await self._db.insert("roster_versions", [row], "RETURNING id")
        await self._db.write(
            "DELETE FROM roster_versions"
            " WHERE server = :server AND number <= :last AND tournaments = 0",
            server=server,
            last=number - VERSIONS_KEPT,
        )
        return RosterVersion(added["id"], number, now, text is None)

    async def count_tournament(self, version: int, change: int) -> None:
        sql = "UPDATE roster_versions SET tournaments = tournaments + :change WHERE id = :id"
        await self._db.write(sql, change=change, id=version)

    async def set_announced(self, version: int, announced: bool) -> bool:
        """False if it was so already."""
        return bool(
            await self._db.write(
                "UPDATE roster_versions SET announced = :announced"
                " WHERE id = :id AND announced <> :announced RETURNING id",
                announced=announced,
                id=version,
            )
        )

    async def draft(self, server: int, user: int) -> RosterDraft | None:
        sql = "SELECT body FROM roster_drafts WHERE server = :server AND user_id = :user"
        rows = await self._db.read(sql, server=server, user=user)
        return msgspec.json.decode(rows[0]["body"], type=RosterDraft) if rows else None

    async def put_draft(self, server: int, user: int, draft: RosterDraft, expires: float) -> None:
        await self._note_server(server)
        row = {"server": server, "user_id": user, "expires": expires, "body": to_json(draft)}
        await self._db.upsert("roster_drafts", "server, user_id", [row])

    async def remove_draft(self, server: int, user: int) -> None:
        sql = "DELETE FROM roster_drafts WHERE server = :server AND user_id = :user"
        await self._db.write(sql, server=server, user=user)

    async def expire_drafts(self, server: int, now: float) -> float | None:
        """Returns when the next of this server's drafts expires."""
        sql = "DELETE FROM roster_drafts WHERE server = :server AND expires <= :now"
        await self._db.write(sql, server=server, now=now)
        sql = "SELECT min(expires) AS soonest FROM roster_drafts WHERE server = :server"
        soonest: float | None = (await self._db.read(sql, server=server))[0]["soonest"]
        return soonest

    async def forget(self, user: int) -> None:
        await self._db.write("DELETE FROM roster_drafts WHERE user_id = :user", user=user)

    async def erase_server(self, server: int) -> None:
        for table in ("roster_drafts", "roster_versions"):
            await self._db.write(f"DELETE FROM {table} WHERE server = :server", server=server)

    async def _note_server(self, server: int) -> None:
        """Only a server that has a row is erased after the bot has left it."""
        await self._db.insert("servers", [{"id": server}], "ON CONFLICT DO NOTHING")
