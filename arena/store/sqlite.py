"""The SQLite file: its connections, transactions and migrations."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import aiosqlite

from arena.store.database import Database, Kind, Row, without_surrogates
from arena.store.refusals import NotADatabase, Stale, StoreFailed

log = logging.getLogger(__name__)

APPLICATION_ID: Final = int.from_bytes(b"BLWD")
SIDE_FILES: Final = ("-wal", "-shm", "-journal", ".lock")
# Short, so that a player hears of a locked database within Discord's 3 seconds.
_BUSY_SECONDS: Final = 1
_WAL_TRIES: Final = 20
_CONNECTIONS: Final = 3
_ERASING: Final = "PRAGMA secure_delete = ON"
_CAUSES: Final = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class _Statement(NamedTuple):
    sql: str
    values: Mapping[str, object] = {}
    guarded: bool = False


_BEGIN: Final = _Statement("BEGIN IMMEDIATE")
_COMMIT: Final = _Statement("COMMIT")


class _Connection(aiosqlite.Connection):
    async def run(self, statements: Sequence[_Statement]) -> list[Row]:
        """The last one's rows. One trip to the thread serves all, and costs more than each."""

        def run_all() -> list[Row]:
            for sql, values, guarded in statements:
                rows = self._conn.execute(sql, values).fetchall()
                if guarded and not rows:
                    raise Stale
            return rows

        rows: list[Row] = await self._execute(run_all)  # type: ignore[no-untyped-call]
        return rows


