"""Where a database is: an SQLite file, or a PostgreSQL server."""

import importlib.util
import re
from pathlib import Path

from arena.store.database import Database
from arena.store.sqlite import SqliteDatabase
from arena.store.url import PostgresUrl
from engine import Refusal

__all__ = ["Address", "PostgresUrl", "database_at", "is_url"]


class PostgresMissing(Refusal):
    pass


Address = Path | PostgresUrl


def is_url(text: str) -> bool:
    """Accepts any form of server address: mistaken for a path, it would print its password."""
    return bool(re.search(r"[a-z][a-z0-9+]+://|^postgres(ql)?:|\bpassword\s*=", text, re.I))


def database_at(address: Address, *, shared: bool = False) -> Database:
    """The database, not yet open. `shared` says that other processes write an SQLite file too."""
    if isinstance(address, Path):
        return SqliteDatabase(address, shared=shared)
    if importlib.util.find_spec("asyncpg") is None:
        raise PostgresMissing
    from arena.store.postgres import PostgresDatabase

    return PostgresDatabase(address)
