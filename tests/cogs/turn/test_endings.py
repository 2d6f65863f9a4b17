"""Whole matches through the real cogs, to each ending."""

import discord
import pytest

from engine import Outcome
from tools.harness.playing import FIGHT, begin, play, play_out, refused, roster_with, surrender
from tools.harness.simulator import DEADLINE, labels, picture, said


async def assert_ended(club, winner, why, words):
    match, last = await club.match(), club.board()
    assert match.game.outcome == Outcome(winner, why)
    assert words in last.content
    assert not DEADLINE.search(last.content)
    assert (await picture(last)).format == "PNG"
    assert match.seed.secret.hex() in last.content
    assert "Rematch" in labels(last)
    if winner:
        assert last.raw_mentions[0] == match.players[winner].id
    await begin(club)
    assert (await club.match()).id == match.id + 1, "the channel is free"


@pytest.mark.both_databases
async def test_a_win_by_deaths_with_one_public_board_a_turn(club):
    await club.store.servers.change(club.guild.id, keep_boards=True)
    pinged = club.note_pings()
    await begin(club, army="skirmish")
    match = await play_out(club)
    *boards, _ = club.boards()
    turns = [int(board.content.split("**Turn ")[1].split("*")[0]) for board in boards]
    assert turns == sorted(set(turns))
    for turn, board in zip(turns, boards, strict=True):
        mover = club.south if turn % 2 else club.north
        assert board.raw_mentions == [mover.id]
        assert pinged[board.id] == {mover.id}
        assert DEADLINE.search(board.content)
        assert match.seed.secret.hex() not in board.content
    assert len(club.public()) == len(boards) + 2
    await assert_ended(club, match.game.outcome.winner, "deaths", "no living hero left")


@pytest.mark.both_databases
async def test_a_win_by_paralysis_after_an_opening_wait(open_club, tmp_path):
    club = await open_club(**roster_with(tmp_path, {"lady": {"countess": ["f5"]}}))
    await begin(club, army="lady")
    assert "South has no unit ready" in club.board().content
    assert "Dice hash" in club.board().content
    await play(club, "f7x")
    await assert_ended(club, "north", "paralysis", "is paralysed")


async def test_surrender_asks_once_and_works_out_of_turn(club):
    await begin(club)
    question = await refused(club, club.north.slash(club.channel, "surrender"), "Surrender this")
    await club.north.click(question.response, label="Play on")
    assert (await club.match()).running
    await surrender(club, club.north)
    await assert_ended(club, "south", "surrender", "surrenders")


@pytest.mark.both_databases
async def test_an_absent_player_loses_at_the_third_idle_turn(club):
    await begin(club, army="skirmish")
    for number in range(3):
        await play(club, "end")
        assert ("you forfeit" in club.board().content) == (number == 2)
        await club.wait(63)
    await assert_ended(club, "south", "absence", "three turns in a row")


async def test_both_absent_closes_the_match_with_no_result(club):
    await begin(club, army="skirmish")
    await club.wait(5 * 63)
    await assert_ended(club, None, "abandoned", "no result")


@pytest.mark.both_databases
async def test_a_draw_by_six_passes(club):
    await begin(club)
    await play(club, "end end f4:E end end")
    assert "One more pass" in club.board().content
    await play(club, "end")
    await assert_ended(club, None, "passes", "six passes")


async def test_a_draw_by_thirty_quiet_turns(club):
    await begin(club)
    await play(club, "d4-c4 end d8-c8 end c4-d4 end c8-d8 end " * 7 + "d4-c4 end")
    assert "One more turn with no blow" in club.board().content
    await play(club, "d8-c8 end")
    await assert_ended(club, None, "quiet", "30 turns")


async def test_a_draw_when_both_sides_are_out(open_club, tmp_path):
    club = await open_club(**roster_with(tmp_path, {"duel": {"mage": ["f5"]}}, mage={"hp": 15}))
    await begin(club, army="duel")
    await play(club, "f5xf6")
    await assert_ended(club, None, "both_out", "on both sides")


