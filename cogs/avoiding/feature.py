"""What avoiding an opponent adds to the bot."""

from arena.avoiding.service import AvoidService
from arena.avoiding.store import AvoidStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.avoiding.cog import Avoiding


def build(bot: Blightwood) -> Feature:
    avoiding = AvoidService(AvoidStore(bot.services.database))
    return Feature([Avoiding], [avoiding], forget_user=avoiding.forget)
