"""What both kinds of database do alike."""

import asyncio
import json

import pytest

from arena.store.address import PostgresUrl, database_at, is_url
from arena.store.database import migration_files, to_json

pytestmark = pytest.mark.both_databases


@pytest.fixture
async def two_databases(database_url, tmp_path):
    """Two processes, which start on a new database at the same moment."""
    address = PostgresUrl(database_url) if is_url(database_url) else tmp_path / "bot.db"
    databases = [database_at(address, shared=True) for _ in range(2)]
    await asyncio.gather(*(database.open() for database in databases))
    yield databases
    for database in databases:
        await database.close()
    assert await databases[0].version() == len(migration_files())


async def test_any_text_is_stored_and_found_again(two_databases):
    one, other = two_databases
    for text in ("ab", "a\0b", "a\ud83d", "\udc00\0", "é я 漢 🎲", "'; --:key $1"):
        await one.insert("notes", [{"key": text, "value": to_json([text])}])
        [row] = await other.read("SELECT * FROM notes WHERE key IN (:keys)", keys=[text])
        assert row["key"] == one.storable(text) and len(row["key"]) == len(text)
        whole = text.replace("\ud83d", "\ufffd").replace("\udc00", "\ufffd")
        assert json.loads(row["value"]) == [whole]