@pytest.mark.both_databases
async def test_a_draw_by_agreement(club):
    await begin(club)
    offer = (await club.south.slash(club.channel, "draw")).response
    assert club.pinged(offer.message) == {club.north.id}
    await refused(club, club.south.click(offer, label="Accept the draw"), "still stands")
    await refused(club, club.watcher.click(offer, label="Accept the draw"), "not playing")
    await club.north.click(offer, label="Accept the draw")
    await assert_ended(club, None, "agreement", "agree to a draw")


async def test_an_offer_of_a_draw_lapses(club):
    await begin(club)
    offer = (await club.south.slash(club.channel, "draw")).response
    await play(club, "end end end")
    await refused(club, club.north.click(offer, label="Accept the draw"), "no longer stands")


@pytest.mark.both_databases
async def test_only_a_moderator_aborts(club):
    await begin(club)
    await refused(club, club.south.slash(club.channel, "abort"), "Manage Messages")
    assert "moderator" in said(await club.admin.slash(club.channel, "abort"))
    await assert_ended(club, None, "aborted", "no result")


@pytest.mark.parametrize("friendly", [False, True])
async def test_a_moderator_cannot_abort_their_own_rated_match(club, friendly):
    club.south = club.admin
    await begin(club, army="skirmish", friendly=friendly)
    await play(club, FIGHT)
    answer = said(await club.admin.slash(club.channel, "abort"))
    assert ("cannot abort your own match" in answer) != friendly
    assert (await club.match()).running != friendly


@pytest.mark.parametrize(
    ("options", "script", "words"),
    [
        ({}, FIGHT, "your rating is at stake"),
        ({}, "end end end end", "No rating is at stake until"),
        ({}, "f4-e4 end f8-e8 end d3xd3 end end", "No rating is at stake until"),
        ({}, "end end", "No rating is at stake until"),
        ({"friendly": True}, FIGHT, "is unrated"),
    ],
)
async def test_surrenders_question_says_whether_a_rating_is_at_stake(club, options, script, words):
    await begin(club, army="skirmish", **options)
    await play(club, script)
    assert words in said(await club.south.slash(club.channel, "surrender"))


async def test_the_log_says_how_the_match_ended_and_the_question_does_not_linger(club):
    await begin(club, army="skirmish")
    await play(club, "end")
    await surrender(club, club.north)
    assert not [m for m in club.channel.history(viewer=club.north) if "Surrender" in labels(m)]
    assert said(await club.watcher.slash(club.channel, "log")).endswith("> surrenders.")


async def test_a_match_ends_with_one_card(club):
    await begin(club, army="skirmish")
    await play(club, "f5xf8 end end end")
    await surrender(club, club.north)
    [card] = club.board().attachments
    for words in ("Knight f8 27 HP", "North 166 → 143", "Hero of the match: Cannon (South), 23"):
        assert words in card.description


@pytest.mark.parametrize("permission", ["manage_messages", "manage_guild", "moderate_members"])
async def test_each_kind_of_moderator_can_abort(club, permission):
    role = club.guild.create_role("M", permissions=discord.Permissions(**{permission: True}))
    await begin(club, army="skirmish")
    await club.member("moderator", roles=[role]).slash(club.channel, "abort")
    assert (await club.match()).game.outcome == Outcome(None, "aborted")


@pytest.mark.parametrize("how", ["lapses", "accepted", "surrender", "restart"])
async def test_an_offer_of_a_draw_is_closed_wherever_it_was_made(club, how):
    await begin(club, army="skirmish")
    offer = (await club.south.slash(club.channel, "draw")).response
    await play(club, "end")
    if how == "accepted":
        await club.north.click(offer, label="Accept the draw")
    elif how == "surrender":
        await surrender(club, club.north)
    else:
        if how == "restart":
            await club.restart()
        await play(club, "end end")
    await club.wait(2)
    assert not [message for message in club.public() if "Accept the draw" in labels(message)]
    [closed] = [message for message in club.public() if message.id == offer.id]
    assert ("was accepted" if how == "accepted" else "no longer stands") in closed.content
