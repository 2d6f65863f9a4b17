"""Each ladder's standings, seasons and bans."""

from collections.abc import Sequence
from typing import Final

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore
from arena.ladder.model import Season, Section, Standing
from arena.ladder.rating import Score, Skill
from arena.matches.model import Player
from arena.store.database import Row

_STANDINGS: Final = (
    "SELECT s.*, n.name FROM standings s LEFT JOIN names n USING (server, user_id)"
    " WHERE server = :server"
)
_PRESENT: Final = "(SELECT coalesce(max(season), 0) + 1 FROM seasons WHERE server = :server)"
_IN_SEASON: Final = f"season = coalesce(:season, {_PRESENT})"
_ACTIVE_BEFORE: Final = (
    f"server = :server AND season = :season AND section < {Section.IDLE:d} AND last_played < :time"
)


class StandingStore(SanctionStore):
    """A `season` of None is the present one."""

    async def standing(self, server: int, user: int, season: int | None = None) -> Standing | None:
        sql = f"{_STANDINGS} AND {_IN_SEASON} AND user_id = :user"
        rows = await self._db.read(sql, server=server, season=season, user=user)
        return next(map(_standing, rows), None)

    async def everyone(self, season: Season) -> list[Standing]:
        sql = f"{_STANDINGS} AND season = :season"
        rows = await self._db.read(sql, server=season.server, season=season.number)
        return [_standing(row) for row in rows]

    async def top(
        self, server: int, limit: int, skip: int, season: int | None = None
    ) -> list[Standing]:
        rows = await self._db.read(
            f"{_STANDINGS} AND {_IN_SEASON} AND banned = FALSE"
            " ORDER BY section, proven DESC, user_id LIMIT :limit OFFSET :skip",
            server=server,
            season=season,
            limit=limit,
            skip=skip,
        )
        return [_standing(row) for row in rows]

    async def count_above(self, season: Season, standing: Standing) -> int:
        listed = "SELECT count(*) FROM standings WHERE server = :server AND season = :season"
        listed += " AND banned = FALSE"
        [row] = await self._db.read(
            f"SELECT ({listed} AND section < :section)"
            f" + ({listed} AND section = :section AND proven > :proven) AS players",
            server=season.server,
            season=season.number,
            section=int(standing.section),
            proven=standing.skill.proven,
        )
        return int(row["players"])

    async def seasons_won(self, server: int, user: int) -> list[int]:
        rows = await self._db.read(
            "SELECT season FROM standings mine WHERE user_id = :user AND server = :server"
            f" AND season < {_PRESENT} AND section = :ranked AND banned = FALSE"
            " AND NOT EXISTS (SELECT 1 FROM standings WHERE server = :server"
            " AND season = mine.season AND banned = FALSE AND section = :ranked"
            " AND proven > mine.proven) ORDER BY season DESC",
            server=server,
            user=user,
            ranked=int(Section.RANKED),
        )
        return [row["season"] for row in rows]

    async def save(self, season: Season, standings: Sequence[Standing]) -> None:
        """A standing with no matches left is deleted."""
        key = {"server": season.server, "season": season.number}
        for standing in standings:
            row = key | {"user_id": standing.user}
            if standing.score.matches:
                await self._db.upsert("standings", ", ".join(row), [row | _columns(standing)])
            else:
                await self._db.write(
                    "DELETE FROM standings"
                    " WHERE server = :server AND season = :season AND user_id = :user_id",
                    **row,
                )

    async def name(self, server: int, players: Sequence[Player]) -> None:
        rows = [{"user_id": each.id, "server": server, "name": each.name} for each in players]
        await self._db.upsert("names", "user_id, server", rows)

    async def mark_idle(self, season: Season, before: float) -> None:
        """Idleness is stored so that one index orders the leaderboard. This seldom writes."""
        values = {"server": season.server, "season": season.number, "time": before}
        if await self._db.read(f"SELECT 1 FROM standings WHERE {_ACTIVE_BEFORE} LIMIT 1", **values):
            sql = f"UPDATE standings SET section = {Section.IDLE:d} WHERE {_ACTIVE_BEFORE}"
            await self._db.write(sql, **values)

    async def season(self, server: int, number: int | None = None) -> Season:
        """That season if it has ended, or else the present one."""
        [row] = await self._db.read(
            f"SELECT {_PRESENT} AS present,"
            " (SELECT ended FROM seasons WHERE server = :server AND season = :season) AS ended",
            server=server,
            season=number,
        )
        if number is None or row["ended"] is None:
            return Season(server, row["present"])
        return Season(server, number, row["ended"])

    async def end_season(self, season: Season, now: float) -> None:
        row = {"server": season.server, "season": season.number, "ended": now}
        await self._db.insert("seasons", [row])

    async def any_banned(self, server: int, users: Sequence[int]) -> bool:
        return any([await self.holds(_ban(server), user) for user in users])

    async def set_banned(self, server: int, user: int, *, banned: bool) -> bool:
        """False if it was so already."""
        async with self._db.transaction():
            if banned == await self.holds(_ban(server), user):
                return False
            await (self.impose if banned else self.lift)(_ban(server), user)
            sql = "UPDATE standings SET banned = :banned WHERE user_id = :user AND server = :server"
            await self._db.write(sql, banned=banned, user=user, server=server)
        return True


def _ban(server: int) -> Sanction:
    return Sanction("ladder-ban", server, server)


def _columns(standing: Standing) -> dict[str, object]:
    skill, score = standing.skill, standing.score
    return {
        "mu": skill.mu,
        "sigma": skill.sigma,
        "rating": skill.rating,
        "proven": skill.proven,
        "wins": score.wins,
        "losses": score.losses,
        "draws": score.draws,
        "section": int(standing.section),
        "last_played": standing.last_played,
    }


def _standing(row: Row) -> Standing:
    return Standing(
        row["user_id"],
        row["name"] or "",
        Skill(row["mu"], row["sigma"]),
        Score(row["wins"], row["losses"], row["draws"]),
        row["last_played"],
        idle=row["section"] == Section.IDLE,
        banned=bool(row["banned"]),
    )
