"""What both kinds of database do alike."""

import asyncio
import json

import pytest

from arena.store.address import PostgresUrl, database_at, is_url
from arena.store.database import migration_files, to_json
from arena.store.refusals import Stale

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


@pytest.mark.parametrize("exclusive", [True, False])
async def test_a_guarded_write_that_finds_no_row_undoes_its_transaction(two_databases, exclusive):
    one, other = two_databases
    await one.insert("notes", [{"key": "turn", "value": "1"}])

    async def advance(was):
        async with one.transaction(exclusive=exclusive):
            await one.insert("notes", [{"key": f"before {was}", "value": ""}])
            sql = "UPDATE notes SET value = '2' WHERE value = :was RETURNING key"
            await one.write_guarded(sql, was=was)
            await one.insert("notes", [{"key": f"after {was}", "value": ""}])

    with pytest.raises(Stale):
        await advance("0")
    await advance("1")
    rows = await other.read("SELECT key, value FROM notes ORDER BY key")
    assert [*map(tuple, rows)] == [("after 1", ""), ("before 1", ""), ("turn", "2")]


async def test_rows_may_list_their_columns_in_any_order(two_databases):
    one, _ = two_databases
    await one.insert("notes", [{"key": "a", "value": "1"}, {"value": "2", "key": "b"}])
    rows = await one.read("SELECT key, value FROM notes ORDER BY key")
    assert [*map(tuple, rows)] == [("a", "1"), ("b", "2")]
