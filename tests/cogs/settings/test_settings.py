"""Settings, erasure, and what the bot asks of Discord."""

import contextlib
import sqlite3

import pytest

from arena.armies.model import ArmySettings
from arena.armies.service import ArmyService
from arena.matches.pace import DAY
from tools.harness.playing import FIGHT, begin, play, refused, roster_with, surrender
from tools.harness.simulator import DEADLINE, choose, labels, said


async def settings(club):
    return (await club.admin.slash(club.channel, "settings")).response


async def test_public_messages_follow_the_server_and_private_ones_the_user(club):
    await choose(club.admin, await settings(club), "Language", "Русский")
    challenge = (await club.south.slash(club.channel, "challenge")).response
    await club.north.click(challenge, label="Принять")
    assert "Ход 1" in club.board().content and "Голем f4" in labels(club.board())
    await refused(club, club.watcher.slash(club.channel, "end"), "not playing")
    club.russians.add(club.watcher.id)
    await refused(club, club.watcher.slash(club.channel, "end"), "не играете")


async def test_the_hosts_language_is_the_default(open_club):
    club = await open_club(BLIGHTWOOD_LANGUAGE="ru_RU.UTF-8")
    assert "ищет соперника" in said(await club.south.slash(club.channel, "challenge"))


async def test_default_pace_and_a_thread_for_each_match(club):
    panel = (await choose(club.admin, await settings(club), "pace", "Relaxed")).response
    await club.admin.click(panel, label="Give each match a thread")
    await begin(club)
    [thread] = club.channel.threads
    assert not club.boards()
    assert int(DEADLINE.search(club.board(thread).content)[1]) == club.now() + 600
    assert thread.mention in club.public()[0].content


async def test_matches_keep_to_the_allowed_channels(club):
    other = club.guild.create_text_channel("other")
    panel = (await club.admin.select(await settings(club), [other], custom_id="channels")).response
    await refused(club, club.south.slash(club.channel, "challenge"), other.mention)
    await begin(club, other)
    await club.admin.click(panel, label="Allow every channel")
    await begin(club)
    assert len(await club.services.matches.running_on(club.guild.id)) == 2


async def test_the_bot_itself_checks_manage_server(club):
    with club.held() as events:
        reply = await club.admin.slash(club.channel, "settings")
    events[0][1]["member"]["permissions"] = "0"
    await club.emit(*events)
    assert "Manage Server" in said(reply) and not labels(reply.response)


async def test_about_gives_the_version_and_the_invite_link(club):
    text = said(await club.watcher.slash(club.channel, "about"))
    assert "Blightwood 0." in text
    assert f"permissions={274877959168 + (1 << 35)}" in text
    assert "scope=bot+applications.commands" in text


def stored(club):
    return b"".join(path.read_bytes() for path in club.database.parent.glob("bot.db*"))


def dump(club):
    with contextlib.closing(sqlite3.connect(club.database)) as connection:
        return "\n".join(connection.iterdump())


@pytest.mark.sqlite_only
async def test_forget_erases_a_user_and_leaves_opponents_matches_whole(club):
    club.south = leaver = club.member("zebediah")
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await surrender(club, club.north)
    await begin(club)
    await leaver.slash(club.guild.create_text_channel("other"), "challenge")
    await club.bot.services[ArmyService].save(
        club.services.rosters.host,
        leaver.id,
        "quixotic",
        club.bot.services.rosters.host.armies["classic"],
    )
    await leaver.slash(club.channel, "army", army="quixotic")
    assert b"zebediah" in stored(club)
    question = await leaver.slash(club.channel, "forget")
    await leaver.click(question.response, label="Erase my data")
    assert b"zebediah" not in stored(club) and b"quixotic" not in stored(club)
    assert str(leaver.id) not in dump(club)
    await club.wait(2)
    assert "a former player surrenders" in club.board().content
    assert "1 loss" in said(await club.north.slash(club.channel, "profile"))
    assert "zebediah" not in said(await club.north.slash(club.channel, "leaderboard"))
    assert (await club.north.slash(club.channel, "replay", match="1")).response.attachments


@pytest.mark.sqlite_only
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(club):
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await surrender(club, club.north)
    await club.remove_server()
    await club.leap(30 * DAY - 60)
    assert str(club.guild.id) in dump(club)
    await club.leap(120)
    assert str(club.guild.id) not in dump(club) and str(club.south.id) not in dump(club)
    assert 'INSERT INTO "actions"' not in dump(club)


async def test_a_removal_while_the_bot_was_down_is_noticed_and_a_return_cancels_it(club):
    await club.services.servers.joined(42)
    await club.services.servers.joined(club.guild.id)
    await club.services.servers.left(club.guild.id)
    await club.restart()
    assert await club.store.servers.presence() == {42: False, club.guild.id: True}


async def test_commands_are_synced_only_when_they_changed(club):
    def syncs():
        return sum(request.method == "PUT" for request in club.env.http_requests)

    await club.restart()
    assert syncs() == 1
    await club.store.db.write(
        "UPDATE notes SET value = 'an older release' WHERE key LIKE '%command%'"
    )
    await club.restart()
    assert syncs() == 2


async def test_a_roster_edit_changes_new_matches_only(club, tmp_path):
    other = club.guild.create_text_channel("other")
    await begin(club)
    club.settings |= roster_with(tmp_path, knight={"move": 1})
    await club.restart()
    await begin(club, other)
    await play(club, "f4-f7")
    assert "can take 1" in said(await club.south.slash(other, "move", unit="f4", to="f7"))


@pytest.mark.parametrize("shard", [0, 1])
async def test_a_shard_that_is_down_stops_only_its_own_clocks(open_club, shard):
    club = await open_club(shards=2)
    club.guild = club.env.create_guild(shard_id=shard)
    club.channel = club.guild.create_text_channel("games")
    club.south, club.north = club.member("one"), club.member("two")
    await begin(club, army="skirmish")
    await club.dispatch("shard_disconnect", 1)
    await club.wait(63)
    await club.dispatch("shard_resumed", 1)
    await club.wait(2)
    assert (await club.match()).game.number == (1 if shard == 1 else 2)
    assert ("unavailable" in club.board().content) == (shard == 1)


async def test_a_turn_costs_at_most_one_counted_request(club):
    def counted():
        # The emojis are uploaded once, whatever is played.
        exempt = ("/interactions/", "/webhooks/", "/applications/")
        return sum(not request.path.startswith(exempt) for request in club.env.http_requests)

    await begin(club, army="skirmish")
    before = counted()
    await play(club, "f4-e4 e4:N")
    assert counted() == before
    await club.wait(63)
    assert counted() == before + 1


async def test_the_default_army_old_boards_and_seeks_can_be_changed_and_changed_back(club):
    panel = (await choose(club.admin, await settings(club), "army", "Standard")).response
    for label in ("Keep every board", "Keep seeks to this server"):
        panel = (await club.admin.click(panel, label=label)).response
    chosen = await club.services.servers.settings(club.guild.id)
    assert (chosen.of(ArmySettings).army, chosen.keep_boards, chosen.seeks_everywhere) == (
        "standard",
        True,
        False,
    )
    for words in ("army: Standard", "boards: kept whole", "servers: not allowed"):
        assert words in panel.content
    for label in ("Shrink old boards", "Allow seeks between servers"):
        panel = (await club.admin.click(panel, label=label)).response
    assert "shrink to a line" in panel.content and "servers: allowed" in panel.content
