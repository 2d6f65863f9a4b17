"""Matches and their logs, to and from rows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final, NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from arena.matches.model import BoardUpdate, Counters, History, Match, Origin, Player, Seed, Terms
from arena.matches.refusals import LogDamaged, MatchDamaged, NoMatch
from arena.matches.store.destinations import destination_of, destination_row
from arena.matches.turns import LogEntry
from arena.store.database import BaseStore, Database, Row, to_json
from engine import Game, Refusal, Roster
from engine.board import SIDES, Side
from engine.events import Event, after
from engine.position import Snapshot
from engine.roster_file import dump_heroes, parse_roster
from engine.rules import REVISION

PLAYER_COLUMNS: Final = ", ".join(f"{s}, {s}_name, {s}_handle, {s}_level" for s in SIDES)
MATCH_COLUMNS: Final = (
    f"m.id, m.server AS match_server, m.running, {PLAYER_COLUMNS},"
    " started, roster, seed, terms, revision, version, serial, since, opened_by,"
    " after_downtime, extra_time, state, d.server, channel, parent, private, side, language,"
    " exclusive, shown, shown_at, message, trouble, reply_only, foreign_server, standing,"
    " notified_turn"
)
"""Of `matches m` joined with `destinations d`: a row for each destination."""


class _State(Struct, frozen=True):
    game: Snapshot
    before: Snapshot
    last_turn: tuple[Event, ...]
    this_turn: tuple[Event, ...]
    counters: Counters = msgspec.field(name="tally")
    seen_at: float | None = None
    excused: float = 0


class _Positions(NamedTuple):
    """A row's `state`, and what it says."""

    text: str
    state: _State
    game: Game
    before: Game


class MatchStore(BaseStore):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._rosters: LRUCache[int, Roster] = LRUCache(64)
        # By match. Each is used only while the row's text is the same.
        self._positions: LRUCache[int, _Positions] = LRUCache(1024)

    async def get(self, match_id: int) -> Match:
        match = await self._with_id(":id", id=match_id)
        if match is None:
            raise NoMatch
        return match

    async def latest_in(self, channel: int) -> Match | None:
        """The newest running match that is shown there, or else the newest finished one."""
        return await self._with_id(
            "(SELECT match_id FROM destinations WHERE channel = :channel"
            " ORDER BY running DESC, match_id DESC LIMIT 1)",
            channel=channel,
        )

    async def has_acted(self, interaction: int) -> bool:
        sql = "SELECT 1 FROM actions WHERE interaction = :id"
        return bool(await self._db.read(sql, id=interaction))

    async def history(self, match: Match) -> History:
        """The match up to the version given, even if it has gone on since."""
        openings = await self._db.read("SELECT * FROM openings WHERE match_id = :id", id=match.id)
        rows = await self._db.read(
            "SELECT events FROM actions WHERE match_id = :id AND number <= :last ORDER BY number",
            id=match.id,
            last=match.version,
        )
        with _decoding(LogDamaged(match.id)):
            snapshot = msgspec.json.decode(openings[0]["snapshot"], type=Snapshot)
            opening = snapshot.to_game(match.game.roster)
            decoder = msgspec.json.Decoder(list[Event])
            events = tuple(event for row in rows for event in decoder.decode(row["events"]))
            after(opening, events)  # Fails here, not in a picture, if the log has a hole.
        return History(opening, events, openings[0]["rules"])

    async def add(self, match: Match) -> Match:
        """Store a new match, and return it with its id. Call it inside a transaction."""
        row = _changing_columns(match, _encoded(match)) | {
            "server": match.server,
            "started": match.started,
            "roster": await self._roster_id(match.game.roster),
            "seed": match.seed.secret,
            "terms": to_json(match.terms),
        }
        names = []
        for side, player in match.players.items():
            row |= {side: player.id, f"{side}_name": player.name, f"{side}_handle": player.handle}
            row[f"{side}_level"] = player.level
            home = match.home_of(side)
            server = home.place.server if home else match.server
            names.append({"user_id": player.id, "server": server, "name": player.name})
        [added] = await self._db.insert("matches", [row], "RETURNING id")
        match_id, opening = added["id"], to_json(Snapshot.of(match.game))
        await self._db.insert(
            "openings", [{"match_id": match_id, "rules": REVISION, "snapshot": opening}]
        )
        await self._db.insert(
            "destinations",
            [destination_row(match_id, *each) for each in enumerate(match.destinations)],
        )
        await self._db.upsert("names", "user_id, server", names)
        return replace(match, id=match_id)

    async def save(
        self, old: Match, new: Match, steps: Sequence[LogEntry], origin: Origin | None
    ) -> Match:
        """Write `new` if the stored match is still `old`, and `origin` has not acted before.

        Otherwise the transaction that this is called in raises `Stale`.
        """
        interaction = origin.interaction if origin else None
        new = replace(new, revision=old.revision + 1)
        self._positions[new.id] = positions = _encoded(new)
        row = _changing_columns(new, positions)
        await self._db.write_guarded(
            f"UPDATE matches SET {', '.join(f'{column} = :{column}' for column in row)}"
            " WHERE id = :id AND revision = :old_revision AND version = :old_version"
            " AND NOT EXISTS (SELECT 1 FROM actions WHERE interaction = :interaction) RETURNING id",
            **row,
            id=old.id,
            old_revision=old.revision,
            old_version=old.version,
            interaction=interaction,
        )
        actions = [
            {
                "match_id": new.id,
                "number": old.version + number,
                "interaction": interaction if number == 1 else None,
                "action": to_json(step.action),
                "events": to_json(step.events),
            }
            for number, step in enumerate(steps, 1)
        ]
        await self._db.insert("actions", actions)
        return new

    async def discard(self, match_id: int) -> None:
        """Delete a match, unless it has been shared: that post's button must still work."""
        deleted = await self._db.write(
            "DELETE FROM matches WHERE id = :id"
            " AND NOT EXISTS (SELECT 1 FROM shares WHERE match_id = :id) RETURNING roster",
            id=match_id,
        )
        for row in deleted:
            # Each trial of a draft stores its own heroes, with their portraits.
            await self._db.write(
                "DELETE FROM rosters WHERE id = :id"
                " AND NOT EXISTS (SELECT 1 FROM matches WHERE roster = :id)",
                id=row["roster"],
            )

    async def stop(self, match_id: int) -> None:
        """Mark a match as not running, without reading it."""
        sql = "UPDATE matches SET running = FALSE, revision = revision + 1 WHERE id = :id"
        await self._db.write(sql, id=match_id)

    async def decode(self, rows: Sequence[Row]) -> Match:
        """The match in these rows of `MATCH_COLUMNS`."""
        match_id, roster = rows[0]["id"], rows[0]["roster"]
        if (heroes := self._rosters.get(roster)) is None:
            found = await self._db.read("SELECT heroes FROM rosters WHERE id = :id", id=roster)
            with _decoding(MatchDamaged(match_id)):
                heroes = self._rosters[roster] = parse_roster(found[0]["heroes"])
        with _decoding(MatchDamaged(match_id)):
            positions = self._positions.get(match_id)
            if positions is None or positions.text != rows[0]["state"]:
                positions = self._positions[match_id] = _decoded(rows[0]["state"], heroes)
            return _match(rows, positions)

    async def _with_id(self, match_id: str, **values: object) -> Match | None:
        rows = await self._db.read(
            f"SELECT {MATCH_COLUMNS} FROM matches m JOIN destinations d ON d.match_id = m.id"
            f" WHERE m.id = {match_id} ORDER BY d.ordinal",
            **values,
        )
        return await self.decode(rows) if rows else None

    async def _roster_id(self, roster: Roster) -> int:
        heroes = dump_heroes(roster)
        rows = await self._db.read("SELECT id FROM rosters WHERE heroes = :heroes", heroes=heroes)
        rows = rows or await self._db.insert("rosters", [{"heroes": heroes}], "RETURNING id")
        return int(rows[0]["id"])


