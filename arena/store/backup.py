"""Checking and copying a database from outside the bot, safely while matches run."""

import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

import aiosqlite
from msgspec import Struct

from arena.store.database import Database, file_cause, refuse_newer
from arena.store.refusals import DatabaseUnusable, NotADatabase
from arena.store.sqlite import SIDE_FILES, cause_of, schema_version
from engine import Refusal

_COUNTS: Final = (
    "SELECT count(*) AS matches, count(*) FILTER (WHERE running) AS running FROM matches"
)


class EmptyDatabase(Refusal):
    path: str


class BadBackupTarget(Refusal):
    path: str


class BackupInUse(Refusal):
    path: str


class BackupHasMatches(Refusal):
    path: str
    target: str


class BackupFailed(Refusal):
    path: str
    cause: str


class Contents(Struct, frozen=True):
    """What a database holds. Version 0 is a file that the bot has never written to."""

    version: int
    matches: int = 0
    running: int = 0


async def examine(path: Path) -> Contents:
    """What a sound database holds, or a refusal."""
    async with _connect(path) as connection:
        contents = await _contents(connection, path)
        [(verdict,)] = await connection.execute_fetchall("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise DatabaseUnusable(str(path), "damaged")
        return contents


async def rehearse(database: Database) -> Contents:
    """Do to the database all that a start would, and undo it."""
    async with database.upgraded(keep=False) as version:
        await database.check_encoding()
        [row] = await database.read(_COUNTS)
    return Contents(version, row["matches"], row["running"])


async def back_up(path: Path, target: Path) -> None:
    """Write one consistent, self-contained, checked copy. A failure leaves `target` as it was."""
    # With the source known to be sound, a later failure is the target's.
    source = await examine(path)
    if not source.version:
        raise EmptyDatabase(str(path))
    try:
        await _check_target(path, source, target)
        await _copy(path, Path(os.path.realpath(target)))  # noqa: ASYNC240
    except DatabaseUnusable as error:
        raise BackupFailed(str(target), error.cause) from error
    except NotADatabase as error:
        raise BackupFailed(str(target), "damaged") from error
    except OSError as error:
        raise BackupFailed(str(target), file_cause(error)) from error


async def _check_target(path: Path, source: Contents, target: Path) -> None:
    """Only an earlier backup or an empty file may be replaced."""
    if not _is_there_to_replace(path, target):
        return
    try:
        # Immutable, so that looking into a stranger's file leaves no trace beside it.
        async with _connect(target, "immutable=1") as connection:
            earlier = await _contents(connection, target)
    except (NotADatabase, DatabaseUnusable) as error:
        raise BadBackupTarget(str(target)) from error
    if earlier.matches and not source.matches:
        raise BackupHasMatches(str(path), str(target))


def _is_there_to_replace(path: Path, target: Path) -> bool:
    real = os.path.realpath(target)
    if real in (f"{path.resolve()}{suffix}" for suffix in SIDE_FILES):
        raise BadBackupTarget(str(target))
    if not target.exists():
        return False
    if not target.is_file() or target.samefile(path):
        raise BadBackupTarget(str(target))
    if Path(f"{real}-wal").exists():
        raise BackupInUse(str(target))
    return True


async def _copy(path: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        copy = Path(folder, "copy")
        async with _connect(path) as connection:
            await connection.execute("VACUUM INTO ?", (str(copy),))
        if not (await examine(copy)).version:
            raise DatabaseUnusable(str(copy), "damaged")
        _put_in_place(copy, target)


def _put_in_place(copy: Path, target: Path) -> None:
    # The copy holds the seeds of running matches, so it is for its owner alone.
    copy.chmod(0o600)
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)


async def _contents(connection: aiosqlite.Connection, path: Path) -> Contents:
    version = await schema_version(connection, path)
    refuse_newer(str(path), version)
    if not version:
        return Contents(version)
    [(matches, running)] = await connection.execute_fetchall(_COUNTS)
    return Contents(version, matches, running)


@asynccontextmanager
async def _connect(path: Path, options: str = "mode=rw") -> AsyncIterator[aiosqlite.Connection]:
    """A connection to a file that exists; none is created."""
    address = f"{(Path.cwd() / path).as_uri()}?{options}"
    try:
        async with aiosqlite.connect(address, uri=True) as connection:
            yield connection
    except sqlite3.Error as error:
        raise DatabaseUnusable(str(path), cause_of(error)) from error
