"""A clock gives back what the bot took, and nothing that a player can take."""

import discord
import pytest

from arena.matches.pace import DAY, HOUR
from tests.client.test_faults import REPLIES
from tests.elsewhere import begin_between_servers, close_dms, dm_of, user_of
from tools.harness.playing import begin, play
from tools.harness.simulator import DEADLINE


def told_deadline(club, channel=None):
    return int(DEADLINE.search(club.board(channel).content)[1])


@pytest.mark.parametrize("dms", ["open", "closed"])
@pytest.mark.parametrize("trick", ["abort", "delete"])
async def test_sending_a_match_away_and_fetching_it_back_gains_no_time(club, trick, dms):
    far = await begin_between_servers(club)
    role = far.guild.create_role("mod", permissions=discord.Permissions(manage_messages=True))
    north, channel = far.guild.add_member(club.north.user, roles=[role]), far.channel
    if dms == "closed":
        close_dms(club, club.north)
    await play(club, "end")
    deadline = (await club.match()).deadline
    for _ in range(2):
        await club.leap(20)
        if trick == "abort":
            await north.slash(channel, "abort")
        else:
            await club.delete_channel(channel)
            channel = far.guild.create_text_channel("new")
        await club.wait(2)
        await north.slash(channel, "board")
        assert (await club.match()).deadline == deadline
    assert told_deadline(club, channel if dms == "closed" else dm_of(club.north)) == int(deadline)
    await club.wait(16)
    assert (await club.match()).counters.idle_total == {"north": 1}


async def test_a_turn_that_was_seen_runs_out_though_its_player_has_no_place_left(club):
    far = await begin_between_servers(club)
    close_dms(club, club.north)
    await play(club, "end")
    await club.delete_channel(far.channel)
    await club.wait(64)
    assert (await club.match()).counters.idle_total == {"north": 1}
    assert not any("clock waits" in message.content for message in club.public()[:3])


@pytest.mark.parametrize("look", ["record", "autocomplete", "failed record", "refusal", "nothing"])
async def test_whoever_is_shown_the_position_anywhere_is_on_the_clock(club, look):
    far = await begin_between_servers(club)
    close_dms(club, club.north)
    club.deny(far.channel, send_messages=True)
    await play(club, "f4-e4 end")
    await club.wait(10)
    if look == "autocomplete":
        assert await far.player.autocomplete(far.channel, "move", "to", "")
    elif look == "refusal":
        other = far.guild.create_text_channel("other")
        for name in ("replay", "review"):
            assert not (await far.player.slash(other, name, match="1")).response.attachments
    elif look == "nothing":
        await far.player.slash(far.guild.create_text_channel("other"), "help")
        await club.south.slash(club.channel, "record")
    else:
        if look == "failed record":
            club.fail(REPLIES)
        await far.player.slash(far.guild.create_text_channel("other"), "record", match="1")
    shown = look in ("record", "autocomplete")
    await club.wait(58)
    assert (await club.match()).game.number == 2
    await club.wait(6)
    assert (await club.match()).game.number == (3 if shown else 2)


async def test_a_board_that_comes_after_a_look_keeps_the_clock_of_the_look(club):
    far = await begin_between_servers(club)
    club.deny(far.channel, send_messages=True)
    await play(club, "end")
    await user_of(club.north).slash("record", match="1")
    deadline = club.now() + 60
    await club.wait(30)
    await far.player.slash(far.channel, "board")
    assert told_deadline(club, far.channel) == int(deadline)


@pytest.mark.both_databases
async def test_restarts_give_a_daily_turn_only_the_time_that_they_took(club):
    await begin(club, army="skirmish", pace="daily")
    deadline = (await club.match()).deadline
    await club.leap(23 * HOUR)
    await club.restart(5)
    assert (await club.match()).deadline == deadline + 5 and len(club.boards()) == 1
    await club.close_bot()
    await club.leap(2 * HOUR)
    await club.restart()
    match = await club.match()
    assert match.deadline == deadline + 5 + 2 * HOUR + 2 == told_deadline(club)
    assert "the time lost is given back" in club.board().content
    await club.leap(HOUR)
    assert (await club.match()).counters.idle_total == {"south": 1}


async def test_a_daily_turn_never_gets_more_than_a_full_clock(club):
    await begin(club, army="skirmish", pace="daily")
    await club.store.db.write("DELETE FROM notes")
    await club.services.database.close()
    await club.restart(100)
    assert (await club.match()).deadline == club.now() + DAY


async def test_a_live_turn_gets_a_full_clock_after_a_restart(club):
    await begin(club, army="skirmish")
    await club.wait(50)
    await club.restart(5)
    assert (await club.match()).deadline == club.now() + 60


@pytest.mark.parametrize(("code", "status"), [(200000, 400), (50013, 403), (40094, 400)])
async def test_a_reply_that_the_player_can_make_fail_gains_no_time(club, code, status):
    await begin(club, army="skirmish")
    deadline = (await club.match()).deadline
    await club.wait(30)
    club.fail(REPLIES, code, status, times=None)
    await club.south.slash(club.channel, "move", to="banned word")
    assert (await club.match()).deadline == deadline


@pytest.mark.parametrize("commands", [["help"], ["board"] * 3])
async def test_slow_answers_count_once_and_only_if_they_are_about_the_match(club, commands):
    await begin(club, army="skirmish")
    deadline = (await club.match()).deadline
    await club.wait(30)
    asked = club.now()
    with club.uploading() as released:
        for name in commands:
            await club.south.slash(club.channel, name)
        await club.wait(10)
        released.set()
        await club.env.settle()
    assert (await club.match()).deadline - deadline == (
        club.now() - asked if "board" in commands else 0
    )