class SqliteDatabase(Database):
    """One connection reads, so that no read waits for the disk to sync. Two take turns to write."""

    _writer: _Connection
    _unsynced_writer: _Connection
    _reader: _Connection

    def __init__(self, path: Path, *, shared: bool = False) -> None:
        self.path, self.name, self.shared = path, str(path), shared
        self._open: list[_Connection] = []
        # Coroutines that share a connection share its transaction, so each takes it whole.
        self._lock = asyncio.Lock()
        self._owner: asyncio.Task[object] | None = None
        # What a transaction that is not exclusive will send with its next query, or its COMMIT.
        self._unsent: list[_Statement] | None = None
        self._failures = 0

    async def version(self) -> int:
        return await super().version() if self.path.exists() else 0

    async def close(self) -> None:
        connections, self._open = self._open, []
        for connection in reversed(connections):
            await connection.close()

    @asynccontextmanager
    async def transaction(self, *, exclusive: bool = True) -> AsyncIterator[None]:
        """SQLite has one writer, so none can see another's changes, exclusive or not."""
        if self._owner is asyncio.current_task():
            yield
            return
        async with self._writing():
            self._owner = asyncio.current_task()
            try:
                if exclusive:
                    await self._run_first(self._writer, _BEGIN)
                else:
                    self._unsent = [_BEGIN]
                yield
                await self._run_in_transaction(_COMMIT)
            except BaseException:
                if self._open:
                    await self._writer.rollback()
                raise
            finally:
                self._owner = self._unsent = None

    async def scrub(self) -> None:
        async with self._lock:
            await self._run(self._writer, _Statement("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def last_id(self, table: str) -> int:
        rows = await self.read("SELECT seq FROM sqlite_sequence WHERE name = :table", table=table)
        return int(rows[0]["seq"]) if rows else 0

    async def set_last_id(self, table: str, number: int) -> None:
        await self.write("DELETE FROM sqlite_sequence WHERE name = :table", table=table)
        await self.insert("sqlite_sequence", [{"name": table, "seq": number}])

    def storable(self, text: str) -> str:
        return without_surrogates(text)

    async def _execute(self, sql: str, values: Mapping[str, object], *, kind: Kind) -> list[Row]:
        statement = _Statement(sql, values, kind == "guarded")
        if self._owner is asyncio.current_task():
            gives_rows = kind == "read" or ("RETURNING" in sql and not statement.guarded)
            if self._unsent is None or gives_rows:
                return await self._run_in_transaction(statement)
            self._unsent.append(statement)
            return []
        if len(self._open) < _CONNECTIONS:
            raise StoreFailed("closed")
        if kind == "read":
            return await self._run(self._reader, statement)
        async with self._writing():
            writer = self._unsynced_writer if kind == "unsynced" else self._writer
            return await self._run_first(writer, statement)

    async def _run_in_transaction(self, statement: _Statement) -> list[Row]:
        unsent = self._unsent or []
        run = self._run_first if _BEGIN in unsent else self._run
        rows = await run(self._writer, *unsent, statement)
        unsent.clear()
        return rows

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        failures = self._failures
        async with self._lock:
            if failures != self._failures:
                # The last write found the file locked. Fail at once, or each queued one waits.
                raise StoreFailed("locked")
            yield

    async def _run_first(self, connection: _Connection, *statements: _Statement) -> list[Row]:
        """The first of these has to take the file's lock."""
        try:
            return await self._run(connection, *statements)
        except StoreFailed as failure:
            self._failures += failure.cause == "locked"
            raise

    async def _run(self, connection: _Connection, *statements: _Statement) -> list[Row]:
        if not self._open:
            raise StoreFailed("closed")
        try:
            return await connection.run(statements)
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # A fault of ours, not of the disk.
        except sqlite3.DatabaseError as error:
            raise StoreFailed(cause_of(error)) from error

    async def _connect(self) -> None:
        check_writable(self.path)
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # It will hold the seeds of running matches.
        try:
            connect = partial(
                sqlite3.connect, self.path, timeout=_BUSY_SECONDS, isolation_level=None
            )
            for _ in range(_CONNECTIONS):
                connection = _Connection(connect, iter_chunk_size=64)
                await connection
                self._open.append(connection)
                connection.row_factory = sqlite3.Row
            self._writer, self._unsynced_writer, self._reader = self._open
            await schema_version(self._writer, self.path)
            await self._writer.executescript(f"PRAGMA synchronous = FULL; {_ERASING}")
            await self._unsynced_writer.executescript(
                f"PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; {_ERASING}"
            )
        except sqlite3.Error as error:
            raise StoreFailed(cause_of(error)) from error

    async def _version(self) -> int:
        return await schema_version(self._writer, self.path)

    async def _migrate(self, version: int, files: Sequence[Path]) -> None:
        script = "".join(file.read_text(encoding="utf-8") for file in files[version:])
        script += f"PRAGMA user_version = {len(files)}; PRAGMA application_id = {APPLICATION_ID};"
        for statement in _statements(script):
            await self.write(statement)

    async def _finish_opening(self) -> None:
        # Migrations rebuild tables, which they cannot do while foreign keys are enforced.
        await self.write("PRAGMA foreign_keys = ON")
        # This pragma ignores the busy timeout, and another starting process may hold the lock.
        for _ in range(_WAL_TRIES):
            with suppress(StoreFailed):
                await self.write("PRAGMA journal_mode = WAL")
                return
            await asyncio.sleep(_BUSY_SECONDS / _WAL_TRIES)
        await self.write("PRAGMA journal_mode = WAL")


def _statements(script: str) -> Iterator[str]:
    """One by one, since `executescript` would commit the transaction first."""
    statement = ""
    for part in script.split(";"):
        statement += f"{part};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def check_writable(path: Path) -> None:
    """SQLite would open a read-only file, and leave read-only side files beside it."""
    path = Path(os.path.realpath(path))
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise StoreFailed("no-folder")
    files = (folder, path, *(Path(f"{path}{suffix}") for suffix in SIDE_FILES))
    if not all(os.access(file, os.R_OK | os.W_OK) for file in files if file.exists()):
        raise StoreFailed("read-only")


def cause_of(error: sqlite3.Error) -> str:
    # The only error with no SQLite code is stored text that is not UTF-8.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if code not in _CAUSES:
        log.warning("SQLite: %s", error)
    return _CAUSES.get(code) or error.sqlite_errorname


async def schema_version(connection: aiosqlite.Connection, path: Path) -> int:
    """The file's version, 0 if it is empty, or a refusal if it is not ours."""
    try:
        [(owner, version, tables)] = await connection.execute_fetchall(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise NotADatabase(str(path)) from error
        raise
    if owner != APPLICATION_ID and (owner or tables or version):
        raise NotADatabase(str(path))
    return int(version)
