"""Playing the daily battle through the simulator."""

from unittest import mock

import ai
from cogs.daily.routes import OpenBattle
from missions.play import replay
from tools.harness.playing import command, word
from tools.harness.simulator import buttons, one_battle


async def press(user, message, tag):
    """The first button whose route has this tag, in any language."""
    ids = (button["custom_id"] for button in buttons(message))
    return await user.click(message, custom_id=next(i for i in ids if i.split(":")[0] == tag))


async def slash(user, channel, name):
    """With no channel, `user` is in their DM."""
    return await (user.slash(channel, name) if channel else user.slash(name))


async def open_card(user, channel=None):
    door = (await slash(user, channel, "play")).response
    return (await user.click(door, custom_id=OpenBattle().id)).response


async def start(user, channel=None):
    return (await press(user, await open_card(user, channel), "start-battle")).response


async def give_up(user, channel=None):
    question = (await slash(user, channel, "surrender")).response
    return (await user.click(question, custom_id=buttons(question)[0]["custom_id"])).response


async def lose(club, user):
    await start(user, club.channel)
    return await give_up(user, club.channel)


def winning_words(battle=None):
    """The player's part of the game by which the battle was checked."""
    battle = battle or one_battle()
    steps = replay(battle.setup.start(battle.roster), battle.solution)
    return [word(s.step) for s in steps if s.before.turn == "south" and not s.before.must_wait()]


async def type_in(club, user, words):
    """Returns the last message. The computer thinks in this process, which is quicker to start."""

    async def think(match, level, budget=None):
        return ai.think(match.game, level, match.computer_seed, budget)

    with mock.patch.object(club.services.computer, "think", think):
        for each in words:
            reply = await command(club, user, each)
    return reply.response


async def win(club, user):
    await start(user, club.channel)
    return await type_in(club, user, winning_words())
