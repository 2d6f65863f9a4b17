"""What a place needs before a match starts there, and references that have gone stale."""

import asyncio
from unittest import mock

import discord
import pytest

from arena.armies.code import encode_army
from engine import TILES
from engine.roster import Placement
from tests.ladders import FIGHT
from tools.harness.playing import begin, play, refused, roster_with, surrender
from tools.harness.simulator import labels, said


async def thread_of_a_member(club, **fields):
    with club.env.time_context():
        kind = discord.ChannelType.private_thread if fields.pop("private", 0) else None
        channel = club.bot.get_channel(club.channel.id)
        made = await channel.create_thread(
            name="ours", type=kind or discord.ChannelType.public_thread
        )
        await made.add_user(discord.Object(club.south.id))
        await made.leave()
    [thread] = club.channel.threads
    club.edit_channel(thread, owner_id=club.south.id, **fields)
    club.deny(manage_threads=True)
    await club.restart()
    return thread


@pytest.mark.parametrize(
    ("fields", "pace", "words"),
    [
        ({"private": True}, "classic", "not a member of this private thread"),
        ({"locked": True}, "classic", "locked"),
        ({"auto_archive_duration": 60}, "daily", "archived after an hour"),
        ({"auto_archive_duration": 60}, "relaxed", "challenges anyone"),
    ],
)
async def test_a_thread_is_checked_first(club, fields, pace, words):
    thread = await thread_of_a_member(club, **dict(fields))
    assert words in said(await club.south.slash(thread, "challenge", pace=pace))


async def test_a_voice_channels_chat_needs_connect(club):
    voice = club.guild.create_voice_channel("talk")
    with club.held() as events:
        reply = await club.south.slash(voice, "challenge")
    granted = discord.Permissions(int(events[0][1]["app_permissions"]))
    granted.update(connect=False, administrator=False)
    events[0][1]["app_permissions"] = str(granted.value)
    await club.emit(*events)
    assert "**Connect**" in said(reply)


@pytest.mark.parametrize(("pace", "minutes"), [("classic", 1440), ("daily", 10080)])
async def test_a_matchs_thread_outlasts_its_turns(club, pace, minutes):
    await club.services.servers.change(club.guild.id, threads=True)
    await begin(club, pace=pace, army="skirmish")
    [request] = club.requests("POST", "/threads")
    assert request.json["auto_archive_duration"] == minutes


async def test_a_permission_lost_since_the_challenge_is_named_at_accept(club):
    challenge = (await club.south.slash(club.channel, "challenge")).response
    club.deny(attach_files=True)
    await refused(club, club.north.click(challenge, label="Accept"), "Attach Files")


async def test_a_deleted_channel_for_matches_is_no_dead_end(club):
    other = club.guild.create_text_channel("other")
    await club.services.servers.change(club.guild.id, channels=(other.id,))
    await club.delete_channel(other)
    assert "Channels for matches: all" in said(await club.admin.slash(club.channel, "settings"))
    await begin(club, army="skirmish")
    assert (await club.match()).running


async def test_challenges_whose_messages_were_deleted_can_be_withdrawn(club):
    for _ in range(10):
        await (await club.south.slash(club.channel, "challenge")).response.message.delete()
    refusal = (await club.south.slash(club.channel, "challenge")).response
    await club.south.click(refusal, label="Withdraw them all")
    assert "Accept" in labels((await club.south.slash(club.channel, "challenge")).response)


async def test_a_player_is_named_as_they_are_called_today(club):
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await surrender(club, club.north)
    await begin(club, army="skirmish")
    club.rename(club.south, "Renamed")
    await club.south.slash(club.channel, "about")
    for name in ("leaderboard", "matches", "end"):
        text = said(await club.north.slash(club.channel, name))
        assert "Renamed" in text and "south" not in text, name


async def test_the_computer_is_named_by_its_level(club):
    await club.south.slash(club.channel, "challenge", level="easy", army="skirmish")
    assert "south vs Computer (easy)" in said(await club.watcher.slash(club.channel, "matches"))
    await surrender(club, club.south)
    assert "Blightwood" not in club.board().content


@pytest.mark.parametrize("who", ["south", "north"])
async def test_forget_takes_a_user_out_of_open_challenges(club, who):
    await club.south.slash(club.channel, "challenge", opponent=club.north)
    user = getattr(club, who)
    await user.click((await user.slash(club.channel, "forget")).response, label="Erase my data")
    await club.wait(2)
    [message] = club.public()
    assert message.content == "This challenge is no longer open." and not labels(message)


async def test_a_hidden_army_stays_hidden_when_a_roster_edit_makes_it_illegal(club, tmp_path):
    heroes = {"c3": "trophy", "d3": "trophy", "f4": "knight"}
    code = encode_army(tuple(Placement(kind, TILES[at]) for at, kind in heroes.items()))
    await club.south.slash(club.channel, "challenge", army=code)
    challenge = club.public()[-1]
    club.settings |= roster_with(tmp_path, trophy={"max": 1})
    await club.restart()
    reply = await club.north.click(challenge, label="Choose my army")
    await club.wait(2)
    assert "no longer allowed" in said(reply) and not labels(club.public()[-1])
    assert "Trophy" not in said(reply) + club.public()[-1].content
    assert await club.match() is None


@pytest.mark.parametrize("command", ["challenge", "seek"])
async def test_a_long_wait_for_a_thread_stalls_no_match(club, command, monkeypatch):
    monkeypatch.setattr("cogs.challenges.threads._PATIENCE_SECONDS", 0.1)  # It is real time.
    await club.services.servers.change(club.guild.id, threads=True)
    released, request = asyncio.Event(), club.bot.http.request

    async def limited(route, **options):
        if route.path.endswith("/threads"):
            await club.env.external_wait(released.wait(), reason="a long 429")
        return await request(route, **options)

    with mock.patch.object(club.bot.http, "request", limited):
        offer = await club.south.slash(club.channel, command, army="skirmish")
        await club.north.click(offer.response, label="Accept")
        await club.wait(6)
        assert len(club.boards()) == 1
        # While that request waits, the next match does not wait at all.
        reply = await club.watcher.slash(club.channel, "challenge", level="easy", army="skirmish")
        assert "in this channel" in said(reply) and len(club.boards()) == 2
        released.set()
        await club.wait(1)
    [archived] = club.requests("PATCH", str(club.channel.threads[0].id))
    assert archived.json == {"archived": True} and len(club.requests("POST", "/threads")) == 1
    await club.admin.slash(club.channel, "challenge", level="easy", army="skirmish")
    assert club.boards(club.channel.threads[1])


@pytest.mark.parametrize("then", [None, "challenge", "seek"])
async def test_a_finished_thread_is_archived_unless_an_offer_is_open_in_it(club, then):
    await club.services.servers.change(club.guild.id, threads=True)
    await begin(club, army="skirmish")
    [thread] = club.channel.threads
    await surrender(club, club.south, thread)
    if then:
        await club.south.slash(thread, then, pace="daily")
    assert not club.requests("PATCH", str(thread.id))
    await club.leap(600)
    edits = [request.json for request in club.requests("PATCH", str(thread.id))]
    assert edits == ([] if then else [{"archived": True}])
