"""A turn by buttons. Each control names the position that it was drawn for."""

import asyncio
from functools import partial

from msgspec.structs import replace

from arena.matches.refusals import Outdated
from arena.matches.service import check_turn
from arena.reviews.fair_play import FairPlay
from client.bot import Blightwood
from client.cog import Cog, component
from client.context import Context
from client.practice import cog_for
from client.single_flight import single_flight
from cogs.turn.flow import show_present, stage_of, submit_actions
from cogs.turn.private import PrivateMatches
from cogs.turn.unit_card import unit_card
from ui import refusals
from ui.routes import Cancel
from ui.routes.turns import (
    AnswerPractice,
    FlipBoard,
    Hint,
    OpenPanel,
    PickUnit,
    PlayActivation,
    Practice,
    Preview,
    ShowThreats,
    activation_from,
    read_ref,
    with_finish,
)
from ui.text import lines
from ui.views import hints, panel_menu, threats
from ui.views.panel import Panel
from ui.views.panel_preview import preview


class TurnButtons(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._hinting: set[int] = set()

    @component
    async def open_panel(self, ctx: Context, route: OpenPanel) -> None:
        if panel := await self._panel(ctx, route):
            await ctx.show_panel(panel, panel_menu.choices)

    @component
    async def flip_board(self, ctx: Context, route: FlipBoard) -> None:
        players = self.services.players
        ctx.preferences = await players.change_preferences(ctx.player.id, flipped=route.flipped)
        await self.open_panel(ctx, OpenPanel(route.ref, route.version, route.at, "", route.danger))

    @component
    async def show_preview(self, ctx: Context, route: Preview) -> None:
        if panel := await self._panel(ctx, route):
            activation = activation_from(route.at, route.code)
            await ctx.show_panel(panel, partial(preview, activation=activation))

    @component
    async def play(self, ctx: Context, route: PlayActivation) -> None:
        actions = with_finish(route.at, activation_from(route.at, route.code), route.finish)
        if not actions:
            raise refusals.UnknownControl
        seen = replace(await ctx.match_here(route.match_id), version=route.version)
        try:
            await submit_actions(self.bot, ctx, seen, actions, danger=route.danger)
        except Outdated:
            await self._catch_up(ctx, route.match_id, danger=route.danger)

    @component
    async def back_to_units(self, ctx: Context, route: PickUnit) -> None:
        where = read_ref(route.ref)
        if isinstance(where, Practice):
            await ctx.replace_private(await cog_for(self.bot, where).question(ctx, where))
        else:
            await show_present(ctx, await ctx.match_here(where))

    @component
    async def answer(self, ctx: Context, route: AnswerPractice) -> None:
        practice = read_ref(route.ref)
        if not isinstance(practice, Practice):
            raise refusals.UnknownControl
        turn = with_finish(route.at, activation_from(route.at, route.code), route.finish)
        try:
            verdict = await cog_for(self.bot, practice).answer(ctx, practice, route.version, turn)
        except Outdated:
            await self._ask_again(ctx, practice)
        else:
            await ctx.replace_private(verdict)

    @component
    async def cancel(self, ctx: Context, route: Cancel) -> None:
        await ctx.replace_private(ctx.words("cancelled"))

    @component
    async def show_threats(self, ctx: Context, route: ShowThreats) -> None:
        match = await ctx.match_here(route.match_id)
        if not match.running:
            await self._catch_up(ctx, route.match_id)
            return
        scene = stage_of(ctx, match).scene
        await ctx.replace_private(threats.overview(ctx.words, match, ctx.player.id, scene))

    @component
    async def hint(self, ctx: Context, route: Hint) -> None:
        match = await ctx.match_here(route.match_id)
        if not match.level:
            raise refusals.NoHints
        if not self.services[PrivateMatches].mode_of(match).hints:
            raise refusals.UnknownControl
        check_turn(match, ctx.player.id)
        await self.services[FairPlay].check(match, [match.turn_start, match.game])
        with single_flight(self._hinting, route.match_id, refusals.Busy):
            if not match.private:
                await ctx.defer()
            plan = await self.services.computer.think(match, "hard")
        stage = stage_of(ctx, match)
        send = ctx.replace_private if match.private else ctx.reply_private
        await send(await asyncio.to_thread(hints.advice, ctx.words, stage, plan))

    async def _panel(self, ctx: Context, route: OpenPanel | Preview) -> Panel | None:
        """The panel that a control was drawn on. With none, the user has had another answer."""
        where = read_ref(route.ref)
        if isinstance(where, Practice):
            stage = await cog_for(self.bot, where).stage(ctx, where)
            if stage.version != route.version:
                await self._ask_again(ctx, where)
                return None
        else:
            match = await ctx.match_here(where)
            if card := await unit_card(ctx, match, route.version, route.at):
                await ctx.replace_private(card)
                return None
            if match.version != route.version:
                await self._catch_up(ctx, where, danger=route.danger)
                return None
            check_turn(match, ctx.player.id)
            stage = stage_of(ctx, match)
        return Panel(ctx.words, stage, route.at, route.page, danger=route.danger, whole=route.whole)

    async def _catch_up(self, ctx: Context, match_id: int, *, danger: bool = False) -> None:
        match = await ctx.present_match(match_id)
        await show_present(ctx, match, ctx.words("outdated"), danger=danger)

    async def _ask_again(self, ctx: Context, practice: Practice) -> None:
        question = await cog_for(self.bot, practice).question(ctx, practice)
        text = lines(ctx.words("outdated"), question.text)
        await ctx.replace_private(replace(question, text=text))
