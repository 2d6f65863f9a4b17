"""Checking and copying a database from outside the bot, safely while matches run."""

import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from arena.refusals import DatabaseUnusable
from arena.store.database import schema_version


async def examine(path: Path) -> tuple[int, int]:
    """The schema's version and the number of running matches, or a refusal."""
    async with _existing(path) as connection:
        version = await schema_version(connection, path)
        [(verdict,)] = await connection.execute_fetchall("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise DatabaseUnusable(str(path), " ".join(verdict.split()))
        if not version:
            return 0, 0
        [(running,)] = await connection.execute_fetchall(
            "SELECT count(*) FROM matches WHERE running"
        )
        return version, running


async def back_up(path: Path, target: Path) -> None:
    """Write one consistent, self-contained copy. A failure leaves `target` as it was."""
    async with _existing(path) as connection:
        await schema_version(connection, path)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            copy = Path(folder, "copy")
            await connection.execute("VACUUM INTO ?", (str(copy),))
            _put_in_place(copy, target)


def _put_in_place(copy: Path, target: Path) -> None:
    # The copy holds the seeds of running matches, so it is for its owner alone.
    copy.chmod(0o600)
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)


@asynccontextmanager
async def _existing(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    address = f"{(Path.cwd() / path).as_uri()}?mode=rw"
    try:
        async with aiosqlite.connect(address, uri=True) as connection:
            yield connection
    except sqlite3.Error as error:
        raise DatabaseUnusable(str(path), str(error)) from error
