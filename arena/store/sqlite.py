"""The SQLite file: its connections, transactions and migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

import aiosqlite

from arena.store.database import Database, Row, migration_files
from arena.store.refusals import DatabaseTooNew, DatabaseUnusable, NotADatabase, StoreFailed

APPLICATION_ID: Final = int.from_bytes(b"BLWD")
# Short, so that a player hears of a locked database within Discord's 3 seconds.
_BUSY_SECONDS: Final = 1


class SqliteDatabase(Database):
    """One connection writes and one reads, so that no read waits for the disk to sync."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path, *, shared: bool = False) -> None:
        self.path = path
        self._shared = shared
        self._commits = 0
        self._open: list[aiosqlite.Connection] = []
        # Coroutines that share a connection share its transaction, so each takes it whole.
        self._lock = asyncio.Lock()
        self._owner: asyncio.Task[object] | None = None
        self._failures = 0

    @property
    def commits(self) -> int | None:
        return None if self._shared else self._commits

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It will hold the seeds of running matches.
            self._writer = await self._connect()
            version = await schema_version(self._writer, self.path)
            await self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
            await self._migrate(version)
            await self._writer.execute("PRAGMA foreign_keys = ON")
            self._reader = await self._connect()
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error | OSError):
                raise DatabaseUnusable(str(self.path), str(error)) from error
            raise

    async def version(self) -> int:
        if not self.path.exists():
            return 0
        try:
            return await schema_version(await self._connect(), self.path)
        except sqlite3.Error as error:
            raise DatabaseUnusable(str(self.path), str(error)) from error
        finally:
            await self.close()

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

    async def _execute(self, sql: str, values: Mapping[str, object], *, writes: bool) -> list[Row]:
        if self._owner is asyncio.current_task():
            return await self._run(self._writer, sql, values)
        if len(self._open) < 2:
            raise StoreFailed("database is closed")
        if not writes:
            return await self._run(self._reader, sql, values)
        async with self._writing():
            return await self._run_first(sql, values)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        failures = self._failures
        async with self._lock:
            if failures != self._failures:
                # Those queued behind a locked file would each wait their turn for it.
                raise StoreFailed("database is locked")
            yield
            self._commits += 1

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
            raise StoreFailed("database is closed")
        try:
            return list(await connection.execute_fetchall(sql, values))
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # A fault of ours, not of the disk.
        except sqlite3.DatabaseError as error:
            raise StoreFailed(str(error)) from error

    async def _migrate(self, version: int) -> None:
        """All in one transaction, so that an upgrade which is cut short has changed nothing."""
        files = migration_files()
        if scripts := [file.read_text(encoding="utf-8") for file in files[version:]]:
            await self._writer.executescript(
                f"BEGIN IMMEDIATE; {''.join(scripts)} PRAGMA user_version = {len(files)};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
            )

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
        connection.row_factory = sqlite3.Row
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
    if version > len(migration_files()):
        raise DatabaseTooNew(str(path), version, len(migration_files()))
    return int(version)
