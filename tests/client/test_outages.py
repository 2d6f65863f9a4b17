"""A fault never costs a turn, and never gives endless time."""

import asyncio
import time
from types import SimpleNamespace
from unittest import mock

import discord
import pytest
from discord.gateway import DiscordWebSocket

from client.portal import portal_warnings
from client.probes import Probes
from tests.client.test_faults import REPLIES, SENDS, locked
from tools.harness.playing import begin, play
from tools.harness.simulator import labels, said


@pytest.fixture
async def club(club):
    await begin(club, army="skirmish")
    return club


async def assert_turn_kept(club):
    match = await club.match()
    assert (match.game.number, match.counters.idle_total) == (1, {})
    assert "unavailable" in club.board().content and match.deadline > club.now()


async def test_a_send_that_waits_is_neither_cancelled_nor_repeated(club):
    with club.hanging(club.channel) as released:
        await club.wait(200)
        released.set()
        await club.env.settle()
    assert len(club.boards()) == 2 and len(club.requests("POST", "/messages")) == 1
    assert (await club.match()).deadline == club.now() + 60


@pytest.mark.parametrize("seconds", [125, 55])
async def test_a_server_that_is_unavailable(club, seconds):
    await club.set_available(False)
    await club.wait(seconds)
    assert len(club.boards()) == 1
    await club.set_available(True)
    await club.wait(10)
    await assert_turn_kept(club)


async def test_every_request_fails_just_after_a_restart(club):
    await club.restart()
    club.fail("*", status=503, times=None, method="*")
    await club.wait(130)
    club.mend()
    await club.wait(62)
    await assert_turn_kept(club)


def gateway(club, *, alive):
    """A connection that has been quiet for a while. A live one answers a heartbeat."""
    socket = mock.Mock(DiscordWebSocket)
    socket._keep_alive = mock.Mock(_last_recv=time.perf_counter() - 50)

    async def send_heartbeat(_):
        if not alive:
            raise ConnectionResetError
        socket._keep_alive._last_recv = time.perf_counter()

    socket.send_heartbeat = send_heartbeat
    return mock.patch.object(club.bot, "_get_websocket", lambda shard_id: socket)


async def test_a_dead_gateway_is_found_out_before_a_turn_runs_out(club):
    with gateway(club, alive=False):
        await club.wait(63)
    await assert_turn_kept(club)
    with gateway(club, alive=True):
        await club.wait(63)
    assert (await club.match()).game.number == 2


async def test_a_gateway_that_says_nothing_counts_as_dead():
    socket = mock.Mock(DiscordWebSocket, _keep_alive=mock.Mock(_last_recv=0))
    probes = Probes(SimpleNamespace(user=None, _get_websocket=lambda shard_id: socket), time.time)
    with mock.patch("client.probes._WAIT_SECONDS", 0.05):
        assert not await probes.answers(0)
        await asyncio.sleep(0.05)
    socket.send_heartbeat.assert_awaited_once()


async def test_a_quick_resume_after_a_long_silence_gives_a_new_clock(club):
    with gateway(club, alive=False):
        await club.wait(56)
        await club.dispatch("disconnect")
    await club.dispatch("resumed")
    await club.wait(10)
    await assert_turn_kept(club)


@pytest.mark.parametrize("request_made", ["draw", "surrender"])
@pytest.mark.sqlite_only
async def test_a_locked_database_costs_no_turn_whatever_was_asked(club, request_made):
    question = (await club.south.slash(club.channel, "surrender")).response
    async with locked(club):
        if request_made == "draw":
            reply = await club.south.slash(club.channel, "draw")
        else:
            reply = await club.south.click(question, label="Surrender")
    assert "will not cost you a turn" in said(reply)
    await club.wait(63)
    await assert_turn_kept(club)
    await club.wait(63)
    assert (await club.match()).game.number == 2, "it is made up for once"


