"""Where a database is: an SQLite file, or a PostgreSQL server."""

import importlib.util
import re
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from arena.store.database import Database
from arena.store.sqlite import SqliteDatabase
from engine import Refusal


class BadDatabaseUrl(Refusal):
    """It quotes nothing, since any part of a broken URL may be the password."""


class PostgresMissing(Refusal):
    pass


class PostgresUrl:
    """Printing it never shows the password."""

    def __init__(self, text: str) -> None:
        try:
            parts = urlsplit(text)
            parts.port  # noqa: B018
        except ValueError:
            raise BadDatabaseUrl from None
        stray = parts.netloc.count("@") > 1 or "@" in parts.path or parts.fragment
        if (
            parts.scheme not in ("postgresql", "postgres")
            or stray
            or re.match("[^=]*@", parts.query)
        ):
            raise BadDatabaseUrl
        self.dsn = parts.geturl()
        written = [parts.password or "", *parse_qs(parts.query).get("password", ())]
        self.secrets = {form for secret in written if secret for form in (secret, unquote(secret))}
        self._shown = f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def __repr__(self) -> str:
        return self._shown


Address = Path | PostgresUrl


def is_url(text: str) -> bool:
    """Any way to name a server counts, since a file's name is printed, password and all."""
    return bool(re.search(r"[a-z][a-z0-9+]+://|^postgres(ql)?:|\bpassword\s*=", text, re.I))


def database_at(address: Address, *, shared: bool = False) -> Database:
    """The database, not yet open. `shared` says that other processes write an SQLite file too."""
    if isinstance(address, Path):
        return SqliteDatabase(address, shared=shared)
    if importlib.util.find_spec("asyncpg") is None:
        raise PostgresMissing
    from arena.store.postgres import PostgresDatabase

    return PostgresDatabase(address.dsn, str(address))
