"""The one query that every interaction begins with."""

from typing import Final

import msgspec

from arena.accounts.model import ContextData, Preferences, ServerSettings
from arena.matches.model import Match, Place
from arena.matches.refusals import MatchDamaged
from arena.matches.store.matches import MATCH_COLUMNS, MatchStore
from arena.store.database import Database

_QUERY: Final = f"""
SELECT (SELECT settings FROM servers WHERE id = :server) AS settings,
       (SELECT preferences FROM players WHERE id = :user) AS preferences,
       (SELECT name FROM names WHERE user_id = :user AND server = :server) AS name,
       (SELECT count(*) FROM destinations WHERE channel = :channel AND running = TRUE) AS matches,
       (SELECT max(id) FROM roster_versions WHERE server = :server) AS roster_version,
       {MATCH_COLUMNS}
FROM (SELECT 1) AS always
LEFT JOIN matches m ON m.id = (
    SELECT id FROM destinations here JOIN matches ON id = match_id
    WHERE channel = :channel AND here.running = TRUE
    ORDER BY CASE mover WHEN 'south' THEN south ELSE north END = :user DESC,
             :user IN (south, north) DESC, coalesce(message, 0) DESC
    LIMIT 1
)
LEFT JOIN destinations d ON d.match_id = m.id
ORDER BY d.ordinal
"""


class ContextStore:
    def __init__(self, database: Database, matches: MatchStore) -> None:
        self._db = database
        self._matches = matches

    async def load(self, place: Place, user: int) -> ContextData:
        rows = await self._db.read(_QUERY, server=place.server, channel=place.channel, user=user)
        row = rows[0]
        match: Match | MatchDamaged | None
        try:
            match = None if row["id"] is None else await self._matches.decode(rows)
        except MatchDamaged as damaged:
            match = damaged
        return ContextData(
            ServerSettings.parse(row["settings"]),
            msgspec.json.decode(row["preferences"] or "{}", type=Preferences),
            row["name"],
            match,
            shared=row["matches"] > 1,
            roster_version=row["roster_version"],
        )
