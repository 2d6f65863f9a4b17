"""Servers and channels that come and go."""

from arena.matches.pace import DAY
from tools.harness.playing import begin


async def test_a_server_that_invites_the_bot_back_keeps_its_data(club):
    servers = club.services.servers
    with club.env.time_context():
        await servers.change(club.guild.id, pace="daily")
        await servers.left(club.guild.id)
    await club.dispatch("guild_join", club.bot.get_guild(club.guild.id))
    await club.leap(31 * DAY)
    assert (await servers.settings(club.guild.id)).pace == "daily"


async def test_a_deleted_channel_takes_its_threads_with_it_though_no_event_says_so(club):
    await club.services.servers.change(club.guild.id, threads=True)
    await begin(club, army="skirmish")
    await club.dispatch("guild_channel_delete", club.bot.get_channel(club.channel.id))
    assert (await club.match(club.channel.threads[0])).game.outcome.termination == "unreachable"
