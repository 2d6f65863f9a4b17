"""What records and replays add to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.replays.cog import Replays


def build(bot: Blightwood) -> Feature:
    return Feature([Replays], help=["commands-replays.watch"])
