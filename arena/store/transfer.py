"""Copying a whole database into an empty one, of either kind."""

import contextlib
import hashlib
import sqlite3
from collections.abc import AsyncIterator
from graphlib import TopologicalSorter
from typing import Final

from msgspec import Struct

from arena.store.database import Database, migration_files
from arena.store.refusals import StoreFailed
from engine import Refusal

_ROWS_AT_ONCE: Final = 500
# The list of running processes describes the source, and is not data.
_LEFT_BEHIND: Final = ("sqlite_sequence", "processes")


class TargetNotEmpty(Refusal):
    path: str


class CopyDiffers(Refusal):
    table: str


class RowNotCopied(Refusal):
    table: str
    row: str


class _Table(Struct, frozen=True):
    name: str
    # Each column's declared type.
    columns: dict[str, str]
    key: list[str]
    gives_ids: bool
    parents: set[str]


async def transfer(source: Database, target: Database) -> int:
    """Copy from an open source, and return the number of rows. The copy is read back first."""
    if await target.version() not in (0, len(migration_files())):
        raise TargetNotEmpty(target.name)
    async with target.upgraded(keep=True):
        await target.check_encoding()
        tables = _tables()
        for table in tables:
            if await target.read(f"SELECT 1 FROM {table.name} LIMIT 1"):
                raise TargetNotEmpty(target.name)
        return sum([await _copy(source, target, table) for table in tables])


async def _copy(source: Database, target: Database, table: _Table) -> int:
    count = checksum = 0
    async for rows in _batches(source, target, table):
        await _insert(target, table, rows)
        count, checksum = count + len(rows), checksum + _checksum(rows)
    if checksum != sum([_checksum(rows) async for rows in _batches(target, target, table)]):
        raise CopyDiffers(table.name)
    if table.gives_ids and (last := await source.last_id(table.name)):
        await target.set_last_id(table.name, last)
    return count


async def _insert(target: Database, table: _Table, rows: list[dict[str, object]]) -> None:
    """If the target refuses a batch, its rows are tried one by one, to name the one at fault."""
    await target.write("SAVEPOINT batch")
    try:
        await target.insert(table.name, rows)
    except StoreFailed:
        raise
    except Exception as error:
        if len(rows) == 1:
            key = ", ".join(f"{name} = {rows[0][name]!r}" for name in table.key or table.columns)
            raise RowNotCopied(table.name, key) from error
        await target.write("ROLLBACK TO batch")
        for row in rows:
            await _insert(target, table, [row])
    await target.write("RELEASE batch")


async def _batches(
    database: Database, target: Database, table: _Table
) -> AsyncIterator[list[dict[str, object]]]:
    """The table's rows, as the target stores them. A table with no key is read all at once."""

    def converted(value: object, kind: str) -> object:
        if isinstance(value, str):
            return target.storable(value)
        # SQLite keeps a truth value as a number.
        return bool(value) if kind == "BOOLEAN" and value is not None else value

    key, after = ", ".join(table.key), None
    order = f"ORDER BY {key} LIMIT {_ROWS_AT_ONCE}" if key else ""
    while after != []:
        where = f"WHERE ({key}) > (:after)" if after else ""
        with database.named_failures():
            rows = await database.read(f"SELECT * FROM {table.name} {where} {order}", after=after)
        for batch in (rows[n : n + _ROWS_AT_ONCE] for n in range(0, len(rows), _ROWS_AT_ONCE)):
            yield [
                {c: converted(row[c], kind) for c, kind in table.columns.items()} for row in batch
            ]
        after = [rows[-1][name] for name in table.key] if rows else []


def _checksum(rows: list[dict[str, object]]) -> int:
    """A sum, since the two kinds of database may sort text differently."""
    return sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)


def _tables() -> list[_Table]:
    """Today's tables, as the migrations make them. Each comes after those that it refers to."""
    tables = {}
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        for file in migration_files():
            model.executescript(file.read_text(encoding="utf-8"))
        for name, sql in model.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
            columns = dict(model.execute("SELECT name, type FROM pragma_table_info(?)", [name]))
            in_key = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
            key = [column for (column,) in model.execute(in_key, [name])]
            parents = {row[2] for row in model.execute(f"PRAGMA foreign_key_list({name})")}
            tables[name] = _Table(name, columns, key, "AUTOINCREMENT" in sql, parents - {name})
    order = TopologicalSorter({name: table.parents for name, table in tables.items()})
    return [tables[name] for name in order.static_order() if name not in _LEFT_BEHIND]
