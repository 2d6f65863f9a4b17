"""Reading how a user stands in one day's battle, where they ask."""

from datetime import date

from arena.daily.battles import BattleService
from arena.daily.tables import TableService
from arena.daily.tries import TryService
from client.context import Context
from cogs.daily.views.standing import Standing


async def standing_of(ctx: Context, day: date) -> Standing:
    services, user = ctx.services, ctx.player.id
    first = await services[TryService].first_try(user, day)
    table = await services[TableService].of_day(ctx.place.server, day)
    return Standing(user, day, day < services[BattleService].today, first, ctx.place, table)
