"""What the queries need from a database, so that one set of them serves SQLite and PostgreSQL.

Queries keep to the SQL that both accept. Values are named (`:user`), a list stands for the inside
of an `IN (...)`, and rows are read by column name. A driver only runs what it is given.
"""

import errno
import json
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Final, Literal, Protocol

import msgspec

from arena.store.refusals import DatabaseTooNew, DatabaseUnusable, StoreFailed

MIGRATIONS: Final = Path(__file__).parent / "migrations"
# A failure's cause is one of the words that `store-cause` translates, or else an error code.
_FILE_CAUSES: Final = {
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "read-only"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "full"),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), "no-folder"),
    errno.ENAMETOOLONG: "long-name",
}


Kind = Literal["read", "write", "guarded", "unsynced"]


class Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...


class _Undo(Exception):
    """Rolls a transaction back."""


class Database(ABC):
    name: str
    """Its path, or its URL without the password."""
    shared: bool
    """Whether other processes may write to it."""

    async def open(self) -> None:
        """Create or upgrade the tables. A database that is not ours is refused untouched."""
        async with self._opening():
            await self.check_encoding()
            async with self.transaction():
                await self._upgrade()
            await self._finish_opening()

    @asynccontextmanager
    async def upgraded(self, *, keep: bool) -> AsyncIterator[int]:
        """Open and upgrade it in one transaction, which lasts for the block. Gives its old version.

        Unless `keep` is set and the block succeeds, the upgrade is undone too.
        """
        async with self._opening():
            with suppress(_Undo):
                async with self.transaction():
                    yield await self._upgrade()
                    if not keep:
                        raise _Undo
        await self.close()

    async def version(self) -> int:
        """The number of its last migration, read without upgrading it. 0 if it is new."""
        async with self._opening():
            version = await self._version()
        await self.close()
        return version

    async def check_encoding(self) -> None:
        """Fails unless it takes any text that a player can type."""
        await self.read("SELECT CAST(:text AS TEXT)", text="é я 漢 🎲")

    @contextmanager
    def named_failures(self) -> Iterator[None]:
        """For the host, who must know which database failed. Players are not told its name."""
        try:
            yield
        except StoreFailed as failure:
            raise DatabaseUnusable(self.name, failure.cause) from None
        except OSError as error:
            raise DatabaseUnusable(self.name, file_cause(error)) from None

    @asynccontextmanager
    async def _opening(self) -> AsyncIterator[None]:
        try:
            with self.named_failures():
                await self._connect()
                yield
        except BaseException:
            await self.close()
            raise

    async def _upgrade(self) -> int:
        version = await self._version()
        refuse_newer(self.name, version)
        await self._migrate(version, migration_files())
        return version

    @abstractmethod
    async def _connect(self) -> None: ...

    @abstractmethod
    async def _version(self) -> int:
        """Refuses another program's database."""

    @abstractmethod
    async def _migrate(self, version: int, files: Sequence[Path]) -> None:
        """It always writes, so that a database which cannot be written is refused at once."""

    async def _finish_opening(self) -> None:  # noqa: B027
        """Make the settings that must wait until the tables are upgraded."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def transaction(self, *, exclusive: bool = True) -> AbstractAsyncContextManager[None]:
        """All or nothing. One inside another, in the same task, joins it.

        Exclusive ones run one at a time, across processes, so none changes what another has read.
        On PostgreSQL, any other write can: it must be guarded, as a match is by its revision.
        If it is not exclusive, a statement's failure may be raised by a later one.
        """

    @abstractmethod
    async def last_id(self, table: str) -> int:
        """The last id that the table has given out, even if that row is gone."""

    @abstractmethod
    async def set_last_id(self, table: str, number: int) -> None: ...

    @abstractmethod
    async def scrub(self) -> None:
        """Remove the copies of erased rows that the database's own log still holds."""

    @abstractmethod
    def storable(self, text: str) -> str:
        """The text as it is stored: U+FFFD stands for each character that cannot be."""

    @abstractmethod
    async def _execute(self, sql: str, values: Mapping[str, object], *, kind: Kind) -> list[Row]:
        """Raises `StoreFailed` for a fault that is not ours, such as a full disk."""

    async def read(self, sql: str, /, **values: object) -> list[Row]:
        """Inside a transaction this sees its changes; outside, only what is committed."""
        return await self._execute(*self._bind(sql, values), kind="read")

    async def write(self, sql: str, /, **values: object) -> list[Row]:
        """Outside a transaction, the statement commits by itself."""
        return await self._execute(*self._bind(sql, values), kind="write")

    async def write_guarded(self, sql: str, /, **values: object) -> None:
        """A write with RETURNING that must find a row, or else `Stale` is raised.

        A transaction that is not exclusive may raise it only as it ends, so catch it outside.
        """
        await self._execute(*self._bind(sql, values), kind="guarded")

    async def write_unsynced(self, sql: str, /, **values: object) -> list[Row]:
        """A write that need not wait for the disk: if a power cut undoes it, a job runs again."""
        return await self._execute(*self._bind(sql, values), kind="unsynced")

    async def insert(
        self, table: str, rows: Sequence[Mapping[str, object]], suffix: str = ""
    ) -> list[Row]:
        """Any number of rows in one statement. `suffix` is an ON CONFLICT or RETURNING clause."""
        if not rows:
            return []
        columns = rows[0].keys()
        values = {f"{name}_{n}": row[name] for n, row in enumerate(rows) for name in columns}
        tuples = ", ".join(f"(:{f'_{n}, :'.join(columns)}_{n})" for n in range(len(rows)))
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES {tuples} {suffix}"
        return await self.write(sql, **values)

    async def upsert(self, table: str, key: str, rows: Sequence[Mapping[str, object]]) -> None:
        """Insert rows, in place of any with the same `key` columns."""
        if rows:
            changes = ", ".join(f"{column} = excluded.{column}" for column in rows[0])
            await self.insert(table, rows, f"ON CONFLICT ({key}) DO UPDATE SET {changes}")

    def _bind(self, sql: str, values: Mapping[str, object]) -> tuple[str, Mapping[str, object]]:
        sql, values = _spread_lists(sql, values)
        return sql, {k: self.storable(v) if isinstance(v, str) else v for k, v in values.items()}


