"""What help adds to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.help.cog import Help


def build(bot: Blightwood) -> Feature:
    return Feature([Help], help=["commands-heroes.learn"])
