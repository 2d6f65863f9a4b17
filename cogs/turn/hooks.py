"""What any command or button means for the match in its channel."""

import contextlib
from typing import Final

from arena.matches import refusals
from arena.matches.model import Match
from client.bot import Blightwood
from client.context import Context
from client.dispatcher import Hooks
from cogs.turn.flow import show_present
from cogs.turn.poster import BoardPoster
from cogs.turn.private import PrivateMatches
from cogs.turn.views import board
from engine import Refusal
from engine.refusals import GameOver
from ui.message import Message
from ui.refusals import UnknownControl
from ui.text import lines

_FAIR_WAIT_SECONDS: Final = 3
_MOST_WAITED: Final = 120
_RACE_SECONDS: Final = 30
_LOST_RACES: Final = (
    GameOver,
    refusals.NoDrawOffer,
    refusals.NoMatch,
    refusals.NotYourTurn,
    refusals.ComputerIsThinking,
    refusals.Outdated,
)


class TurnHooks(Hooks):
    def __init__(self, bot: Blightwood) -> None:
        self._services, self._load = bot.services, bot.load

    async def refuse(self, ctx: Context, refusal: Refusal, text: str) -> None:
        """An unknown button leads to the present, and a late request is told what came first."""
        with contextlib.suppress(Refusal):
            if isinstance(refusal, refusals.MatchDamaged):
                await self._services.boards.set_aside(refusal.match)
            elif isinstance(refusal, refusals.TooManyPrivate):
                waiting = await self._services.private.running(ctx.player.id, refusal.category)
                menu = self._services[PrivateMatches].menu(ctx.words, waiting)
                await ctx.replace_private(Message(text, rows=[menu]))
                return
            elif isinstance(refusal, refusals.NoMatch) and await self._offer_private(ctx, text):
                return
            elif isinstance(refusal, _LOST_RACES) and ctx.asked_about and ctx.asked_about.private:
                match = await ctx.match_here(ctx.asked_about.id)
                await show_present(ctx, match, ctx.words("private-not-now"))
                return
            elif isinstance(refusal, UnknownControl):
                await show_present(ctx, await ctx.running_match(), text)
                return
            elif isinstance(refusal, _LOST_RACES):
                text = lines(text, await self._latest_news(ctx))
        await ctx.reply_private(text)

    async def after(self, ctx: Context) -> None:
        with contextlib.suppress(Refusal):
            await self._give_time_back(ctx)
            if ctx.reply_lost or ctx.may_lack_a_board:
                await self._services[BoardPoster].deliver_pending(ctx)

    async def _offer_private(self, ctx: Context, text: str) -> bool:
        """False if the user has no private match that they may have meant."""
        waiting = await self._services.private.running(ctx.player.id)
        if waiting:
            menu = self._services[PrivateMatches].menu(ctx.words, waiting)
            text = lines(text, await self._latest_news(ctx))
            await ctx.reply_private(Message(text, rows=[menu]))
        return bool(waiting)

    async def _latest_news(self, ctx: Context) -> str:
        match = await self._services.matches.latest_in(ctx.place.channel)
        if match is None or self._services.now() - match.board.since > _RACE_SECONDS:
            return ""
        await ctx.saw(match)
        return board.latest_news(ctx.words, match)

    async def _give_time_back(self, ctx: Context) -> None:
        """To a mover who asked about their match, and whose answer was slow or never came."""
        asked, waited = ctx.asked_about, self._load.waited(ctx)
        if not asked or asked.private or asked.mover.id != ctx.player.id:
            return
        if ctx.reply_lost or waited > _FAIR_WAIT_SECONDS:

            def harmed(match: Match) -> bool:
                # There is a limit, or someone who floods the bot could keep their turn open.
                board = match.board
                spent = board.after_downtime if ctx.reply_lost else board.extra_time >= _MOST_WAITED
                return match.game.number == asked.game.number and not spent

            clocks = self._services.clocks
            await clocks.give_back([asked.id], waited, outage=ctx.reply_lost, harmed=harmed)
