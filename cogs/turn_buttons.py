"""A turn by taps. Each control names the position that it was drawn for."""

import asyncio

from msgspec.structs import replace

from arena.matches import check_turn
from arena.refusals import Outdated
from client.bot import Blightwood
from client.cog import component
from client.context import Context
from client.dispatcher import Number
from client.single_flight import single_flight
from client.turn_flow import TableCog, stage_of
from engine import Attack, EndTurn, Face, Move, apply, no_blocks
from engine.board import ENEMY
from engine.forecast import threats
from ui import refusals
from ui.message import Message
from ui.routes import DeedCode, Finish, Page, Table, TileCode, deed_from, with_finish
from ui.text import lines
from ui.views import lessons
from ui.views.panel import Panel, Stage
from ui.views.scenes import match_scene, picture


class TurnButtons(TableCog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._hinting: set[int] = set()

    @component("unit")
    async def open_panel(
        self, ctx: Context, table: Table, version: Number, at: TileCode, page: Page, danger: bool
    ) -> None:
        if stage := await self._stage(ctx, table, version):
            panel = Panel(self.services.painter, ctx.words, stage, at)
            await ctx.replace_private(await asyncio.to_thread(panel.choices, page, danger=danger))

    @component("plan")
    async def preview(
        self,
        ctx: Context,
        table: Table,
        version: Number,
        at: TileCode,
        code: DeedCode,
        page: Page,
        danger: bool,
    ) -> None:
        if stage := await self._stage(ctx, table, version):
            panel, deed = Panel(self.services.painter, ctx.words, stage, at), deed_from(at, code)
            await ctx.replace_private(
                await asyncio.to_thread(panel.preview, deed, page, danger=danger)
            )

    @component("do")
    async def make(
        self,
        ctx: Context,
        match_id: Number,
        version: Number,
        at: TileCode,
        code: DeedCode,
        finish: Finish,
    ) -> None:
        actions = with_finish(at, deed_from(at, code), finish)
        if not actions:
            raise refusals.UnknownControl
        match = await ctx.match_here(match_id)
        try:
            await self.submit_actions(ctx, replace(match, version=version), actions)
        except Outdated:
            await self._catch_up(ctx, match_id)

    @component("pick")
    async def back_to_units(self, ctx: Context, table: Table) -> None:
        if table < 0:
            await ctx.replace_private(await lessons.question(self.services, ctx.words, -table))
        else:
            await self.show_present(ctx, await ctx.match_here(table))

    @component("cancel")
    async def cancel(self, ctx: Context) -> None:
        await ctx.replace_private(ctx.words("cancelled"))

    @component("threats")
    async def show_threats(self, ctx: Context, match_id: Number) -> None:
        """For a player, what the opponent can hit; for a spectator, what the mover must fear."""
        match, words = await ctx.match_here(match_id), ctx.words
        if not match.running:
            await self._catch_up(ctx, match_id)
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
        await ctx.reply_private(Message(text, [await picture(self.services.painter, words, scene)]))

    @component("hint")
    async def hint(self, ctx: Context, match_id: Number) -> None:
        """What the hardest level would do, as a preview that is one tap from being played."""
        match, words = await ctx.match_here(match_id), ctx.words
        if not match.terms.level:
            raise refusals.NoHints
        check_turn(match, ctx.player.id)
        with single_flight(self._hinting, match_id, refusals.Busy):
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
        panel = Panel(self.services.painter, words, stage_of(words, match, advice), at)
        await ctx.reply_private(await asyncio.to_thread(panel.preview, deed, advised=way))

    async def _stage(self, ctx: Context, table: int, version: int) -> Stage | None:
        """The position that a control was drawn for. If that has passed, show the present."""
        if table < 0:
            return lessons.stage(self.services, ctx.words, -table)
        match = await ctx.match_here(table)
        if match.version != version:
            await self._catch_up(ctx, table)
            return None
        check_turn(match, ctx.player.id)
        return stage_of(ctx.words, match)

    async def _catch_up(self, ctx: Context, match_id: int) -> None:
        matches = self.store.matches
        match = await matches.running_in(ctx.place.channel) or await matches.get(match_id)
        await self.show_present(ctx, match, ctx.words("outdated"))
