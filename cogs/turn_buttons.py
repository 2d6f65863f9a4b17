"""A turn by taps. Each control names the position that it was drawn for."""

import asyncio

from msgspec.structs import replace

from arena.matches import check_turn
from arena.refusals import Outdated
from client.bot import Blightwood
from client.cog import control
from client.context import Visit
from client.dispatcher import Number
from client.single_flight import claim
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


class Taps(TableCog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._hinting: set[int] = set()

    @control("unit")
    async def open_panel(
        self, visit: Visit, table: Table, version: Number, at: TileCode, page: Page, danger: bool
    ) -> None:
        if stage := await self._stage(visit, table, version):
            panel = Panel(self.parts.painter, visit.words, stage, at)
            await visit.show(await asyncio.to_thread(panel.choices, page, danger=danger))

    @control("plan")
    async def preview(
        self,
        visit: Visit,
        table: Table,
        version: Number,
        at: TileCode,
        code: DeedCode,
        page: Page,
        danger: bool,
    ) -> None:
        if stage := await self._stage(visit, table, version):
            panel, deed = Panel(self.parts.painter, visit.words, stage, at), deed_from(at, code)
            await visit.show(await asyncio.to_thread(panel.preview, deed, page, danger=danger))

    @control("do")
    async def make(
        self,
        visit: Visit,
        match_id: Number,
        version: Number,
        at: TileCode,
        code: DeedCode,
        finish: Finish,
    ) -> None:
        actions = with_finish(at, deed_from(at, code), finish)
        if not actions:
            raise refusals.UnknownControl
        match = await visit.match_here(match_id)
        try:
            await self.carry_out(visit, replace(match, version=version), actions)
        except Outdated:
            await self._catch_up(visit, match_id)

    @control("pick")
    async def back_to_units(self, visit: Visit, table: Table) -> None:
        if table < 0:
            await visit.show(await lessons.question(self.parts, visit.words, -table))
        else:
            await self.show_present(visit, await visit.match_here(table))

    @control("cancel")
    async def cancel(self, visit: Visit) -> None:
        await visit.show(visit.words("cancelled"))

    @control("threats")
    async def show_threats(self, visit: Visit, match_id: Number) -> None:
        """For a player, what the opponent can hit; for a spectator, what the mover must fear."""
        match, words = await visit.match_here(match_id), visit.words
        if not match.running:
            await self._catch_up(visit, match_id)
            return
        game = match.game
        enemy = ENEMY[match.side_of(visit.player.id) or game.turn]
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
        await visit.tell(Message(text, [await picture(self.parts.painter, words, scene)]))

    @control("hint")
    async def hint(self, visit: Visit, match_id: Number) -> None:
        """What the hardest level would do, as a preview that is one tap from being played."""
        match, words = await visit.match_here(match_id), visit.words
        if not match.terms.level:
            raise refusals.NoHints
        check_turn(match, visit.player.id)
        with claim(self._hinting, match_id, refusals.Busy):
            await visit.think()
            plan = await self.parts.computer.think(match, "hard")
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
        panel = Panel(self.parts.painter, words, stage_of(words, match, advice), at)
        await visit.tell(await asyncio.to_thread(panel.preview, deed, advised=way))

    async def _stage(self, visit: Visit, table: int, version: int) -> Stage | None:
        """The position that a control was drawn for. If that has passed, show the present."""
        if table < 0:
            return lessons.stage(self.parts, visit.words, -table)
        match = await visit.match_here(table)
        if match.version != version:
            await self._catch_up(visit, table)
            return None
        check_turn(match, visit.player.id)
        return stage_of(visit.words, match)

    async def _catch_up(self, visit: Visit, match_id: int) -> None:
        matches = self.store.matches
        match = await matches.running_in(visit.place.channel) or await matches.get(match_id)
        await self.show_present(visit, match, visit.words("outdated"))
