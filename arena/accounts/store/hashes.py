"""Keyed one-way hashes, which stand for a user in whatever must outlive `/forget`."""

import hashlib
import hmac
import secrets
from typing import Final

from arena.store.database import BaseStore

_NOTE: Final = "hash-key"
_HASHED_BY_OLD_VERSIONS: Final = {"sanctions": "digest", "avoided": "pair"}


class HashStore(BaseStore):
    """The key is a row of the database, so backups and transfers carry it."""

    _key: bytes | None = None

    async def digest(self, text: str) -> str:
        return _keyed(await self.key(), _sha256(text))

    async def key(self) -> bytes:
        self._key = self._key or await self._stored_key() or await self._make_key()
        return self._key

    async def _stored_key(self) -> bytes | None:
        rows = await self._db.read("SELECT value FROM notes WHERE key = :key", key=_NOTE)
        return bytes.fromhex(rows[0]["value"]) if rows else None

    async def _make_key(self) -> bytes:
        """Create the key, and apply it to what 0.2 stored: a plain SHA-256, or the text itself."""
        async with self._db.transaction():
            if key := await self._stored_key():
                return key
            key = secrets.token_bytes(32)
            await self._db.insert("notes", [{"key": _NOTE, "value": key.hex()}])
            for table, column in _HASHED_BY_OLD_VERSIONS.items():
                for row in await self._db.read(f"SELECT {column} FROM {table}"):
                    old = row[column]
                    new = _keyed(key, _sha256(old) if ":" in old else old)
                    sql = f"UPDATE {table} SET {column} = :new WHERE {column} = :old"
                    await self._db.write(sql, old=old, new=new)
        return key


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _keyed(key: bytes, sha256: str) -> str:
    return hmac.new(key, sha256.encode(), "sha256").hexdigest()
