"""Challenges that are open, or have just been closed."""

import msgspec

from arena.challenges.model import Challenge
from arena.store.database import BaseStore, to_json


class ChallengeStore(BaseStore):
    async def get(self, challenge_id: int) -> Challenge | None:
        return next(iter(await self._where("id = :id", id=challenge_id)), None)

    async def open_of(self, user: int, now: float) -> list[Challenge]:
        made = await self._where("challenger = :user", user=user)
        return [challenge for challenge in made if not challenge.closed and challenge.expires > now]

    async def naming(self, user: int) -> list[Challenge]:
        """Those that the user made, was offered, or answered."""
        return await self._where("challenger = :user OR opponent = :user", user=user)

    async def on_server(self, server: int) -> list[Challenge]:
        return await self._where("server = :server", server=server)

    async def put(self, challenge: Challenge) -> None:
        answerer = challenge.answered_by.id if challenge.answered_by else None
        row = {
            "id": challenge.id,
            "server": challenge.place.server,
            "challenger": challenge.challenger.id,
            "opponent": challenge.opponent or answerer,
            "body": to_json(challenge),
        }
        await self._db.upsert("challenges", "id", [row])

    async def erase_server(self, server: int) -> None:
        await self._db.write("DELETE FROM challenges WHERE server = :server", server=server)

    async def remove(self, challenge_id: int) -> None:
        await self._db.write("DELETE FROM challenges WHERE id = :id", id=challenge_id)

    async def _where(self, where: str, **values: object) -> list[Challenge]:
        sql = f"SELECT body FROM challenges WHERE {where} ORDER BY id"
        rows = await self._db.read(sql, **values)
        return [msgspec.json.decode(row["body"], type=Challenge) for row in rows]
