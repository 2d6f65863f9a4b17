"""Open challenges."""

import msgspec

from arena.challenge import Challenge
from arena.store.database import Database, Row


class Challenges:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, challenge_id: int) -> Challenge | None:
        rows = await self._db.read("SELECT body FROM challenges WHERE id = ?", challenge_id)
        return _challenge(rows[0]) if rows else None

    async def count_open(self, user: int, now: float) -> int:
        """Only those with a message count, since no other can be withdrawn."""
        sql = "SELECT body FROM challenges WHERE challenger = ? AND expires > ?"
        return sum(bool(_challenge(row).message) for row in await self._db.read(sql, user, now))

    async def add(self, challenge: Challenge) -> None:
        await self._db.write(
            "INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?)",
            *(challenge.id, challenge.place.server, challenge.challenger.id, challenge.opponent),
            *(challenge.expires, msgspec.json.encode(challenge).decode()),
        )

    async def update(self, challenge: Challenge) -> None:
        """A challenge that was accepted meanwhile stays gone."""
        body = msgspec.json.encode(challenge).decode()
        await self._db.write("UPDATE challenges SET body = ? WHERE id = ?", body, challenge.id)

    async def remove(self, challenge_id: int) -> bool:
        """Whether it was still there: of two who race for a challenge, one gets True."""
        sql = "DELETE FROM challenges WHERE id = ? RETURNING id"
        return bool(await self._db.write(sql, challenge_id))

    async def remove_lapsed(self, now: float, limit: int) -> list[Challenge]:
        lapsed = "SELECT id FROM challenges WHERE expires <= ? LIMIT ?"
        if not await self._db.read(lapsed, now, 1):
            return []
        sql = f"DELETE FROM challenges WHERE id IN ({lapsed}) RETURNING body"
        return [_challenge(row) for row in await self._db.write(sql, now, limit)]


def _challenge(row: Row) -> Challenge:
    return msgspec.json.decode(row["body"], type=Challenge)
