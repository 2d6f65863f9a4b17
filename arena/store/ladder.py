"""Results and ratings, for each server."""

from typing import Final

from arena.match import Match
from arena.rating import Score, Skill, Standing
from arena.store.database import Database, Row
from engine.board import ENEMY, Side

_STANDINGS: Final = (
    "SELECT * FROM standings JOIN names USING (server, user_id) WHERE server = :server"
)


class Ladder:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add_result(
        self, match: Match, side: Side, score: float, skills: tuple[Skill, Skill] | None
    ) -> None:
        """`skills` are the player's before and after, if the match was rated."""
        player = {"server": match.server, "user_id": match.players[side].id}
        result = {"match_id": match.id, "opponent": match.players[ENEMY[side]].id, "score": score}
        if skills is None:
            await self._db.insert("results", [player | result])
            return
        old, new = skills
        ratings = {"old_rating": old.rating, "new_rating": new.rating}
        await self._db.insert("results", [player | result | ratings])
        skill = {"mu": new.mu, "sigma": new.sigma, "rating": new.rating}
        counts = {"wins": int(score == 1), "losses": int(score == 0), "draws": int(score == 0.5)}
        await self._db.insert(
            "standings",
            [player | skill | counts],
            "ON CONFLICT (server, user_id) DO UPDATE"
            " SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating,"
            " wins = standings.wins + excluded.wins, losses = standings.losses + excluded.losses,"
            " draws = standings.draws + excluded.draws",
        )

    async def standing(self, server: int, user: int) -> Standing | None:
        rows = await self._db.read(f"{_STANDINGS} AND user_id = :user", server=server, user=user)
        return next(map(_standing, rows), None)

    async def top(self, server: int, limit: int, skip: int) -> list[Standing]:
        sql = f"{_STANDINGS} ORDER BY rating DESC, user_id LIMIT :limit OFFSET :skip"
        rows = await self._db.read(sql, server=server, limit=limit, skip=skip)
        return [_standing(row) for row in rows]

    async def count_above(self, server: int, rating: int) -> int:
        sql = (
            "SELECT count(*) AS players FROM standings WHERE server = :server AND rating > :rating"
        )
        [row] = await self._db.read(sql, server=server, rating=rating)
        return int(row["players"])

    async def between(self, server: int, user: int, opponent: int) -> Score:
        """One player's score against another, in rated and unrated matches alike."""
        rows = await self._db.read(
            "SELECT score, count(*) AS matches FROM results"
            " WHERE user_id = :user AND server = :server AND opponent = :opponent GROUP BY score",
            user=user,
            server=server,
            opponent=opponent,
        )
        counts = {row["score"]: row["matches"] for row in rows}
        return Score(wins=counts.get(1, 0), losses=counts.get(0, 0), draws=counts.get(0.5, 0))

    async def ratings(self, server: int, user: int) -> list[int]:
        rows = await self._db.read(
            "SELECT new_rating FROM results"
            " WHERE user_id = :user AND server = :server AND new_rating IS NOT NULL ORDER BY id",
            user=user,
            server=server,
        )
        return [row["new_rating"] for row in rows]

    async def changes(self, match_id: int) -> dict[int, tuple[int, int]]:
        """Each player's rating before and after a match; empty if it was unrated."""
        sql = "SELECT * FROM results WHERE match_id = :id AND new_rating IS NOT NULL"
        rows = await self._db.read(sql, id=match_id)
        return {row["user_id"]: (row["old_rating"], row["new_rating"]) for row in rows}


def _standing(row: Row) -> Standing:
    score = Score(row["wins"], row["losses"], row["draws"])
    return Standing(row["user_id"], row["name"], Skill(row["mu"], row["sigma"]), score)
