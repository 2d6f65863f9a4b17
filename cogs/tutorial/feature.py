"""What the tutorial adds to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.tutorial.cog import Tutorial


def build(bot: Blightwood) -> Feature:
    return Feature([Tutorial], help=["commands-tutorial.learn"])
