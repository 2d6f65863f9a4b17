"""Each player's result in each match, and the ratings that it changed."""

from collections.abc import Sequence
from typing import Final

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore
from arena.ladder.model import LadderMatch, Season
from arena.ladder.profile import PlayedMatch, really_played
from arena.ladder.rating import Meeting, Skill
from arena.ladder.voiding import Entry
from arena.matches.model import FORGOTTEN, Match, Place
from arena.matches.pace import DAY
from arena.matches.store.matches import PLAYER_COLUMNS, players_of
from arena.store.database import Row
from engine.board import ENEMY, SIDES, Side

_RATED: Final = "r.server = :server AND r.season = :season AND r.new_rating IS NOT NULL"
_LADDER_MATCH: Final = f"m.id, running, started, {PLAYER_COLUMNS}, season, new_rating, voided"
_ROWS_AT_ONCE: Final = 40
_ALIAS_KEPT: Final = 90 * DAY


class ResultStore(SanctionStore):
    async def add(
        self,
        match: Match,
        season: Season,
        scores: dict[Side, float],
        skills: dict[Side, tuple[Skill, Skill]],
    ) -> None:
        """`skills` has each side's before and after, and is empty if the match is unrated."""
        rows = []
        for side in SIDES:
            row: dict[str, object] = {
                "match_id": match.id,
                "server": match.server,
                "season": season.number,
                "user_id": match.players[side].id,
                "opponent": match.players[ENEMY[side]].id,
                "score": scores[side],
                "ended": match.board.since,
                "played": really_played(match),
            }
            if skills:
                old, new = skills[side]
                row |= _ratings(old.rating, new.rating, old)
                row["opponent_alias"] = await self.alias(season, match.players[ENEMY[side]].id)
            rows.append(row)
        await self._db.insert("results", rows)

    async def meetings(self, season: Season, user: int) -> list[Meeting]:
        """Oldest first."""
        rows = await self._db.read(
            "SELECT opponent, opponent_alias, score FROM results r"
            f" WHERE user_id = :user AND {_RATED} ORDER BY id",
            user=user,
            **season.key,
        )
        return [_meeting(row) for row in rows]

    async def alias(self, season: Season, user: int) -> int | None:
        """The number under which the user played in this season, before they used `/forget`."""
        alias = await self.get(_aliases(season), user)
        return None if alias is None else int(alias)

    async def drop_aliases(self, season: Season) -> None:
        await self.lift_all(_aliases(season))

    async def erase_user(self, user: int, now: float) -> None:
        """Rated results and past standings stay under an alias, since others' rest on them.

        An alias differs for each ladder and season. It is negative, as no Discord id is.
        """
        theirs = f"user_id = :user AND {_RATED}"
        for row in await self._db.read(
            "SELECT server, season, -min(id) AS alias, max(s.ended) AS ended FROM results"
            " LEFT JOIN seasons s USING (server, season)"
            " WHERE user_id = :user AND new_rating IS NOT NULL GROUP BY server, season",
            user=user,
        ):
            season, alias = Season(row["server"], row["season"]), row["alias"]
            values = season.key | {"user": user, "alias": alias}
            for sql in (
                "UPDATE results SET opponent = :alias WHERE opponent = :user"
                f" AND match_id IN (SELECT match_id FROM results r WHERE {theirs})",
                f"UPDATE results AS r SET user_id = :alias WHERE {theirs}",
            ):
                await self._db.write(sql, **values)
            if row["ended"] is None:
                first = await self.alias(season, user) or alias
                await self.impose(_aliases(season), user, str(first), now + _ALIAS_KEPT)
            else:
                await self._db.write(
                    "UPDATE standings SET user_id = :alias"
                    " WHERE user_id = :user AND server = :server AND season = :season",
                    **values,
                )
        await self._db.write(
            f"UPDATE results SET opponent = {FORGOTTEN} WHERE opponent = :user"
            " AND match_id IN (SELECT match_id FROM results WHERE user_id = :user)",
            user=user,
        )
        for table in ("results", "standings"):
            await self._db.write(f"DELETE FROM {table} WHERE user_id = :user", user=user)

    async def ratings(self, season: Season, user: int) -> list[int]:
        sql = f"SELECT new_rating FROM results r WHERE user_id = :user AND {_RATED} ORDER BY id"
        return [row["new_rating"] for row in await self._db.read(sql, user=user, **season.key)]

    async def changes(self, match_id: int) -> dict[int, tuple[int, int]]:
        """Each player's rating before and after a match; empty if it was unrated."""
        sql = "SELECT * FROM results WHERE match_id = :id AND new_rating IS NOT NULL"
        rows = await self._db.read(sql, id=match_id)
        return {row["user_id"]: (row["old_rating"], row["new_rating"]) for row in rows}

    async def of(self, user: int, opponent: int | None = None) -> list[PlayedMatch]:
        """On every server, oldest first, but for voided matches."""
        rows = await self._db.read(
            f"SELECT r.server, score, played, {PLAYER_COLUMNS}, d.server AS shown_on, channel,"
            " parent, private FROM results r JOIN matches m ON m.id = r.match_id"
            " LEFT JOIN destinations d ON d.match_id = m.id AND d.ordinal = 0"
            " WHERE user_id = :user AND opponent = coalesce(:opponent, opponent) AND NOT voided"
            " ORDER BY r.id",
            user=user,
            opponent=opponent,
        )
        return [_played_match(row, user) for row in rows]

    async def match(self, server: int, match_id: int) -> LadderMatch | None:
        """A match of this ladder, whatever became of it. Its position is not read."""
        rows = await self._db.read(
            f"SELECT {_LADDER_MATCH} FROM matches m LEFT JOIN results r ON r.match_id = m.id"
            " WHERE m.id = :id AND m.server = :server",
            id=match_id,
            server=server,
        )
        return _ladder_match(rows[0]) if rows else None

    async def latest(self, season: Season, limit: int) -> list[LadderMatch]:
        rows = await self._db.read(
            f"SELECT {_LADDER_MATCH} FROM results r JOIN matches m ON m.id = r.match_id"
            f" WHERE {_RATED} ORDER BY r.id DESC LIMIT :limit",
            limit=2 * limit,
            **season.key,
        )
        return list({row["id"]: _ladder_match(row) for row in rows}.values())

    async def entries(self, season: Season) -> list[Entry]:
        """Every rated result of a season, oldest first."""
        sql = f"SELECT * FROM results r WHERE {_RATED} ORDER BY id"
        return [_entry(row) for row in await self._db.read(sql, **season.key)]

    async def extent(self, season: Season) -> tuple[int, int]:
        """A season's number of entries and its last id, to tell whether it has changed."""
        sql = f"SELECT count(*) AS total, max(id) AS newest FROM results r WHERE {_RATED}"
        [row] = await self._db.read(sql, **season.key)
        return row["total"], row["newest"] or 0

    async def void(self, match_id: int) -> None:
        await self._db.write(
            "UPDATE results SET voided = TRUE, old_rating = NULL, new_rating = NULL,"
            " old_mu = NULL, old_sigma = NULL WHERE match_id = :id",
            id=match_id,
        )

    async def correct(self, season: Season, entries: Sequence[Entry]) -> None:
        """Change the ratings of stored entries. An upsert does many rows in one statement."""
        rows = [
            {"id": entry.id, "match_id": entry.match_id, "user_id": entry.user}
            | {"opponent": entry.meeting.opponent, "score": entry.meeting.score, **season.key}
            | _ratings(entry.old_rating, entry.new_rating, entry.old_skill)
            for entry in entries
        ]
        changes = ", ".join(f"{column} = excluded.{column}" for column in _ratings(0, 0, None))
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            batch = rows[start : start + _ROWS_AT_ONCE]
            await self._db.insert("results", batch, f"ON CONFLICT (id) DO UPDATE SET {changes}")


