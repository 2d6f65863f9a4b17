"""Ending a match before the board does: surrender, an agreed draw, a moderator's abort."""

import functools

from arena.match_jobs import AnnounceDraw
from arena.matches import check_player
from client.cog import Cog, command, component, job
from client.context import Context
from engine.board import ENEMY
from ui import refusals
from ui.message import DANGER, Button, Message
from ui.routes import Cancel
from ui.routes.endings import AcceptDraw, Surrender
from ui.views import board


class Endings(Cog):
    @command
    async def surrender(self, ctx: Context) -> None:
        match, words = await ctx.running_match(), ctx.words
        check_player(match, ctx.player.id)
        stake = "rated" if match.rated else "early"
        if match.terms.friendly or match.terms.level:
            stake = "unrated"
        buttons = [
            Button(words("button-surrender"), Surrender(match.id), DANGER),
            Button(words("button-play-on"), Cancel()),
        ]
        await ctx.reply_private(Message(words("ask-surrender", stake=stake), rows=[buttons]))

    @component
    async def confirm_surrender(self, ctx: Context, route: Surrender) -> None:
        match = await ctx.match_here(route.match_id)
        match = await self.services.matches.surrender(match.id, ctx.player.id, ctx.origin)
        await self.poster.deliver(match, ctx)
        await ctx.dismiss_source()

    @command
    async def draw(self, ctx: Context) -> None:
        match = await ctx.running_match()
        side = check_player(match, ctx.player.id)
        match = await self.services.matches.draw(
            match.id, ctx.player.id, ctx.origin, may_offer=True
        )
        if not match.running:
            await self.poster.deliver(match, ctx)
        elif home := match.home_of(ENEMY[side]):
            offer = AnnounceDraw(match.id, home.place.channel)
            if offer.channel == ctx.place.channel:
                await self.bot.jobs.run_now(
                    offer.key, functools.partial(self._announce, offer, ctx)
                )
            else:
                self.bot.jobs.start_soon(offer.key)
                await ctx.reply_private(ctx.words("draw-sent"))

    @component
    async def accept_draw(self, ctx: Context, route: AcceptDraw) -> None:
        match, user = await ctx.match_here(route.match_id), ctx.player.id
        match = await self.services.matches.draw(match.id, user, ctx.origin, may_offer=False)
        await self.poster.deliver(match, ctx)

    @job
    async def announce_draw(self, job: AnnounceDraw) -> None:
        await self._announce(job, None)

    @command
    async def abort(self, ctx: Context) -> None:
        if not ctx.has_permission("manage_messages", "manage_guild", "moderate_members"):
            raise refusals.ModeratorsOnly
        match = await ctx.running_match()
        match = await self.services.matches.close(match.id, "aborted", ctx.origin)
        await self.poster.deliver(match, ctx)

    async def _announce(self, job: AnnounceDraw, ctx: Context | None) -> None:
        match = await self.poster.match_for(job)
        destination = match.destination_in(job.channel) if match else None
        if match and destination:
            words = await self.services.words_at(destination)
            if offer := board.draw_offer(words, match, destination):
                await self.bot.sender.send(job.channel, offer, ctx)
