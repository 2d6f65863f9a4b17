"""The card that a new server gets, and the status line."""

import pytest

from arena.matches.pace import DAY
from tools.harness.simulator import labels, said


async def invite(club, barred=False, **details):
    """A server whose channels exist when the bot joins: general, and the system's."""
    with club.held():
        club.guild = club.env.create_guild(**details)
        general, system = map(club.guild.create_text_channel, ("general", "system"))
        club.set_system_channel(system)
        if barred:
            club.deny(system, send_messages=True)
    return general, system


async def test_a_server_is_greeted_once(club):
    general, system = await invite(club)
    await club.announce_server()
    [card] = club.public(system)
    assert card.attachments and not club.pinged(card)
    await club.announce_server()
    await club.set_available(False)
    await club.set_available(True)
    await club.dispatch("ready")
    await club.restart(downtime=60)
    await club.wait(3)
    assert len(club.public(system)) == 1 and not club.public(general)

    newcomer = club.member("newcomer")
    started = await newcomer.click(card, label="Quick match")
    assert started.ephemeral and "your move" in said(started)
    assert "Manage Server" in said(await newcomer.click(card, label="Set up"))
    assert club.public(system)[0].content == card.content


async def test_an_admin_sets_up_from_it(club):
    club.set_system_channel(club.channel)
    await club.dispatch("guild_remove", club.bot.get_guild(club.guild.id))
    await club.announce_server()
    reply = await club.admin.click(club.board(), label="Set up")
    assert reply.ephemeral and said(reply) == said(await club.admin.slash(club.channel, "settings"))


async def test_it_goes_elsewhere_if_it_may_not_post_there_and_in_the_servers_language(club):
    general, system = await invite(club, barred=True, preferred_locale="ru")
    await club.announce_server()
    assert not club.public(system) and labels(club.board(general))[0] == "Быстрая партия"


@pytest.mark.parametrize("first_start", [False, True])
async def test_only_a_server_joined_since_the_first_start_is_greeted_late(club, first_start):
    await club.wait(2)
    _, system = await invite(club)
    if first_start:
        await club.services.database.write("DELETE FROM notes")
    club.skip_ids(DAY)
    await club.restart(downtime=5)
    await club.announce_server()
    await club.wait(3)
    assert len(club.public(system)) == (not first_start)


async def test_the_bot_has_a_status_line(club):
    assert club.bot.activity.name.startswith("/play")