def players_of(row: Row) -> dict[Side, Player]:
    return {
        side: Player(row[side], row[f"{side}_name"], row[f"{side}_handle"], row[f"{side}_level"])
        for side in SIDES
    }


@contextmanager
def _decoding(damaged: Refusal) -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, Refusal, LookupError, TypeError, ValueError) as error:
        raise damaged from error


def _encoded(match: Match) -> _Positions:
    game, before = Snapshot.of(match.game), Snapshot.of(match.before)
    clock = match.board.seen_at, match.board.excused
    state = _State(game, before, match.last_turn, match.this_turn, match.counters, *clock)
    return _Positions(to_json(state), state, match.game, match.before)


def _decoded(text: str, roster: Roster) -> _Positions:
    state = msgspec.json.decode(text, type=_State)
    game, before = state.game.to_game(roster), state.before.to_game(roster)
    # This fails if the events do not fit the position.
    after(before, state.last_turn + state.this_turn)
    return _Positions(text, state, game, before)


def _changing_columns(match: Match, positions: _Positions) -> dict[str, object]:
    return {
        "revision": match.revision,
        "version": match.version,
        "running": match.running,
        "mover": match.game.turn,
        "turn": match.game.number,
        "serial": match.board.serial,
        "since": match.board.since,
        "opened_by": match.board.opened_by,
        "after_downtime": match.board.after_downtime,
        "extra_time": match.board.extra_time,
        "state": positions.text,
    }


def _match(rows: Sequence[Row], positions: _Positions) -> Match:
    row, state = rows[0], positions.state
    match = Match(
        id=row["id"],
        server=row["match_server"],
        players=players_of(row),
        terms=msgspec.json.decode(row["terms"], type=Terms),
        destinations=tuple(map(destination_of, rows)),
        seed=Seed(row["seed"]),
        started=row["started"],
        version=row["version"],
        game=positions.game,
        before=positions.before,
        last_turn=state.last_turn,
        this_turn=state.this_turn,
        counters=state.counters,
        board=BoardUpdate(
            serial=row["serial"],
            since=row["since"],
            opened_by=row["opened_by"],
            after_downtime=bool(row["after_downtime"]),
            extra_time=row["extra_time"],
            seen_at=state.seen_at,
            excused=state.excused,
        ),
        revision=row["revision"],
    )
    if match.running != bool(row["running"]):
        raise ValueError("the match was set aside")
    return match
