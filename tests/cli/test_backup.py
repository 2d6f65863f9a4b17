"""`backup` and `check` never lose a file, and blame the one that is at fault."""

import asyncio
import contextlib
import os
import re
import shutil
import sqlite3
import subprocess
import sys

import pytest

import bot
from arena.store import backup
from arena.store.sqlite import SqliteDatabase

RELEASED = bot.HOME / "tests" / "data" / "0.1" / "blightwood.db"


@pytest.fixture
def good(blightwood, tmp_path):
    """A database with two matches, and a backup of it that no test may change."""
    shutil.copy(RELEASED, tmp_path / "bot.db")
    assert blightwood("backup", "good.db").code == 0
    kept = (tmp_path / "good.db").read_bytes()
    yield tmp_path / "good.db"
    assert (tmp_path / "good.db").read_bytes() == kept
    assert not list(tmp_path.glob("tmp*"))


def refusal(result):
    assert result.code == 1 and result.err.count("\n") == 1 and not result.out
    return result.err


def damage(path):
    data = path.read_bytes()
    path.write_bytes(data[:-8192] + b"\xff" * 8192)


def test_a_backup_is_whole_and_for_its_owner_alone(blightwood, good, tmp_path, monkeypatch):
    (tmp_path / "open.db").touch()
    (tmp_path / "open.db").chmod(0o666)
    assert blightwood("backup", "open.db").code == 0
    assert [path.stat().st_mode & 0o777 for path in (good, tmp_path / "open.db")] == [0o600] * 2
    monkeypatch.setenv("BLIGHTWOOD_DB", "open.db")
    assert "matches: 2; running matches: 1" in blightwood("check").out


def test_an_empty_file_is_called_empty_and_is_not_backed_up(blightwood, good, tmp_path):
    (tmp_path / "bot.db").write_bytes(b"")
    for target in ("good.db", "new.db"):
        assert "bot.db is an empty file" in refusal(blightwood("backup", target))
    assert not (tmp_path / "new.db").exists()
    report = blightwood("check").out
    assert "bot.db is an empty file" in report and "sound" not in report


def test_a_database_that_began_anew_does_not_replace_one_with_matches(blightwood, good, tmp_path):
    async def begin_anew():
        store = SqliteDatabase(tmp_path / "bot.db")
        await store.open()
        await store.close()

    (tmp_path / "bot.db").unlink()
    asyncio.run(begin_anew())
    assert "bot.db has no matches, and the backup good.db" in refusal(
        blightwood("backup", "good.db")
    )
    assert [blightwood("backup", "new.db").code for _ in range(2)] == [0, 0]


def test_a_damaged_database_replaces_nothing(blightwood, good, tmp_path):
    damage(tmp_path / "bot.db")
    assert f"database {tmp_path / 'bot.db'} (" in refusal(blightwood("backup", "good.db"))


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_another_programs_database_is_left_alone(blightwood, good, tmp_path, journal):
    with contextlib.closing(sqlite3.connect(tmp_path / "theirs.db")) as theirs:
        theirs.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert refusal(blightwood("backup", "theirs.db")).startswith("theirs.db is")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_database_in_use_a_link_to_the_source_and_a_pipe_are_left_alone(
    blightwood, good, tmp_path
):
    os.link(tmp_path / "bot.db", tmp_path / "hard.db")
    (tmp_path / "soft.db").symlink_to("bot.db")
    os.mkfifo(tmp_path / "pipe")
    with contextlib.closing(sqlite3.connect(shutil.copy(good, tmp_path / "live.db"))) as live:
        live.executescript("PRAGMA journal_mode = wal; CREATE TABLE later (name)")
        for target in ("live.db", "hard.db", "soft.db", "pipe"):
            assert refusal(blightwood("backup", target)).startswith(f"{target} is")


@pytest.mark.parametrize("harm", [damage, lambda path: path.write_bytes(b"")])
def test_a_copy_that_came_out_wrong_replaces_nothing(blightwood, good, monkeypatch, harm):
    examine = backup.examine

    async def examine_a_harmed_copy(path):
        if path.name != "bot.db":
            harm(path)
        return await examine(path)

    monkeypatch.setattr(backup, "examine", examine_a_harmed_copy)
    assert "Could not write the backup good.db" in refusal(blightwood("backup", "good.db"))


def test_with_no_room_the_backup_is_blamed(good, tmp_path):
    limited = "import resource, bot; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))"
    command = [sys.executable, "-B", "-c", f"{limited}; bot.main()", "backup", "good.db"]
    env = os.environ | {"PYTHONPATH": str(bot.HOME)}
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert result.returncode == 1 and result.stderr.startswith("Could not write the backup good.db")
    assert "bot.db" not in result.stderr


@pytest.mark.parametrize("command", [("check",), ("backup", "copy.db")])
def test_a_folder_as_the_database_gets_one_line(blightwood, tmp_path, command):
    (tmp_path / "bot.db").mkdir()
    result = blightwood(*command)
    assert result.code == 1 and "bot.db is a folder" in result.out + result.err


def test_the_documented_daily_backup_keeps_a_week():
    page = (bot.HOME / "docs" / "hosts" / "hosting.md").read_text(encoding="utf-8")
    # cron takes the backslash from an escaped %, and ends the command at a bare one.
    [name] = re.findall(r"(?m)^0 4 \* \* \* .* backup ((?:[^%\n]|\\%)+)$", page)
    name = name.replace("\\%", "%").replace("date ", "date -d 2026-03-$day ")
    month = subprocess.check_output(["sh", "-c", f"for day in $(seq 31); do echo {name}; done"])
    assert len(set(month.split())) == 7
