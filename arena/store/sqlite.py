"""The SQLite file: its connections, transactions and migrations."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Final

import aiosqlite

from arena.store.database import Database, Row, without_surrogates
from arena.store.refusals import NotADatabase, StoreFailed

log = logging.getLogger(__name__)

APPLICATION_ID: Final = int.from_bytes(b"BLWD")
SIDE_FILES: Final = ("-wal", "-shm", "-journal", ".lock")
# Short, so that a player hears of a locked database within Discord's 3 seconds.
_BUSY_SECONDS: Final = 1
_WAL_TRIES: Final = 20
_CAUSES: Final = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class SqliteDatabase(Database):
    """One connection writes and one reads, so that no read waits for the disk to sync."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path, *, shared: bool = False) -> None:
        self.path, self.name, self.shared = path, str(path), shared
        self._open: list[aiosqlite.Connection] = []
        # Coroutines that share a connection share its transaction, so each takes it whole.
        self._lock = asyncio.Lock()
        self._owner: asyncio.Task[object] | None = None
        self._failures = 0

    async def version(self) -> int:
        return await super().version() if self.path.exists() else 0

    async def close(self) -> None:
        connections, self._open = self._open, []
        for connection in reversed(connections):
            await connection.close()

    @asynccontextmanager
    async def transaction(self, *, exclusive: bool = True) -> AsyncIterator[None]:
        """SQLite has one writer, so every transaction is exclusive."""
        if self._owner is asyncio.current_task():
            yield
            return
        async with self._writing():
            self._owner = asyncio.current_task()
            try:
                await self._run_first("BEGIN IMMEDIATE", {})
                yield
                await self._run(self._writer, "COMMIT", {})
            except BaseException:
                if self._open:
                    await self._writer.rollback()
                raise
            finally:
                self._owner = None

    async def scrub(self) -> None:
        async with self._lock:
            await self._run(self._writer, "PRAGMA wal_checkpoint(TRUNCATE)", {})

    async def last_id(self, table: str) -> int:
        rows = await self.read("SELECT seq FROM sqlite_sequence WHERE name = :table", table=table)
        return int(rows[0]["seq"]) if rows else 0

    async def set_last_id(self, table: str, number: int) -> None:
        await self.write("DELETE FROM sqlite_sequence WHERE name = :table", table=table)
        await self.insert("sqlite_sequence", [{"name": table, "seq": number}])

    def storable(self, text: str) -> str:
        return without_surrogates(text)

    async def _execute(self, sql: str, values: Mapping[str, object], *, writes: bool) -> list[Row]:
        if self._owner is asyncio.current_task():
            return await self._run(self._writer, sql, values)
        if len(self._open) < 2:
            raise StoreFailed("closed")
        if not writes:
            return await self._run(self._reader, sql, values)
        async with self._writing():
            return await self._run_first(sql, values)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        failures = self._failures
        async with self._lock:
            if failures != self._failures:
                # The last write found the file locked. Fail at once, or each queued one waits.
                raise StoreFailed("locked")
            yield

    async def _run_first(self, sql: str, values: Mapping[str, object]) -> list[Row]:
        """The statement that has to take the file's lock."""
        try:
            return await self._run(self._writer, sql, values)
        except StoreFailed:
            self._failures += 1
            raise

    async def _run(
        self, connection: aiosqlite.Connection, sql: str, values: Mapping[str, object]
    ) -> list[Row]:
        if not self._open:
            raise StoreFailed("closed")
        try:
            return list(await connection.execute_fetchall(sql, values))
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
            for _ in range(2):
                connection = aiosqlite.connect(
                    self.path, timeout=_BUSY_SECONDS, isolation_level=None
                )
                self._open.append(await connection)
                connection.row_factory = sqlite3.Row
            self._writer, self._reader = self._open
            await schema_version(self._writer, self.path)
            await self._writer.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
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
