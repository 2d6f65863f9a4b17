"""What players' armies add to the bot."""

from arena.armies.service import ArmyService
from arena.armies.store import ArmyStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.armies.cog import Armies
from cogs.armies.settings import DefaultArmy, army_setting


def build(bot: Blightwood) -> Feature:
    armies = ArmyService(ArmyStore(bot.services.database))
    return Feature(
        [Armies, DefaultArmy],
        [armies],
        forget_user=armies.forget,
        settings=[army_setting],
        help=["commands-armies.yours"],
    )
