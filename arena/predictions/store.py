"""Predictions. Their makers' names are in `names`, which follows a change of nickname."""

from typing import Final

from arena.matches.model import Place, Player
from arena.predictions.model import Prediction
from arena.predictions.ranking import Calls
from arena.store.database import BaseStore
from engine.board import Side

_NAMED: Final = "predictions p JOIN names n ON n.user_id = p.user_id AND n.server = p.server"


class PredictionStore(BaseStore):
    async def side_picked(self, match_id: int, user: int) -> Side | None:
        sql = "SELECT side FROM predictions WHERE match_id = :match AND user_id = :user"
        rows = await self._db.read(sql, match=match_id, user=user)
        return rows[0]["side"] if rows else None

    async def add(self, match_id: int, user: Player, side: Side, place: Place, now: float) -> None:
        who = {"user_id": user.id, "server": place.server}
        row = {"match_id": match_id, **who, "channel": place.channel, "side": side, "made": now}
        await self._db.insert("predictions", [row])
        await self._db.upsert("names", "user_id, server", [who | {"name": user.name}])

    async def settle(self, match_id: int, winner: Side) -> None:
        sql = "UPDATE predictions SET correct = (side = :winner) WHERE match_id = :match"
        await self._db.write(sql, match=match_id, winner=winner)

    async def void(self, match_id: int) -> None:
        sql = "UPDATE predictions SET correct = NULL WHERE match_id = :match"
        await self._db.write(sql, match=match_id)

    async def of_match(self, match_id: int) -> list[Prediction]:
        """The earliest first."""
        rows = await self._db.read(
            f"SELECT name, side, channel, correct FROM {_NAMED}"
            " WHERE match_id = :match ORDER BY made, p.user_id",
            match=match_id,
        )
        return [
            Prediction(
                row["name"],
                row["side"],
                row["channel"],
                None if row["correct"] is None else bool(row["correct"]),
            )
            for row in rows
        ]

    async def calls_on(self, server: int) -> list[Calls]:
        south_won = "(side = 'south') = correct"
        rows = await self._db.read(
            f"SELECT p.user_id, name, CASE WHEN {south_won} THEN south ELSE north END AS winner,"
            f" CASE WHEN {south_won} THEN north ELSE south END AS loser,"
            " sum(CASE WHEN correct THEN 1 ELSE 0 END) AS hits, count(*) AS total"
            f" FROM {_NAMED} JOIN matches m ON m.id = p.match_id"
            " WHERE p.server = :server AND correct IS NOT NULL GROUP BY 1, 2, 3, 4",
            server=server,
        )
        return [
            Calls(r["user_id"], r["name"], r["winner"], r["loser"], r["hits"], r["total"])
            for r in rows
        ]

    async def erase_user(self, user: int) -> None:
        await self._db.write("DELETE FROM predictions WHERE user_id = :user", user=user)

    async def erase_server(self, server: int) -> None:
        await self._db.write("DELETE FROM predictions WHERE server = :server", server=server)
