"""The turning point's GIF, one touch from a result."""

from unittest import mock

from tests.cogs.turn.test_private import give_up, start, stored
from tests.seeking import together
from tools.harness.playing import FIGHT, begin, play, refused, surrender
from tools.harness.private import play_a_turn
from tools.harness.simulator import labels, picture, said


async def won(club, loser):
    await begin(club, army="skirmish")
    await play(club, "end end " + FIGHT)
    await surrender(club, loser)
    return club.board()


async def test_it_is_private_first_and_is_shared_once(club):
    result, before = await won(club, club.north), len(club.public())
    reply = await refused(club, club.watcher.click(result, label="Turning point"), "1: turn 3")
    assert "d3 → d6" in said(reply)
    gif, length = await picture(reply.response), 0
    for number in range(gif.n_frames):
        gif.seek(number)
        length += gif.info["duration"]
    assert gif.n_frames > 4 and length < 10_000
    await together(club, *[lambda: club.watcher.click(reply.response, label="Share")] * 2)
    [post] = club.public()[before:]
    assert "watcher shared" in post.content and "turning point of match 1" in post.content
    assert (await picture(post)).is_animated and not club.pinged(post)
    assert "turn 3 of" in said(await club.admin.click(post, label="Replay"))
    club.russians.add(club.admin.id)
    assert "Перелом в партии 1: ход 3" in said(
        await club.admin.click(result, label="Turning point")
    )


async def test_a_match_given_up_from_ahead_says_that_it_has_none(club):
    result = await won(club, club.south)
    reply = await club.watcher.click(result, label="Turning point")
    assert "No single turn decided match 1. Here is turn 3" in said(reply)


async def test_it_waits_for_the_end_and_needs_fighting(club):
    await begin(club, army="skirmish")
    await refused(club, club.forge(club.watcher, club.board(), "turning-point:1"), "still running")
    await surrender(club, club.north)
    assert "Turning point" not in labels(club.board())
    assert "No single turn" in said(await club.forge(club.watcher, club.board(), "turning-point:1"))


async def test_it_is_given_up_under_load_as_other_gifs_are(club):
    result = await won(club, club.north)
    with mock.patch.dict("client.load.GIVEN_UP_AT", gifs=1):
        reply = await refused(club, club.watcher.click(result, label="Turning point"))
    assert not reply.response.attachments and "Share" not in labels(reply.response)


async def test_a_private_matchs_result_has_it_too_and_stays(club):
    message = await start(club)
    while not (await stored(club)).had_fighting:
        message = await play_a_turn(club, club.south, message)
    result = await give_up(club, message)
    reply = await club.south.click(result, label="Turning point")
    assert reply.ephemeral and reply.response.id != result.id and not club.public()
    assert (await picture(reply.response)).is_animated
