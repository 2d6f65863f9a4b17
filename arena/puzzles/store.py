"""Players' attempts and streaks, and the channels that have had the daily puzzle."""

from datetime import date

import msgspec
from msgspec.structs import replace

from arena.puzzles.model import Attempt, Streak
from arena.store.database import BaseStore, to_json


class PuzzleStore(BaseStore):
    async def attempt(self, user: int, puzzle: int) -> Attempt:
        sql = "SELECT body FROM puzzle_attempts WHERE user_id = :user AND puzzle = :puzzle"
        rows = await self._db.read(sql, user=user, puzzle=puzzle)
        return msgspec.json.decode(rows[0]["body"] if rows else "{}", type=Attempt)

    async def save_attempt(self, user: int, puzzle: int, attempt: Attempt) -> None:
        finished = attempt.ending is not None
        row = {"user_id": user, "puzzle": puzzle, "finished": finished, "body": to_json(attempt)}
        await self._db.upsert("puzzle_attempts", "user_id, puzzle", [row])

    async def finished(self, user: int) -> set[int]:
        sql = "SELECT puzzle FROM puzzle_attempts WHERE user_id = :user AND finished"
        return {row["puzzle"] for row in await self._db.read(sql, user=user)}

    async def streak(self, user: int) -> Streak:
        sql = "SELECT body FROM puzzle_streaks WHERE user_id = :user"
        rows = await self._db.read(sql, user=user)
        return msgspec.json.decode(rows[0]["body"] if rows else "{}", type=Streak)

    async def save_streak(self, user: int, streak: Streak) -> None:
        row = {"user_id": user, "body": to_json(streak)}
        await self._db.upsert("puzzle_streaks", "user_id", [row])

    async def erase_user(self, user: int) -> None:
        for table in ("puzzle_attempts", "puzzle_streaks"):
            await self._db.write(f"DELETE FROM {table} WHERE user_id = :user", user=user)

    async def erase_server(self, server: int) -> None:
        """A result is the player's own, but where it was shared goes with the server."""
        async with self._db.transaction():
            sql = "SELECT user_id, puzzle, body FROM puzzle_attempts WHERE body LIKE :share"
            for row in await self._db.read(sql, share=f"%[{server},%"):
                old = msgspec.json.decode(row["body"], type=Attempt)
                rest = tuple(s for s in old.shared_in if isinstance(s, int) or s[0] != server)
                await self.save_attempt(row["user_id"], row["puzzle"], replace(old, shared_in=rest))

    async def last_posted(self, server: int, channel: int) -> date | None:
        sql = "SELECT posted FROM puzzle_posts WHERE server = :server AND channel = :channel"
        rows = await self._db.read(sql, server=server, channel=channel)
        return date.fromisoformat(rows[0]["posted"]) if rows else None

    async def set_posted(self, server: int, channel: int, day: date) -> None:
        row = {"server": server, "channel": channel, "posted": day.isoformat()}
        await self._db.upsert("puzzle_posts", "server, channel", [row])
