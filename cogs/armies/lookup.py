"""The armies that an interaction's user can name."""

from arena.armies.service import ArmyService
from client.context import Context
from cogs.armies.names import ArmyNames


async def army_names(ctx: Context) -> ArmyNames:
    saved = await ctx.services[ArmyService].saved(ctx.player.id)
    return ArmyNames(ctx.services.languages, ctx.roster, saved)
