"""Each ladder's standings, seasons and bans."""

from collections.abc import Sequence
from typing import Final

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore
from arena.ladder.model import Season, Section, Standing
from arena.ladder.rating import Score, Skill
from arena.matches.model import NO_SERVER, Player
from arena.store.database import Row

# `names` holds under this server the nickname that each player uses between servers.
_NICKNAMES: Final = -1
_STANDINGS: Final = (
    "SELECT s.*, coalesce(nick.name, n.name) AS name FROM standings s"
    " LEFT JOIN names n ON n.user_id = s.user_id AND n.server = s.server"
    " LEFT JOIN names nick ON nick.user_id = s.user_id"
    f" AND nick.server = {_NICKNAMES} AND s.server = {NO_SERVER} WHERE s.server = :server"
)
_PRESENT: Final = "(SELECT coalesce(max(season), 0) + 1 FROM seasons WHERE server = :server)"
_IN_SEASON: Final = f"season = coalesce(:season, {_PRESENT})"
_ACTIVE_BEFORE: Final = (
    f"server = :server AND season = :season AND section < {Section.IDLE:d} AND last_played < :time"
)


class StandingStore(SanctionStore):
    """A `season` of None is the present one."""

    async def standing(self, server: int, user: int, season: int | None = None) -> Standing | None:
        sql = f"{_STANDINGS} AND {_IN_SEASON} AND s.user_id = :user"
        rows = await self._db.read(sql, server=server, season=season, user=user)
        return next(map(_standing, rows), None)

    async def everyone(self, season: Season) -> list[Standing]:
        rows = await self._db.read(f"{_STANDINGS} AND season = :season", **season.key)
        return [_standing(row) for row in rows]

    async def top(
        self, server: int, limit: int, skip: int, season: int | None = None
    ) -> list[Standing]:
        rows = await self._db.read(
            f"{_STANDINGS} AND {_IN_SEASON} AND banned = FALSE"
            " ORDER BY section, proven DESC, s.user_id LIMIT :limit OFFSET :skip",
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
            **season.key,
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
        for standing in standings:
            row = season.key | {"user_id": standing.user}
            if standing.score.matches:
                await self._db.upsert("standings", ", ".join(row), [row | _columns(standing)])
            else:
                await self._db.write(
                    "DELETE FROM standings"
                    " WHERE server = :server AND season = :season AND user_id = :user_id",
                    **row,
                )

    async def nickname(self, user: int) -> str | None:
        sql = f"SELECT name FROM names WHERE user_id = :user AND server = {_NICKNAMES}"
        return next((row["name"] for row in await self._db.read(sql, user=user)), None)

    async def set_nickname(self, player: Player) -> None:
        row = {"user_id": player.id, "server": _NICKNAMES, "name": player.name}
        await self._db.upsert("names", "user_id, server", [row])

    async def mark_idle(self, season: Season, before: float) -> None:
        """Idleness is stored so that one index orders the leaderboard. This seldom writes."""
        values = season.key | {"time": before}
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
        await self._db.insert("seasons", [season.key | {"ended": now}])

    async def is_banned(self, server: int, user: int) -> bool:
        return await self.holds(_ban(server), user)

    async def set_banned(self, server: int, user: int, *, banned: bool) -> bool:
        """False if it was so already."""
        async with self._db.transaction():
            if banned == await self.is_banned(server, user):
                return False
            await (self.impose if banned else self.lift)(_ban(server), user)
            sql = "UPDATE standings SET banned = :banned WHERE user_id = :user AND server = :server"
            await self._db.write(sql, banned=banned, user=user, server=server)
        return True

    async def erase_server(self, server: int) -> None:
        for table in ("standings", "seasons"):
            await self._db.write(f"DELETE FROM {table} WHERE server = :server", server=server)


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
