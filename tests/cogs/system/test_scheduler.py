"""Deadlines, paces, and time that is not lost."""

import pytest

from arena.matches.pace import DAY, HOUR, turn_length
from tools.harness.diagrams import diagram, unit
from tools.harness.playing import begin, play, set_position
from tools.harness.simulator import DEADLINE, labels


def time_left(club):
    return int(DEADLINE.search(club.board().content)[1]) - club.now()


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({}, 120),
        ({"army": "skirmish"}, 60),
        ({"pace": "relaxed"}, 600),
        ({"pace": "daily"}, DAY),
    ],
)
async def test_the_length_of_a_turn(club, options, seconds):
    await begin(club, **options)
    assert time_left(club) == seconds


def test_the_shortest_turn_and_tombstones_do_not_count():
    assert turn_length("classic", diagram("e f\n6 tombstone knight\n4 Tombstone Knight")) == 30
    assert turn_length("classic", diagram("e f\n6 trophy knight\n4 . Knight")) == 35


async def test_a_deadline_is_noticed_within_three_seconds_and_what_was_done_stands(club):
    await club.wait(0.5)
    await begin(club, army="skirmish")
    await play(club, "f4-e4")
    await club.wait(59)
    assert (await club.match()).game.turn == "south"
    await club.wait(4)
    game = (await club.match()).game
    assert (game.turn, game.passes, unit(game, "e4").hero.id) == ("north", 0, "knight")
    assert "time runs out" in club.board().content.split("\n")[0]
    assert club.pinged(club.board()) == {club.north.id}


async def test_any_action_breaks_an_idle_run(club):
    await begin(club, army="skirmish")
    for _ in range(2):
        for step in ("f8-e8 end", "e8-f8 end"):
            await club.wait(63)
            await play(club, step)
        await play(club, "end d9:S")
    assert (await club.match()).running


async def test_a_time_out_with_only_inanimate_units_ready_is_not_idle(club):
    await begin(club)
    await set_position(club, diagram("e f\n8 . knight\n3 Cannon Knight", rest={"f3": 9}))
    for step in ("f8-e8", "e8-f8", "f8-e8"):
        await club.wait(38)
        await play(club, f"{step} end")
    assert (await club.match()).counters.idle_total == {}


async def test_a_wait_shares_the_next_turns_message(club):
    await begin(club)
    await set_position(club, diagram("f\n8 knight\n3 Knight", rest={"f8": 1}))
    posted = len(club.public())
    await play(club, "f3-f4 end")
    assert len(club.public()) == posted + 1
    assert "North has no unit ready" in club.board().content
    assert club.pinged(club.board()) == {club.south.id}


async def test_a_restart_in_mid_turn_costs_no_time(club):
    await begin(club, army="skirmish")
    middle = (await play(club, "f4-e4")).response
    await club.wait(50)
    await club.restart(downtime=1000)
    assert "unavailable" in club.board().content and "Knight f4 → e4" in club.board().content
    assert club.pinged(club.board()) == {club.south.id}
    assert time_left(club) == 60
    assert labels(club.board())[0] == "Knight e4"
    await club.wait(55)
    await club.south.click(middle, label="→ E")
    assert unit((await club.match()).game, "e4").facing == "E"


@pytest.mark.parametrize(
    ("lost", "back"),
    [(("disconnect",), ("resumed",)), (("shard_disconnect", 0), ("shard_ready", 0))],
)
async def test_while_discord_is_away_nobody_loses_a_turn(club, lost, back):
    await begin(club, army="skirmish")
    await club.dispatch(*lost)
    await club.wait(500)
    await club.dispatch(*back)
    await club.wait(2)
    assert (await club.match()).game.number == 1
    assert "unavailable" in club.board().content
    assert time_left(club) >= 58


async def test_a_short_break_is_given_back_with_no_new_board(club):
    await begin(club, army="skirmish")
    await club.wait(56)
    await club.dispatch("disconnect")
    await club.wait(6)
    await club.dispatch("resumed")
    await club.wait(3)
    assert (len(club.boards()), (await club.match()).game.number) == (1, 1)
    await club.wait(6)
    assert (await club.match()).game.number == 2


async def test_a_daily_match_has_one_reminder_and_its_challenge_lasts_a_day(club):
    challenge = await club.south.slash(club.channel, "challenge", pace="daily")
    await club.leap(DAY - 60)
    await club.north.click(challenge.response, label="Accept")
    await club.leap(20 * HOUR)
    assert len(club.public()) == 2
    for _ in range(3):
        await club.leap(HOUR)
    [reminder] = club.public()[2:]
    assert "runs out" in reminder.content
    assert club.pinged(reminder) == {club.south.id}
    await club.leap(HOUR)
    assert (await club.match()).game.turn == "north"
