"""PostgreSQL through asyncpg: its connections, transactions and migrations."""

import asyncio
import logging
import re
import ssl
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

import asyncpg

from arena.store.database import Database, Kind, Row, without_surrogates
from arena.store.refusals import CommitUnknown, NotADatabase, Stale, StoreFailed
from arena.store.url import PostgresUrl

log = logging.getLogger(__name__)

_LOCK: Final = f"SELECT pg_advisory_xact_lock({int.from_bytes(b'BLWD')})"
_FIRST_PORTABLE: Final = 3
_CONNECTIONS: Final = 5
# asyncpg sets no TCP keepalive, so a connection that is silent for this long counts as dead.
_ANSWER_SECONDS: Final = 5
# Set after connecting, since PgBouncer refuses them at start-up. A player must hear of a locked
# database within Discord's 3 s, and a dead process's transaction must not hold up the others.
_SETTINGS: Final = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'"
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
    asyncpg.ProgramLimitExceededError,
)
# By SQLSTATE and text. PgBouncer gives all of its own refusals the code 08P01.
_CAUSES: Final = {
    "password": "28|08P01.*(auth|no such user)",
    "no-database": "3D000|08P01.*no such database",
    "options": "08P01.*startup parameter",
    "crowded": "53300|08P01.*max_client_conn",
    "no-rights": "42501|3F000",
    "standby": "25006",
    "encoding": "22P05|0A000.*conversion",
    "pooler": "26000|42P05",
    "locked": "55P03|40P01",
    "full": "53100",
    "damaged": "XX00[12]|42P01",
    "unreachable": "08|57P|25P03",
}


