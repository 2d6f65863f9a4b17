"""The store: all of the project's SQL, behind one object for each subject."""

from pathlib import Path

from arena.store.armies import Armies
from arena.store.challenges import Challenges
from arena.store.database import Database
from arena.store.erasure import SERVER_RETENTION, Erasure
from arena.store.ladder import Ladder
from arena.store.matches import Matches
from arena.store.postings import Postings
from arena.store.servers import Servers

__all__: list[str] = []


class Store(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.armies = Armies(self)
        self.challenges = Challenges(self)
        self.erasure = Erasure(self)
        self.ladder = Ladder(self)
        self.matches = Matches(self)
        self.postings = Postings(self)
        self.servers = Servers(self)

    async def next_due(self) -> float:
        """The first moment at which any match, challenge or erasure needs the clock's loop."""
        [(moment,)] = await self.read(
            "SELECT min(moment) FROM ("
            " SELECT min(due) AS moment FROM matches WHERE due IS NOT NULL"
            " UNION ALL SELECT min(expires) FROM challenges"
            " UNION ALL SELECT min(removed_at) + ? FROM servers WHERE removed_at IS NOT NULL)",
            SERVER_RETENTION,
        )
        return float("inf") if moment is None else float(moment)

    async def note(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM notes WHERE key = ?", key)
        return str(rows[0]["value"]) if rows else None

    async def keep_note(self, key: str, value: str) -> None:
        await self.write("REPLACE INTO notes VALUES (?, ?)", key, value)
