"""The daily puzzle in an admin's channel."""

from arena.matches.pace import DAY
from arena.puzzles.posts import PuzzleSettings
from tools.harness.simulator import said

ON, OFF = "Post the daily puzzle here", "Stop posting the daily puzzle"


async def press(club, label, channel=None):
    panel = await club.admin.slash(channel or club.channel, "settings")
    reply = await club.admin.click(panel.response, label=label)
    await club.wait(2)
    return reply


async def test_it_is_posted_once_a_day_through_restarts_and_downtime(club):
    assert f"Daily puzzle: <#{club.channel.id}>" in said(await press(club, ON))
    [post] = club.public()
    assert "Daily puzzle" in post.content and post.attachments and not club.pinged(post)
    own = await club.north.click(post, label="Today's puzzle")
    assert own.ephemeral and said(own).splitlines()[:2] == post.content.splitlines()[:2]

    await club.restart()
    await press(club, OFF)
    await press(club, ON)
    assert len(club.public()) == 1
    await club.leap(DAY)
    assert len(club.public()) == 2
    await club.restart(downtime=5 * DAY)
    await club.wait(10)
    assert len({post.content for post in club.public()}) == len(club.public()) == 3

    assert "Daily puzzle: not posted" in said(await press(club, OFF))
    await club.leap(DAY)
    assert len(club.public()) == 3


async def test_a_barred_channel_is_tried_once_a_day_and_a_fault_is_retried(club):
    club.deny(send_messages=True)
    assert "Send Messages" in said(await press(club, ON))
    club.deny()
    await press(club, ON)
    club.deny(send_messages=True)
    await club.leap(DAY)
    asked = len(club.requests("POST", "/messages"))
    await club.leap(60)
    assert len(club.requests("POST", "/messages")) == asked and len(club.public()) == 1

    club.deny()
    club.fail("/channels/*/messages", status=503)
    await club.leap(DAY)
    await club.wait(6)
    assert len(club.public()) == 2


async def test_a_deleted_channel_turns_it_off(club):
    doomed = club.guild.create_text_channel("puzzles")
    await press(club, ON, doomed)
    await club.delete_channel(doomed)
    await club.leap(DAY)
    assert "Daily puzzle: not posted" in said(await club.admin.slash(club.channel, "settings"))


async def test_only_a_manager_turns_it_on(club):
    await press(club, ON)
    puzzle = await club.south.slash(club.channel, "puzzle")
    assert "Manage Server" in said(await club.forge(club.south, puzzle.response, "post-puzzles:0"))
    assert (await club.services.servers.settings(club.guild.id)).of(
        PuzzleSettings
    ).puzzle_channel == club.channel.id
