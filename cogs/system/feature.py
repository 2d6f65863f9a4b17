"""What background work adds to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.system.emojis import Emojis
from cogs.system.gateway_events import GatewayEvents
from cogs.system.heartbeat import Heartbeat
from cogs.system.scheduler import Scheduler


def build(bot: Blightwood) -> Feature:
    return Feature([Emojis, GatewayEvents, Heartbeat, Scheduler])
