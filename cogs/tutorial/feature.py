"""What the tutorial adds to the bot."""

from client.bot import Blightwood
from client.feature import Door, Feature
from cogs.tutorial.cog import Tutorial
from ui.routes.turns import PickUnit, lesson_ref


def build(bot: Blightwood) -> Feature:
    door = Door("button-tutorial", PickUnit(lesson_ref(1)), 60)
    return Feature([Tutorial], doors=[door], help=["commands-tutorial.learn"])
