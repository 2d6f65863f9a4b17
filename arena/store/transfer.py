"""Copying a whole database into an empty one, of either kind."""

import contextlib
import hashlib
import sqlite3
from collections.abc import AsyncIterator
from typing import Final

from msgspec import Struct

from arena.store.database import Database, migration_files
from engine import Refusal

_ROWS_AT_ONCE: Final = 500
# Who is running is a fact about the source, and not data.
_LEFT_BEHIND: Final = ("sqlite_sequence", "processes")


class TargetNotEmpty(Refusal):
    path: str


class CopyDiffers(Refusal):
    table: str


class _Table(Struct, frozen=True):
    name: str
    # Each column's declared type.
    columns: dict[str, str]
    key: list[str]
    gives_ids: bool


async def transfer(source: Database, target: Database, target_name: str) -> int:
    """Returns the number of rows. The copy is read back and compared before it is committed."""
    if await target.version() not in (0, len(migration_files())):
        raise TargetNotEmpty(target_name)
    async with contextlib.AsyncExitStack() as stack:
        for database in (source, target):
            await database.open()
            stack.push_async_callback(database.close)
        async with target.transaction():
            tables = _tables()
            for table in tables:
                if await target.read(f"SELECT 1 FROM {table.name} LIMIT 1"):
                    raise TargetNotEmpty(target_name)
            return sum([await _copy(source, target, table) for table in tables])


async def _copy(source: Database, target: Database, table: _Table) -> int:
    count = checksum = 0
    async for rows in _batches(source, table):
        await target.insert(table.name, rows)
        count, checksum = count + len(rows), checksum + _checksum(rows)
    if checksum != sum([_checksum(rows) async for rows in _batches(target, table)]):
        raise CopyDiffers(table.name)
    if table.gives_ids and (last := await source.last_id(table.name)):
        await target.set_last_id(table.name, last)
    return count


async def _batches(database: Database, table: _Table) -> AsyncIterator[list[dict[str, object]]]:
    key, after = ", ".join(table.key), None
    while True:
        where = f"WHERE ({key}) > (:after)" if after else ""
        sql = f"SELECT * FROM {table.name} {where} ORDER BY {key} LIMIT {_ROWS_AT_ONCE}"
        rows = await database.read(sql, after=after)
        if not rows:
            return
        yield [
            {name: _typed(row[name], kind) for name, kind in table.columns.items()} for row in rows
        ]
        after = [rows[-1][name] for name in table.key]


def _typed(value: object, kind: str) -> object:
    """SQLite keeps a truth value as a number."""
    return bool(value) if kind == "BOOLEAN" and value is not None else value


def _checksum(rows: list[dict[str, object]]) -> int:
    """A sum, since the two kinds of database may sort text differently."""
    return sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)


def _tables() -> list[_Table]:
    """Today's tables, as the migrations make them. Each comes after those that it refers to."""
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        model.row_factory = sqlite3.Row
        for file in migration_files():
            model.executescript(file.read_text(encoding="utf-8"))
        tables = []
        for table in model.execute(
            "SELECT * FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
        ):
            columns = model.execute(f"PRAGMA table_info({table['name']})").fetchall()
            key = [
                column["name"] for column in sorted(columns, key=lambda c: c["pk"]) if column["pk"]
            ]
            kinds = {column["name"]: column["type"] for column in columns}
            tables.append(_Table(table["name"], kinds, key, "AUTOINCREMENT" in table["sql"]))
    return [table for table in tables if table.name not in _LEFT_BEHIND]
