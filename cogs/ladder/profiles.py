"""`/profile`: a player's rating, form and results."""

import functools
from dataclasses import replace

import discord

from arena.ladder.profile import PlayedMatch, Profile, next_level
from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER, Player
from arena.tournaments.service import TournamentService
from client.cog import Cog, command, component
from client.context import Context
from cogs.ladder.routes import Rivals
from cogs.ladder.views.profile import Sheet, profile_message, rivals_page


class Profiles(Cog):
    @command
    async def profile(self, ctx: Context, player: discord.User | None = None) -> None:
        server, ladder = ctx.place.server, self.services[LadderService]
        user = player or ctx.interaction.user
        if user.bot:
            await ctx.reply_private(ctx.words("profile.bot"))
            return
        results = await ladder.results(user.id)
        sheet = Sheet(
            player=Player(user.id, user.display_name, user.name),
            reader=ctx.player.id,
            server=server,
            profile=Profile.of(_visible(ctx, user.id, results)),
            ranked=await ladder.ranked(server, user.id),
            curve=await ladder.curve(server, user.id),
            banned=await ladder.is_banned(server, user.id),
            seasons_won=await ladder.seasons_won(server, user.id),
            tournaments=await self.services[TournamentService].titles(server, user.id),
        )
        if sheet.own:
            abroad = None if server == NO_SERVER else await ladder.ranked(NO_SERVER, user.id)
            sheet = replace(sheet, ranked_globally=abroad, next_level=next_level(results))
        await ctx.reply_private(profile_message(ctx.words, sheet))

    @component
    async def rivals(self, ctx: Context, route: Rivals) -> None:
        results = _visible(ctx, route.user, await self.services[LadderService].results(route.user))
        page = rivals_page(ctx.words, Profile.of(results).rivals, route)
        await (ctx.replace_private if route.turning else ctx.reply_private)(page)


def _visible(ctx: Context, user: int, results: list[PlayedMatch]) -> list[PlayedMatch]:
    """On a server, only its own matches; and of another player's, those the reader could watch."""
    reader, server = ctx.player.id, ctx.place.server
    if server != NO_SERVER:
        results = [result for result in results if result.server == server]
    if user == reader:
        return results
    can_see = functools.cache(functools.partial(ctx.can_see, playing=False))
    return [
        result
        for result in results
        if result.opponent.id == reader or (server != NO_SERVER and can_see(result.place))
    ]
