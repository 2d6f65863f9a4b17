"""Ending a match before the board does: surrender, an agreed draw, a moderator's abort."""

from arena.matches import check_player
from client.cog import Cog, command, component
from client.context import Context
from engine.board import ENEMY
from ui import refusals
from ui.message import DANGER, GO, Button, Message
from ui.routes import Cancel
from ui.routes.endings import AcceptDraw, Surrender
from ui.views.scenes import said_name


class Endings(Cog):
    @command
    async def surrender(self, ctx: Context) -> None:
        match, words = await ctx.running_match(), ctx.words
        check_player(match, ctx.player.id)
        buttons = [
            Button(words("button-surrender"), Surrender(match.id), DANGER),
            Button(words("button-play-on"), Cancel()),
        ]
        await ctx.reply_private(Message(words("ask-surrender"), rows=[buttons]))

    @component
    async def confirm_surrender(self, ctx: Context, route: Surrender) -> None:
        match = await ctx.match_here(route.match_id)
        match = await self.services.matches.surrender(match.id, ctx.player.id, ctx.id)
        await self.poster.deliver(match, ctx)

    @command
    async def draw(self, ctx: Context) -> None:
        match, words = await ctx.running_match(), ctx.public_words
        side = check_player(match, ctx.player.id)
        match = await self.services.matches.draw(match.id, ctx.player.id, ctx.id, may_offer=True)
        if not match.running:
            await self.poster.deliver(match, ctx)
            return
        other = match.players[ENEMY[side]].id
        text = words("draw-offered", name=said_name(words, ctx.player), other=f"<@{other}>")
        accept = Button(words("button-accept-draw"), AcceptDraw(match.id), GO)
        offer = Message(text, rows=[[accept]], ping=[other])
        await self.poster.say(ctx.place.channel, offer, ctx)

    @component
    async def accept_draw(self, ctx: Context, route: AcceptDraw) -> None:
        match = await ctx.match_here(route.match_id)
        match = await self.services.matches.draw(match.id, ctx.player.id, ctx.id, may_offer=False)
        await self.poster.deliver(match, ctx)

    @command
    async def abort(self, ctx: Context) -> None:
        may = ctx.interaction.permissions
        if not (
            may.manage_messages or may.manage_guild or may.moderate_members or may.administrator
        ):
            raise refusals.ModeratorsOnly
        match = await ctx.running_match()
        await self.poster.deliver(
            await self.services.matches.close(match.id, "aborted", ctx.id), ctx
        )
