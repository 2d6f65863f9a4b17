"""Data written by each release opens in this one. Never edit the files under tests/data."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest

from arena.army_code import decode_army
from arena.record.audit import dice_faults
from arena.record.reading import read_record
from arena.store import Store
from arena.store.database import APPLICATION_ID, MIGRATIONS
from engine import TILES
from tests.data_maker import ARMY
from tests.playing import play
from tests.simulator import said

RELEASES = sorted((Path(__file__).parent / "data").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
async def test_its_database_and_roster_open_whole(club, release, tmp_path):
    club.skip_ids(1000)
    club.settings["BLIGHTWOOD_DB"] = str(shutil.copy(release / "blightwood.db", tmp_path))
    club.settings["BLIGHTWOOD_ROSTER"] = str(release / "roster.json")
    await club.restart()
    assert (await club.store.servers.settings(club.guild.id)).pace == "relaxed"
    assert await club.store.armies.saved(club.south.id) == {"Старая гвардия": ARMY}
    assert "1 win" in said(await club.watcher.slash(club.channel, "leaderboard"))
    written = (await club.north.slash(club.channel, "record", match="1")).response.attachments[0]
    kept = read_record((release / "record.txt").read_text())
    assert read_record((await written.read()).decode()).turns == kept.turns
    game = (await club.match()).game
    assert game.actor == TILES["f6"] and game.has(TILES["h8"], "poison")
    await play(club, "f6:N end")
    assert "Turn 5" in club.board().content


@each_release
def test_its_record_and_army_code_are_read(release):
    record = read_record((release / "record.txt").read_text())
    assert record.turns[-1].after.outcome and not list(dice_faults(record))
    assert decode_army((release / "army.txt").read_text()) == ARMY


async def test_migrations_go_on_from_any_version(tmp_path):
    scripts = sorted(MIGRATIONS.glob("*.sql"))
    assert [int(script.name[:4]) for script in scripts] == list(range(1, len(scripts) + 1))
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(scripts[0].read_text())
        old.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;"
            "INSERT INTO servers (id) VALUES (5)"
        )
    store = Store(tmp_path / "old.db")
    await store.open()
    try:
        assert (await store.read("PRAGMA user_version"))[0][0] == len(scripts)
        assert await store.servers.presence() == {5: True}
        assert await store.ladder.top(5, 1, 0) == []
    finally:
        await store.close()
