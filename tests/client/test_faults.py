"""Races, Discord's errors and a failing disk. Each ends with the match playable or closed."""

import asyncio
import contextlib
import sqlite3
from unittest import mock

import pytest

from arena.matches.pace import DAY
from arena.matches.store.destinations import DestinationStore
from arena.store.refusals import DatabaseTooNew, NotADatabase, StoreFailed
from arena.store.sqlite import SqliteDatabase
from engine import Outcome
from tools.harness.diagrams import diagram
from tools.harness.playing import begin, play, refused, set_position, surrender
from tools.harness.simulator import DEADLINE, said

REPLIES, SENDS = "/interactions/*", "/channels/*/messages"


@pytest.fixture
async def club(club):
    await begin(club, army="skirmish")
    return club


def sql(club, statement, *values):
    with contextlib.closing(sqlite3.connect(club.database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def sends(club):
    requests = club.env.http_requests
    return sum(r.method == "POST" and r.path.startswith("/channels/") for r in requests)


async def end_turn_unposted(club, code=0, status=500):
    club.fail(REPLIES, 10062, 404)
    club.fail(SENDS, code, status, times=None)
    await club.south.slash(club.channel, "end")
    assert len(club.boards()) == 1


async def test_two_clicks_at_once_act_once(club):
    middle = (await play(club, "f4-e4")).response
    with club.held() as events:
        replies = [await club.south.click(middle, label="End turn") for _ in range(2)]
    await club.emit(*events)
    assert ((await club.match()).game.number, len(club.boards())) == (2, 2)
    assert all(reply.acknowledged for reply in replies)
    # The panel is deleted once it is played, so the second answer is read from the traffic.
    told = {r.path for r in club.requests("POST", "/callback") if "out of date" in str(r.json)}
    assert len(told) == 1


@pytest.mark.parametrize("restart", [False, True])
async def test_the_same_event_twice_acts_once(club, restart):
    await set_position(club, diagram("f\n8 knight\n3 Knight", rest={"f8": 5}))
    with club.held() as events:
        await club.south.slash(club.channel, "end")
    await club.emit(*events, *events)
    if restart:
        await club.restart()
    await club.emit(*events)
    assert (await club.match()).game.number == 3


async def test_a_command_from_an_earlier_turn_is_refused(club):
    with club.held() as late:
        reply = await club.south.slash(club.channel, "move", to="e4", unit="f4")
    await play(club, "end end")
    await club.emit(*late)
    assert "nothing was played" in said(reply)
    assert (await club.match()).game.actor is None


async def test_a_doubled_end_does_not_spend_the_turn_after_a_wait(club):
    await set_position(club, diagram("f\n8 knight\n3 Knight", rest={"f8": 5}))
    with club.held() as events:
        for _ in range(2):
            await club.south.slash(club.channel, "end")
    for event in events:
        await club.emit(event)
    assert (await club.match()).game.number == 3


@pytest.mark.parametrize("clock_first", [True, False])
async def test_an_action_that_races_the_clock(club, clock_first):
    await club.wait(59)
    with club.held() as events:
        reply = await club.south.slash(club.channel, "move", to="e4", unit="f4", face="N")
    await club.tick_and_emit(5, events[0], clock_first)
    game = (await club.match()).game
    assert (game.number, len(club.boards())) == (2, 2)
    assert reply.acknowledged and reply.ephemeral == bool(game.passes)


@pytest.mark.parametrize(
    ("code", "status"), [(10062, 404), (40060, 400), (10015, 404), (50027, 401), (0, 503)]
)
async def test_a_failed_reply_goes_through_the_channel(club, code, status):
    club.fail(REPLIES, code, status)
    await club.south.slash(club.channel, "end")
    await club.wait(10)
    assert ((await club.match()).game.number, len(club.boards())) == (2, 2)
    assert club.pinged(club.board()) == {club.north.id}


@pytest.mark.parametrize("code", [10008, 30046, 50083, 0])
async def test_a_failed_send_is_tried_again_and_the_clock_waits(club, code):
    await end_turn_unposted(club, code, 400 if code else 500)
    await club.wait(400)
    assert (await club.match()).game.number == 2
    assert sends(club) < 16, "it backs off"
    club.mend()
    await club.wait(62)
    assert len(club.boards()) == 2
    assert (await club.match()).deadline == int(DEADLINE.search(club.board().content)[1])


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_gone_channel_closes_the_match_with_no_loser(club, code):
    await end_turn_unposted(club, code, 404)
    await club.wait(100)
    assert (await club.match()).game.outcome == Outcome(None, "unreachable")
    assert sends(club) == 1


@pytest.mark.parametrize("code", [50001, 50013, 160005, 50007])
async def test_a_barred_board_is_not_retried_and_the_next_command_explains(club, code):
    await end_turn_unposted(club, code, 403)
    await club.wait(400)
    assert sends(club) == 1
    reply = await club.watcher.slash(club.channel, "help")
    assert "could not post in this channel" in reply.followups[0].content
    assert club.pinged(club.board()) == {club.north.id}
    await play(club, "end")


@pytest.mark.parametrize("code", [50035, 40005, 200000, 400001])
@pytest.mark.parametrize("path", [REPLIES, SENDS])
async def test_a_message_that_discord_refuses_goes_as_plain_text(club, code, path):
    club.fail(path, code, 400)
    await (club.south.slash(club.channel, "end") if path == REPLIES else club.wait(62))
    plain = club.public()[-1]
    assert not plain.attachments and "Knight f4: 50 HP" in plain.content
    assert club.pinged(plain) == {club.north.id} and DEADLINE.search(plain.content)
    await club.north.click(plain, label="Knight f8")
    await play(club, "end")


async def test_board_is_public_while_one_is_owed(club):
    await end_turn_unposted(club)
    assert not (await club.watcher.slash(club.channel, "board")).ephemeral
    assert (await club.watcher.slash(club.channel, "board")).ephemeral


async def test_a_week_with_no_board_closes_the_match(club):
    await end_turn_unposted(club, 50013, 403)
    await club.leap(7 * DAY - 60)
    assert (await club.match()).running
    await club.leap(120)
    assert (await club.match()).game.outcome == Outcome(None, "unreachable")


async def test_a_hanging_send_delays_no_other_match_and_costs_no_time(club):
    other = club.guild.create_text_channel("other")
    await club.wait(10)
    await begin(club, other, army="skirmish")
    with club.hanging(club.channel) as released:
        await club.wait(65)
        assert (len(club.boards()), len(club.boards(other))) == (1, 2)
        await play(club, "end", other)
        released.set()
        await club.env.settle()
    assert len(club.boards()) == 2
    assert (await club.match()).deadline == club.now() + 60


async def test_permissions_taken_away_and_given_back(club):
    club.deny(send_messages=True)
    await club.wait(400)
    assert (await club.match()).game.number == 2
    club.deny()
    await club.wait(3)
    assert club.pinged(club.board()) == {club.north.id}
    await play(club, "end")


async def test_a_deleted_board_leaves_the_match_playable(club):
    await club.board().delete()
    board = (await club.south.slash(club.channel, "board")).response
    assert (await club.south.click(board, label="Knight f4")).acknowledged
    await play(club, "end")
    assert len(club.boards()) == 1


@pytest.mark.parametrize("deleted", ["thread", "channel", "server"])
async def test_a_deleted_place_closes_its_matches(club, deleted):
    await club.store.servers.change(club.guild.id, threads=True)
    await begin(club)
    [thread] = club.channel.threads
    if deleted == "server":
        await club.remove_server()
    else:
        await club.delete_channel(thread if deleted == "thread" else club.channel)
    await club.wait(10)
    assert (await club.match(thread)).game.outcome == Outcome(None, "unreachable")
    assert (await club.match()).running == (deleted == "thread")


async def test_a_player_who_leaves_loses_by_the_idle_rule(club):
    club.guild.remove_member(club.north)
    for step in ("f4-e4", "e4-f4", "f4-e4"):
        await play(club, f"{step} end")
        await club.wait(63)
    assert (await club.match()).game.outcome == Outcome("south", "absence")


@contextlib.asynccontextmanager
async def locked(club):
    await club.store.db.write("PRAGMA busy_timeout = 5")
    with contextlib.closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextlib.asynccontextmanager
async def full(club):
    """SQLite's own error for a full disk, from a write that needs one page more."""
    await club.store.db.write("CREATE TABLE ballast (data)")
    await club.store.db.write(
        "CREATE TRIGGER heavy AFTER INSERT ON actions"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    await club.store.db.write("PRAGMA max_page_count = 1")
    yield
    await club.store.db.write("DROP TRIGGER heavy")
    await club.store.db.write("PRAGMA max_page_count = 1000000")


@pytest.mark.sqlite_only
async def test_a_full_disk_is_not_called_a_lock_for_the_next_in_the_queue(club):
    async with full(club):
        write = "INSERT INTO ballast VALUES (zeroblob(99999))"
        writes = (club.store.db.write(write) for _ in range(2))
        failures = await asyncio.gather(*writes, return_exceptions=True)
    assert [failure.cause for failure in failures] == ["full", "full"]


@pytest.mark.parametrize(("trouble", "cause"), [(locked, "locked"), (full, "disk is full")])
@pytest.mark.sqlite_only
async def test_a_failing_store_makes_no_action_and_costs_no_turn(club, trouble, cause):
    async with trouble(club):
        await refused(club, club.south.slash(club.channel, "end"), "not done", cause)
        await club.wait(57)
    await club.wait(10)
    assert (await club.match()).game.number == 1
    await play(club, "end")
    assert (await club.match()).version == 1


async def test_a_board_whose_posting_could_not_be_stored_is_not_posted_twice(club):
    with mock.patch.object(DestinationStore, "mark_shown", side_effect=StoreFailed("I/O error")):
        reply = await club.south.slash(club.channel, "end")
        await club.wait(10)
    assert not reply.followups
    await club.wait(4)
    assert len(club.boards()) == 2
    assert (await club.match()).deadline


@pytest.mark.parametrize(
    "damage",
    ["state = '{'", "state = replace(state, 'knight', 'dragon')", "terms = 7", "roster = 99"],
)
@pytest.mark.parametrize("noticed_by", ["player", "clock"])
@pytest.mark.sqlite_only
async def test_a_damaged_match_stops_no_other_and_frees_its_channel(club, damage, noticed_by):
    other = club.guild.create_text_channel("other")
    await begin(club, other, army="skirmish")
    sql(club, f"UPDATE matches SET {damage} WHERE id = 1")
    if noticed_by == "player":
        assert "damaged" in said(await club.south.slash(club.channel, "end"))
    await club.wait(63)
    assert (await club.match(other)).game.number == 2
    assert ("damaged" in club.public()[-1].content) == (noticed_by == "clock")
    await begin(club)
    assert (await club.match()).id == 3


@pytest.mark.sqlite_only
async def test_a_damaged_log_does_not_stop_its_match(club):
    await play(club, "f4-e4 end")
    sql(club, "UPDATE actions SET events = 'x'")
    await refused(club, club.south.slash(club.channel, "log"), "damaged")
    await surrender(club, club.south)
    assert "surrenders" in club.board().content


async def test_a_fault_in_the_picture_still_brings_a_board(club, caplog):
    with mock.patch.object(club.bot.services.painter._renderer, "render", side_effect=ValueError):
        assert "board in words" in said(await club.south.slash(club.channel, "end"))
    assert "could not be drawn" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("script", "refusal"),
    [
        (None, NotADatabase),
        ("CREATE TABLE recipes (name)", NotADatabase),
        (
            f"PRAGMA application_id = {int.from_bytes(b'BLWD')}; PRAGMA user_version = 99",
            DatabaseTooNew,
        ),
    ],
)
async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, script, refusal):
    path = tmp_path / "other.db"
    if script:
        with contextlib.closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("Dear diary, " * 100)
    before = path.read_bytes()
    with pytest.raises(refusal):
        await SqliteDatabase(path).open()
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


async def test_a_turn_does_not_run_out_while_discord_silently_does_not_answer(club):
    club.fail("*", status=503, times=None, method="*")
    await club.wait(300)
    club.mend()
    await club.wait(62)
    match = await club.match()
    assert (match.game.number, match.counters.idle) == (1, {})
    assert "unavailable" in club.board().content


async def test_a_turn_does_not_run_out_while_the_host_sleeps(club):
    with mock.patch("client.connectivity.time.time", return_value=1e12):
        await club.leap(3600)
    assert (await club.match()).game.number == 1
    assert "unavailable" in club.board().content


async def test_a_reply_that_is_lost_in_mid_turn_brings_the_board(club):
    await club.wait(50)
    club.fail(REPLIES, 10062, 404, times=None)
    await club.south.slash(club.channel, "move", unit="f4", to="e4")
    assert "Knight f4 → e4" in club.board().content
    assert (await club.match()).deadline == club.now() + 60


async def test_a_slow_board_never_ends_up_below_a_newer_one(club):
    club.fail(REPLIES, 10062, 404)
    with club.hanging(club.channel) as released:
        await club.south.slash(club.channel, "end")
        await club.north.slash(club.channel, "end")
        released.set()
        await club.env.settle()
    assert "Turn 3" in club.board().content


async def test_a_roll_cannot_be_seen_without_being_spent(club):
    await set_position(club, diagram("f\n9 mage\n6 knight\n5 Knight", hp={"f6": 1}))
    with mock.patch("arena.matches.dice.roll", return_value=1):
        await club.forge(club.south, club.board(), "do:1:0:49:a60m60:N")
    match = await club.match()
    assert (match.counters.rolls, match.game.attacked) == (1, True)


async def test_plain_text_boards_keep_the_dice_checkable(club):
    club.channel = club.guild.create_text_channel("strict")
    challenge = (await club.south.slash(club.channel, "challenge")).response
    club.fail(REPLIES, 200000, 400)
    assert "Dice hash" in said(await club.north.click(challenge, label="Accept"))
    question = (await club.south.slash(club.channel, "surrender")).response
    club.fail(REPLIES, 200000, 400)
    assert "Dice seed" in said(await club.south.click(question, label="Surrender"))
