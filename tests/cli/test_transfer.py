"""`blightwood transfer`, and the other commands on PostgreSQL."""

import asyncio
import contextlib
import shutil
import sqlite3
from unittest import mock

import pytest

import bot
from tools.harness.playing import begin, play, surrender
from tools.harness.postgres import PASSWORD

RELEASED = bot.HOME / "tests" / "data" / "0.1" / "buttons.db"


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


def test_there_and_back_again_changes_nothing(blightwood, postgres, tmp_path, monkeypatch):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    url = postgres.new_database()
    there = blightwood("transfer", url)
    assert there.code == 0 and "s3cret" not in there.out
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
    await club.close_bot()
    url = postgres.new_database()
    assert (await asyncio.to_thread(blightwood, "transfer", url)).code == 0
    club.settings["BLIGHTWOOD_DB"] = url
    await club.restart()
    await play(club, "e4:N")
    assert "Knight f4 → e4, faces north" in club.board().content
    await surrender(club, club.north)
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
    with mock.patch("arena.store.postgres._storable", lambda v: "x" if v == "south" else v):
        assert "differs from the original" in blightwood("transfer", url).err
    assert postgres.sql(url, "SELECT count(*) FROM servers") == "0"
    assert blightwood("transfer", url).code == 0
    assert "not empty" in blightwood("transfer", url).err


def test_check_and_backup_on_postgresql(blightwood, postgres, monkeypatch):
    url = postgres.new_database()
    monkeypatch.setenv("BLIGHTWOOD_DB", url)
    assert "answers and is empty" in blightwood("check").out
    assert postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"
    assert "pg_dump" in blightwood("backup", "copy.db").err
    postgres.sql(url, "CREATE TABLE recipes (name text)")
    assert "not a Blightwood database" in blightwood("check").out


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://bot:wrong-s3cret@127.0.0.1:{port}/postgres", "password authentication"),
        ("postgresql://bot@127.0.0.1:{port}/postgres?password=wrong-s3cret", "authentication"),
        (f"postgresql://bot:{PASSWORD}@127.0.0.1:{{port}}/postgres", "percent-encoded"),
        ("postgresql://bot:a@s3cret@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://bot:12#s3cret@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("mysql://bot:s3cret@127.0.0.1:{port}/postgres", "postgresql://user"),
        ("postgresql://bot:s3cret@127.0.0.1:{port}/postgres?sslmode=maybe", "wrong options"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(
    blightwood, postgres, monkeypatch, url, words
):
    monkeypatch.setenv("BLIGHTWOOD_DB", url.format(port=postgres.port))
    monkeypatch.setenv("DISCORD_TOKEN", "a.token")
    for command in ("check", "run"):
        result = blightwood(command)
        said = result.out + result.err
        assert result.code == 1 and words in said and "s3cret" not in said


def test_a_password_in_an_env_file_is_not_taken_for_variables(
    blightwood, postgres, tmp_path, monkeypatch
):
    monkeypatch.delenv("BLIGHTWOOD_DB")
    url = postgres.new_database().replace("s3cret", "${WORD}")
    (tmp_path / ".env").write_text(f"BLIGHTWOOD_DB={url}\n")
    assert "${WORD}" in blightwood("check").out
    monkeypatch.setenv("WORD", "s3cret")
    assert blightwood("check").code == 0
