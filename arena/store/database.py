"""What the queries need from a database, so that one set of them serves SQLite and PostgreSQL.

Queries keep to the SQL that both accept. Values are named (`:user`), a list stands for the inside
of an `IN (...)`, and rows are read by column name. A driver only runs what it is given.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Final, Protocol

import msgspec

MIGRATIONS: Final = Path(__file__).parent / "migrations"


class Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...


class Database(ABC):
    @abstractmethod
    async def open(self) -> None:
        """Create or upgrade the tables. A database that is not ours is refused untouched."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def version(self) -> int:
        """The number of its last migration, read without opening it. 0 if it is new."""

    @abstractmethod
    def transaction(self, *, exclusive: bool = True) -> AbstractAsyncContextManager[None]:
        """All or nothing. One inside another, in the same task, joins it.

        Exclusive ones run one at a time, across processes, so none changes what another has read.
        On PostgreSQL, any other write can: it must be guarded, as a match is by its revision.
        """

    @abstractmethod
    async def last_id(self, table: str) -> int:
        """The last id that the table has given out, even if that row is gone."""

    @abstractmethod
    async def set_last_id(self, table: str, number: int) -> None: ...

    @abstractmethod
    async def scrub(self) -> None:
        """Remove the copies of erased rows that the database's own log still holds."""

    @property
    @abstractmethod
    def commits(self) -> int | None:
        """A count that moves whenever anything is written, or None if others can write unseen."""

    @abstractmethod
    async def _execute(self, sql: str, values: Mapping[str, object], *, writes: bool) -> list[Row]:
        """Raises `StoreFailed` for a fault that is not ours, such as a full disk."""

    async def read(self, sql: str, /, **values: object) -> list[Row]:
        """Inside a transaction this sees its changes; outside, only what is committed."""
        return await self._execute(*_spread_lists(sql, values), writes=False)

    async def write(self, sql: str, /, **values: object) -> list[Row]:
        """Outside a transaction, the statement commits by itself."""
        return await self._execute(*_spread_lists(sql, values), writes=True)

    async def insert(
        self, table: str, rows: Sequence[Mapping[str, object]], suffix: str = ""
    ) -> list[Row]:
        """Any number of rows in one statement. `suffix` is an ON CONFLICT or RETURNING clause."""
        if not rows:
            return []
        lists = {f"row{number}": list(row.values()) for number, row in enumerate(rows)}
        tuples = ", ".join(f"(:{name})" for name in lists)
        sql = f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES {tuples} {suffix}"
        return await self.write(sql, **lists)

    async def upsert(self, table: str, key: str, rows: Sequence[Mapping[str, object]]) -> None:
        """Insert rows, in place of any with the same `key` columns."""
        if rows:
            changes = ", ".join(f"{column} = excluded.{column}" for column in rows[0])
            await self.insert(table, rows, f"ON CONFLICT ({key}) DO UPDATE SET {changes}")


class BaseStore:
    """One subject's queries. Stores on one database share its transactions."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self.transaction = database.transaction


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def migration_files() -> list[Path]:
    """In order. A database's version is the number of the last one applied to it."""
    return sorted(MIGRATIONS.glob("*.sql"))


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
