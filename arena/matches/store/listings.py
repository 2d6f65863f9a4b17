"""Lists of matches: a row for each destination, with no position decoded."""

import itertools
from typing import Final

import msgspec

from arena.matches.model import NO_SERVER, PRIVATE_CHANNEL, Listing, Terms
from arena.matches.store.destinations import place_of
from arena.matches.store.matches import PLAYER_COLUMNS, players_of
from arena.store.database import BaseStore, Row

_SELECT: Final = (
    f"SELECT m.id, m.running, mover, turn, started, since, terms, {PLAYER_COLUMNS},"
    " d.server, channel, parent, private, reply_only, foreign_server, message, side, trouble,"
    " south_chose, north_chose"
    " FROM matches m JOIN destinations d ON d.match_id = m.id"
)
_PRIVATE: Final = f"d.channel = {PRIVATE_CHANNEL}"
_USER_PLAYS_THERE: Final = (
    "(south = :user AND coalesce(side, 'south') = 'south'"
    " OR north = :user AND coalesce(side, 'north') = 'north')"
)


class ListingStore(BaseStore):
    async def running_on(self, server: int) -> list[Listing]:
        where = "d.server = :server AND d.running = TRUE ORDER BY m.id"
        return await self._where(where, server=server)

    async def running_in(self, channel: int) -> list[Listing]:
        where = "d.channel = :channel AND d.running = TRUE ORDER BY m.id"
        return await self._where(where, channel=channel)

    async def running_of(self, user: int) -> list[Listing]:
        """The user's running public matches, each where they play it, or last could."""
        found = await self._where(
            "m.id IN (SELECT id FROM matches WHERE south = :user AND running = TRUE"
            " UNION SELECT id FROM matches WHERE north = :user AND running = TRUE)"
            f" AND NOT {_PRIVATE} AND {_USER_PLAYS_THERE}"
            " ORDER BY m.id, d.running DESC, d.ordinal",
            user=user,
        )
        return _first_of_each(found)

    async def private_of(self, user: int, *, running: bool) -> list[Listing]:
        """The last opened first."""
        return await self._where(
            f"south = :user AND m.running = :running AND {_PRIVATE}"
            " ORDER BY south_chose DESC, m.id DESC",
            user=user,
            running=running,
        )

    async def recent(self, server: int, user: int, channel: int, limit: int) -> list[Listing]:
        """The newest matches that this user played on the server, or that this channel saw.

        Its public threads count as the channel. With no server, the user's from anywhere count.
        Their private matches always do.
        """
        there = "TRUE" if server == NO_SERVER else f"(d.server = :server OR {_PRIVATE})"
        threads = "server = :server AND parent = :channel AND NOT private"
        found = await self._where(
            "m.id IN (SELECT id FROM matches WHERE south = :user"
            " UNION SELECT id FROM matches WHERE north = :user"
            " UNION SELECT match_id FROM destinations WHERE channel = :channel"
            f" UNION SELECT match_id FROM destinations WHERE {threads})"
            f" AND (d.channel = :channel OR d.{threads} OR {there} AND {_USER_PLAYS_THERE})"
            " ORDER BY m.id DESC, d.channel = :channel DESC LIMIT :limit",
            server=server,
            user=user,
            channel=channel,
            limit=limit,
        )
        return _first_of_each(found)

    async def _where(self, where: str, **values: object) -> list[Listing]:
        rows = await self._db.read(f"{_SELECT} WHERE {where}", **values)
        return [_listing(row) for row in rows]


def _first_of_each(listings: list[Listing]) -> list[Listing]:
    """One row for each match. Its rows must be next to each other."""
    return [next(rows) for _, rows in itertools.groupby(listings, key=lambda each: each.id)]


def _listing(row: Row) -> Listing:
    try:
        terms = msgspec.json.decode(row["terms"], type=Terms)
    except msgspec.MsgspecError:
        terms = Terms("classic")  # One damaged match must not take the whole list with it.
    return Listing(
        id=row["id"],
        place=place_of(row),
        players=players_of(row),
        terms=terms,
        running=bool(row["running"]),
        mover=row["mover"],
        turn=row["turn"],
        message=row["message"],
        started=row["started"],
        since=row["since"],
        side=row["side"],
        trouble=row["trouble"],
        chosen={"south": row["south_chose"], "north": row["north_chose"]},
    )
