"""Whole flows where the bot can only reply. Discord's limits there are tested on the stand-in."""

import pytest

from arena.matches.model import NO_SERVER
from arena.matches.pace import DAY
from engine import Outcome
from tests.elsewhere import dm_of, through_user_installs
from tools.harness.playing import begin, play
from tools.harness.simulator import labels, said


@pytest.fixture
async def club(club):
    through_user_installs(club)
    yield club
    own = [r for r in club.env.http_requests if r.path.startswith(f"/channels/{club.channel.id}")]
    assert own == [], "the bot never uses the channel"


async def test_the_computer_answers_by_follow_up_and_a_restart_costs_no_turn(club):
    await club.south.slash(club.channel, "challenge", army="skirmish", pace="classic", level="easy")
    await club.south.slash(club.channel, "end")
    await club.south.click(club.board(), label="DM me my turns")
    assert "**Turn 3**" in club.board().content
    await club.restart(10)
    await club.wait(4)
    await club.leap(600)
    match = await club.match()
    assert (match.server, match.game.number, match.deadline) == (NO_SERVER, 3, None)
    _, notice = dm_of(club.south).history()
    assert f"/{club.guild.id}/{club.channel.id}/{club.board().id}" in notice.content
    await club.south.click(club.board(), label="Knight f4")
    assert (await club.match()).deadline == club.now() + 60


async def test_a_daily_turn_is_told_by_dm_and_a_week_of_waiting_has_no_loser(club):
    await begin(club, army="skirmish", pace="daily")
    for player in (club.south, club.north):
        await player.click(club.board(), label="DM me my turns")
    await play(club, "f4-e4 end")
    await club.wait(4)
    assert "Your turn" in dm_of(club.north).last_message.content
    assert "Your turn" in said(await club.north.slash(club.channel, "matches"))
    await club.leap(DAY)
    await club.wait(4)
    assert "is waiting for you" in dm_of(club.south).last_message.content
    await club.leap(7 * DAY)
    assert (await club.match()).game.outcome == Outcome(None, "unreachable")


@pytest.mark.parametrize("pace", ["classic", "relaxed", "daily"])
async def test_nobody_gets_a_dm_that_they_did_not_ask_for(club, pace):
    await begin(club, army="skirmish", pace=pace)
    await play(club, "f4-e4 end")
    assert "DM me my turns" in labels(club.board())
    for seconds in (70, 1000, DAY):
        await club.leap(seconds)
    assert not club.requests("POST", "/users/@me/channels")


async def test_a_challenge_that_lapses_is_closed_with_its_own_token(club):
    await club.south.slash(club.channel, "challenge")
    await club.leap(600)
    assert "has lapsed" in club.public()[0].content
