"""`/leaderboard`, and `/ladder` for those who moderate one."""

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
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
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
        ids = ctx.place.is_dm and _owns_the_bot(ctx)
        page = views.leaderboard(ctx.words, season, found, route, present=present.number, ids=ids)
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
        await self._set_banned(ctx, user, banned=True)

    @subcommand(group)
    async def unban(self, ctx: Context, user: discord.User) -> None:
        await self._set_banned(ctx, user, banned=False)

    @subcommand(group)
    async def season(self, ctx: Context) -> None:
        season = await self.services[LadderService].season_to_end(_moderated(ctx))
        await ctx.reply_private(views.season_question(ctx.words, season))

    @component
    async def confirm_season(self, ctx: Context, route: EndSeason) -> None:
        await self.services[LadderService].end_season(_moderated(ctx), route.season)
        await ctx.replace_private(ctx.words("ladder-new-season", season=route.season + 1))

    async def _set_banned(self, ctx: Context, user: discord.User, *, banned: bool) -> None:
        server, player = _moderated(ctx), Player(user.id, user.display_name)
        if user.bot:
            raise refusals.BotBan
        await self.services[LadderService].set_banned(server, player, banned=banned)
        key = "ladder-banned" if banned else "ladder-unbanned"
        await ctx.reply_private(ctx.words(key, name=quoted(player.name)))


def _moderated(ctx: Context) -> int:
    """The ladder that this user may change. Buttons check too: a role can be lost meanwhile."""
    if ctx.place.server == NO_SERVER:
        allowed = ctx.place.is_dm and _owns_the_bot(ctx)
    else:
        allowed = ctx.has_permission("manage_messages", "manage_guild", "moderate_members")
    if not allowed:
        raise refusals.LadderModeratorsOnly
    return ctx.place.server


def _owns_the_bot(ctx: Context) -> bool:
    """A team's read-only members, and those who are only invited, do not."""
    app = ctx.interaction.client.application
    if app is None or app.team is None:
        return app is not None and app.owner.id == ctx.player.id
    return any(
        member.id == ctx.player.id
        and member.membership_state is discord.TeamMembershipState.accepted
        and member.role is not discord.TeamMemberRole.read_only
        for member in app.team.members
    )
