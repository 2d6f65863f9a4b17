"""Whatever Discord says to the list of commands, the bot runs."""

from unittest import mock

from discord.http import HTTPClient

from tools.harness.playing import begin, play


def lists_sent(club):
    return [request.json for request in club.env.http_requests if request.method == "PUT"]


async def restart_with_new_commands(club):
    await club.store.db.write("UPDATE notes SET value = 'old' WHERE key LIKE 'commands %'")
    await club.restart()


async def test_a_refused_list_is_logged_with_its_cause_and_the_bot_goes_on(club, caplog):
    club.env.inject_error("PUT", "/applications/*", status=400, code=50035, times=1)
    await restart_with_new_commands(club)
    assert "Discord refused the commands" in caplog.text and "50035" in caplog.text
    await begin(club)
    await play(club, "end")
    await club.restart()
    assert len(lists_sent(club)) == 3


async def test_after_an_outage_the_list_is_sent_again(club):
    club.env.inject_error("PUT", "/applications/*", status=503, code=0, times=1)
    await restart_with_new_commands(club)
    assert len(lists_sent(club)) == 2
    await club.wait(301)
    assert len(lists_sent(club)) == 3


async def test_the_command_that_activities_add_is_kept_and_is_no_change(club):
    [ours] = lists_sent(club)
    launcher = {"id": "5", "type": 4, "name": "launch", "description": "", "handler": 2}
    with (
        mock.patch.object(
            HTTPClient, "get_global_commands", mock.AsyncMock(return_value=[*ours, launcher])
        ),
        mock.patch.object(HTTPClient, "bulk_upsert_global_commands", mock.AsyncMock()) as sent,
    ):
        await club.restart()
        sent.assert_not_called()
        await restart_with_new_commands(club)
    assert sent.call_args.args[1] == [*ours, launcher]
