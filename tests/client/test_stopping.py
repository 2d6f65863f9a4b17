"""Being killed, and being asked to stop."""

from unittest import mock

from bot import create_bot
from cogs.turn.poster import BoardPoster
from tools.harness.playing import begin
from tools.harness.simulator import said
from tools.soaks.matches import soak


def test_a_few_real_kills_lose_nothing(tmp_path):
    counts = soak(3, tmp_path)
    assert counts["kills"] == 3 and counts["acknowledged actions"] >= 6


async def test_a_board_that_was_never_posted_is_posted_after_a_restart(club):
    await begin(club)
    question = (await club.south.slash(club.channel, "surrender")).response
    with mock.patch.object(club.bot.services[BoardPoster], "deliver"):
        await club.south.click(question, label="Surrender")
    assert len(club.boards()) == 1
    await club.restart(10)
    assert "surrenders" in club.board().content


async def test_closing_finishes_the_action_in_hand_and_turns_the_next_away(club):
    await begin(club)
    with club.held() as events:
        first = await club.south.slash(club.channel, "end")
        second = await club.north.slash(club.channel, "end")
    await club.close_during(*events)
    assert "Turn 2" in said(first) and "restarting" in said(second)
    await club.restart()
    assert (await club.match()).game.number == 2


async def test_a_bot_that_never_logged_in_closes_and_leaves_no_file(tmp_path):
    await create_bot({"BLIGHTWOOD_DB": str(tmp_path / "bot.db")}).close()
    assert not list(tmp_path.iterdir())
