"""`/leaderboard`, and `/ladder` for a server's moderators."""

from datetime import UTC, datetime

import discord
from discord import app_commands
from msgspec.structs import replace

from arena.ladder import refusals
from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER, Player
from client.autocomplete import autocomplete
from client.cog import Cog, command, component, subcommand
from client.context import Context
from cogs.ladder.routes import EndSeason, Leaderboard, VoidMatch
from cogs.ladder.views import leaderboard as views
from ui.parsing.choices import Suggestion, containing
from ui.parsing.match_number import match_number
from ui.text import plain, quoted
from ui.views.scenes import name_of


class Ladder(Cog):
    group = app_commands.Group(
        name="ladder",
        description="ladder",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    @command
    async def leaderboard(self, ctx: Context) -> None:
        await self.page(ctx, Leaderboard())

    @component
    async def page(self, ctx: Context, route: Leaderboard) -> None:
        ladder = self.services[LadderService]
        server = NO_SERVER if route.everywhere else ctx.place.server
        present = await ladder.season(server)
        season = await ladder.season(server, route.season) if route.season else present
        found = await ladder.top(server, views.PAGE + 1, route.skip, season.number)
        if route.skip and not found:
            # The list has become shorter since the button was made.
            await self.page(ctx, replace(route, skip=0))
            return
        page = views.leaderboard(ctx.words, season, found, route, present=present.number)
        await ctx.replace_private(page)

    @autocomplete
    async def _matches(self, ctx: Context, typed: str) -> list[Suggestion]:
        found = []
        for match in await self.services[LadderService].latest(_moderated(ctx), 100):
            players = " — ".join(plain(name_of(ctx.words, p)) for p in match.players.values())
            day = datetime.fromtimestamp(match.started, UTC).date()
            found.append((str(match.id), f"{match.id} · {day} · {players}"))
        return containing(typed.lstrip("#№ "), found)

    @app_commands.autocomplete(match=_matches)
    @subcommand(group)
    async def void(self, ctx: Context, match: str) -> None:
        server, number = _moderated(ctx), match_number(match)
        if number is None:
            raise refusals.NotOnLadder
        found = await self.services[LadderService].voidable(server, number)
        await ctx.reply_private(views.void_question(ctx.words, found))

    @component
    async def confirm_void(self, ctx: Context, route: VoidMatch) -> None:
        changes = await self.services[LadderService].void(_moderated(ctx), route.match_id)
        await ctx.replace_private(views.voided(ctx.words, route.match_id, changes))

    @subcommand(group)
    async def ban(self, ctx: Context, user: discord.User) -> None:
        server = _moderated(ctx)
        if user.bot:
            raise refusals.BotBan
        await self.services[LadderService].ban(server, Player(user.id, user.display_name))
        await ctx.reply_private(ctx.words("ladder-banned", name=quoted(user.display_name)))

    @subcommand(group)
    async def unban(self, ctx: Context, user: discord.User) -> None:
        await self.services[LadderService].unban(
            _moderated(ctx), Player(user.id, user.display_name)
        )
        await ctx.reply_private(ctx.words("ladder-unbanned", name=quoted(user.display_name)))

    @subcommand(group)
    async def season(self, ctx: Context) -> None:
        season = await self.services[LadderService].season_to_end(_moderated(ctx))
        await ctx.reply_private(views.season_question(ctx.words, season))

    @component
    async def confirm_season(self, ctx: Context, route: EndSeason) -> None:
        await self.services[LadderService].end_season(_moderated(ctx), route.season)
        await ctx.replace_private(ctx.words("ladder-new-season", season=route.season + 1))


def _moderated(ctx: Context) -> int:
    """The server whose ladder this user may change. A question outlives a role, so check twice."""
    allowed = ctx.has_permission("manage_messages", "manage_guild", "moderate_members")
    if ctx.place.server == NO_SERVER or not allowed:
        raise refusals.LadderModeratorsOnly
    return ctx.place.server
