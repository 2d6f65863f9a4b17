"""A turn by slash commands."""

import asyncio
from collections.abc import Sequence

from discord import app_commands

from arena.matches.model import Match
from arena.matches.service import check_turn
from client.autocomplete import autocomplete
from client.cog import Cog, command
from client.context import Context
from cogs.turn.flow import sees_flipped, submit_actions
from engine import Attack, EndTurn, Face, Game, Move, Refusal, Unit, legal_actions
from engine.board import Direction, Tile
from engine.forecast import forecast
from ui.parsing import intent
from ui.parsing.choices import Suggestion, containing
from ui.parsing.directions import read_direction
from ui.parsing.names import read_tile, read_units
from ui.routes.turns import Finish, with_finish
from ui.views import questions, suggestions


class TurnCommands(Cog):
    @autocomplete
    async def _directions(self, ctx: Context, typed: str) -> list[Suggestion]:
        try:
            flipped = sees_flipped(ctx, await ctx.running_match())
        except Refusal:
            flipped = False
        labels = suggestions.directions(ctx.words, flipped=flipped)
        try:
            meant = read_direction(self.services.languages, ctx.words, typed, flipped=flipped)
        except Refusal:
            return containing(typed, labels)
        return [pair for pair in labels if pair[0] == meant]

    @autocomplete
    async def _destinations(self, ctx: Context, typed: str) -> list[Suggestion]:
        game, units = await self._candidates(ctx)
        found = await asyncio.to_thread(suggestions.destinations, ctx.words, game, units)
        return suggestions.narrowed(typed, found)

    @autocomplete
    async def _targets(self, ctx: Context, typed: str) -> list[Suggestion]:
        game, units = await self._candidates(ctx)
        found = await asyncio.to_thread(suggestions.targets, ctx.words, game, units)
        return suggestions.narrowed(typed, found)

    @autocomplete
    async def _units(self, ctx: Context, typed: str) -> list[Suggestion]:
        """The units that can do this command, given the tile typed so far, if it is one."""
        game, options = (await self._own_turn(ctx)).game, ctx.interaction.namespace
        name = ctx.interaction.command.name if ctx.interaction.command else ""
        kind = {"move": Move, "attack": Attack}.get(name, Face)
        try:
            tile = read_tile(options.to or options.target or "", game.map)
        except Refusal:
            able = [
                unit.at
                for unit in game.usable()
                if any(isinstance(action, kind) for action in legal_actions(game, unit.at))
            ]
            return suggestions.narrowed(typed, suggestions.units(ctx.words, game, able))
        if kind is Move:
            able = [order.unit for order in intent.moves(game, None, tile)]
            return suggestions.narrowed(typed, suggestions.units(ctx.words, game, able))
        orders = [order for order in intent.attacks(game, None, [tile]) if type(order) is Attack]
        return suggestions.narrowed(typed, suggestions.attackers(ctx.words, game, orders))

    @app_commands.autocomplete(to=_destinations, unit=_units, face=_directions)
    @command
    async def move(
        self, ctx: Context, to: str, unit: str | None = None, face: str | None = None
    ) -> None:
        match = await self._own_turn(ctx)
        game = match.game
        orders = intent.moves(game, self._named(game, unit), read_tile(to, game.map))
        await self._obey(ctx, match, orders, self._finish(ctx, match, face), guessed=not unit)

    @app_commands.autocomplete(target=_targets, unit=_units, face=_directions)
    @command
    async def attack(
        self,
        ctx: Context,
        target: str | None = None,
        unit: str | None = None,
        face: str | None = None,
    ) -> None:
        match = await self._own_turn(ctx)
        units, targets = self._named(match.game, unit), self._named(match.game, target)
        orders = intent.attacks(match.game, units, targets or [], target or "")
        await self._obey(ctx, match, orders, self._finish(ctx, match, face), guessed=not unit)

    @app_commands.autocomplete(direction=_directions, unit=_units)
    @command
    async def face(self, ctx: Context, direction: str, unit: str | None = None) -> None:
        match = await self._own_turn(ctx)
        way = self._direction(ctx, match, direction)
        orders = intent.faces(match.game, self._named(match.game, unit), way)
        await self._obey(ctx, match, orders, way, guessed=not unit)

    @command
    async def end(self, ctx: Context) -> None:
        await submit_actions(self.bot, ctx, await self._own_turn(ctx), [EndTurn()])

    async def _own_turn(self, ctx: Context) -> Match:
        match = await ctx.running_match()
        check_turn(match, ctx.player.id)
        return match

    def _named(self, game: Game, text: str | None) -> list[Tile] | None:
        return read_units(self.services.languages, game, text) if text and text.strip() else None

    def _direction(self, ctx: Context, match: Match, text: str) -> Direction:
        flipped = sees_flipped(ctx, match)
        return read_direction(self.services.languages, ctx.words, text, flipped=flipped)

    def _finish(self, ctx: Context, match: Match, face: str | None) -> Finish:
        return self._direction(ctx, match, face) if face else "open"

    async def _candidates(self, ctx: Context) -> tuple[Game, list[Unit]]:
        """The usable units, narrowed by the `unit` option if that can be read."""
        game = (await self._own_turn(ctx)).game
        try:
            named = self._named(game, ctx.interaction.namespace.unit)
        except Refusal:
            named = None
        return game, [unit for unit in game.usable() if named is None or unit.at in named]

    async def _obey(
        self,
        ctx: Context,
        match: Match,
        orders: Sequence[intent.Order],
        finish: Finish,
        *,
        guessed: bool,
    ) -> None:
        """Carry out the one order that fits. Ask first if several do, or a guess looks wrong."""
        activations = {order.unit: () if isinstance(order, Face) else (order,) for order in orders}
        if len(activations) > 1:
            await ctx.reply_private(questions.which_unit(ctx.words, match, activations, finish))
            return
        [(at, activation)] = activations.items()
        seen = forecast(match.game, activation) if guessed and activation else None
        if seen and (seen.wasted or seen.hurts_ally or seen.helps_enemy or seen.drops_focus):
            await ctx.reply_private(questions.are_you_sure(ctx.words, match, seen, finish))
        else:
            await submit_actions(self.bot, ctx, match, with_finish(at, activation, finish))
