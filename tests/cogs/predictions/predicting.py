"""Predicting through the simulator."""

from tests.seeking import abroad, local
from tools.harness.simulator import buttons


def button(message, start):
    """The id of the button whose route begins so, or None."""
    ids = (each["custom_id"] for each in buttons(message))
    return next((each for each in ids if each.startswith(start)), None)


async def ask(club, user, channel=None):
    board = club.board(channel)
    return await user.click(board, custom_id=button(board, "predict:"))


async def pick(user, question, side):
    index = ("south", "north").index(side)
    return await user.click(question, custom_id=buttons(question)[index]["custom_id"])


async def predict(club, user, side, channel=None):
    return await pick(user, (await ask(club, user, channel)).response, side)


async def watched_between_servers(club):
    """The club's channel of a new match between two strangers, one of them far away."""
    here = local(club, club.member("near"), club.guild.create_text_channel("watched"))
    for visitor in (here, await abroad(club, "distant")):
        await visitor.seek(army="classic", pace="relaxed")
    await club.wait(4)
    return here.channel
