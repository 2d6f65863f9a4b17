"""Each day's battle, players' scored tries, and where their results were shared."""

from datetime import date

import msgspec
from msgspec import Struct

from ai import Level
from arena.daily.model import DayResult, TableRow
from arena.matches.model import MatchId, Player
from arena.store.database import BaseStore, Row, to_json
from engine import Setup
from engine.position import Snapshot
from engine.roster_file import dump_heroes, parse_roster
from missions import DailyBattle


class _StoredBattle(Struct, frozen=True):
    heroes: str
    opening: Snapshot
    level: Level
    dice: bytes
    computer_seed: int
    par: int
    solution: str


class DailyStore(BaseStore):
    async def battle(self, day: date) -> DailyBattle | None:
        rows = await self._db.read("SELECT body FROM daily_battles WHERE day = :day", day=str(day))
        if not rows:
            return None
        stored = msgspec.json.decode(rows[0]["body"], type=_StoredBattle)
        roster = parse_roster(stored.heroes)
        game = stored.opening.to_game(roster)
        setup = Setup(tuple(game.units.values()), game.turn, game.map, game.goal, game.holds)
        details = stored.level, stored.dice, stored.computer_seed, stored.par, stored.solution
        return DailyBattle(day, setup, roster, *details)

    async def add_battle(self, battle: DailyBattle) -> None:
        """If another process was first, its battle stands."""
        opening = Snapshot.of(battle.setup.start(battle.roster))
        details = battle.level, battle.dice, battle.computer_seed, battle.par, battle.solution
        body = to_json(_StoredBattle(dump_heroes(battle.roster), opening, *details))
        row = {"day": str(battle.day), "body": body}
        await self._db.insert("daily_battles", [row], "ON CONFLICT DO NOTHING")

    async def scored_try(self, user: int, day: date) -> tuple[MatchId, DayResult | None] | None:
        sql = "SELECT * FROM daily_tries WHERE user_id = :user AND day = :day"
        for row in await self._db.read(sql, user=user, day=str(day)):
            return row["match_id"], None if row["points"] is None else _result(row)
        return None

    async def add_try(self, user: int, day: date, match_id: MatchId) -> None:
        row = {"user_id": user, "day": str(day), "match_id": match_id}
        await self._db.insert("daily_tries", [row])

    async def set_result(self, user: int, day: date, match_id: MatchId, result: DayResult) -> None:
        """Nothing changes unless this match is the user's scored try."""
        await self._db.write(
            "UPDATE daily_tries SET points = :points, turns = :turns, hp = :hp"
            " WHERE user_id = :user AND day = :day AND match_id = :match",
            user=user,
            day=str(day),
            match=match_id,
            **msgspec.structs.asdict(result),
        )

    async def add_share(self, audience: int, day: date, user: int) -> bool:
        """False if it is there already."""
        row = {"audience": audience, "day": str(day), "user_id": user}
        suffix = "ON CONFLICT DO NOTHING RETURNING day"
        return bool(await self._db.insert("daily_shares", [row], suffix))

    async def remove_share(self, audience: int, day: date, user: int) -> None:
        await self._db.write(
            "DELETE FROM daily_shares"
            " WHERE audience = :audience AND day = :day AND user_id = :user",
            audience=audience,
            day=str(day),
            user=user,
        )

    async def set_name(self, server: int, player: Player) -> None:
        row = {"user_id": player.id, "server": server, "name": player.name}
        await self._db.upsert("names", "user_id, server", [row])

    async def totals(self, server: int, first: date, last: date) -> list[TableRow]:
        """Of the results of these days that were shared on the server, in no order."""
        rows = await self._db.read(
            "SELECT s.user_id, name, count(*) AS days,"
            " sum(points) AS points, sum(turns) AS turns, sum(hp) AS hp FROM daily_shares s"
            " JOIN daily_tries t ON t.user_id = s.user_id AND t.day = s.day"
            " JOIN names n ON n.user_id = s.user_id AND n.server = s.audience"
            " WHERE audience = :server AND s.day BETWEEN :first AND :last GROUP BY s.user_id, name",
            server=server,
            first=str(first),
            last=str(last),
        )
        return [TableRow(row["user_id"], row["name"], _result(row), row["days"]) for row in rows]

    async def prune(self, last: date) -> None:
        """Delete all of this day and of those before it. Shares go with their tries."""
        for table in ("daily_tries", "daily_battles"):
            await self._db.write(f"DELETE FROM {table} WHERE day <= :last", last=str(last))

    async def erase_user(self, user: int) -> None:
        await self._db.write("DELETE FROM daily_tries WHERE user_id = :user", user=user)

    async def erase_server(self, server: int) -> None:
        await self._db.write("DELETE FROM daily_shares WHERE audience = :server", server=server)


def _result(row: Row) -> DayResult:
    return DayResult(row["points"], row["turns"], row["hp"])