def _ratings(old: int, new: int, skill: Skill | None) -> dict[str, object]:
    mu, sigma = (skill.mu, skill.sigma) if skill else (None, None)
    return {"old_rating": old, "new_rating": new, "old_mu": mu, "old_sigma": sigma}


def _aliases(season: Season) -> Sanction:
    return Sanction("ladder-alias", season.server, season.server)


def _played_match(row: Row, user: int) -> PlayedMatch:
    player, opponent = sorted(players_of(row).values(), key=lambda each: each.id != user)
    place = Place(row["shown_on"] or 0, row["channel"] or 0, row["parent"], bool(row["private"]))
    return PlayedMatch(row["server"], place, player, opponent, row["score"], bool(row["played"]))


def _meeting(row: Row) -> Meeting:
    return Meeting(row["opponent_alias"] or row["opponent"], row["score"])


def _entry(row: Row) -> Entry:
    return Entry(
        id=row["id"],
        match_id=row["match_id"],
        user=row["user_id"],
        meeting=_meeting(row),
        ended=row["ended"],
        old_rating=row["old_rating"],
        new_rating=row["new_rating"],
        old_skill=None if row["old_mu"] is None else Skill(row["old_mu"], row["old_sigma"]),
    )


def _ladder_match(row: Row) -> LadderMatch:
    """From a match joined with one of its results, if it has any."""
    return LadderMatch(
        id=row["id"],
        players=players_of(row),
        started=row["started"],
        running=bool(row["running"]),
        season=row["season"],
        rated=row["new_rating"] is not None,
        voided=bool(row["voided"]),
    )
