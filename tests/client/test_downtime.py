"""Time in which the bot could not serve a player never counts against them."""

import asyncio
import contextlib
from unittest import mock

import pytest

from arena.cluster.store import Process
from arena.jobs.model import Shards
from arena.matches.jobs import PostBoard
from arena.matches.model import NO_SERVER, Destination, Place, Player, Terms
from arena.matches.pace import HOUR
from arena.matches.turns import Seat
from arena.store.refusals import StoreFailed
from client.bot import Blightwood
from cogs.turn.poster import BoardPoster
from engine import Outcome
from engine.board import SIDES
from tests.client.test_outages import assert_turn_kept
from tests.cogs.turn.test_between_servers import lose_channel
from tests.elsewhere import (
    begin_between_servers,
    close_dms,
    dm_of,
    dms_tried,
    through_user_installs,
)
from tools.harness.playing import begin


@contextlib.contextmanager
def store_down(club):
    with mock.patch.object(club.store.db, "_execute", side_effect=StoreFailed("no connection")):
        yield


async def strand_north(club, dm="closed"):
    far = await begin_between_servers(club)
    if dm == "closed":
        close_dms(club, club.north)
    else:
        club.fail("/users/@me/channels", 50007, 403, times=None)
    await lose_channel(club, far, "deleted")


async def assert_a_new_hour(club):
    await club.leap(HOUR - 100)
    match = await club.match()
    assert match.running
    told = [message.content for message in club.public() if "cannot reach" in message.content]
    assert len(told) == 2 and f"<t:{int(match.forfeit_time)}:R>" in told[1]
    await club.leap(200)
    assert (await club.match()).game.outcome == Outcome("south", "forfeit")


@pytest.mark.both_databases
@pytest.mark.parametrize("dm", ["closed", "never opened"])
async def test_a_stranded_player_gets_a_new_hour_after_a_restart(club, dm):
    await strand_north(club, dm)
    await club.close_bot()
    await club.leap(2 * HOUR)
    await club.restart()
    await assert_a_new_hour(club)


async def test_a_stranded_player_does_not_forfeit_while_discord_is_down(club):
    await strand_north(club)
    club.fail("/users/*", status=503, times=None, method="GET")
    club.fail("/webhooks/*", status=503, times=None, method="GET")
    await club.leap(HOUR)
    club.mend()
    await assert_a_new_hour(club)


async def test_a_stranded_player_gets_a_new_hour_after_the_store_was_down(club):
    await strand_north(club)
    with store_down(club):
        await club.leap(HOUR)
    await club.wait(2)
    await assert_a_new_hour(club)


@pytest.mark.parametrize("seconds", [16, 30], ids=["just after", "inside"])
async def test_a_deadline_near_an_outage_of_a_shared_store_costs_no_turn(open_club, seconds):
    club = await open_club(BLIGHTWOOD_SHARDS="0/1")
    await begin(club, army="skirmish")
    await club.leap(38)
    with store_down(club):
        await club.wait(seconds)
    await club.wait(10)
    await assert_turn_kept(club)
    await club.leap(60)
    assert (await club.match()).game.number == 2, "it is made up for once"


@pytest.mark.both_databases
async def test_a_short_outage_of_the_store_is_added_to_the_clock(club):
    await begin(club, army="skirmish")
    deadline = (await club.match()).deadline
    await club.leap(54)
    with store_down(club):
        await club.wait(6)
    await club.wait(2)
    match = await club.match()
    assert match.game.number == 1 and 6 <= match.deadline - deadline <= 10
    assert len(club.boards()) == 1


@pytest.mark.both_databases
async def test_a_break_on_the_waiting_players_shard_gives_the_mover_nothing(club):
    far = await begin_between_servers(club)
    await club.store.db.write(
        "UPDATE destinations SET server = :server WHERE channel = :channel",
        server=club.guild.id + (1 << 22),
        channel=far.channel.id,
    )
    await club.leap(10)
    deadline, movers = (await club.match()).deadline, Shards(2).shard_of(club.guild.id)
    await club.services.clocks.give_back_on(Shards(2, (1 - movers,)), 5, outage=False)
    assert (await club.match()).deadline == deadline
    await club.services.clocks.give_back_on(Shards(2, (movers,)), 5, outage=False)
    assert (await club.match()).deadline == deadline + 5


