"""`blightwood transfer` copies all or nothing, and never changes its source."""

import asyncio
import contextlib
import shutil
import sqlite3
from unittest import mock

import pytest

import bot
from arena.store.database import Database, migration_files
from arena.store.sqlite import SqliteDatabase
from tests.cogs.predictions.predicting import predict
from tools.harness.playing import begin, play, surrender

RELEASED = bot.HOME / "tests" / "data" / "0.1" / "buttons.db"


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


def upgrade(path):
    async def start_and_stop(database):
        await database.open()
        await database.close()

    asyncio.run(start_and_stop(SqliteDatabase(path)))


def old_database_with(path, *armies):
    """A database of the first release, in which user 5 has armies of these names."""
    shutil.copy(RELEASED, path)
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        sql = "INSERT INTO armies VALUES (5, :name, :name, 'code')"
        database.executemany(sql, [{"name": name} for name in armies])
    return path.read_bytes()


def test_there_and_back_again_changes_nothing(blightwood, postgres, tmp_path, monkeypatch):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    url = postgres.new_database()
    there = blightwood("transfer", url)
    assert there.code == 0 and "s3cret" not in there.out
    assert (tmp_path / "bot.db").read_bytes() == RELEASED.read_bytes()
    upgrade(tmp_path / "bot.db")
    monkeypatch.setenv("BLIGHTWOOD_DB", url)
    with mock.patch("arena.store.transfer._ROWS_AT_ONCE", 3):
        assert blightwood("transfer", "back.db").code == 0
    kept = [line for line in rows(tmp_path / "bot.db") if not line.endswith("',0);")]
    assert set(kept) <= set(rows(tmp_path / "back.db")) <= set(rows(tmp_path / "bot.db"))
    assert len(kept) > 40
    assert "running matches: " in blightwood("check").out


@pytest.mark.sqlite_only
async def test_a_running_match_goes_on_after_a_transfer(blightwood, club, postgres):
    await begin(club, army="skirmish")
    await play(club, "f4-e4")
    await predict(club, club.watcher, "south")
    await club.close_bot()
    url = postgres.new_database()
    assert (await asyncio.to_thread(blightwood, "transfer", url)).code == 0
    club.settings["BLIGHTWOOD_DB"] = url
    await club.restart()
    await play(club, "e4:N")
    assert "Knight f4 → e4, faces north" in club.board().content
    await surrender(club, club.north)
    assert "Predictions: 🔵 1 · 🟧 0" in club.board().content
    await begin(club, army="skirmish")
    assert (await club.match()).id == 2


@pytest.mark.parametrize("target", ["released", "itself", "notes", "recipes"])
def test_a_target_that_is_not_empty_is_left_untouched(blightwood, tmp_path, target):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    path = tmp_path / ("bot.db" if target == "itself" else "target.db")
    if target == "released":
        shutil.copy(RELEASED, path)
    elif target == "notes":
        path.write_text("shopping list " * 20)
    elif target == "recipes":
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    result = blightwood("transfer", path.name)
    assert result.code == 1 and "untouched" in result.err
    assert target == "itself" or path.read_bytes() == before


def test_a_copy_that_differs_is_not_kept(blightwood, postgres, tmp_path):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    url = postgres.new_database()
    insert = Database.insert

    def insert_wrongly(self, table, rows):
        return insert(self, table, [r | {"state": "x"} if "state" in r else r for r in rows])

    with mock.patch.object(Database, "insert", insert_wrongly):
        assert "differs from the original" in blightwood("transfer", url).err
    assert postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"
    assert (tmp_path / "bot.db").read_bytes() == RELEASED.read_bytes()
    assert blightwood("transfer", url).code == 0
    assert "not empty" in blightwood("transfer", url).err


def test_a_nul_in_an_old_name_blocks_nothing(blightwood, postgres, tmp_path):
    old_database_with(tmp_path / "bot.db", "a\0b", "ab")
    url = postgres.new_database()
    assert blightwood("transfer", url).code == 0
    names = postgres.sql(url, "SELECT name FROM armies WHERE user_id = 5 ORDER BY 1")
    assert names.split() == ["ab", "a\ufffdb"]


@pytest.mark.parametrize("names", [("a\0", "a\ufffd"), ("a", b"a blob")])
def test_a_row_that_cannot_be_copied_is_named(blightwood, postgres, tmp_path, names):
    before = old_database_with(tmp_path / "bot.db", *names)
    result = blightwood("transfer", postgres.new_database())
    assert result.code == 1 and "table armies with user_id = 5, key = " in result.err
    assert (tmp_path / "bot.db").read_bytes() == before


def test_a_failing_target_is_named_and_the_source_is_not_upgraded(blightwood, postgres, tmp_path):
    before = old_database_with(tmp_path / "bot.db")
    error = blightwood("transfer", postgres.new_database() + "x").err
    assert "postgresql://127.0.0.1" in error and "no such database" in error
    assert (tmp_path / "bot.db").read_bytes() == before


def test_new_tables_are_copied_with_no_list_to_keep(blightwood, postgres, tmp_path):
    later = tmp_path / "9999_later.sql"
    later.write_text(
        "CREATE TABLE owners (id BIGINT PRIMARY KEY); CREATE TABLE no_key (note TEXT);"
        " ALTER TABLE notes ADD COLUMN owner BIGINT REFERENCES owners (id);"
    )
    files = [*migration_files(), later]
    with (
        mock.patch("arena.store.database.migration_files", lambda: files),
        mock.patch("arena.store.transfer.migration_files", lambda: files),
    ):
        upgrade(tmp_path / "bot.db")
        with contextlib.closing(sqlite3.connect(tmp_path / "bot.db")) as database:
            database.executescript(
                "INSERT INTO owners VALUES (7); INSERT INTO notes VALUES ('a', 'b', 7);"
                " INSERT INTO no_key VALUES ('twice'), ('twice'), (NULL)"
            )
        url = postgres.new_database()
        assert "checked: 5." in blightwood("transfer", url).out
    assert postgres.sql(url, "SELECT count(*) FROM no_key") == "3"


def test_a_source_that_a_bot_is_using_is_refused(blightwood, tmp_path):
    upgrade(tmp_path / "bot.db")
    with contextlib.closing(sqlite3.connect(tmp_path / "bot.db")) as database, database:
        database.execute("INSERT INTO processes VALUES (1, '{}', 1e12)")
    assert "Another `blightwood run`" in blightwood("transfer", "copy.db").err
    assert not (tmp_path / "copy.db").exists()
