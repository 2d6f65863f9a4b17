"""A turn by taps. Each control names the position that it was drawn for."""

import asyncio

from msgspec.structs import replace

from arena.matches import check_turn
from arena.refusals import Outdated
from client.bot import Blightwood
from client.cog import Cog, component
from client.context import Context
from client.single_flight import single_flight
from client.turn_flow import show_present, stage_of, submit_actions
from engine import Attack, EndTurn, Face, Move, apply, no_blocks
from engine.board import ENEMY
from engine.forecast import threats
from ui import refusals
from ui.message import Message
from ui.routes import Cancel
from ui.routes.turns import (
    Hint,
    OpenPanel,
    PickUnit,
    PlayDeed,
    Preview,
    ShowThreats,
    deed_from,
    with_finish,
)
from ui.text import lines
from ui.views import lessons
from ui.views.panel import Panel, Stage
from ui.views.scenes import match_scene, picture


class TurnButtons(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._hinting: set[int] = set()

    @component
    async def open_panel(self, ctx: Context, route: OpenPanel) -> None:
        if stage := await self._stage(ctx, route.table, route.version):
            panel = Panel(ctx.words, stage, route.at)
            await ctx.replace_private(
                await asyncio.to_thread(panel.choices, route.page, danger=route.danger)
            )

    @component
    async def preview(self, ctx: Context, route: Preview) -> None:
        if stage := await self._stage(ctx, route.table, route.version):
            panel, deed = Panel(ctx.words, stage, route.at), deed_from(route.at, route.code)
            await ctx.replace_private(
                await asyncio.to_thread(panel.preview, deed, route.page, danger=route.danger)
            )

    @component
    async def make(self, ctx: Context, route: PlayDeed) -> None:
        actions = with_finish(route.at, deed_from(route.at, route.code), route.finish)
        if not actions:
            raise refusals.UnknownControl
        match = await ctx.match_here(route.match_id)
        try:
            await submit_actions(self.bot, ctx, replace(match, version=route.version), actions)
        except Outdated:
            await self._catch_up(ctx, route.match_id)

    @component
    async def back_to_units(self, ctx: Context, route: PickUnit) -> None:
        if route.table < 0:
            await ctx.replace_private(
                lessons.question(self.services.lesson_roster, ctx.words, -route.table)
            )
        else:
            await show_present(ctx, await ctx.match_here(route.table))

    @component
    async def cancel(self, ctx: Context, route: Cancel) -> None:
        await ctx.replace_private(ctx.words("cancelled"))

    @component
    async def show_threats(self, ctx: Context, route: ShowThreats) -> None:
        """For a player, what the opponent can hit; for a spectator, what the mover must fear."""
        match, words = await ctx.match_here(route.match_id), ctx.words
        if not match.running:
            await self._catch_up(ctx, route.match_id)
            return
        game = match.game
        enemy = ENEMY[match.side_of(ctx.player.id) or game.turn]
        if enemy == game.turn and game.actor is not None:
            game, _ = apply(game, EndTurn(), no_blocks)
        tiles = await asyncio.to_thread(threats, game, enemy)
        scene = replace(match_scene(words, match), before=None, threats=tiles)
        exposed = [u for u in match.game.units.values() if u.side != enemy and u.at in tiles]
        safe = words("threats-units.none")
        text = lines(
            words("threats-key.side", side=enemy),
            words("threats-units", units=", ".join(map(words.unit, exposed))) if exposed else safe,
        )
        await ctx.reply_private(Message(text, [picture(words, scene)]))

    @component
    async def hint(self, ctx: Context, route: Hint) -> None:
        """What the hardest level would do, as a preview that is one tap from being played."""
        match, words = await ctx.match_here(route.match_id), ctx.words
        if not match.terms.level:
            raise refusals.NoHints
        check_turn(match, ctx.player.id)
        with single_flight(self._hinting, route.match_id, refusals.Busy):
            await ctx.defer()
            plan = await self.services.computer.think(match, "hard")
        deed = tuple(action for action in plan.actions if isinstance(action, Move | Attack))
        facing = next((action for action in plan.actions if isinstance(action, Face)), None)
        at = deed[0].unit if deed else facing.unit if facing else match.game.usable()[0].at
        way = facing.direction if facing else None
        advice = words(
            "hint" if deed or facing else "hint.end",
            foe=match.game.units[at],
            reason=words(f"reason.{plan.reason.replace('_', '-')}"),
            direction=way or "none",
        )
        panel = Panel(words, stage_of(words, match, advice), at)
        await ctx.reply_private(await asyncio.to_thread(panel.preview, deed, advised=way))

    async def _stage(self, ctx: Context, table: int, version: int) -> Stage | None:
        """The position that a control was drawn for. If that has passed, show the present."""
        if table < 0:
            return lessons.stage(self.services.lesson_roster, ctx.words, -table)
        match = await ctx.match_here(table)
        if match.version != version:
            await self._catch_up(ctx, table)
            return None
        check_turn(match, ctx.player.id)
        return stage_of(ctx.words, match)

    async def _catch_up(self, ctx: Context, match_id: int) -> None:
        match = await ctx.present_match(match_id)
        await show_present(ctx, match, ctx.words("outdated"))
