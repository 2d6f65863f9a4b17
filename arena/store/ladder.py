"""Results and ratings, for each server."""

from msgspec import Struct

from arena.match import Match
from arena.rating import PROVISIONAL_MATCHES, Skill, after_match
from arena.store.database import Database, Row
from engine.board import ENEMY, SIDES


class Score(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws


class Standing(Struct, frozen=True):
    """A player on a server's ladder. Only rated matches count here."""

    user: int
    name: str
    skill: Skill
    score: Score

    @property
    def provisional(self) -> bool:
        return self.score.matches < PROVISIONAL_MATCHES


class Ladder:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def enter(self, match: Match) -> None:
        """Count a finished match. Call it in the transaction that ends the match."""
        outcome, server = match.game.outcome, match.place.server
        if outcome is None or outcome.void:
            return
        scores = [{side: 1, ENEMY[side]: 0, None: 0.5}[outcome.winner] for side in SIDES]
        found = [await self.standing(server, match.players[side].id) for side in SIDES]
        old = [standing.skill if standing else Skill() for standing in found]
        new = after_match(old[0], old[1], scores[0])
        for side, score, was, now in zip(SIDES, scores, old, new, strict=True):
            player = match.players[side]
            await self._db.write(
                "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                *(match.id, server, player.id, match.players[ENEMY[side]].id, score),
                *((was.rating, now.rating) if match.rated else (None, None)),
            )
            if match.rated:
                await self._db.write(
                    "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
                    " SET name = excluded.name, mu = excluded.mu, sigma = excluded.sigma,"
                    " wins = wins + excluded.wins, losses = losses + excluded.losses,"
                    " draws = draws + excluded.draws",
                    *(server, player.id, player.name, now.mu, now.sigma),
                    *(score == 1, score == 0, score == 0.5),
                )

    async def standing(self, server: int, user: int) -> Standing | None:
        sql = "SELECT * FROM standings WHERE server = ? AND user = ?"
        return next(map(_standing, await self._db.read(sql, server, user)), None)

    async def top(self, server: int, limit: int, skip: int) -> list[Standing]:
        sql = "SELECT * FROM standings WHERE server = ? ORDER BY mu DESC LIMIT ? OFFSET ?"
        return [_standing(row) for row in await self._db.read(sql, server, limit, skip)]

    async def rank(self, server: int, standing: Standing) -> int:
        sql = "SELECT count(*) + 1 FROM standings WHERE server = ? AND mu > ?"
        return int((await self._db.read(sql, server, standing.skill.mu))[0][0])

    async def between(self, server: int, user: int, opponent: int) -> Score:
        """One player's score against another, in rated and unrated matches alike."""
        [row] = await self._db.read(
            "SELECT total(score = 1), total(score = 0), total(score = 0.5) FROM results"
            " WHERE user = ? AND server = ? AND opponent = ?",
            *(user, server, opponent),
        )
        return Score(*map(int, row))

    async def curve(self, server: int, user: int) -> list[int]:
        """The player's rating at the start, and after each rated match."""
        rows = await self._db.read(
            "SELECT new_rating FROM results"
            " WHERE user = ? AND server = ? AND new_rating IS NOT NULL ORDER BY id",
            *(user, server),
        )
        return [Skill().rating, *(rating for (rating,) in rows)]

    async def changes(self, match_id: int) -> dict[int, tuple[int, int]]:
        """Each player's rating before and after a match; empty if it was unrated."""
        sql = "SELECT * FROM results WHERE match = ? AND new_rating IS NOT NULL"
        rows = await self._db.read(sql, match_id)
        return {row["user"]: (row["old_rating"], row["new_rating"]) for row in rows}


def _standing(row: Row) -> Standing:
    score = Score(row["wins"], row["losses"], row["draws"])
    return Standing(row["user"], row["name"], Skill(row["mu"], row["sigma"]), score)
