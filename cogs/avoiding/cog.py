"""Refusing to meet someone again, and taking that back."""

from arena.avoiding.refusals import AvoidListFull
from arena.avoiding.service import AvoidService
from client.cog import Cog, component
from client.context import Context
from cogs.avoiding import views as avoiding
from cogs.seeks.routes import Avoid, ShowAvoided, StopAvoiding


class Avoiding(Cog):
    @component
    async def avoid(self, ctx: Context, route: Avoid) -> None:
        match = await ctx.match_here(route.match_id)
        try:
            avoided = await self.services[AvoidService].avoid(ctx.player.id, match)
        except AvoidListFull as refusal:
            await self._show_list(ctx, note=ctx.words.refusal(refusal))
        else:
            await ctx.reply_private(avoiding.added(ctx.words, avoided))

    @component
    async def stop_avoiding(self, ctx: Context, route: StopAvoiding) -> None:
        await self.services[AvoidService].allow(ctx.player.id, route.match_id)
        await self._show_list(ctx, note=ctx.words("avoid-removed"))

    @component
    async def show_avoided(self, ctx: Context, route: ShowAvoided) -> None:
        listed = await self.services[AvoidService].list_of(ctx.player.id)
        # The first page is a new message, so that a waiting seek keeps its buttons.
        reply = ctx.replace_private if route.page else ctx.reply_private
        await reply(avoiding.avoid_list(ctx.words, listed, route.page))

    async def _show_list(self, ctx: Context, note: str) -> None:
        listed = await self.services[AvoidService].list_of(ctx.player.id)
        await ctx.replace_private(avoiding.avoid_list(ctx.words, listed, 0, note))
