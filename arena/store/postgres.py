"""PostgreSQL through asyncpg: its connections, transactions and migrations."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import lru_cache
from typing import Any, Final

import asyncpg

from arena.store.database import Database, Row, migration_files
from arena.store.refusals import (
    CommitUnknown,
    DatabaseTooNew,
    DatabaseUnusable,
    NotADatabase,
    StoreFailed,
)

_LOCK: Final = f"SELECT pg_advisory_xact_lock({int.from_bytes(b'BLWD')})"
_FIRST_PORTABLE: Final = 3
_CONNECTIONS: Final = 5
_CONNECT_SECONDS: Final = 5
_STATEMENT_SECONDS: Final = 30
_SERVER_SETTINGS: Final = {
    "application_name": "blightwood",
    # Short, so that a player hears of a locked database within Discord's 3 seconds.
    "lock_timeout": "2s",
    # A process that freezes in a transaction must not hold up the others for good.
    "idle_in_transaction_session_timeout": "30s",
}
_FAILURES: Final = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)
_OUR_FAULTS: Final = (
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.SyntaxOrAccessError,
    asyncpg.DataError,
)


class PostgresDatabase(Database):
    def __init__(self, dsn: str, name: str) -> None:
        self._dsn = dsn
        self._name = name
        self._pool: Any = None
        self._transactions: dict[asyncio.Task[Any] | None, Any] = {}
        # Tasks wait for their turn here, and not each on a connection of the pool.
        self._lock = asyncio.Lock()

    @property
    def commits(self) -> None:
        return None

    async def open(self) -> None:
        async with self._starting(), self.transaction():
            await self._migrate(self._transactions[asyncio.current_task()])

    async def version(self) -> int:
        async with self._starting():
            version = await self._version(self._pool)
        await self.close()
        return version

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.terminate()

    @asynccontextmanager
    async def transaction(self, *, exclusive: bool = True) -> AsyncIterator[None]:
        task = asyncio.current_task()
        if task in self._transactions:
            yield
            return
        async with self._lock if exclusive else nullcontext(), self._connection() as connection:
            self._transactions[task] = connection
            try:
                with _failures():
                    await connection.execute(f"BEGIN; {_LOCK}" if exclusive else "BEGIN")
                yield
            except BaseException:
                with suppress(*_FAILURES):
                    await connection.execute("ROLLBACK")
                raise
            finally:
                del self._transactions[task]
            try:
                await connection.execute("COMMIT")
            except _FAILURES as error:
                raise CommitUnknown(_cause(error)) from error

    async def scrub(self) -> None:
        """The server's own vacuum does this."""

    async def last_id(self, table: str) -> int:
        sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, 'id')) AS id"
        [row] = await self.read(sql, table=table)
        return int(row["id"] or 0)

    async def set_last_id(self, table: str, number: int) -> None:
        sql = "SELECT setval(pg_get_serial_sequence(:table, 'id'), :number)"
        await self.write(sql, table=table, number=number)

    async def _execute(self, sql: str, values: Mapping[str, object], *, writes: bool) -> list[Row]:
        sql, names = _numbered(sql)
        arguments = [_storable(values[name]) for name in names]
        own = self._transactions.get(asyncio.current_task())
        async with nullcontext(own) if own else self._connection() as connection:
            with _failures():
                return list(await connection.fetch(sql, *arguments))

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        pool = self._pool
        if pool is None:
            raise StoreFailed("database is closed")
        with _failures():
            connection = await pool.acquire()
        try:
            yield connection
        finally:
            with suppress(*_FAILURES):
                await pool.release(connection)

    @asynccontextmanager
    async def _starting(self) -> AsyncIterator[None]:
        try:
            self._pool = await asyncpg.create_pool(
                self._dsn,
                # With a minimum, the pool logs a traceback for each try while the server is down.
                min_size=0,
                max_size=_CONNECTIONS,
                timeout=_CONNECT_SECONDS,
                command_timeout=_STATEMENT_SECONDS,
                max_inactive_connection_lifetime=0,
                server_settings=_SERVER_SETTINGS,
                reset=_no_reset,
            )
            yield
        except BaseException as error:
            await self.close()
            if isinstance(error, StoreFailed):
                raise DatabaseUnusable(self._name, error.cause) from None
            if isinstance(error, (*_FAILURES, ValueError)):
                raise DatabaseUnusable(self._name, _cause(error)) from None
            raise

    async def _version(self, connection: Any) -> int:
        listing = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        tables = {row["tablename"] for row in await connection.fetch(listing)}
        if not tables:
            return 0
        if "blightwood" not in tables:
            raise NotADatabase(self._name)
        version: int = await connection.fetchval("SELECT version FROM blightwood")
        if version > len(migration_files()):
            raise DatabaseTooNew(self._name, version, len(migration_files()))
        return version

    async def _migrate(self, connection: Any) -> None:
        version, files = await self._version(connection), migration_files()
        if not version:
            await connection.execute("CREATE TABLE blightwood AS SELECT 0 AS version")
        for file in files[max(version, _FIRST_PORTABLE) :]:
            if not file.name.endswith(".sqlite.sql"):
                await connection.execute(_translated(file.read_text(encoding="utf-8")))
        await connection.execute("UPDATE blightwood SET version = $1", len(files))


async def _no_reset(connection: Any) -> None:
    """Nothing is left set on a connection, so the pool's own reset would be a wasted trip."""


def _translated(script: str) -> str:
    """The one phrase of a migration that the two dialects do not share."""
    identity = "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"
    return script.replace("INTEGER PRIMARY KEY AUTOINCREMENT", identity)


@lru_cache(512)
def _numbered(sql: str) -> tuple[str, list[str]]:
    """The query with `$1` for `:user`, and the names in that order."""
    numbers: dict[str, int] = {}

    def number(found: re.Match[str]) -> str:
        return f"${numbers.setdefault(found[1], len(numbers) + 1)}" if found[1] else found[0]

    return re.sub(r"'[^']*'|:(\w+)", number, sql), list(numbers)


def _storable(value: object) -> object:
    """PostgreSQL's text cannot hold a zero byte."""
    return value.replace("\0", "") if isinstance(value, str) else value


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except _OUR_FAULTS:
        raise
    except _FAILURES as error:
        raise StoreFailed(_cause(error)) from error


def _cause(error: BaseException) -> str:
    """Players read this too, so it names no host."""
    if isinstance(error, asyncpg.PostgresError):
        return str(error).partition("\n")[0]
    return "wrong options in its URL" if isinstance(error, ValueError) else "no connection to it"
