"""What a server's general settings add to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.settings.about import About
from cogs.settings.cog import (
    Settings,
    boards_setting,
    channels_setting,
    language_setting,
    pace_setting,
    threads_setting,
)


def build(bot: Blightwood) -> Feature:
    settings = language_setting, pace_setting, threads_setting, boards_setting, channels_setting
    return Feature(
        [Settings, About],
        settings=settings,
        help=["commands-settings.yours", "commands-settings.admins"],
    )
