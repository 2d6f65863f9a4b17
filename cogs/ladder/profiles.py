"""`/profile`: a player's rating, form and results."""

import functools
from dataclasses import replace

import discord

from arena.ladder.profile import PlayedMatch, Profile
from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER, Player
from arena.tournaments.service import TournamentService
from client.cog import Cog, command, component
from client.context import Context
from cogs.ladder.routes import Rivals
from cogs.ladder.views.profile import ProfilePage, profile_message, rivals_page


class Profiles(Cog):
    @command
    async def profile(self, ctx: Context, player: discord.User | None = None) -> None:
        server, ladder = ctx.place.server, self.services[LadderService]
        user = player or ctx.interaction.user
        if user.bot:
            await ctx.reply_private(ctx.words("profile.bot"))
            return
        shown = Player(user.id, user.display_name, user.name)
        results = await ladder.results(user.id)
        page = ProfilePage(shown, ctx.player.id, server, Profile.of(_visible(ctx, shown, results)))
        # An account's place on the global ladder would give away whose nickname that is.
        if page.own or server != NO_SERVER or await ladder.nickname(user.id) in (None, shown.name):
            page = replace(
                page,
                ranked=await ladder.ranked(server, user.id),
                curve=await ladder.curve(server, user.id),
                banned=await ladder.is_banned(server, user.id),
                seasons_won=await ladder.seasons_won(server, user.id),
                tournaments=await self._titles(ctx, user.id),
            )
        hooks = filter(None, (feature.trophies for feature in self.bot.features))
        page = replace(page, trophies=[line for hook in hooks for line in await hook(ctx, user.id)])
        if page.own:
            abroad = None if server == NO_SERVER else await ladder.ranked(NO_SERVER, user.id)
            level = Profile.of(results).next_level(ctx.preferences.beaten)
            page = replace(page, ranked_globally=abroad, next_level=level)
        await ctx.reply_private(profile_message(ctx.words, page))

    @component
    async def rivals(self, ctx: Context, route: Rivals) -> None:
        results = await self.services[LadderService].results(route.user)
        results = _visible(ctx, Player(route.user), results)
        page = rivals_page(ctx.words, Profile.of(results).rivals, route)
        await (ctx.replace_private if route.turning else ctx.reply_private)(page)

    async def _titles(self, ctx: Context, user: int) -> list[str]:
        won = await self.services[TournamentService].won_by(ctx.place.server, user)
        own = user == ctx.player.id
        return [each.name for each in won if own or ctx.can_see(each.place, playing=False)]


def _visible(ctx: Context, player: Player, results: list[PlayedMatch]) -> list[PlayedMatch]:
    """On a server, only its own matches. Of another player's, only those the reader knows of."""
    reader, on_server = ctx.player.id, ctx.place.server != NO_SERVER
    if on_server:
        results = [r for r in results if r.server == ctx.place.server]
    if player.id == reader:
        return results
    if not on_server:
        results = [r for r in results if r.player.handle or r.player.name == player.name]
    can_see = functools.cache(functools.partial(ctx.can_see, playing=False))
    return [r for r in results if r.opponent.id == reader or (on_server and can_see(r.place))]
