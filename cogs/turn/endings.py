"""Ending a match before the board does: surrender, an agreed draw, a moderator's abort."""

import contextlib
import functools
from collections.abc import Callable

from discord import app_commands

from arena.ladder.service import LadderService
from arena.matches.jobs import AnnounceDraw, CloseDraw
from arena.matches.model import NO_SERVER, MatchId
from arena.matches.refusals import NoMatch
from arena.matches.service import check_player
from arena.matches.turns import draw_offered_by
from client.cog import Cog, command, component, job
from client.context import Context
from client.sender import NoReplyToken
from cogs.notices.routes import ShowNotices
from cogs.turn.flow import show_present
from cogs.turn.poster import BoardPoster
from cogs.turn.routes.endings import AcceptDraw, Surrender
from cogs.turn.routes.private import Continue
from cogs.turn.routes.spectating import Abort, AskSurrender, MatchMenu, OfferDraw, ShowLog
from cogs.turn.views import board, match_list
from engine.board import ENEMY
from ui import refusals
from ui.message import DANGER, Button, Message
from ui.routes import Cancel, Route


class Endings(Cog):
    @component
    async def match_menu(self, ctx: Context, route: MatchMenu) -> None:
        match, words = await ctx.match_here(route.match_id), ctx.words
        buttons = [Button(words("button-log"), ShowLog(match.id))]
        if match.running and match.side_of(ctx.player.id):
            if not match.level:
                buttons.append(Button(words("button-offer-draw"), OfferDraw(match.id)))
            buttons.append(Button(words("button-notify"), ShowNotices()))
            buttons.append(Button(words("button-ask-surrender"), AskSurrender(match.id), DANGER))
        await ctx.reply_private(Message(words("advice-reply-only"), rows=[buttons]))

    @command
    async def surrender(self, ctx: Context) -> None:
        if match_id := await self._only_match(ctx, "surrender", AskSurrender):
            await self.ask_surrender(ctx, AskSurrender(match_id))

    @component
    async def ask_surrender(self, ctx: Context, route: AskSurrender) -> None:
        match, words = await ctx.match_here(route.match_id), ctx.words
        check_player(match, ctx.player.id)
        stake = "rated" if match.rated else "early"
        if match.terms.friendly or match.level or await self.services[LadderService].has_ban(match):
            stake = "unrated"
        buttons = [
            Button(words("button-surrender"), Surrender(match.id), DANGER),
            Button(words("button-play-on"), Continue(match.id) if match.private else Cancel()),
        ]
        await ctx.replace_private(Message(words("ask-surrender", stake=stake), rows=[buttons]))

    @component
    async def confirm_surrender(self, ctx: Context, route: Surrender) -> None:
        match = await ctx.match_here(route.match_id)
        match = await self.services.matches.surrender(match.id, ctx.player.id, ctx.origin)
        if match.private:
            await show_present(ctx, match)
        else:
            await self.services[BoardPoster].deliver(match, ctx)
            await ctx.dismiss_source()

    @command
    async def draw(self, ctx: Context) -> None:
        if match_id := await self._only_match(ctx, "draw", OfferDraw):
            await self.offer_draw(ctx, OfferDraw(match_id))

    @component
    async def offer_draw(self, ctx: Context, route: OfferDraw) -> None:
        match = await ctx.match_here(route.match_id)
        side = check_player(match, ctx.player.id)
        match = await self.services.matches.draw(
            match.id, ctx.player.id, ctx.origin, may_offer=True
        )
        if not match.running:
            await self.services[BoardPoster].deliver(match, ctx)
        elif home := match.home_of(ENEMY[side]):
            offer = AnnounceDraw(match.id, home.place.channel)
            if offer.channel == ctx.place.channel:
                await self.bot.jobs.run_now(
                    offer.key, functools.partial(self._announce, offer, ctx)
                )
            else:
                self.bot.jobs.start_soon(offer.key)
                await ctx.reply_private(ctx.words("draw-sent"))
        else:
            await ctx.reply_private(ctx.words("draw-sent"))

    @component
    async def accept_draw(self, ctx: Context, route: AcceptDraw) -> None:
        match, user = await ctx.match_here(route.match_id), ctx.player.id
        match = await self.services.matches.draw(match.id, user, ctx.origin, may_offer=False)
        await self.services[BoardPoster].deliver(match, ctx)

    @job
    async def announce_draw(self, job: AnnounceDraw) -> None:
        await self._announce(job, None)

    @job
    async def close_draw(self, job: CloseDraw) -> None:
        match = await self.services[BoardPoster].match_for(job)
        if match and (destination := match.destination_in(job.channel)):
            words, outcome = await self.services.words_at(destination), match.game.outcome
            agreed = outcome is not None and outcome.termination == "agreement"
            note = Message(words("draw-closed.accepted" if agreed else "draw-closed"))
            await self.bot.sender.edit(destination.place, job.message, note)

    @app_commands.guild_only()
    @app_commands.guild_install()
    @command
    async def abort(self, ctx: Context) -> None:
        _check_moderator(ctx)
        if shared := await ctx.shared_matches():
            await ctx.reply_private(match_list.which(ctx.words, "abort", shared, Abort))
        else:
            await self.abort_match(ctx, Abort((await ctx.running_match()).id))

    @component
    async def abort_match(self, ctx: Context, route: Abort) -> None:
        _check_moderator(ctx)
        match = await ctx.match_here(route.match_id)
        here = match.destination_in(ctx.place.channel)
        if here is None:
            raise NoMatch
        if match.running and match.outlives(here) and match.server != ctx.place.server:
            # Otherwise a player could void a loss by playing from a server that they moderate.
            await self.services.boards.gone(match.id, ctx.place.channel)
            await ctx.reply_private(ctx.words("abort-sent-away"))
            return
        match = await self.services.matches.abort(match.id, ctx.player.id, ctx.origin)
        await self.services[BoardPoster].deliver(match, ctx)

    async def _only_match(
        self, ctx: Context, purpose: str, route: Callable[[MatchId], Route]
    ) -> MatchId | None:
        """The user's match here. If they have several, they are asked, and this gives None."""
        own = [each for each in await ctx.shared_matches() if each.side_of(ctx.player.id)]
        if len(own) < 2:
            return (await ctx.running_match()).id
        await ctx.reply_private(match_list.which(ctx.words, purpose, own, route))
        return None

    async def _announce(self, job: AnnounceDraw, ctx: Context | None) -> None:
        match = await self.services[BoardPoster].match_for(job)
        destination = match.destination_in(job.channel) if match else None
        if not (match and destination and (offerer := draw_offered_by(match))):
            return
        words = await self.services.words_at(destination)
        offer = board.draw_offer(words, match, destination, offerer)
        # The next board has the offer too.
        with contextlib.suppress(NoReplyToken):
            key = f"{job.key}:{match.counters.draw_offer}"
            sent = await self.bot.sender.deliver(destination.place, offer, key, ctx)
            await self.services.matches.draw_announced(match, offerer, sent.id)


def _check_moderator(ctx: Context) -> None:
    may = ctx.has_permission("manage_messages", "manage_guild", "moderate_members")
    if ctx.place.server == NO_SERVER or not may:
        raise refusals.ModeratorsOnly