class PostgresDatabase(Database):
    def __init__(self, url: PostgresUrl) -> None:
        self._url, self.name, self.shared = url, str(url), True
        # The connections that are not in use, or None while the database is closed.
        self._idle: list[Any] | None = None
        self._slots = asyncio.Semaphore(_CONNECTIONS)
        self._transactions: dict[asyncio.Task[Any] | None, Any] = {}
        # Exclusive transactions queue here, so that those who wait hold no connection.
        self._lock = asyncio.Lock()
        self._timeouts = 0

    async def close(self) -> None:
        self._drop_idle()
        self._idle = None

    @asynccontextmanager
    async def transaction(self, *, exclusive: bool = True) -> AsyncIterator[None]:
        task = asyncio.current_task()
        if task in self._transactions:
            yield
            return
        begin = f"BEGIN; {_LOCK}" if exclusive else "BEGIN"
        async with self._connection(exclusive=exclusive) as connection:
            self._transactions[task] = connection
            try:
                with self._failures(connection):
                    await connection.execute(begin, timeout=_ANSWER_SECONDS)
                yield
            except BaseException:
                with suppress(StoreFailed), self._failures(connection):
                    await connection.execute("ROLLBACK", timeout=_ANSWER_SECONDS)
                raise
            finally:
                del self._transactions[task]
            with self._failures(connection, commits=True):
                await connection.execute("COMMIT", timeout=_ANSWER_SECONDS)

    async def scrub(self) -> None:
        """The server's own vacuum does this."""

    async def last_id(self, table: str) -> int:
        sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, 'id')) AS id"
        [row] = await self.read(sql, table=table)
        return int(row["id"] or 0)

    async def set_last_id(self, table: str, number: int) -> None:
        sql = "SELECT setval(pg_get_serial_sequence(:table, 'id'), :number)"
        await self.write(sql, table=table, number=number)

    def storable(self, text: str) -> str:
        return without_surrogates(text).replace("\0", "\ufffd")

    async def _execute(self, sql: str, values: Mapping[str, object], *, kind: Kind) -> list[Row]:
        sql, names = _numbered(sql)
        arguments = [values[name] for name in names]
        own = self._transactions.get(asyncio.current_task())
        async with nullcontext(own) if own else self._connection() as connection:
            with self._failures(connection, commits=kind != "read" and not own):
                rows = list(await connection.fetch(sql, *arguments, timeout=_ANSWER_SECONDS))
        if kind == "guarded" and not rows:
            raise Stale
        return rows

    @asynccontextmanager
    async def _connection(self, *, exclusive: bool = False) -> AsyncIterator[Any]:
        timeouts = self._timeouts
        async with self._lock if exclusive else nullcontext(), self._slots:
            if self._idle is None:
                raise StoreFailed("closed")
            if timeouts != self._timeouts:
                # The last task could not connect. Fail at once, or each queued one times out.
                raise StoreFailed("silent")
            self._idle = [connection for connection in self._idle if not connection.is_closed()]
            connection = self._idle.pop() if self._idle else await self._new_connection()
            try:
                yield connection
            finally:
                if self._idle is None or connection.is_closed() or connection.is_in_transaction():
                    connection.terminate()
                else:
                    self._idle.append(connection)

    async def _new_connection(self) -> Any:
        url = self._url
        try:
            connection = await asyncpg.connect(url.dsn, timeout=url.connect_seconds, ssl=url.ssl)
        except (*_FAILURES, ValueError) as error:
            self._timeouts += isinstance(error, TimeoutError)
            no_file = isinstance(error, FileNotFoundError | PermissionError)
            if no_file and re.search("ssl(rootcert|cert|key|crl)=", url.dsn):
                raise StoreFailed("tls") from None
            raise StoreFailed(_cause_of(error, connecting=True)) from None
        with self._failures(connection):
            await connection.execute(_SETTINGS, timeout=_ANSWER_SECONDS)
        return connection

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    @contextmanager
    def _failures(self, connection: Any, *, commits: bool = False) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            if isinstance(error, _OUR_FAULTS) and not _known_cause(error):
                raise
            cause = _cause_of(error)
            if cause == "silent":
                # The fault that broke this connection has probably broken the idle ones too.
                connection.terminate()
                self._drop_idle()
            unknown = commits and cause in ("silent", "unreachable")
            raise (CommitUnknown if unknown else StoreFailed)(cause) from error

    async def _connect(self) -> None:
        self._idle = []
        # A pooler in transaction mode gives each statement whichever server process is free.
        async with self._connection() as one, self._connection() as other:
            with self._failures(one):
                ask = "SELECT pg_backend_pid()"
                ids = [await c.fetchval(ask, timeout=_ANSWER_SECONDS) for c in (one, other, one)]
        if not ids[0] == ids[2] != ids[1]:
            raise StoreFailed("pooler")

    async def _version(self) -> int:
        tables = await self.read(
            "SELECT tablename, has_table_privilege(format('%I.%I', schemaname, tablename), need)"
            " FROM pg_tables, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS need"
            " WHERE schemaname = current_schema()"
        )
        if not tables:
            return 0
        if not any(row["tablename"] == "blightwood" for row in tables):
            raise NotADatabase(self.name)
        if not all(row["has_table_privilege"] for row in tables):
            raise StoreFailed("no-rights")
        [row] = await self.read("SELECT version FROM blightwood")
        return int(row["version"])

    async def _migrate(self, version: int, files: Sequence[Path]) -> None:
        # A migration or a transfer may take any time.
        scripts = ["SET LOCAL idle_in_transaction_session_timeout = 0"]
        if not version:
            scripts.append("CREATE TABLE blightwood AS SELECT 0 AS version")
        for file in files[max(version, _FIRST_PORTABLE) :]:
            if not file.name.endswith(".sqlite.sql"):
                scripts.append(_translated(file.read_text(encoding="utf-8")))
        connection = self._transactions[asyncio.current_task()]
        with self._failures(connection):
            for script in (*scripts, f"UPDATE blightwood SET version = {len(files)}"):
                await connection.execute(script)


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


def _known_cause(error: Exception) -> str | None:
    text = f"{getattr(error, 'sqlstate', '')} {error}"
    return next((cause for cause, pattern in _CAUSES.items() if re.match(pattern, text)), None)


def _cause_of(error: Exception, *, connecting: bool = False) -> str:
    if isinstance(error, asyncpg.PostgresError):
        if connecting and error.sqlstate.startswith(("22", "42704", "42601")):
            return "options"
        if not (cause := _known_cause(error)):
            log.warning("PostgreSQL: %s", error)
        return cause or f"SQLSTATE {error.sqlstate}"
    if isinstance(error, ssl.SSLError) or "SSL" in str(error) or "certificate" in str(error):
        return "tls"
    if isinstance(error, ValueError):
        return "options"
    return "silent" if isinstance(error, TimeoutError) else "unreachable"
