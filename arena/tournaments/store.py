"""Tournaments, with a row for each entrant and each pairing. A change writes only what differs."""

from typing import Final

import msgspec
from msgspec.structs import replace

from arena.matches.model import FORGOTTEN, Place
from arena.store.database import BaseStore, to_json
from arena.tournaments.jobs import Announce
from arena.tournaments.model import Entrant, Featured, Heading, Pairing, Tournament
from arena.tournaments.standings import winners

_LISTED: Final = 50


class TournamentStore(BaseStore):
    async def get(self, tournament_id: int, *, whole: bool = False) -> Tournament | None:
        """One statement, so that the parts agree even outside a transaction.

        Only the `whole` of an arena has its scored pairings.
        """
        rows = await self._db.read(
            "SELECT 'tournament' AS part, body, message, shown FROM tournaments WHERE id = :id"
            " UNION ALL SELECT 'entrant', body, NULL, NULL FROM entrants WHERE tournament = :id"
            " UNION ALL SELECT 'pairing', body, NULL, NULL FROM pairings WHERE tournament = :id"
            + ("" if whole else " AND scored = FALSE"),
            id=tournament_id,
        )
        head = next((row for row in rows if row["part"] == "tournament"), None)
        if head is None:
            return None
        decode = msgspec.json.decode
        entrants = (decode(row["body"], type=Entrant) for row in rows if row["part"] == "entrant")
        pairings = (decode(row["body"], type=Pairing) for row in rows if row["part"] == "pairing")
        tournament = decode(head["body"], type=Tournament)
        tournament = replace(tournament, message=head["message"], shown=head["shown"])
        return tournament.with_entrants(*entrants).with_pairings(*pairings)

    async def pairings_of(self, tournament_id: int, entrant: int) -> list[Pairing]:
        """For an arena: older tournaments' rows lack these columns."""
        rows = await self._db.read(
            "SELECT body FROM pairings WHERE tournament = :id AND first_entrant = :entrant"
            " UNION ALL"
            " SELECT body FROM pairings WHERE tournament = :id AND second_entrant = :entrant",
            id=tournament_id,
            entrant=entrant,
        )
        return [msgspec.json.decode(row["body"], type=Pairing) for row in rows]

    async def featured(self, tournament_id: int) -> Featured | None:
        sql = "SELECT featured FROM tournaments WHERE id = :id AND featured IS NOT NULL"
        rows = await self._db.read(sql, id=tournament_id)
        return msgspec.json.decode(rows[0]["featured"], type=Featured) if rows else None

    async def save_featured(self, tournament_id: int, featured: Featured | None) -> None:
        sql = "UPDATE tournaments SET featured = :featured WHERE id = :id"
        await self._db.write(sql, id=tournament_id, featured=featured and to_json(featured))

    async def latest(self, server: int, name: str | None) -> list[Heading]:
        if name is None:
            return await self._headings("server = :server", server=server)
        where = "server = :server AND name_key = :key"
        return await self._headings(where, server=server, key=name.casefold())

    async def unfinished(self, server: int) -> list[Heading]:
        return await self._headings("server = :server AND NOT ended", server=server)

    async def won_by(self, server: int, user: int) -> list[Heading]:
        rows = await self._db.read(
            "SELECT t.body FROM entrants e JOIN tournaments t ON t.id = e.tournament"
            " WHERE e.user_id = :user AND e.won AND t.server = :server ORDER BY t.id DESC",
            user=user,
            server=server,
        )
        return [msgspec.json.decode(row["body"], type=Heading) for row in rows]

    async def entered_by(self, user: int) -> list[int]:
        sql = "SELECT tournament FROM entrants WHERE user_id = :user"
        return [row["tournament"] for row in await self._db.read(sql, user=user)]

    async def played_in(self, thread: Place) -> list[int]:
        rows = await self._db.read(
            "SELECT DISTINCT t.id FROM tournaments t JOIN pairings p ON p.tournament = t.id"
            " WHERE t.server = :server AND p.body LIKE :channel",
            server=thread.server,
            channel=f'%"channel":{thread.channel},%',
        )
        return [row["id"] for row in rows]

    async def forget_organiser(self, user: int) -> None:
        """An unsent notice names who acted, and a tournament names who chose its role."""
        sql = "UPDATE jobs SET payload = replace(payload, :old, :new) WHERE kind = :kind"
        await self._db.write(sql, old=f'"by":{user},', new='"by":null,', kind=Announce.tag())
        await self._db.write(
            "UPDATE tournaments SET body = replace(body, :old, :new)"
            " WHERE NOT ended AND body LIKE :pattern",
            old=f'"organiser":{user},',
            new='"organiser":null,',
            pattern=f'%"organiser":{user},%',
        )

    async def playing(self, match_id: int) -> int | None:
        """The tournament that waits for this match's result."""
        rows = await self._db.read(
            "SELECT tournament FROM pairings WHERE awaits = :id", id=match_id
        )
        return rows[0]["tournament"] if rows else None

    async def stopped_matches(self, tournament_id: int) -> list[int]:
        """Those that it waits for and that are not running."""
        rows = await self._db.read(
            "SELECT awaits FROM pairings p WHERE tournament = :id AND awaits IS NOT NULL"
            " AND NOT EXISTS (SELECT 1 FROM matches m WHERE m.id = p.awaits AND m.running)",
            id=tournament_id,
        )
        return [row["awaits"] for row in rows]

    async def save(self, old: Tournament | None, new: Tournament) -> None:
        """Call it in the transaction that read `old`."""
        bare = replace(new, entrants={}, pairings={})
        row = {
            "id": new.id,
            "server": new.place.server,
            "name_key": new.name.casefold(),
            "ended": new.over,
            "revision": new.revision,
            "body": to_json(replace(bare, message=None, shown=0)),
        }
        await self._db.upsert("tournaments", "id", [row])
        await self._save_entrants(old or bare, new)
        await self._save_pairings(old or bare, new)

    async def mark_shown(self, shown: Tournament, message: int | None) -> int:
        """Returns the revision that is stored now."""
        rows = await self._db.write(
            "UPDATE tournaments SET message = :message, shown = :shown WHERE id = :id"
            " RETURNING revision",
            message=message,
            shown=shown.revision,
            id=shown.id,
        )
        return int(rows[0]["revision"]) if rows else shown.revision

    async def erase(self, server: int) -> None:
        await self._db.write("DELETE FROM tournaments WHERE server = :server", server=server)

    async def _save_entrants(self, old: Tournament, new: Tournament) -> None:
        if gone := list(old.entrants.keys() - new.entrants.keys()):
            sql = "DELETE FROM entrants WHERE tournament = :id AND number IN (:gone)"
            await self._db.write(sql, id=new.id, gone=gone)
        had_won, won = ({each.number for each in winners(t)} for t in (old, new))
        rows = [
            {
                "tournament": new.id,
                "number": number,
                "user_id": None if each.player.id == FORGOTTEN else each.player.id,
                "won": number in won,
                "body": to_json(each),
            }
            for number, each in new.entrants.items()
            if each != old.entrants.get(number) or (number in won) != (number in had_won)
        ]
        await self._db.upsert("entrants", "tournament, number", rows)

    async def _save_pairings(self, old: Tournament, new: Tournament) -> None:
        for number, board in old.pairings.keys() - new.pairings.keys():
            sql = (
                "DELETE FROM pairings WHERE tournament = :id AND round = :round AND board = :board"
            )
            await self._db.write(sql, id=new.id, round=number, board=board)
        rows = [
            {
                "tournament": new.id,
                "round": each.round,
                "board": each.board,
                "awaits": each.match if each.playing and not new.over else None,
                "scored": each.scored,
                "first_entrant": each.first,
                "second_entrant": each.second,
                "body": to_json(each),
            }
            for key, each in new.pairings.items()
            if each != old.pairings.get(key) or (each.playing and new.over)
        ]
        await self._db.upsert("pairings", "tournament, round, board", rows)

    async def _headings(self, where: str, **values: object) -> list[Heading]:
        sql = f"SELECT body FROM tournaments WHERE {where} ORDER BY id DESC LIMIT :limit"
        rows = await self._db.read(sql, **values, limit=_LISTED)
        return [msgspec.json.decode(row["body"], type=Heading) for row in rows]
