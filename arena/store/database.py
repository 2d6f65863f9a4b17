"""The SQLite file: its connections, transactions and migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

import aiosqlite

from arena.refusals import DatabaseTooNew, DatabaseUnusable, NotADatabase, StoreFailed

Row = sqlite3.Row
APPLICATION_ID: Final = int.from_bytes(b"BLWD")
MIGRATIONS: Final = Path(__file__).parent / "migrations"
# Short, so that a player hears of a locked database within Discord's 3 seconds.
_BUSY_SECONDS: Final = 1


class Database:
    """One connection writes and one reads, so that no read waits for the disk to sync."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self.commits = 0
        self._open: list[aiosqlite.Connection] = []
        # Coroutines that share a connection share its transaction, so each takes it whole.
        self._lock = asyncio.Lock()
        self._owner: asyncio.Task[object] | None = None
        self._failures = 0

    async def open(self) -> None:
        """Create or upgrade the file. One that is not ours to change is refused untouched."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It will hold the seeds of running matches.
            self._writer = await self._connect()
            version = await schema_version(self._writer, self.path)
            await self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            for number, script in enumerate(_migrations()[version:], version + 1):
                await self._writer.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
                    f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
                )
            self._reader = await self._connect()
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error | OSError):
                raise DatabaseUnusable(str(self.path), str(error)) from error
            raise

    async def close(self) -> None:
        while self._open:
            await self._open.pop().close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """All or nothing. One inside another, in the same task, joins it."""
        if self._owner is asyncio.current_task():
            yield
            return
        failures = self._failures
        async with self._lock:
            if failures != self._failures:
                # Those queued behind a locked file would each wait their turn for it.
                raise StoreFailed("database is locked")
            self._owner = asyncio.current_task()
            try:
                await self._begin()
                yield
                await _run(self._writer, "COMMIT")
                self.commits += 1
            except BaseException:
                await self._writer.rollback()
                raise
            finally:
                self._owner = None

    async def read(self, sql: str, *values: object) -> list[Row]:
        """Inside a transaction this sees its changes; outside, only what is committed."""
        inside = self._owner is asyncio.current_task()
        return await _run(self._writer if inside else self._reader, sql, values)

    async def write(self, sql: str, *values: object) -> list[Row]:
        async with self.transaction():
            return await _run(self._writer, sql, values)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds copies of erased rows."""
        async with self._lock:
            await _run(self._writer, "PRAGMA wal_checkpoint(TRUNCATE)")

    async def _begin(self) -> None:
        try:
            await _run(self._writer, "BEGIN IMMEDIATE")
        except StoreFailed:
            self._failures += 1
            raise

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
        connection.row_factory = Row
        self._open.append(connection)
        return connection


async def schema_version(connection: aiosqlite.Connection, path: Path) -> int:
    """The file's version, 0 if it is empty, or a refusal if this release cannot use it."""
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
    if version > len(_migrations()):
        raise DatabaseTooNew(str(path), version, len(_migrations()))
    return int(version)


def _migrations() -> list[str]:
    return [file.read_text(encoding="utf-8") for file in sorted(MIGRATIONS.glob("*.sql"))]


async def _run(
    connection: aiosqlite.Connection, sql: str, values: tuple[object, ...] = ()
) -> list[Row]:
    try:
        return list(await connection.execute_fetchall(sql, values))
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # A fault of ours, not of the disk.
    except sqlite3.DatabaseError as error:
        raise StoreFailed(str(error)) from error
