"""What `/play` adds to the bot."""

import discord

from arena.accounts.store.servers import ServerStore
from arena.jobs.store import JobStore
from arena.welcome.service import Greetings
from client.bot import Blightwood
from client.feature import Feature
from cogs.play.cog import Play
from cogs.play.doors import all_doors
from cogs.play.quick import QuickMode
from cogs.play.welcome import Welcome
from cogs.turn.private import PrivateMatches


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db = services.database
    services[PrivateMatches].register(QuickMode(services.players, lambda: all_doors(bot)))
    bot.activity = discord.CustomActivity(services.host_words("status-line"))
    return Feature(
        [Play, Welcome],
        [Greetings(ServerStore(db), JobStore(db), services.now)],
        help=["commands-play.find"],
    )
