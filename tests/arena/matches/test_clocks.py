"""Time is given back only to the player who lost it."""

import pytest

from arena.jobs.model import Shards
from arena.matches.pace import DAY
from tests.client.test_faults import REPLIES, SENDS, end_turn_unposted, locked
from tools.harness.diagrams import action
from tools.harness.playing import begin, play


@pytest.mark.sqlite_only
async def test_a_fault_that_meets_the_waiting_player_renews_no_clock(club):
    await begin(club, army="skirmish")
    await club.wait(30)
    club.fail(REPLIES, 10062, 404)
    await club.north.slash(club.channel, "end")
    async with locked(club):
        await club.north.slash(club.channel, "draw")
    await club.wait(33)
    assert (await club.match()).game.number == 2


@pytest.mark.both_databases
async def test_an_action_does_not_overwrite_a_change_made_since_its_match_was_read(club):
    await begin(club, army="skirmish")
    await club.wait(10)
    seen = await club.match()
    await club.north.slash(club.channel, "draw")
    with club.env.time_context():
        await club.services.clocks.give_back_on(Shards(), 5, outage=False)
        match = await club.services.matches.act(seen, club.south.id, [action("f4-e4")])
    assert match.counters.draw_offer == ("north", 1) and match.deadline == seen.deadline + 5


@pytest.mark.both_databases
async def test_a_barred_board_gets_another_try_at_a_restart(club):
    await begin(club, army="skirmish")
    await end_turn_unposted(club, 50013, 403)
    club.mend()
    await club.restart()
    assert "Turn 2" in club.board().content


@pytest.mark.both_databases
async def test_no_reminder_comes_after_the_time_has_run_out(club):
    await begin(club, army="skirmish", pace="daily")
    await club.leap(DAY + 60)
    assert not [message for message in club.public() if "⏰" in message.content]
    await play(club, "end")
    assert (await club.match()).game.number == 3


async def test_a_late_look_at_an_earlier_turn_starts_no_clock(club):
    await begin(club, army="skirmish")
    earlier = await club.match()
    await play(club, "end")
    club.fail(REPLIES, 10062, 404)
    club.fail(SENDS, 50013, 403, times=None)
    await club.north.slash(club.channel, "end")
    unseen = await club.match()
    assert unseen.game.number == 3 and unseen.deadline is None
    with club.env.time_context():
        await club.services.clocks.start(earlier)
        assert (await club.match()).deadline is None
        await club.services.clocks.start(unseen)
        assert (await club.match()).deadline
