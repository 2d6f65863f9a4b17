"""Matches and their logs, to and from rows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from arena.match import History, Match, MatchId, Place, Player, Posting, Seed, Tally, Terms
from arena.refusals import LogDamaged, MatchDamaged, NoMatch
from arena.store.database import Database, Row
from arena.turns import Step
from engine import Refusal, Roster
from engine.board import SIDES, Side
from engine.events import Event, after
from engine.position import Snapshot
from engine.roster_file import dump_heroes, parse_roster
from engine.rules import REVISION

_LISTED: Final = (
    "id, server, channel, parent, private, running, mover, turn, message, started,"
    " south, south_name, south_handle, north, north_name, north_handle"
)


class _State(Struct, frozen=True):
    game: Snapshot
    before: Snapshot
    last_turn: tuple[Event, ...]
    this_turn: tuple[Event, ...]
    tally: Tally


class Listing(Struct, frozen=True):
    """What a list shows of a match. Reading one decodes no position."""

    id: MatchId
    place: Place
    players: dict[Side, Player]
    running: bool
    mover: Side
    turn: int
    message: int | None
    started: float


class Matches:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._rosters: dict[int, Roster] = {}

    async def get(self, match_id: int) -> Match:
        match = await self._first("id = ?", match_id)
        if match is None:
            raise NoMatch
        return match

    async def running_in(self, channel: int) -> Match | None:
        return await self._first("channel = ? AND running", channel)

    async def latest_in(self, channel: int) -> Match | None:
        return await self._first("channel = ? ORDER BY id DESC", channel)

    async def is_busy(self, channel: int) -> bool:
        sql = "SELECT 1 FROM matches WHERE channel = ? AND running"
        return bool(await self._db.read(sql, channel))

    async def has_acted(self, interaction: int) -> bool:
        return bool(await self._db.read("SELECT 1 FROM actions WHERE interaction = ?", interaction))

    async def running_of(self, user: int) -> list[int]:
        sql = "SELECT id FROM matches WHERE (south = ? OR north = ?) AND +running"
        return [row["id"] for row in await self._db.read(sql, user, user)]

    async def running_on(self, server: int) -> list[Listing]:
        return await self._list("server = ? AND running ORDER BY id", server)

    async def recent(self, server: int, user: int, channel: int, limit: int) -> list[Listing]:
        """The newest matches that this user played on the server, or that this channel saw."""
        where = "+server = ? AND (south = ? OR north = ? OR channel = ?) ORDER BY id DESC LIMIT ?"
        return await self._list(where, server, user, user, channel, limit)

    async def history(self, match: Match) -> History:
        """The match up to the version given, even if it has gone on since."""
        openings = await self._db.read("SELECT * FROM openings WHERE match = ?", match.id)
        sql = "SELECT events FROM actions WHERE match = ? AND number <= ? ORDER BY number"
        rows = await self._db.read(sql, match.id, match.version)
        with _decoding(LogDamaged(match.id)):
            snapshot = msgspec.json.decode(openings[0]["position"], type=Snapshot)
            opening = snapshot.to_game(match.game.roster)
            decoder = msgspec.json.Decoder(list[Event])
            events = tuple(event for row in rows for event in decoder.decode(row["events"]))
            after(opening, events)  # Fails here, not in a picture, if the log has a hole.
        return History(opening, events, openings[0]["rules"])

    async def add(self, match: Match) -> Match:
        """Store a new match, and return it with its id."""
        [(roster,)] = await self._db.write(
            "INSERT INTO rosters (heroes) VALUES (?)"
            " ON CONFLICT DO UPDATE SET heroes = heroes RETURNING id",
            dump_heroes(match.game.roster),
        )
        [(match_id,)] = await self._db.write(
            "INSERT INTO matches (server, channel, parent, private, south, south_name,"
            " south_handle, north, north_name, north_handle, started, roster, seed, terms,"
            " mover, turn, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, '')"
            " RETURNING id",
            *astuple(match.place),
            *astuple(match.players["south"]),
            *astuple(match.players["north"]),
            *(match.started, roster, match.seed.secret, _json(match.terms)),
        )
        opening = _json(Snapshot.of(match.game))
        await self._db.write("INSERT INTO openings VALUES (?, ?, ?)", match_id, REVISION, opening)
        match = replace(match, id=match_id)
        await self.save(match, [], None)
        return match

    async def save(self, match: Match, steps: Sequence[Step], interaction: int | None) -> None:
        """Write the match as it stands after these steps. Call it inside a transaction."""
        positions = Snapshot.of(match.game), Snapshot.of(match.before)
        state = _State(*positions, match.last_turn, match.this_turn, match.tally)
        await self._db.write(
            "UPDATE matches SET running = ?, mover = ?, turn = ?, version = ?, state = ?,"
            " serial = ?, owed_since = ?, due = ?, opened_by = ?, notice = ?, message = ?,"
            " deadline = ? WHERE id = ?",
            *(match.running, match.game.turn, match.game.number, match.version, _json(state)),
            *astuple(match.posting),
            match.id,
        )
        for number, step in enumerate(steps, match.version - len(steps) + 1):
            await self._db.write(
                "INSERT INTO actions VALUES (?, ?, ?, ?, ?)",
                *(match.id, number, interaction, _json(step.action), _json(step.events)),
            )
            interaction = None

    async def _first(self, where: str, *values: object) -> Match | None:
        rows = await self._db.read(f"SELECT * FROM matches WHERE {where} LIMIT 1", *values)
        if not rows:
            return None
        row = rows[0]
        if row["roster"] not in self._rosters:
            found = await self._db.read("SELECT heroes FROM rosters WHERE id = ?", row["roster"])
            with _decoding(MatchDamaged(row["id"])):
                self._rosters[row["roster"]] = parse_roster(found[0]["heroes"])
        with _decoding(MatchDamaged(row["id"])):
            return _match(row, self._rosters[row["roster"]])

    async def _list(self, where: str, *values: object) -> list[Listing]:
        return [
            Listing(
                row["id"],
                _place(row),
                _players(row),
                *(row[name] for name in ("running", "mover", "turn", "message", "started")),
            )
            for row in await self._db.read(f"SELECT {_LISTED} FROM matches WHERE {where}", *values)
        ]


@contextmanager
def _decoding(damaged: Refusal) -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, Refusal, LookupError, TypeError, ValueError) as error:
        raise damaged from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _place(row: Row) -> Place:
    return Place(row["server"], row["channel"], row["parent"], bool(row["private"]))


def _players(row: Row) -> dict[Side, Player]:
    return {side: Player(row[side], row[f"{side}_name"], row[f"{side}_handle"]) for side in SIDES}


def _match(row: Row, roster: Roster) -> Match:
    state = msgspec.json.decode(row["state"], type=_State)
    match = Match(
        id=row["id"],
        place=_place(row),
        players=_players(row),
        terms=msgspec.json.decode(row["terms"], type=Terms),
        seed=Seed(row["seed"]),
        started=row["started"],
        version=row["version"],
        game=state.game.to_game(roster),
        before=state.before.to_game(roster),
        last_turn=state.last_turn,
        this_turn=state.this_turn,
        tally=state.tally,
        posting=Posting(*(row[name] for name in Posting.__struct_fields__)),
    )
    if match.running != bool(row["running"]):
        raise ValueError("the match was set aside")
    after(match.turn_start, match.this_turn)  # Fails here if the events do not fit the position.
    return match