class BaseStore:
    """One subject's queries. Stores on one database share its transactions."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self.transaction = database.transaction


def to_json(value: object) -> str:
    try:
        return msgspec.json.encode(value).decode()
    except UnicodeEncodeError:
        return without_surrogates(json.dumps(msgspec.to_builtins(value), ensure_ascii=False))


def without_surrogates(text: str) -> str:
    """Half of an emoji, as text that was cut short can hold, has no form in UTF-8."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


def file_cause(error: OSError) -> str:
    number = error.errno or 0
    return _FILE_CAUSES.get(number) or errno.errorcode.get(number, type(error).__name__)


def migration_files() -> list[Path]:
    """In order. A database's version is the number of the last one applied to it."""
    return sorted(MIGRATIONS.glob("*.sql"))


def refuse_newer(name: str, version: int) -> None:
    if version > len(migration_files()):
        raise DatabaseTooNew(name, version, len(migration_files()))


def _spread_lists(sql: str, values: Mapping[str, object]) -> tuple[str, Mapping[str, object]]:
    lists = {name: value for name, value in values.items() if isinstance(value, list)}
    if not lists:
        return sql, values
    flat = {name: value for name, value in values.items() if name not in lists}
    flat |= {f"{name}_{n}": item for name, items in lists.items() for n, item in enumerate(items)}

    def spread(found: re.Match[str]) -> str:
        if found[1] not in lists:
            return found[0]
        return ", ".join(f":{found[1]}_{n}" for n in range(len(lists[found[1]]))) or "NULL"

    return re.sub(r":(\w+)", spread, sql), flat
