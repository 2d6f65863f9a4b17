"""Superseded boards shrink to their story."""

from unittest import mock

import pytest

from arena.matches.dice import commitment
from arena.matches.pace import HOUR
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import DEADLINE, labels

TURNS = ["f4-e4 end", "f8-e8 end", "e4-f4 end", "e8-f8 end"]


@pytest.fixture
async def club(club):
    await begin(club, army="skirmish", pace="daily")
    return club


def counted_edits(club):
    edits = (request for request in club.env.http_requests if request.method == "PATCH")
    return sum(request.path.startswith("/channels/") for request in edits)


async def test_old_boards_keep_their_story_and_the_dice_hash_at_no_counted_request(club):
    for turn in TURNS:
        await play(club, turn)
        assert len(club.boards()) == 2
    _, first, second, third, *_ = club.public()
    assert commitment((await club.match()).seed.secret) in first.content
    assert "Knight f4 → e4" in second.content and "Knight f8 → e8" in third.content
    for shrunk in (first, second, third):
        assert not (labels(shrunk) or shrunk.raw_mentions or DEADLINE.search(shrunk.content))
    await surrender(club, club.south)
    assert ["surrenders" in board.content for board in club.boards()] == [True]
    assert counted_edits(club) == 0


@pytest.mark.parametrize("token_ends_by", ["restart", "age"])
async def test_with_no_token_a_board_is_shrunk_through_its_channel(club, token_ends_by):
    await play(club, TURNS[0])
    await (club.restart() if token_ends_by == "restart" else club.leap(HOUR))
    await play(club, " ".join(TURNS[1:3]))
    assert len(club.boards()) == 2 and counted_edits(club) >= 2
    assert sum("Knight f4 → e4" in message.content for message in club.public()) == 1


async def test_an_admin_can_keep_every_board(club):
    await club.store.servers.change(club.guild.id, keep_boards=True)
    await play(club, " ".join(TURNS))
    assert len(club.boards()) == 5


async def test_under_load_nothing_is_shrunk_until_it_has_passed(club):
    with mock.patch.dict("client.load.GIVEN_UP_AT", tidying=1):
        await play(club, " ".join(TURNS[:3]))
    assert len(club.boards()) == 4
    await play(club, TURNS[3])
    assert len(club.boards()) == 2


@pytest.mark.parametrize("ends_by", ["lapse", "surrender"])
@pytest.mark.parametrize("why", ["kept", "load"])
async def test_a_board_that_is_not_shrunk_loses_a_lapsed_offer_of_a_draw(club, why, ends_by):
    def offers():
        return [each for each in club.public() if "Accept the draw" in labels(each)]

    await club.store.servers.change(club.guild.id, keep_boards=why == "kept")
    with mock.patch.dict("client.load.GIVEN_UP_AT", {"tidying": 1} if why == "load" else {}):
        await club.south.slash(club.channel, "draw")
        await play(club, " ".join(TURNS[:2]))
        assert len(offers()) == 3
        await (play(club, TURNS[2]) if ends_by == "lapse" else surrender(club, club.south))
        await club.wait(2)
    assert not offers()
    # The end closes Predict too, so under load the first board shrinks as well.
    assert len(club.boards()) == (4 if why == "kept" else 2 if ends_by == "lapse" else 1)


async def test_a_board_that_cannot_be_shrunk_holds_up_nothing_and_is_tried_once(club):
    await club.board().delete()
    await play(club, " ".join(TURNS[:2]))
    club.fail("/webhooks/*", method="PATCH", times=None)
    await play(club, TURNS[2])
    club.mend()
    await play(club, TURNS[3])
    assert (await club.match()).game.number == 5 and len(club.boards()) == 3
