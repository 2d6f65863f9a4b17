"""Data written by each release opens in this one. Never edit the files under tests/data."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from arena.armies.code import decode_army
from arena.record.audit import dice_faults
from arena.record.reading import read_record
from arena.store.database import MIGRATIONS
from arena.store.sqlite import APPLICATION_ID, SqliteDatabase
from engine import MAPS, TILES
from tools.data_maker import ARMY
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import said
from tools.harness.stores import Stores

RELEASES = sorted((Path(__file__).parent / "data").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def query(path, sql):
    with contextlib.closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as database:
        return database.execute(sql).fetchall()


def seat_as_in(club, database):
    """Give the club the ids of the release's own, which shift with the number of commands."""
    [(server, south, north)] = query(database, "SELECT server, south, north FROM matches LIMIT 1")
    table = "matches" if query(database, "PRAGMA user_version") == [(2,)] else "destinations"
    [(channel,)] = query(database, f"SELECT channel FROM {table} LIMIT 1")
    club.skip_ids(1000)
    club.move_to(server, channel, south, north)


@each_release
async def test_its_database_and_roster_open_whole(club, release, tmp_path):
    seat_as_in(club, release / "blightwood.db")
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
    store = Stores(SqliteDatabase(tmp_path / "old.db"))
    await store.db.open()
    try:
        assert (await store.db.read("PRAGMA user_version"))[0][0] == len(scripts)
        assert await store.servers.presence() == {5: True}
        assert await store.ladder.top(5, 1, 0) == []
    finally:
        await store.db.close()


async def test_the_first_release_migrates_with_no_row_or_value_lost(tmp_path):
    old = RELEASES[0] / "buttons.db"
    database = SqliteDatabase(Path(shutil.copy(old, tmp_path)))
    await database.open()
    await database.close()
    renamed = {"match": "match_id", "user": "user_id", "position": "snapshot"}
    # These went to other tables, and are compared below.
    moved = {"expires", "channel", "parent", "private", "message", "name"}
    moved |= {"owed_since", "due", "notice", "deadline"}
    for (table,) in query(old, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        columns = [column[1] for column in query(old, f"PRAGMA table_info({table})")]
        if table in ("matches", "challenges", "standings"):
            columns = [column for column in columns if column not in moved]
        was = query(old, f"SELECT {', '.join(columns)} FROM {table}")
        now = query(
            database.path, f"SELECT {', '.join(renamed.get(c, c) for c in columns)} FROM {table}"
        )
        assert set(was) <= set(now) and (len(was) == len(now) or table == "sqlite_sequence"), table
    for was, now in (
        (
            "id, channel, parent, private, message FROM matches",
            "match_id, channel, parent, private, message FROM destinations",
        ),
        ("expires FROM challenges", "due FROM jobs WHERE kind = 'lapse-challenge'"),
        (
            "user, name FROM standings",
            "user_id, name FROM standings JOIN names USING (server, user_id)",
        ),
    ):
        assert sorted(query(old, f"SELECT {was}")) == sorted(query(database.path, f"SELECT {now}"))
    assert not query(database.path, "PRAGMA foreign_key_check")


async def test_a_match_from_the_first_release_keeps_its_rules_and_its_number(club, tmp_path):
    path = shutil.copy(RELEASES[0] / "blightwood.db", tmp_path)
    with contextlib.closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE sqlite_sequence SET seq = 7 WHERE name = 'matches'")
        old.execute("UPDATE matches SET owed_since = started WHERE id = 1")
    seat_as_in(club, path)
    club.settings["BLIGHTWOOD_DB"] = str(path)
    await club.restart()
    assert ["wins" in board.content for board in club.boards()].count(True) == 1, "it was pending"
    old = await club.match()
    assert (old.terms.turn_limit, old.terms.idle_limit) == (None, None) and old.deadline
    await surrender(club, club.south)
    await begin(club)
    new = await club.match()
    assert (new.id, new.terms.turn_limit, new.terms.idle_limit) == (8, 400, 8)


@pytest.mark.parametrize("release", RELEASES[1:2], ids=lambda folder: folder.name)
async def test_its_buttons_are_answered(club, release):
    """Those of 0.1 are pressed on their own database, in test_released_buttons.py."""
    for custom_id in json.loads((release / "buttons.json").read_text(encoding="utf-8")):
        carrier = (await club.south.slash(club.channel, "forget")).response
        reply = await club.forge(club.south, carrier, custom_id)
        assert reply.modal or said(reply), custom_id


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda folder: folder.name)
async def test_its_private_matches_progress_rosters_and_arenas_open(club, release, tmp_path):
    seat_as_in(club, release / "blightwood.db")
    club.settings["BLIGHTWOOD_DB"] = str(shutil.copy(release / "blightwood.db", tmp_path))
    await club.restart()
    [quick] = await club.services.private.running(club.north.id)
    game = (await club.services.matches.get(quick.id)).game
    assert game.map == MAPS["glade"] and game.number > 2
    card = (await club.north.slash(club.channel, "play")).response
    await club.north.click(card, label="Continue")
    assert f"Turn {game.number}" in card.content
    assert query(club.settings["BLIGHTWOOD_DB"], "SELECT count(*) FROM mission_results") == [(1,)]
    assert (await club.services.rosters.of(club.guild.id)).heroes["knight"].hp == 55
    [(number,)] = query(release / "blightwood.db", "SELECT id FROM tournaments")
    arena = await club.store.tournaments.get(number)
    assert (arena.format, arena.preset, len(arena.entrants)) == ("arena", "quick", 2)


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda folder: folder.name)
async def test_its_hero_table_is_read(open_club, release):
    club = await open_club(BLIGHTWOOD_ROSTER=str(release / "heroes.xlsx"))
    assert club.services.rosters.host.heroes["knight"].hp == 55
