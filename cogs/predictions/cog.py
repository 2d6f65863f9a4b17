"""Picking a side, and the table of predictors."""

from discord import app_commands

from arena.matches.model import NO_SERVER
from arena.predictions.service import PredictionService
from client.cog import Cog, command, component
from client.context import Context
from cogs.predictions import views
from cogs.predictions.routes import PickSide, Predict, ShowPredictors


class Predictions(Cog):
    @component
    async def ask_side(self, ctx: Context, route: Predict) -> None:
        match = await ctx.match_here(route.match_id)
        await self.services[PredictionService].check(match, ctx.player.id)
        await ctx.reply_private(views.question(ctx.words, match))

    @component
    async def pick_side(self, ctx: Context, route: PickSide) -> None:
        match, predictions = await ctx.match_here(route.match_id), self.services[PredictionService]
        await predictions.predict(match.id, ctx.player, route.side, ctx.place.channel)
        await ctx.replace_private(views.taken(ctx.words, match, route.side, ctx.place))

    @app_commands.guild_only()
    @app_commands.guild_install()
    @command
    async def predictors(self, ctx: Context) -> None:
        await self.show_table(ctx, ShowPredictors())

    @component
    async def show_table(self, ctx: Context, route: ShowPredictors) -> None:
        if ctx.place.server == NO_SERVER:
            await ctx.reply_private(ctx.words("predictors.no-server"))
            return
        table = await self.services[PredictionService].table(ctx.place.server)
        await ctx.replace_private(views.table_page(ctx.words, table, ctx.player.id, route.skip))