@pytest.mark.parametrize(("code", "status"), [(200000, 400), (10062, 404)])
async def test_refused_replies_renew_a_clock_only_once(club, code, status):
    club.fail(REPLIES, code, status, times=None)
    for _ in range(3):
        await club.wait(30)
        await club.south.slash(club.channel, "move", to="banned word")
    await club.wait(3)
    assert (await club.match()).game.number == 2


async def test_a_reply_that_automod_blocks_is_sent_without_the_users_text(club):
    deadline = (await club.match()).deadline
    await club.wait(10)
    club.fail(REPLIES, 200000, 400)
    text = said(await club.south.slash(club.channel, "move", to="banned word"))
    assert "AutoMod" in text and "banned" not in text
    assert (await club.match()).deadline == deadline


@pytest.mark.parametrize(
    ("name", "words", "button"),
    [("board", "Knight f4 50 HP", "Knight f4"), ("help", "Facing", "Tutorial")],
)
async def test_with_uploads_limited_a_private_picture_comes_as_text(club, name, words, button):
    club.fail(REPLIES, 400001, 400)
    reply = await club.south.slash(club.channel, name)
    assert words in said(reply) and not reply.response.attachments
    assert button in labels(reply.response)


async def test_a_slow_upload_is_acknowledged_in_time_and_its_board_is_still_public(club):
    with club.uploading() as released:
        reply = await club.south.slash(club.channel, "end")
        await club.wait(2.5)
        assert reply.acknowledged and len(club.boards()) == 1
        released.set()
        await club.env.settle()
    assert len(club.boards()) == 2 and club.pinged(club.board()) == {club.north.id}
    assert (await club.match()).deadline == club.now() + 60


async def test_a_slow_upload_of_a_panel_stays_private(club):
    with club.uploading() as released:
        reply = await club.south.click(club.board(), label="Knight f4")
        await club.wait(2.5)
        assert reply.acknowledged
        released.set()
        await club.env.settle()
    assert reply.followups[0].ephemeral and reply.followups[0].attachments
    assert len(club.boards()) == 1 and "Knight f4" in labels(club.board())


async def test_an_offer_of_a_draw_is_posted_again_and_stands_on_the_board(club):
    club.fail(REPLIES)
    club.fail(SENDS)
    await club.south.slash(club.channel, "draw")
    await club.wait(4)
    offers = [message for message in club.public() if "offers a draw" in message.content]
    assert [club.pinged(offer) for offer in offers] == [{club.north.id}]
    await play(club, "end")
    assert "South offers a draw, until the end of turn 3" in club.board().content
    await club.north.click(club.board(), label="Accept the draw")
    assert (await club.match()).game.outcome.termination == "agreement"


async def test_an_offer_leaves_the_board_when_it_lapses(club):
    await club.south.slash(club.channel, "draw")
    await play(club, "end end")
    assert "Accept the draw" in labels(club.board())
    await play(club, "end")
    assert "offers" not in club.board().content and "Accept the draw" not in labels(club.board())


async def test_an_event_after_the_database_has_closed_is_only_noted(club, caplog):
    channel = club.bot.get_channel(club.channel.id)
    with club.env.time_context():
        await club.services.database.close()
    await club.dispatch("guild_channel_delete", channel)
    assert "the store failed: closed" in caplog.text


@pytest.mark.parametrize(
    ("scopes", "installs", "endpoint", "words"),
    [
        (["applications.commands"], "01", None, ["adds no bot user"]),
        (["applications.commands", "bot"], "01", None, []),
        (["applications.commands", "bot"], "0", None, ["User Install is off"]),
        (None, "01", "https://example.invalid", ["Interactions Endpoint"]),
    ],
)
def test_the_host_is_warned_of_the_portals_settings(scopes, installs, endpoint, words):
    install = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}} if scopes else {}
    data = APPLICATION | {"integration_types_config": dict.fromkeys(installs, install)}
    application = discord.AppInfo(mock.Mock(), data | {"interactions_endpoint_url": endpoint})
    warnings = list(portal_warnings(application))
    assert len(warnings) == len(words) and all(map(str.__contains__, warnings, words))


APPLICATION = {"id": "7", "name": "", "description": "", "icon": None, "owner": {}}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
