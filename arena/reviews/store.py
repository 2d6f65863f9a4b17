"""Reviews of finished matches. Each is erased with its match."""

import msgspec

from ai.review import TurnReview
from arena.reviews.model import Review
from arena.store.database import BaseStore, to_json


class ReviewStore(BaseStore):
    async def get(self, match_id: int) -> Review | None:
        sql = "SELECT turns, total FROM reviews WHERE match_id = :id"
        for row in await self._db.read(sql, id=match_id):
            turns = msgspec.json.decode(row["turns"], type=tuple[TurnReview, ...])
            return Review(turns, row["total"])
        return None

    async def add(self, match_id: int, total: int) -> bool:
        """False if the match has a review already, whole or not."""
        row = {"match_id": match_id, "done": 0, "total": total, "turns": "[]"}
        return bool(
            await self._db.insert("reviews", [row], "ON CONFLICT DO NOTHING RETURNING done")
        )

    async def extend(self, match_id: int, review: Review) -> None:
        """Store a review, unless another process has come further with it."""
        await self._db.write(
            "UPDATE reviews SET done = :done, turns = :turns WHERE match_id = :id AND done < :done",
            id=match_id,
            done=len(review.turns),
            turns=to_json(review.turns),
        )

    async def delete(self, match_id: int) -> None:
        await self._db.write("DELETE FROM reviews WHERE match_id = :id", id=match_id)