async def test_a_clock_that_another_process_started_during_a_slow_login_is_renewed(open_club):
    club = await open_club(shards=2, BLIGHTWOOD_SHARDS="0/2")
    await begin(club, army="skirmish")
    logged_in = asyncio.Event()

    async def slow_login(bot):
        await club.env.external_wait(logged_in.wait(), reason="a slow login")

    with mock.patch.object(Blightwood, "wait_until_ready", slow_login):
        await club.restart()
        with club.env.time_context():
            await club.bot.jobs.run_now(PostBoard(1, club.channel.id).key)
        await club.leap(70)
        logged_in.set()
        await club.wait(4)
    await assert_turn_kept(club)


async def test_a_late_refusal_does_not_bring_a_deleted_channel_back(club):
    far = await begin_between_servers(club)
    seen = await club.match()
    await lose_channel(club, far, "removed")
    with club.env.time_context():
        await club.services.boards.barred(seen, far.channel.id)
    assert (await club.match()).home_of("north").place.channel == dm_of(club.north).id


async def test_no_turn_runs_out_in_a_chat_whose_server_is_on_a_dead_process(open_club):
    club = await open_club(shards=2, BLIGHTWOOD_SHARDS="0/2")
    through_user_installs(club)
    await begin(club, army="skirmish")
    await club.store.db.write("UPDATE destinations SET foreign_server = :id", id=1 << 22)
    await club.wait(2)
    await club.leap(62)
    await assert_turn_kept(club)


async def test_a_board_for_a_dm_is_left_to_the_process_that_can_reply_there(open_club):
    club = await open_club(shards=2, BLIGHTWOOD_SHARDS="1/2")
    guild = club.env.create_guild(shard_id=1)
    channel, south = guild.create_text_channel("games"), guild.add_member(club.south.user)
    await club.store.processes.add(Process(1, Shards(2, (0,)), club.now() + HOUR))
    await club.wait(2)
    army = club.services.rosters.host.armies["skirmish"]
    seats = {side: Seat(Player(getattr(club, side).id), army) for side in SIDES}
    places = Place(guild.id, channel.id), Place(NO_SERVER, dm_of(club.north).id)
    with club.env.time_context():
        homes = await club.services.availability.seat(*map(Destination, places))
        await club.services.matches.start(seats, Terms("classic"), homes, NO_SERVER)
    await club.wait(2)
    await south.slash(channel, "end")
    assert (await club.match(channel)).game.number == 2 and dms_tried(club, club.north) == 0
    [lease] = await club.store.jobs.lease_due(club.now(), 1, 9, Shards(2, (0,)))
    assert lease.key == PostBoard(1, dm_of(club.north).id).key


async def test_a_job_that_a_turn_overtook_does_not_post_that_turns_board_too(club):
    await begin(club, army="skirmish")
    read, match_for = asyncio.Event(), club.bot.services[BoardPoster].match_for

    async def slow_read(job):
        await club.env.external_wait(read.wait(), reason="a slow read")
        return await match_for(job)

    with club.env.time_context():
        await club.services.clocks.give_back([1], 0, outage=True)
    with (
        mock.patch.object(club.bot.services[BoardPoster], "match_for", slow_read),
        club.uploading() as uploaded,
    ):
        await club.wait(2)
        await club.south.slash(club.channel, "end")
        read.set()
        await club.env.settle()
        uploaded.set()
        await club.env.settle()
    assert not club.requests("POST", "/messages") and "Turn 2" in club.board().content
    assert (await club.match()).deadline == club.now() + 60


async def test_a_reminder_that_is_repeated_after_a_fault_has_the_same_nonce(club):
    await begin(club, army="skirmish", pace="daily")
    await club.wait(4)
    with mock.patch.object(
        type(club.store.jobs), "finish", side_effect=StoreFailed("no connection")
    ):
        await club.leap(22 * HOUR)
    await club.leap(12)
    first, second = (request.json for request in club.requests("POST", "/messages"))
    assert "⏰" in first["content"] and first["nonce"] == second["nonce"]
